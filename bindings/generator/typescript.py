"""The low level of the npm package: a typed function over each export of the WebAssembly module.

Such a function checks its arguments, throws on failure and returns its outputs. Structs cross as
plain objects, and enumerations as their names. The parts are in the package's runtime.ts.
"""

from dataclasses import dataclass, field

from .api import NOTICE, Api, Enum, Field, Function, Parameter, Struct, bare, comment, lines, pascal
from .names import spellings

SCALARS = {"int32_t": "Int32", "uint64_t": "Uint64", "double": "Double"}
SIZES = {"char": 1, "int32_t": 4, "uint64_t": 8, "double": 8}
POINTER_SIZE = 4
KEYWORDS = {"case", "default", "delete", "export", "function", "import", "in", "new", "with"}

# What this gives need not be text.
GIVES_BYTES = {"galloper_dice_seed"}

# These fill their outputs even when they fail, so they give the error with them.
JUDGES = {"galloper_game_judge"}

OPENING = """\
import type * as names from "./enums.js";
import * as rt from "../runtime.js";

const c = rt.library as () => Exports;

function named(enumeration: number, value: number): string | null {
  return rt.staticText(c().galloper_name(enumeration, value));
}

function numbered(enumeration: number, text: string | null | undefined): number {
  return text === null || text === undefined ? 0 : nameParse(enumeration, text);
}

function check(status: number, error = 0): void {
  if (status === OK) return;
  const word = named(NAMES_STATUS, status) as names.Status;
  rt.fail(word, () => (error && rt.getInt32(error) ? getError(error) : statusMessage(word)));
}"""


def camel(name: str) -> str:
    word = pascal(name)
    return word[0].lower() + word[1:]


def identifier(name: str) -> str:
    return camel(name) + "_" * (name in KEYWORDS)


def jsdoc(doc: str, indent: str = "") -> list[str]:
    wrapped = comment(doc.replace("*/", "* /"), indent + " * ")
    if len(wrapped) == 1:
        return [f"{indent}/** {wrapped[0].removeprefix(indent + ' * ')} */"]
    return [f"{indent}/**", *wrapped, f"{indent} */"]


def named_enums(api: Api) -> dict[str, Enum]:
    return {enum["typedef"]: enum for enum in api.enums if enum["typedef"] and enum["names"]}


def enumerations(api: Api) -> str:
    out = [f"// {NOTICE}"]
    for typedef, enum in named_enums(api).items():
        name, subject = pascal(typedef), bare(str(enum["names"])).removeprefix("NAMES_").lower()
        doc = jsdoc(api.typedefs[typedef]["doc"].split(": one of")[0] + ".")
        out += ["", *doc, f"export const {name} = {{"]
        for value, word in zip(enum["values"], spellings(enum, subject), strict=True):
            member = word.upper().replace("-", "_")
            out += [*jsdoc(value["doc"], "  "), f'  {member}: "{word}",']
        out += ["} as const;", *doc, f"export type {name} = (typeof {name})[keyof typeof {name}];"]
    return lines(out)


class Types:
    """How a value of each C type crosses."""

    def __init__(self, api: Api) -> None:
        self.api = api
        self.enums = named_enums(api)

    def size(self, base: str) -> int:
        if base in self.api.structs:
            return self.api.structs[base]["size"]
        return POINTER_SIZE if base in self.api.handles else SIZES[self.api.resolve(base)]

    def given(self, base: str, doc: str = "") -> str:
        """The type of what the library gives."""
        if base in self.enums:
            may_be_zero = "or 0" in doc + self.api.typedefs[base]["doc"]
            return f"names.{pascal(base)}" + " | null" * may_be_zero
        if base in self.api.structs or base in self.api.handles:
            return pascal(base)
        return "bigint" if self.api.resolve(base) == "uint64_t" else "number"

    def taken(self, base: str) -> str:
        """The type of what it takes."""
        if base in self.api.structs:
            return f"rt.Input<{pascal(base)}>"
        return "number | bigint" if self.given(base) == "bigint" else self.given(base)

    def encode(self, base: str, value: str, name: str) -> str:
        """A value that is not a struct, as WebAssembly takes it."""
        if base in self.enums:
            return f"numbered({bare(str(self.enums[base]['names']))}, {value})"
        if base in self.api.handles:
            return f"rt.addressOf({value}, {pascal(base)})"
        return f'rt.to{SCALARS[self.api.resolve(base)]}({value}, "{name}")'

    def decode(self, base: str, number: str, doc: str = "") -> str:
        if base not in self.enums:
            return number
        names = bare(str(self.enums[base]["names"]))
        return f"named({names}, {number}) as {self.given(base, doc)}"

    def scalar(self, base: str) -> str:
        return "Int32" if base in self.api.handles else SCALARS[self.api.resolve(base)]

    def get(self, base: str, at: str, doc: str = "") -> str:
        if base in self.api.structs:
            return f"get{pascal(base)}({at})"
        return self.decode(base, f"rt.get{self.scalar(base)}({at})", doc)

    def put(self, base: str, at: str, value: str, name: str) -> str:
        if base in self.api.structs:
            return f"put{pascal(base)}({at}, {value})"
        return f"rt.put{self.scalar(base)}({at}, {self.encode(base, value, name)})"

    def put_each(self, base: str, name: str) -> str:
        return f"{self.size(base)}, (to, item) => {self.put(base, 'to', 'item', name)}"


def member(types: Types, part: Field) -> tuple[str, str, str]:
    """A field's type, the expression that reads it, and the one that writes it."""
    base, count, name, doc = part["type"], part["count"], camel(part["name"]), part["doc"]
    at, value = f"at + {part['offset']}", f"value.{name}"
    if base == "char":
        return "string", f"rt.getText({at})", f"rt.putText({at}, {value}, {count})"
    kind = types.given(base, doc)
    if not count:
        return kind, types.get(base, at, doc), types.put(base, at, value, name)
    read = f"rt.getArray({at}, {count}, {types.size(base)}, (at) => {types.get(base, 'at', doc)})"
    write = f"rt.putArray({at}, {value}, {count}, {types.put_each(base, name)})"
    return f"readonly ({kind})[]", read, write


def structure(types: Types, struct: Struct) -> list[str]:
    name = pascal(struct["name"])
    shape = ["", *jsdoc(struct["doc"]), f"export interface {name} {{"]
    reader = ["", f"export function get{name}(at: number): {name} {{", "  return {"]
    writer = ["", f"export function put{name}(at: number, value: rt.Input<{name}>): void {{"]
    for part in struct["fields"]:
        if part["name"] != "reserved":
            key, (kind, read, write) = camel(part["name"]), member(types, part)
            shape += [*jsdoc(part["doc"], "  "), f"  readonly {key}: {kind};"]
            reader += [f"    {key}: {read},"]
            writer += [f"  if (value.{key} !== undefined) {write};"]
    return [*shape, "}", *reader, "  };", "}", *writer, "}"]


@dataclass
class Wrapper:
    """The parts of one function, gathered parameter by parameter."""

    types: Types
    function: Function
    signature: list[str] = field(default_factory=list)
    before: list[str] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    results: list[tuple[str, str]] = field(default_factory=list)
    error: str = ""
    fetch: str = ""

    def lender(self) -> str:
        handles = self.types.api.handles
        return next(
            identifier(p["name"]) for p in self.function["parameters"] if p["base"] in handles
        )

    def take_array(self, parameter: Parameter, length: Parameter) -> None:
        base, name = parameter["base"], identifier(parameter["name"])
        if base == "void":
            self.signature += [f"{name}: Uint8Array"]
            self.arguments += [f"rt.bytes({name})"]
        else:
            self.signature += [f"{name}: readonly ({self.types.taken(base)})[]"]
            self.arguments += [f"rt.array({name}, {self.types.put_each(base, name)})"]
        self.arguments += [self.types.encode(length["base"], f"{name}.length", length["name"])]

    def take_one(self, parameter: Parameter) -> None:
        base, name = parameter["base"], identifier(parameter["name"])
        if base == "char":
            kind, argument = "string", f'rt.text({name}, "{name}")'
        elif base == "void":
            kind, argument = "number", name
        elif base in self.types.api.structs:
            kind = self.types.taken(base)
            argument = f"rt.struct({name}, {self.types.size(base)}, put{pascal(base)})"
        else:
            kind, argument = self.types.taken(base), self.types.encode(base, name, name)
        nullable = parameter["pointers"] and base != "void"
        self.signature += [f"{name}: {kind}" + " | null" * nullable]
        self.arguments += [argument]

    def give_array(self, parameter: Parameter, capacity: Parameter) -> None:
        base, size = parameter["base"], self.types.size(parameter["base"])
        self.arguments += ["at", self.types.encode(capacity["base"], "room", "capacity"), "count"]
        if base != "char":
            kind = f"({self.types.given(base)})[]"
            read = f"(at, count) => rt.getArray(at, count, {size}, "
            read += f"(at) => {self.types.get(base, 'at')})"
        elif self.function["name"] in GIVES_BYTES:
            kind, read = "Uint8Array", "rt.getBytes"
        else:
            kind, read = "string", "rt.getText"
        self.fetch = f"rt.fetch({size}, ERROR_BUFFER, {read}, "
        self.results += [(kind, "fetched()")]

    def give_one(self, parameter: Parameter) -> None:
        base, name = parameter["base"], identifier(parameter["name"])
        self.before += [f"const {name} = rt.space({self.types.size(base)});"]
        self.arguments += [name]
        value = self.types.get(base, name)
        if base in self.types.api.handles:
            lender = f", {self.lender()}" if self.function["lends"] else ""
            value = f"new {pascal(base)}({value}{lender})"
        if base == "galloper_error":
            self.error = f", {name}"
        # Recovery from damage fills the error even on success.
        recovers = any(p["base"] == "galloper_damage" for p in self.function["parameters"])
        if base != "galloper_error" or recovers or self.function["name"] in JUDGES:
            self.results += [(self.types.given(base), value)]

    def gather(self) -> None:
        remaining = iter(self.function["parameters"])
        for parameter in remaining:
            if parameter["direction"] == "in" and parameter["length"]:
                self.take_array(parameter, next(remaining))
            elif parameter["direction"] == "in" or parameter["base"] == "void":
                self.take_one(parameter)
            elif parameter["length"]:
                self.give_array(parameter, next(remaining))
                next(remaining)  # Where its length goes.
            else:
                self.give_one(parameter)

    def calling(self) -> list[str]:
        call = f"c().{self.function['name']}({', '.join(self.arguments)})"
        base = self.function["returns"]["base"]
        if self.fetch:
            fetch = f"const [status, fetched] = {self.fetch}(at, room, count) => {call});"
            return [fetch, f"check(status{self.error});"]
        if self.function["name"] in JUDGES:
            failed = "status === ERROR_NULL || status === ERROR_MEMORY"
            return [f"const status = {call};", f"if ({failed}) check(status{self.error});"]
        if base == "galloper_status":
            return [f"check({call}{self.error});"]
        if base == "void":
            return [f"{call};"]
        if base in self.types.api.handles:
            lent = f"returned ? new {pascal(base)}(returned, {self.lender()}) : null"
            self.results += [(f"{pascal(base)} | null", lent)]
        elif base == "char":
            self.results += [("string | null", "rt.staticText(returned)")]
        else:
            self.results += [(self.types.given(base), self.types.decode(base, "returned"))]
        return [f"const returned = {call};"]

    def text(self) -> list[str]:
        self.gather()
        body = [*self.before, *self.calling()]
        kind = ", ".join(kind for kind, _ in self.results) or "void"
        value = ", ".join(value for _, value in self.results)
        if len(self.results) > 1:
            kind, value = f"[{kind}]", f"[{value}]"
        body += [f"return {value};"] * bool(value)
        name = camel(self.function["name"])
        return [
            "",
            *jsdoc(self.function["doc"]),
            f"export function {name}({', '.join(self.signature)}): {kind} {{",
            "  return rt.frame(() => {",
            *(f"    {line}" for line in body),
            "  });",
            "}",
        ]


def prototype(api: Api, function: Function) -> str:
    def wasm_type(base: str, pointers: int) -> str:
        if not pointers and api.resolve(base) in ("void", "uint64_t"):
            return "void" if base == "void" else "bigint"
        return "number"

    parameters = ", ".join(
        f"{identifier(p['name'])}: {wasm_type(p['base'], p['pointers'])}"
        for p in function["parameters"]
    )
    returns = wasm_type(function["returns"]["base"], function["returns"]["pointers"])
    return f"  {function['name']}({parameters}): {returns};"


def declarations(api: Api) -> str:
    types = Types(api)
    # The module has no files.
    functions = [f for f in api.functions if all(p["name"] != "path" for p in f["parameters"])]
    out = [f"// {NOTICE}", OPENING, "", "interface Exports extends rt.Library {"]
    out += [*(prototype(api, function) for function in functions), "}"]
    for enum in api.enums:
        if enum["typedef"] not in types.enums or enum["typedef"] == "galloper_status":
            out += [
                "",
                *(f"export const {bare(v['name'])} = {v['value']};" for v in enum["values"]),
            ]
    for struct in api.structs.values():
        out += structure(types, struct)
    for name, handle in api.handles.items():
        out += ["", *jsdoc(handle["doc"]), f"export class {pascal(name)} extends rt.Handle {{"]
        out += [f"  declare private readonly {camel(name)}: never;"]
        if handle["free"]:
            free = f"(address: number): void => c().{handle['free']}(address)"
            out += [f"  static override readonly release = {free};"]
        out += ["}"]
    frees = {handle["free"] for handle in api.handles.values()}
    for function in functions:
        if function["name"] not in frees:
            out += Wrapper(types, function).text()
    return lines(out)
