"""The shape of api.json, and what every language's writer asks of it."""

import textwrap
from typing import Literal, TypedDict

NOTICE = "Generated from the public headers by bindings/generate. Do not edit."
WIDTH = 100


class Named(TypedDict):
    name: str
    doc: str


class Declared(Named):
    header: str


class Typed(TypedDict):
    type: str
    base: str
    const: bool
    pointers: int


class Handle(Declared):
    free: str | None


class Typedef(Declared):
    type: str


class Value(Named):
    value: int


class Enum(Declared):
    typedef: str | None
    names: str | None
    values: list[Value]


class Field(Named):
    type: str
    count: int | None
    offset: int


class Struct(Declared):
    size: int
    fields: list[Field]


class Parameter(Named, Typed):
    direction: Literal["in", "out"]
    length: str | None
    nullable: bool


class Returned(Typed):
    nullable: bool
    doc: str


class Function(Declared):
    returns: Returned
    parameters: list[Parameter]
    lends: bool


class Description(TypedDict):
    notice: str
    format: int
    headers: list[Named]
    handles: list[Handle]
    typedefs: list[Typedef]
    enums: list[Enum]
    structs: list[Struct]
    functions: list[Function]


class Api:
    """A description, with its types indexed by name."""

    def __init__(self, description: Description) -> None:
        self.handles = {handle["name"]: handle for handle in description["handles"]}
        self.typedefs = {typedef["name"]: typedef for typedef in description["typedefs"]}
        self.structs = {struct["name"]: struct for struct in description["structs"]}
        self.enums = description["enums"]
        self.functions = description["functions"]

    def resolve(self, name: str) -> str:
        """The type that a typedef stands for; any other type is itself."""
        return self.typedefs[name]["type"] if name in self.typedefs else name

    def is_lent(self, handle: str) -> bool:
        """Whether a handle of this type may be part of another, and so not its holder's to free."""
        returned = [function["returns"] for function in self.functions]
        return any(kind["base"] == handle and not kind["const"] for kind in returned)


def bare(name: str) -> str:
    """A C name without the library's prefix."""
    return name.removeprefix("galloper_").removeprefix("GALLOPER_")


def pascal(name: str) -> str:
    """`galloper_dice_roll` as `DiceRoll`."""
    return bare(name).title().replace("_", "")


def comment(text: str, prefix: str) -> list[str]:
    """Text as lines that each begin with a prefix."""
    return textwrap.wrap(
        text, WIDTH, initial_indent=prefix, subsequent_indent=prefix, break_on_hyphens=False
    )


def lines(parts: list[str]) -> str:
    return "\n".join(parts) + "\n"
