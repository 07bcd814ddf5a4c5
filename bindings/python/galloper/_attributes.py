"""The Python value of each attribute that a piece may have."""

from collections.abc import Callable
from typing import Any, Literal

from . import _native as c
from ._base import member_of, number_of, unless
from ._enums import Attribute, Kind, Personality, Presence, Status
from ._length import length_or_none

Arrival = int | Literal["call"]


def objectives_in(bits: int) -> tuple[int, ...]:
    return tuple(bit + 1 for bit in range(bits.bit_length()) if bits >> bit & 1)


READERS: dict[str, Callable[[int], Any]] = {
    "kind": lambda number: member_of(Kind, number),
    "personality": lambda number: member_of(Personality, number),
    "presence": lambda number: member_of(Presence, number),
    "radius": length_or_none,
    "foot_radius": length_or_none,
    "x": length_or_none,
    "y": length_or_none,
    "objectives": objectives_in,
    "arrives": lambda turn: "call" if turn == c.ARRIVES_ON_CALL else turn,
    "ordered": bool,
    "blundered": bool,
}


def attribute(get: Callable[[int], int], name: str) -> Any:
    """An attribute, through one of the library's `_get` functions; None if it is blank."""
    number = unless(Status.BLANK, get, number_of(Attribute, name))
    return None if number is None else READERS.get(name, int)(number)
