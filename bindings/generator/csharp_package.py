"""The generated source of the C# package. bindings/csharp/src adds to its partial classes."""

from collections.abc import Sequence

from .api import NOTICE, Api, Enum, Function, Parameter, Struct, Typed, comment, lines, pascal
from .classes import Method, class_name, fields_of, is_public
from .csharp import CDECL, KEYWORDS
from .dialect import STATIC_DOCS, Dialect, indented

OPENING = """\
#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Galloper;"""


class CSharp(Dialect):
    types = {
        "void": "void",
        "char": "string",
        "bytes": "byte[]",
        "path": "string",
        "switch": "bool",
        "int32_t": "int",
        "uint64_t": "ulong",
        "double": "double",
    }
    keywords = KEYWORDS
    arrow, scope, count = "=>", "using", "Length"
    widen, no_address, or_null = "(ulong) ", "IntPtr.Zero", "?"

    def member(self, name: str) -> str:
        return "".join(word.capitalize() for word in name.split("_"))

    def constant(self, name: str) -> str:
        return self.member(name)

    def list_of(self, base: str) -> str:
        return f"IReadOnlyList<{self.type_of(base)}>"

    def to_enum(self, base: str, number: str) -> str:
        return f"({class_name(base)}) {number}"

    def from_enum(self, value: str, name: str) -> str:
        return f"(int) {value}"

    def static_text(self, call: str, nullable: bool) -> str:
        return f"Marshal.PtrToStringUTF8({call})" + "!" * (not nullable)

    def block(self, head: str, body: Sequence[str]) -> list[str]:
        return [head, "{", *indented(body), "}"]

    def tag(self, name: str, doc: str, attribute: str = "") -> list[str]:
        return comment(f"<{name}{attribute}>{self.prose(doc, 'c')}</{name}>", "/// ") if doc else []

    def about(self, doc: str, parameters: Sequence[tuple[str, str]] = ()) -> list[str]:
        out = ["", *self.tag("summary", doc)]
        for name, text in parameters:
            out += self.tag("param", text, f' name="{self.variable(name)}"')
        return out

    def declared(self, method: Method, parameter: Parameter, bytes_as: str) -> str:
        kind = self.type_of(self.input_base(parameter, bytes_as)) + "?" * parameter["nullable"]
        if self.is_array(parameter):
            kind = "params " * (parameter is method.having("one", "array")[-1]) + kind + "[]"
        default = " = default" * (parameter in method.optional())
        return f"{kind} {self.variable(parameter['name'])}{default}"

    def overloads(self, method: Method, bytes_as: str) -> list[str]:
        inputs = method.having("one", "array")
        signature = ", ".join(self.declared(method, parameter, bytes_as) for parameter in inputs)
        kind, body = self.body(method)
        out = self.about(method.function["doc"], [(p["name"], p["doc"]) for p in inputs])
        out += self.tag("exception", method.function["returns"]["doc"], ' cref="GalloperException"')
        if not method.constructs:
            static = "" if method.having("receiver") else "static "
            head = f"public {static}{kind} {self.member(method.verb)}({signature})"
            return out + self.block(head, body)
        made = f"{self.maker(method)}({', '.join(self.variable(p['name']) for p in inputs)})"
        out += [f"public {method.home}({signature}) : this({made}, null) {{ }}", ""]
        return out + self.block(f"static IntPtr {self.maker(method)}({signature})", body)

    def several(self, method: Method, values: list[str]) -> tuple[str, str]:
        parts = [f"{self.type_of(p['base'])} {pascal(p['name'])}" for p in method.having("output")]
        return f"({', '.join(parts)})", f"({', '.join(values)})"

    def constructor(self, struct: Struct) -> list[str]:
        fields = fields_of(struct)
        declared, body = [], []
        for field in fields:
            name = self.variable(field["name"])
            is_object = bool(field["count"]) or field["type"] in self.api.structs
            declared += [f"{self.field_type(struct, field)}{'?' * is_object} {name} = default"]
            body += [f"if ({name} != null) " * is_object + self.set_field(struct, field, "content")]
        docs = [(field["name"], field["doc"]) for field in fields]
        out = self.about("Makes one. What is left out is zero.", docs)
        head = f"public {class_name(struct['name'])}({', '.join(declared)})"
        return out + self.block(f"{head} : base(new byte[SizeInC])", body)

    def structure(self, struct: Struct) -> list[str]:
        name = class_name(struct["name"])
        out = [f"internal const int SizeInC = {struct['size']};"]
        out += [f"internal {name}(byte[] content) : base(content) {{ }}"]
        out += self.constructor(struct) if self.classes.is_built(struct) else []
        shown = []
        for field in fields_of(struct):
            kind, getter = self.field_type(struct, field), self.member(field["name"])
            out += self.about(field["doc"])
            out += [f"public {kind} {getter} => {self.get_field(struct, field)};"]
            shown += [f"{getter} = {{Show({getter})}}"]
        text = f'$"{name} {{{{ {", ".join(shown)} }}}}"'
        return [*out, "", "/// <inheritdoc/>", f"public override string ToString() => {text};"]

    def enumeration(self, name: str, enum: Enum) -> list[str]:
        out = []
        for member, number, doc in self.classes.members(enum):
            out += [*self.tag("summary", doc), f"{self.constant(member)} = {number},"]
        return out

    def native_type(self, kind: Typed, pointer: str) -> str:
        if kind["base"] in self.api.handles and kind["pointers"] == 1:
            return "IntPtr"
        return pointer if kind["pointers"] else self.types[self.api.resolve(kind["base"])]

    def external(self, function: Function) -> list[str]:
        declared = [
            "[In, Out] " * (p["direction"] == "out")
            + f"{self.native_type(p, 'byte[]?')} {self.variable(p['name'])}"
            for p in function["parameters"]
        ]
        head = f"{self.native_type(function['returns'], 'IntPtr')} {function['name']}"
        # Windows would take plain "galloper" for this assembly, Galloper.dll.
        return [
            f'[DllImport("libgalloper", {CDECL})]',
            f"internal static extern {head}({', '.join(declared)});",
        ]

    def text(self) -> str:
        methods = self.methods_by_class()
        for home, name, number, doc in self.classes.constants():
            methods[home] += [
                *self.about(doc),
                f"public const int {self.constant(name)} = {number};",
            ]
        out = [f"// {NOTICE}", OPENING]
        for base, handle in self.api.handles.items():
            name = class_name(base)
            made = f"internal {name}(IntPtr address, Handle? lender)"
            members = [f"{made} : base(address, lender, {self.free_of(base)}) {{ }}"]
            out += self.about(handle["doc"])
            out += self.block(
                f"public sealed partial class {name} : Handle", members + methods[name]
            )
        for base, struct in self.api.structs.items():
            name, members = class_name(base), self.structure(struct)
            out += self.about(struct["doc"])
            head = "public " * is_public(struct) + f"sealed class {name} : Struct"
            out += self.block(head, members + methods[name])
        for base, enum in self.classes.enums.items():
            out += self.about(self.api.typedefs[base]["doc"])
            out += self.block(f"public enum {class_name(base)}", self.enumeration(base, enum))
        for name, doc in STATIC_DOCS.items():
            out += self.about(doc) + self.block(f"public static class {name}", methods[name])
        externals = [line for function in self.api.functions for line in self.external(function)]
        return lines([*out, "", *self.block("static class C", externals)])


def sources(api: Api) -> dict[str, str]:
    return {"Generated.cs": CSharp(api).text()}
