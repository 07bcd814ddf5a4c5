"""The sources of the Java package: a file for each class, and the C that they call through JNI.

Java cannot keep a class in two files. So where bindings/java/src has a file for one of these
classes, the generated members are put at its end.
"""

from collections.abc import Sequence
from pathlib import Path

from . import jni
from .api import NOTICE, Api, Enum, Parameter, Struct, comment, lines, pascal
from .classes import Method, class_name, fields_of, is_public
from .dialect import STATIC_DOCS, Dialect, indented

SOURCES = Path(__file__).parents[1] / "java/src"
BOXES = {"int": "Integer", "long": "Long", "double": "Double"}


class Java(Dialect):
    types = {
        "void": "void",
        "char": "String",
        "bytes": "byte[]",
        "path": "java.nio.file.Path",
        "switch": "boolean",
        "int32_t": "int",
        "uint64_t": "long",
        "double": "double",
    }
    keywords = {"case", "class", "default", "final", "import", "long", "native", "new", "short"}
    arrow, scope, count = "->", "try", "length"
    widen, no_address, or_null = "", "0", ""

    def member(self, name: str) -> str:
        # Every object has a wait() already, for threads.
        return "awaited" if name == "wait" else self.variable(name)

    def constant(self, name: str) -> str:
        return name

    def list_of(self, base: str) -> str:
        return f"java.util.List<{BOXES.get(self.type_of(base), self.type_of(base))}>"

    def to_enum(self, base: str, number: str) -> str:
        return f"{class_name(base)}.of({number})"

    def from_enum(self, value: str, name: str) -> str:
        return f'java.util.Objects.requireNonNull({value}, "{name}").value()'

    def static_text(self, call: str, nullable: bool) -> str:
        return call  # JNI has made it a string.

    def block(self, head: str, body: Sequence[str]) -> list[str]:
        return [head + " {", *indented(body), "}"]

    def javadoc(self, doc: str, *tags: str) -> list[str]:
        paragraphs = (self.prose(text, "code") for text in (doc, *tags))
        return ["/**", *(line for text in paragraphs for line in comment(text, " * ")), " */"]

    def define(self, doc: list[str], head: str, *body: str) -> list[str]:
        return ["", *doc, *self.block(head, body)]

    def signature(self, inputs: list[Parameter], bytes_as: str) -> str:
        declared = []
        for parameter in inputs:
            kind = self.type_of(self.input_base(parameter, bytes_as))
            if self.is_array(parameter):
                kind += "..." if parameter is inputs[-1] else "[]"
            declared += [f"{kind} {self.variable(parameter['name'])}"]
        return ", ".join(declared)

    def about(self, method: Method, inputs: list[Parameter]) -> list[str]:
        tags = [f"@param {self.variable(p['name'])} {p['doc']}" for p in inputs if p["doc"]]
        if failure := method.function["returns"]["doc"]:
            tags += [f"@throws GalloperException {failure}"]
        return self.javadoc(method.function["doc"], *tags)

    def default(self, parameter: Parameter) -> str:
        if parameter["pointers"]:
            return f"({self.type_of(self.input_base(parameter, 'bytes'))}) null"
        base = parameter["base"]
        return self.to_enum(base, "0") if base in self.classes.enums else "0"

    def overloads(self, method: Method, bytes_as: str) -> list[str]:
        inputs, optional = method.having("one", "array"), method.optional()
        needed = inputs[: len(inputs) - len(optional)]
        names = [self.variable(parameter["name"]) for parameter in inputs]
        defaults = ", ".join(names[: len(needed)] + [self.default(p) for p in optional])
        kind, body = self.body(method)
        whole = self.signature(inputs, bytes_as)
        if method.constructs:
            name, shortly = f"public {method.home}", f"this({defaults});"
            out = self.define([], f"private static long {self.maker(method)}({whole})", *body)
            body = [f"this({self.maker(method)}({', '.join(names)}), (Handle) null);"]
        else:
            static = "" if method.having("receiver") else "static "
            name = f"public {static}{kind} {self.member(method.verb)}"
            shortly = f"{'return ' * (kind != 'void')}{self.member(method.verb)}({defaults});"
            out = self.outputs_class(method) if len(method.having("output")) > 1 else []
        out += self.define(self.about(method, inputs), f"{name}({whole})", *body)
        if optional:
            head = f"{name}({self.signature(needed, bytes_as)})"
            out += self.define(self.about(method, needed), head, shortly)
        return out

    def several(self, method: Method, values: list[str]) -> tuple[str, str]:
        name = pascal(method.verb)
        return name, f"new {name}({', '.join(values)})"

    def outputs_class(self, method: Method) -> list[str]:
        outputs, name = method.having("output"), pascal(method.verb)
        members: list[str] = []
        copies: list[str] = []
        for output in outputs:
            kind, field = self.type_of(output["base"]), self.variable(output["name"])
            doc = self.javadoc(output["doc"].replace("Receives", "Gives") or f"The {field}.")
            members += ["", f"private final {kind} {field};"]
            members += self.define(doc, f"public {kind} {field}()", f"return {field};")
            copies += [f"this.{field} = {field};"]
        members += self.define([], f"private {name}({self.signature(outputs, '')})", *copies)
        doc = self.javadoc(f"What `{self.member(method.verb)}` gives.")
        return self.define(doc, f"public static final class {name}", *members)

    def builders(self, struct: Struct) -> list[str]:
        name, fields = class_name(struct["name"]), fields_of(struct)
        blank = "super(new byte[SIZE]);"
        declared = [f"{self.field_type(struct, f)} {self.variable(f['name'])}" for f in fields]
        out = self.define(self.javadoc("Makes one that is all zeros."), f"public {name}()", blank)
        # With no reserved space it can never gain a field.
        if fields == struct["fields"]:
            body = [self.set_field(struct, field, "content") for field in fields]
            doc = self.javadoc("Makes one from its fields.")
            out += self.define(doc, f"public {name}({', '.join(declared)})", blank, *body)
        for field, parameter in zip(fields, declared, strict=True):
            out += self.define(
                self.javadoc(f"A copy with this changed. {field['doc']}"),
                f"public {name} {self.member('with_' + field['name'])}({parameter})",
                "byte[] changed = content.clone();",
                self.set_field(struct, field, "changed"),
                f"return new {name}(changed);",
            )
        return out

    def structure(self, struct: Struct) -> list[str]:
        name = class_name(struct["name"])
        out = [f"static final int SIZE = {struct['size']};"]
        out += self.define([], f"{name}(byte[] content)", "super(content);")
        out += self.builders(struct) if self.classes.is_built(struct) else []
        shown = []
        for field in fields_of(struct):
            getter = self.member(field["name"])
            head = f"public {self.field_type(struct, field)} {getter}()"
            value = self.get_field(struct, field)
            out += self.define(self.javadoc(field["doc"]), head, f"return {value};")
            shown += [f'{getter}=" + {getter}() + "']
        text = f'return "{name}[{", ".join(shown)}]";'
        return out + self.define(["@Override"], "public String toString()", text)

    def enumeration(self, name: str, enum: Enum) -> list[str]:
        kind, out = class_name(name), []
        for member, number, doc in self.classes.members(enum):
            out += [*self.javadoc(doc), f"{member}({number}),"]
        out += [";", "", "private final int value;"]
        out += self.define([], f"{kind}(int value)", "this.value = value;")
        out += self.define(self.javadoc("Its number."), "public int value()", "return value;")
        return out + self.define(
            self.javadoc("The one with a number, such as an attribute's value."),
            f"public static {kind} of(int value)",
            f"for ({kind} each : values()) if (each.value == value) return each;",
            f'throw new IllegalArgumentException("no {kind} has the number " + value);',
        )

    def file(self, name: str, doc: str, head: str, members: list[str]) -> str:
        own = SOURCES / f"{name}.java"
        if own.exists():
            opening = own.read_text("utf-8").removesuffix("}\n")
            return opening + lines(["", f"    // {NOTICE}", *indented(members), "}"])
        opening = lines([f"// {NOTICE}", "package galloper;"])
        return opening + lines(self.define(self.javadoc(doc), head, *members))

    def files(self) -> dict[str, str]:
        methods = self.methods_by_class()
        classes: dict[str, tuple[str, str, list[str]]] = {}
        for base, handle in self.api.handles.items():
            name = class_name(base)
            made = f"super(address, lender, {self.free_of(base)});"
            members = self.define([], f"{name}(long address, Handle lender)", made)
            classes[name] = handle["doc"], f"public final class {name} extends Handle", members
        for base, struct in self.api.structs.items():
            head = "public " * is_public(struct) + f"final class {class_name(base)} extends Struct"
            classes[class_name(base)] = struct["doc"], head, self.structure(struct)
        for base, enum in self.classes.enums.items():
            doc, head = self.api.typedefs[base]["doc"], f"public enum {class_name(base)}"
            classes[class_name(base)] = doc, head, self.enumeration(base, enum)
        for name, doc in STATIC_DOCS.items():
            classes[name] = doc, f"public final class {name}", [f"private {name}() {{}}"]
        for home, name, number, doc in self.classes.constants():
            methods[home] += ["", *self.javadoc(doc), f"public static final int {name} = {number};"]
        classes["C"] = "", "", jni.declarations(self.api)

        own = {path.name: path.read_text("utf-8") for path in SOURCES.glob("*.java")}
        return own | {
            f"{name}.java": self.file(name, doc, head, members + methods[name])
            for name, (doc, head, members) in classes.items()
        }


def sources(api: Api) -> dict[str, str]:
    classes = {f"galloper/{name}": text for name, text in Java(api).files().items()}
    return classes | {"calls.c": jni.definitions(api)}
