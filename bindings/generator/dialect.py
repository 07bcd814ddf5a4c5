"""Writes the members of classes, in what Java and C# have in common, which is nearly everything.

Every struct, string and output crosses to C as an array of bytes. The members are made of the
classes Call, Bytes, Handle and Struct, which each package has among its own sources.
"""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from xml.sax.saxutils import escape

from .api import Api, Enum, Field, Parameter, Struct, bare
from .classes import COUNTS, GIVES_BYTES, SWITCHES, Classes, Method, ShapeError, class_name

SIZES = {"int32_t": 4, "uint64_t": 8, "double": 8}
ACCESSORS = {"int32_t": "int32", "uint64_t": "int64", "double": "float64", "switch": "switch"}
STATIC_DOCS = {
    "Rolls": "The rolls, each a pure function from faces to an explained result.",
    "Lengths": "Lengths, which are whole micrometres.",
    "Library": "The version, the limits, and whatever else belongs to no object.",
}


def indented(block: Sequence[str]) -> list[str]:
    return ["    " + line if line else "" for line in block]


class Dialect(ABC):
    """A language. A `base` is a type as api.json names it, or "switch", "path" or "bytes"."""

    types: dict[str, str]
    keywords: set[str]
    arrow: str
    scope: str
    """The statement that closes a resource at the end of its block."""
    count: str
    """How an array's length is asked for."""
    widen: str
    """What makes an int into a `uint64_t`."""
    no_address: str
    or_null: str
    """What follows a type that may be null."""

    def __init__(self, api: Api) -> None:
        self.api = api
        self.classes = Classes(api)
        self.spellings = self.all_spellings()

    @abstractmethod
    def member(self, name: str) -> str:
        """A method's name, from the words of a C name."""

    @abstractmethod
    def constant(self, name: str) -> str: ...

    @abstractmethod
    def list_of(self, base: str) -> str: ...

    @abstractmethod
    def to_enum(self, base: str, number: str) -> str: ...

    @abstractmethod
    def from_enum(self, value: str, name: str) -> str: ...

    @abstractmethod
    def static_text(self, call: str, nullable: bool) -> str: ...

    @abstractmethod
    def block(self, head: str, body: Sequence[str]) -> list[str]: ...

    @abstractmethod
    def overloads(self, method: Method, bytes_as: str) -> list[str]:
        """A method or a constructor in each of its forms, with its comment."""

    @abstractmethod
    def several(self, method: Method, values: list[str]) -> tuple[str, str]:
        """The type and the expression that give more than one output."""

    @abstractmethod
    def structure(self, struct: Struct) -> list[str]: ...

    @abstractmethod
    def enumeration(self, name: str, enum: Enum) -> list[str]: ...

    def variable(self, name: str) -> str:
        first, *rest = name.split("_")
        return first + "".join(map(str.title, rest)) + "_" * (name in self.keywords)

    def helper(self, name: str, *arguments: object) -> str:
        """A call of one of the package's own methods, such as `Bytes.get_int32`."""
        owner, _, verb = name.rpartition(".")
        return f"{owner}.{self.member(verb)}({', '.join(map(str, arguments))})"

    def all_spellings(self) -> dict[str, str]:
        """What the package calls each thing that a header's comment may name."""
        names = [*self.api.handles, *self.api.structs, *self.classes.enums]
        spellings = {name: class_name(name) for name in names}
        for name, enum in self.classes.enums.items():
            spellings[enum["name"]] = class_name(name)
            members = {number: member for member, number, _ in self.classes.members(enum)}
            for value in enum["values"]:
                member = self.constant(members[value["value"]])
                spellings[value["name"]] = f"{class_name(name)}.{member}"
        for home, name, _, _ in self.classes.constants():
            spellings["GALLOPER_" + name] = f"{home}.{self.constant(name)}"
        for method in self.classes.methods:
            called = f"{method.home}.{self.member(method.verb)}"
            spellings[method.function["name"]] = (
                f"new {method.home}" if method.constructs else called
            )
        return spellings | {"NULL": "null", "galloper_length": "length"}

    def prose(self, doc: str, tag: str) -> str:
        """A header's comment in the package's names, with code inside an XML tag."""
        doc = re.sub(r": one of \w+_values", "", doc)
        doc = re.sub(r"\w+", lambda word: self.spellings.get(word[0], word[0]), doc)
        return re.sub(r"`(.*?)`", rf"<{tag}>\1</{tag}>", escape(doc))

    def type_of(self, base: str) -> str:
        if base in self.api.handles or base in self.api.structs or base in self.classes.enums:
            return class_name(base)
        return self.types[self.api.resolve(base)]

    def size_of(self, base: str) -> int:
        if base in self.api.structs:
            return self.api.structs[base]["size"]
        return 8 if base in self.api.handles else SIZES[self.api.resolve(base)]

    def read(self, base: str, raw: str, at: int | str) -> str:
        if base in self.api.structs:
            part = self.helper("Bytes.slice", raw, at, self.size_of(base))
            return f"new {class_name(base)}({part})"
        number = self.helper(f"Bytes.get_{ACCESSORS[self.api.resolve(base)]}", raw, at)
        return self.to_enum(base, number) if base in self.classes.enums else number

    def write(self, base: str, raw: str, at: int | str, value: str, name: str) -> str:
        if base in self.api.structs:
            return self.helper("Bytes.put_struct", raw, at, value, f'"{name}"')
        if base in self.api.handles:
            return self.helper("Bytes.put_address", raw, at, self.address(value, name))
        number = self.from_enum(value, name) if base in self.classes.enums else value
        return self.helper(f"Bytes.put_{ACCESSORS[self.api.resolve(base)]}", raw, at, number)

    def reader(self, base: str) -> str:
        return f"(raw, at) {self.arrow} {self.read(base, 'raw', 'at')}"

    def writer(self, base: str, name: str) -> str:
        return f"(raw, at, each) {self.arrow} {self.write(base, 'raw', 'at', 'each', name)}"

    def address(self, handle: str, name: str) -> str:
        return self.helper("Call.address", handle, f'"{name}"')

    def field_base(self, struct: Struct, field: Field) -> str:
        return "switch" if field["name"] in SWITCHES.get(struct["name"], ()) else field["type"]

    def field_type(self, struct: Struct, field: Field) -> str:
        base = self.field_base(struct, field)
        return self.list_of(base) if field["count"] and base != "char" else self.type_of(base)

    def get_field(self, struct: Struct, field: Field) -> str:
        base, at, count = self.field_base(struct, field), field["offset"], field["count"]
        if not count:
            return self.read(base, "content", at)
        if base == "char":
            return self.helper("Bytes.get_text", "content", at)
        counters = [f for f in struct["fields"] if f["name"] == COUNTS.get(struct["name"])]
        used = self.get_field(struct, counters[0]) if counters else count
        size = self.size_of(base)
        return self.helper("Bytes.get_list", "content", at, used, size, self.reader(base))

    def set_field(self, struct: Struct, field: Field, raw: str) -> str:
        base, at, name = (
            self.field_base(struct, field),
            field["offset"],
            self.variable(field["name"]),
        )
        if not field["count"]:
            return self.write(base, raw, at, name, name) + ";"
        if base == "char":
            return self.helper("Bytes.put_text", raw, at, field["count"], name, f'"{name}"') + ";"
        room = (field["count"], self.size_of(base), name, f'"{name}"', self.writer(base, name))
        return self.helper("Bytes.put_list", raw, at, *room) + ";"

    def input_base(self, parameter: Parameter, bytes_as: str) -> str:
        if parameter["base"] == "char" and parameter["name"] == "path":
            return "path"
        return bytes_as if parameter["base"] == "void" else parameter["base"]

    def is_array(self, parameter: Parameter) -> bool:
        return bool(parameter["length"]) and parameter["base"] != "void"

    def packed(self, parameter: Parameter) -> str:
        """An array as bytes."""
        base, name = parameter["base"], self.variable(parameter["name"])
        if base == "void":
            return self.helper("Bytes.of", name, f'"{name}"')
        size = (
            "Bytes." + self.constant("ADDRESS") if base in self.api.handles else self.size_of(base)
        )
        return self.helper("Bytes.of_array", name, f'"{name}"', size, self.writer(base, name))

    def argument(self, parameter: Parameter) -> str:
        """One input that is not an array, as C takes it."""
        base, name = self.input_base(parameter, ""), self.variable(parameter["name"])
        if base in self.classes.enums:
            return self.from_enum(name, name)
        if not parameter["pointers"]:
            return name
        if base in self.api.handles:
            given, nothing = self.address(name, name), self.no_address
        elif base in self.api.structs:
            given, nothing = self.helper("Bytes.of", name, f'"{name}"'), "null"
        elif base in ("char", "path"):
            kind = "path" if base == "path" else "text"
            given, nothing = self.helper(f"Bytes.of_{kind}", name, f'"{name}"'), "null"
        else:
            raise ShapeError(f"{name} points to a {base}, and no length follows it")
        return f"{name} == null ? {nothing} : {given}" if parameter["nullable"] else given

    def widened(self, number: str, base: str) -> str:
        return self.widen * (base == "uint64_t") + number

    def native_call(self, method: Method) -> tuple[list[str], str]:
        """The statements that prepare the call of C, and the call."""
        before: list[str] = []
        arguments: list[str] = []
        size = ""
        for parameter, role in method.roles:
            base, name = parameter["base"], self.variable(parameter["name"])
            if role == "receiver":
                arguments += [self.address("this", name) if base in self.api.handles else "content"]
            elif role == "one":
                arguments += [self.argument(parameter)]
            elif role == "array":
                before += [f"byte[] {name}Packed = {self.packed(parameter)};"]
                arguments += [f"{name}Packed"]
                size = f"{name}Packed" if base == "void" else name
            elif role == "size":
                arguments += [self.widened(f"{size}.{self.count}", base)]
            elif role == "error":
                arguments += [self.helper("call.error")]
            else:
                if role == "output":
                    before += [f"byte[] {name} = new byte[{self.size_of(base)}];"]
                arguments += [name if parameter["pointers"] else self.widened(name, base)]
        return before, f"C.{method.function['name']}({', '.join(arguments)})"

    def output(self, method: Method, parameter: Parameter) -> str:
        base, name = parameter["base"], self.variable(parameter["name"])
        if base not in self.api.handles:
            return self.read(base, name, 0)
        address = self.helper("Bytes.get_address", name)
        if method.constructs:
            return address
        made = (
            f"new {class_name(base)}({address}, {'this' if method.function['lends'] else 'null'})"
        )
        # Recovery from damage fills the error even on success.
        recovers = any(p["base"] == "galloper_damage" for p, _ in method.roles)
        return self.helper("call.noting_damage", made) if recovers else made

    def fetched(self, method: Method, call: str) -> tuple[str, str]:
        """The type and the expression of a text or a list, which may take two calls."""
        base = method.having("list")[0]["base"]
        names = ", ".join(self.variable(p["name"]) for p in method.having("list", "room"))
        fill = f"({names}) {self.arrow} {call}"
        if method.function["name"] in GIVES_BYTES:
            return "byte[]", self.helper("call.fetch", 1, fill)
        if base == "char":
            return self.type_of(base), self.helper("call.fetch_text", fill)
        size, reader = self.size_of(base), self.reader(base)
        return self.list_of(base), self.helper("call.fetch_list", size, reader, fill)

    def returned(self, method: Method, call: str) -> tuple[str, list[str]]:
        """The type and the statements of a function that gives something other than a status."""
        returns = method.function["returns"]
        base, kind = returns["base"], self.type_of(returns["base"])
        if base in self.classes.enums:
            return kind, [f"return {self.to_enum(base, call)};"]
        if not returns["pointers"]:
            return kind, [f"{call};" if base == "void" else f"return {call};"]
        maybe = kind + self.or_null * returns["nullable"]
        if base == "char":
            return maybe, [f"return {self.static_text(call, returns['nullable'])};"]
        if returns["const"]:
            # It is lent only until its owner changes, so the caller gets a copy.
            return kind, [f"return new {kind}({call}, this).{self.member('copy')}();"]
        lent = f"return lent == {self.no_address} ? null : new {kind}(lent, this);"
        return maybe, [f"var lent = {call};", lent]

    def body(self, method: Method) -> tuple[str, list[str]]:
        """What a method returns, and its statements. A constructor's gives the new address."""
        statements, call = self.native_call(method)
        outputs = [p for p, role in method.roles if role in ("output", "list")]
        values = [self.output(method, p) for p in method.having("output")]
        if method.function["returns"]["base"] != "galloper_status":
            kind, ending = self.returned(method, call)
        elif method.having("list"):
            if len(outputs) > 1:
                raise ShapeError(f"{method.function['name']} gives a list and something more")
            kind, value = self.fetched(method, call)
            ending = [f"return {value};"]
        else:
            kind, ending = "void", [self.helper("call.check", call) + ";"]
            if len(values) == 1:
                kind, ending = self.type_of(outputs[0]["base"]), [*ending, f"return {values[0]};"]
            elif values:
                kind, value = self.several(method, values)
                ending += [f"return {value};"]
        handles = [
            "this" if role == "receiver" else self.variable(p["name"])
            for p, role in method.roles
            if role in ("receiver", "one", "array") and p["base"] in self.api.handles
        ]
        head = f"{self.scope} (Call call = new Call({', '.join(handles)}))"
        return kind, self.block(head, statements + ending)

    def methods_by_class(self) -> dict[str, list[str]]:
        """Each class's methods. One that takes bytes takes a string too."""
        members: dict[str, list[str]] = defaultdict(list)
        for method in self.classes.methods:
            takes_bytes = any(p["base"] == "void" for p in method.having("array"))
            for bytes_as in ("bytes", "char") if takes_bytes else ("bytes",):
                members[method.home] += self.overloads(method, bytes_as)
        return members

    def free_of(self, handle: str) -> str:
        free = self.api.handles[handle]["free"]
        return f"lost {self.arrow} C.{free}(lost)" if free else "null"

    def maker(self, method: Method) -> str:
        """The private method that a constructor gets its address from."""
        return self.member("make_" + bare(method.function["name"]))
