"""What the public classes share."""

import functools
from collections.abc import Callable
from enum import StrEnum
from typing import Any, Generic, ParamSpec, Self, TypeVar

from . import _native as c
from ._enums import NAMES, Status
from ._errors import Error
from ._runtime import Handle

HandleT = TypeVar("HandleT", bound=Handle)
EnumT = TypeVar("EnumT", bound=StrEnum)
T = TypeVar("T")
P = ParamSpec("P")

# For text that the program holds already, or has made itself.
NO_LIMIT = 2**64 - 1


class Wrapper(Generic[HandleT]):
    """An object with a handle."""

    __slots__ = ("__weakref__", "_handle")

    _handle: HandleT

    @classmethod
    def _adopt(cls, handle: HandleT) -> Self:
        made = cls.__new__(cls)
        made._handle = handle
        return made

    @classmethod
    def _unwrap(cls, other: Self) -> HandleT:
        """The handle of an argument. C cannot tell if it is given one of the wrong type."""
        if not isinstance(other, cls):
            raise TypeError(f"expected {cls.__name__}, not {type(other).__name__}")
        return other._handle


class Mutable(Wrapper[HandleT]):
    """An object whose copies are always deep."""

    def copy(self) -> Self:
        raise NotImplementedError

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()


class Immutable(Wrapper[HandleT]):
    """An object that is its own copy."""

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


def number_of(enum: type[StrEnum], name: str) -> int:
    """The C value of a member of an enumeration, or of its name."""
    return c.name_parse(NAMES[enum], name)


@functools.cache
def any_member_of(enum: type[StrEnum], number: int) -> Any:
    return enum(str(c.name(NAMES[enum], number)))


def member_of(enum: type[EnumT], number: int) -> EnumT:
    member: EnumT = any_member_of(enum, number)
    return member


def member_or_none(enum: type[EnumT], number: int | None) -> EnumT | None:
    """For the enumerations in which 0 is no value."""
    return member_of(enum, number) if number else None


def unless(status: Status, call: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
    """What a call gives, or None if it fails in one expected way."""
    try:
        return call(*args, **kwargs)
    except Error as error:
        if error.status is status:
            return None
        raise


def as_bytes(text: str | bytes) -> bytes:
    if isinstance(text, str):
        return text.encode()
    try:
        return memoryview(text).tobytes()
    except TypeError:
        raise TypeError(f"expected str or bytes, not {type(text).__name__}") from None
