"""Declarations for Python: ctypes prototypes, and a typed function over each.

Such a function checks its arguments, holds the lock, raises on failure and returns its outputs.
The parts that it is made of are in the package's _runtime.py.
"""

import keyword
import os.path
from dataclasses import dataclass, field

from .api import NOTICE, WIDTH, Api, Function, Parameter, Struct, bare, comment, lines, pascal
from .names import spellings

CTYPES = {"char": "c_char", "int32_t": "c_int32", "uint64_t": "c_uint64", "double": "c_double"}
HINTS = {"void": "None", "char": "str", "int32_t": "int", "uint64_t": "int", "double": "float"}

# These take long, so they run beside other calls. The package gives them only unshared handles.
UNLOCKED = {"galloper_tally_run"}

ENUMS_OPENING = '''\
"""The library's enumerations. A member is the string that the library calls it by."""

from enum import StrEnum'''

OPENING = '''\
"""The C API, under its own names without their prefix."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Any

from . import _runtime as rt'''


def identifier(name: str) -> str:
    return name + "_" if keyword.iskeyword(name) or name in ("bytes", "id", "status") else name


def docstring(doc: str, indent: str) -> list[str]:
    line = f'{indent}"""{doc}"""'
    if len(line) <= WIDTH and "\n" not in doc and not doc.endswith('"'):
        return [line]
    return [f'{indent}"""', *comment(doc, indent), f'{indent}"""']


def enumerations(api: Api) -> str:
    out = [f"# {NOTICE}", ENUMS_OPENING]
    tables = ["", "", "# Which enumeration each is, for galloper_name and galloper_name_parse."]
    tables += ["NAMES: dict[type[StrEnum], int] = {"]
    numbers = {value["name"]: value["value"] for enum in api.enums for value in enum["values"]}
    for enum in api.enums:
        typedef, names = enum["typedef"], enum["names"]
        if not typedef or not names or api.resolve(typedef) != "int32_t":
            continue
        out += ["", "", f"class {pascal(typedef)}(StrEnum):"]
        out += [*docstring(api.typedefs[typedef]["doc"].split(": one of")[0] + ".", "    "), ""]
        constants = [value["name"] for value in enum["values"] if value["name"] != "GALLOPER_OK"]
        prefix = os.path.commonprefix(constants).rpartition("_")[0] + "_"
        for value, text in zip(enum["values"], spellings(enum, bare(typedef)), strict=True):
            member = bare(value["name"].removeprefix(prefix))
            out += [f'    {member} = "{text}"', *docstring(value["doc"], "    ")]
        tables += [f"    {pascal(typedef)}: {numbers[names]},"]
    return lines([*out, *tables, "}"])


def ctype(api: Api, base: str) -> str:
    if base in api.handles:
        return "ctypes.c_void_p"
    return pascal(base) if base in api.structs else "ctypes." + CTYPES[api.resolve(base)]


def hint(api: Api, base: str) -> str:
    return pascal(base) if base in api.handles or base in api.structs else HINTS[api.resolve(base)]


def argument_type(api: Api, base: str, pointers: int) -> str:
    if base == "void":
        return "ctypes.c_void_p" if pointers else "None"
    if base == "char":
        return "ctypes.c_char_p"
    points = pointers > (base in api.handles)
    return f"ctypes.POINTER({ctype(api, base)})" if points else ctype(api, base)


def structure(api: Api, struct: Struct) -> list[str]:
    out = ["", "", f"class {pascal(struct['name'])}(rt.Struct):"]
    out += [*docstring(struct["doc"], "    "), ""]
    layout = []
    for member in struct["fields"]:
        name, count = member["name"], member["count"]
        name += "_" * keyword.iskeyword(name)
        kind, annotation = ctype(api, member["type"]), hint(api, member["type"])
        if count:
            annotation = "bytes" if member["type"] == "char" else f"Sequence[{annotation}]"
            kind += f" * {count}"
        out += [f"    {name}: {annotation}"]
        layout += [f'        ("{name}", {kind}),']
    return [*out, "", "    _fields_ = (", *layout, "    )"]


@dataclass
class Wrapper:
    """The parts of one Python function, gathered parameter by parameter."""

    api: Api
    function: Function
    signature: list[str] = field(default_factory=list)
    before: list[str] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    results: list[tuple[str, str]] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)
    fetch: str = ""

    def handles_taken(self) -> list[str]:
        return [
            identifier(p["name"])
            for p in self.function["parameters"]
            if p["base"] in self.api.handles and p["direction"] == "in"
        ]

    def handle_from(self, base: str, address: str) -> str:
        lender = f", {self.handles_taken()[0]}" if self.function["lends"] else ""
        return f"{pascal(base)}({address}{lender})"

    def take(self, annotation: str, name: str, *arguments: str) -> None:
        self.signature += [f"{name}: {annotation}"]
        self.arguments += arguments

    def take_array(self, parameter: Parameter) -> None:
        base, name = parameter["base"], identifier(parameter["name"])
        if base == "void":
            self.take("bytes", name, name, f"len({name})")
            self.numbers += [f"{parameter['name']} of {{len({name})}} bytes"]
            return
        if base in self.api.handles:
            item = "item.address"
        else:
            item = "item" if base in self.api.structs else self.checked(base, "item", name)
        array = f"({ctype(self.api, base)} * len({name}))(*({item} for item in {name}))"
        self.take(f"Sequence[{hint(self.api, base)}]", name, array, f"len({name})")

    def checked(self, base: str, value: str, name: str) -> str:
        return f'rt.{self.api.resolve(base).removesuffix("_t")}({value}, "{name.rstrip("_")}")'

    def take_one(self, parameter: Parameter) -> None:
        base, name = parameter["base"], identifier(parameter["name"])
        if name == "path":
            self.take("rt.StrPath", name, "rt.path(path)")
        elif base == "char":
            self.take("str | None", name, f'rt.string({name}, "{parameter["name"]}")')
        elif base in self.api.handles:
            self.take(f"{pascal(base)} | None", name, f"{name} and {name}.address")
        elif base in self.api.structs:
            self.take(f"{pascal(base)} | None", name, name)
        else:
            self.take(hint(self.api, base), name, self.checked(base, name, name))
            if base not in self.api.typedefs:
                self.numbers += [f"{parameter['name']} = {{{name}}}"]

    def give_array(self, parameter: Parameter) -> None:
        base = parameter["base"]
        self.arguments += ["*space"]
        if base == "char":
            self.fetch = "rt.fetch_text("
            self.results += [("str", "fetched")]
        else:
            self.fetch = f"rt.fetch_list({pascal(base)}, "
            self.results += [(f"list[{pascal(base)}]", "fetched")]

    def give_one(self, parameter: Parameter) -> None:
        base, name = parameter["base"], identifier(parameter["name"])
        self.before += [f"{name} = {ctype(self.api, base)}()"]
        self.arguments += [name]
        if base in self.api.handles:
            self.results += [(pascal(base), self.handle_from(base, f"{name}.value"))]
        elif base not in self.api.structs:
            self.results += [(hint(self.api, base), f"{name}.value")]
        elif base != "galloper_error" or self.takes("galloper_damage"):
            # Recovery from damage fills the error even on success.
            self.results += [(pascal(base), name)]

    def takes(self, base: str) -> bool:
        return any(parameter["base"] == base for parameter in self.function["parameters"])

    def gather(self) -> None:
        remaining = iter(self.function["parameters"])
        for parameter in remaining:
            if parameter["direction"] == "in" and parameter["length"]:
                self.take_array(parameter)
                next(remaining)
            elif parameter["direction"] == "in":
                self.take_one(parameter)
            elif parameter["base"] == "void":
                self.take("ctypes.Array[Any]", parameter["name"], parameter["name"])
            elif parameter["length"]:
                self.give_array(parameter)
                next(remaining)  # Its capacity,
                next(remaining)  # and where its length goes.
            else:
                self.give_one(parameter)

    def ending(self) -> list[str]:
        """Turns `returned` and the outputs into a result or an exception."""
        base = self.function["returns"]["base"]
        if base == "galloper_status":
            # Without an error to name the cause, the numbers given are the next best thing.
            given = f', given=f"{", ".join(self.numbers)}"' if self.numbers else ""
            cause = ", error" if self.takes("galloper_error") else given
            return ["if returned:", f"    raise _failure(returned{cause})"]
        if base in self.api.handles:
            value = f"{self.handle_from(base, 'returned')} if returned else None"
            self.results += [(f"{pascal(base)} | None", value)]
        elif base == "char":
            self.results += [("str | None", "returned and returned.decode() or None")]
        elif base != "void":
            self.results += [(hint(self.api, base), f"{hint(self.api, base)}(returned)")]
        return []

    def text(self) -> list[str]:
        self.gather()
        name = self.function["name"]
        call = f"_library.{name}({', '.join(self.arguments)})"
        if self.fetch:
            call = f"returned, fetched = {self.fetch}lambda *space: {call})"
        elif self.function["returns"]["type"] != "void":
            call = f"returned = {call}"
        locked = self.handles_taken() and name not in UNLOCKED
        body = [*self.before, *(["with rt.lock:", f"    {call}"] if locked else [call])]
        body += self.ending()
        annotation = ", ".join(kind for kind, _ in self.results) or "None"
        if len(self.results) > 1:
            annotation = f"tuple[{annotation}]"
        if self.results:
            body += ["return " + ", ".join(value for _, value in self.results)]
        return [
            "",
            "",
            f"def {bare(name)}({', '.join(self.signature)}) -> {annotation}:",
            *docstring(self.function["doc"], "    "),
            *(f"    {line}" for line in body),
        ]


FAILURE = """

def _failure(status: int, error: Error | None = None, given: str = "") -> Exception:
    if error is None or not error.status:
        error = Error(status=status, message=_library.galloper_status_message(status))
        if given and status == ERROR_RANGE:
            error.message += f" ({given})".encode()
    return rt.exception(name(NAMES_STATUS, status), error)"""


def declarations(api: Api) -> str:
    out = [f"# {NOTICE}", OPENING]
    for enum in api.enums:
        out += ["", *(f"{bare(value['name'])} = {value['value']}" for value in enum["values"])]
    for struct in api.structs.values():
        out += structure(api, struct)

    out += ["", "", "PROTOTYPES: dict[str, rt.Prototype] = {"]
    for function in api.functions:
        result = argument_type(api, function["returns"]["base"], function["returns"]["pointers"])
        types = [argument_type(api, p["base"], p["pointers"]) for p in function["parameters"]]
        out += [f'    "{function["name"]}": ({result}, [{", ".join(types)}]),']
    out += ["}", "", "_library = rt.Library(PROTOTYPES)"]

    for name, handle in api.handles.items():
        out += ["", "", f"class {pascal(name)}(rt.Handle):", *docstring(handle["doc"], "    ")]
        if handle["free"]:
            out += ["", f"    free = _library.{handle['free']}"]
    out += [FAILURE]
    # A handle frees itself.
    frees = {handle["free"] for handle in api.handles.values()}
    for function in api.functions:
        if function["name"] not in frees:
            out += Wrapper(api, function).text()
    return lines(out)
