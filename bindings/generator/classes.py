"""The API as classes and methods, which the Java and C# packages have in common.

A function `galloper_SUBJECT_VERB` becomes the method VERB of its subject's class. All here follows
from api.json, but for the few tables at the top, which hold what C's types cannot say.
"""

import os.path
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from .api import Api, Enum, Field, Function, Parameter, Struct, bare, pascal

# These would clash with a class that every program sees, such as java.lang.System.
RENAMED = {
    "galloper_attribute": "PieceAttribute",
    "galloper_error": "Failure",
    "galloper_event": "GameEvent",
    "galloper_record": "GameRecord",
    "galloper_system": "RuleSystem",
}
# Subjects that have no class of their own. The rest of those go to a handle, or to Library.
STATIC_CLASSES = {"roll": "Rolls", "length": "Lengths"}
# The packages' own sources wrap these. A string is taken wherever bytes are, so the last is spare.
BY_HAND = {"galloper_dice_fill", "galloper_game_judge", "galloper_dice_new_text"}
GIVES_BYTES = {"galloper_dice_seed"}
# The fields that are 0 or 1.
SWITCHES = {
    "galloper_advice": {"reroll"},
    "galloper_comparison": {"paired", "identical"},
    "galloper_dispatch": {"waiting", "on_map"},
    "galloper_prompt": {"on_map"},
    "galloper_report_options": {"both", "grid", "interrupted"},
    "galloper_request": {"foot"},
    "galloper_ride": {"arrived", "on_map"},
    "galloper_row": {"last"},
    "galloper_summary": {"inert"},
    "galloper_table_options": {"exact", "real_dice", "real_chits", "no_skip", "secret", "open"},
}
# The field that says how much of a struct's arrays is in use.
COUNTS = {"galloper_odds": "count", "galloper_result": "dice"}

Role = Literal["receiver", "one", "array", "size", "output", "list", "room", "error"]


class ShapeError(Exception):
    """A function's parameters fit no pattern that is known here."""


@dataclass(frozen=True)
class Method:
    function: Function
    home: str
    """The name of its class."""
    verb: str
    roles: list[tuple[Parameter, Role]]
    constructs: bool

    def having(self, *wanted: Role) -> list[Parameter]:
        return [parameter for parameter, role in self.roles if role in wanted]

    def optional(self) -> list[Parameter]:
        """The last inputs, which a caller may leave out: one that is nullable, or the limits."""
        inputs = self.having("one", "array")
        if inputs and inputs[-1]["nullable"]:
            return inputs[-1:]
        count = 0
        while count < len(inputs) and inputs[-1 - count]["name"] in ("limit", "damage"):
            count += 1
        return inputs[len(inputs) - count :]


def class_name(name: str) -> str:
    return RENAMED.get(name, pascal(name))


def roles_of(function: Function, receiver: Parameter | None) -> Iterator[tuple[Parameter, Role]]:
    remaining = iter(function["parameters"])
    for parameter in remaining:
        if parameter is receiver:
            yield parameter, "receiver"
        elif parameter["base"] == "galloper_error":
            yield parameter, "error"
        elif not parameter["length"]:
            yield parameter, "one" if parameter["direction"] == "in" else "output"
        elif parameter["direction"] == "in":
            yield parameter, "array"
            yield next(remaining), "size"
        else:
            capacity, count = next(remaining), next(remaining, None)
            if count is None or count["direction"] != "out":
                raise ShapeError(f"{function['name']} fills an array, and does not say how much")
            yield parameter, "list"
            yield capacity, "room"
            yield count, "room"


class Classes:
    """What a package has: its enumerations, constants, structs and methods."""

    def __init__(self, api: Api) -> None:
        self.api = api
        # A sum of bits is no one value of an enumeration, so bits stay plain numbers.
        self.enums = {
            name: enum
            for enum in api.enums
            if (name := enum["typedef"]) and "as a bit" not in api.typedefs[name]["doc"]
        }
        left_out = BY_HAND | {handle["free"] for handle in api.handles.values()}
        self.methods = [self.method(each) for each in api.functions if each["name"] not in left_out]

    def method(self, function: Function) -> Method:
        name = function["name"]
        inputs = [p for p in function["parameters"] if p["direction"] == "in" and not p["length"]]
        handles = [p for p in inputs if p["base"] in self.api.handles and not p["nullable"]]
        subjects = [s for s in (*self.api.handles, *self.api.structs) if name.startswith(s + "_")]
        word, _, rest = bare(name).partition("_")
        if subjects:
            subject = max(subjects, key=len)
            own = (p for p in inputs if p["base"] == subject)
            receiver = next((p for p in own if p["name"].startswith(bare(subject))), None)
            home, verb = class_name(subject), name.removeprefix(subject + "_")
        elif word in STATIC_CLASSES:
            receiver, home, verb = None, STATIC_CLASSES[word], rest
        elif handles:
            receiver, home, verb = handles[0], class_name(handles[0]["base"]), bare(name)
        else:
            receiver, home, verb = None, "Library", bare(name)
        constructs = receiver is None and verb.partition("_")[0] == "new"
        verb = "copy" if verb == "clone" else verb
        return Method(function, home, verb, list(roles_of(function, receiver)), constructs)

    def members(self, enum: Enum) -> list[tuple[str, int, str]]:
        """Names, numbers and descriptions. One that can be left as 0 has a member for that."""
        names = [value["name"] for value in enum["values"] if value["name"] != "GALLOPER_OK"]
        prefix = os.path.commonprefix(names).rpartition("_")[0] + "_"
        members = [
            (bare(value["name"].removeprefix(prefix)), value["value"], value["doc"])
            for value in enum["values"]
        ]
        fields = [field for struct in self.api.structs.values() for field in struct["fields"]]
        can_be_zero = any(field["type"] == enum["typedef"] for field in fields)
        if can_be_zero and all(number for _, number, _ in members):
            members.insert(0, ("NONE", 0, "None."))
        return members

    def constants(self) -> Iterator[tuple[str, str, int, str]]:
        """The class, name, number and description of each value that is in no enumeration."""
        for enum in self.api.enums:
            if enum["typedef"] not in self.enums:
                home = STATIC_CLASSES.get(bare(enum["name"]).removesuffix("_values"), "Library")
                for value in enum["values"]:
                    yield home, bare(value["name"]), value["value"], value["doc"]

    def is_built(self, struct: Struct) -> bool:
        """Whether a caller fills in such a struct, as an argument or as a field of one."""
        name = struct["name"]
        if name in COUNTS:
            return False  # Only the library can keep a count true.
        inputs = [p for method in self.methods for p in method.having("receiver", "one", "array")]
        holders = [
            other
            for other in self.api.structs.values()
            if any(field["type"] == name for field in other["fields"])
        ]
        return any(p["base"] == name for p in inputs) or any(map(self.is_built, holders))


def is_public(struct: Struct) -> bool:
    """An error reaches a program only as an exception."""
    return struct["name"] != "galloper_error"


def fields_of(struct: Struct) -> list[Field]:
    return [field for field in struct["fields"] if field["name"] != "reserved"]
