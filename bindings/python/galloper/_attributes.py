"""The Python value of a number, by the form that the library says it has."""

import functools
from collections.abc import Callable
from typing import Any, Literal

from . import _native as c
from ._base import member_of, number_of, unless
from ._enums import Attribute, Kind, Personality, Presence, Status
from ._length import length_or_none

Arrival = int | Literal["call"]
Reader = Callable[[int], Any]


def objectives_in(bits: int) -> tuple[int, ...]:
    return tuple(bit + 1 for bit in range(bits.bit_length()) if bits >> bit & 1)


# The forms that mean the same in every game.
READERS: dict[int, Reader] = {
    c.FORM_SWITCH: bool,
    c.FORM_LENGTH: functools.lru_cache(maxsize=4096)(length_or_none),
    c.FORM_OBJECTIVES: functools.cache(objectives_in),
    c.FORM_KIND: functools.cache(lambda number: member_of(Kind, number)),
    c.FORM_PRESENCE: functools.cache(lambda number: member_of(Presence, number)),
    c.FORM_PERSONALITY: functools.cache(lambda number: member_of(Personality, number)),
    c.FORM_ATTRIBUTE: lambda number: member_of(Attribute, number).value,
}


@functools.cache
def form_of(names: int, value: int) -> int:
    """What an attribute, the value of a verb or an event, or a refusal's figure is; or 0."""
    return c.fact_get(names, value, c.FACT_FORM)


def arrival(turn: int) -> Arrival:
    return "call" if turn == c.ARRIVES_ON_CALL else turn


def reader_of(attribute: int, readers: dict[int, Reader]) -> Reader:
    if attribute == c.ATTRIBUTE_ARRIVES:
        return arrival
    return readers.get(form_of(c.NAMES_ATTRIBUTE, attribute), int)


def attribute(get: Callable[[int], int], name: str) -> Any:
    """An attribute, through one of the library's `_get` functions; None if it is blank.

    Sides, pieces and orders are left as numbers.
    """
    which = number_of(Attribute, name)
    number = unless(Status.BLANK, get, which)
    return None if number is None else reader_of(which, READERS)(number)
