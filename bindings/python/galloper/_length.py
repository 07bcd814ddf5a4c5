"""Lengths and places."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, overload

from . import _native as c
from ._runtime import within


@dataclass(frozen=True, order=True, init=False, repr=False)
class Length:
    """An exact length or coordinate: `Length("18cm")`, `18 * CM` or `Length(micrometres=180000)`.

    Lengths can be compared, added, subtracted and scaled, and `length / CM` is a float. Wherever
    one is wanted, its text will do as well.
    """

    micrometres: int

    def __init__(self, text: "Length | str | None" = None, /, *, micrometres: int = 0) -> None:
        if text is not None:
            micrometres += to_micrometres(text)
        checked = within(micrometres, "a length in micrometres", -c.LONGEST, c.LONGEST + 1)
        object.__setattr__(self, "micrometres", checked)

    def __str__(self) -> str:
        in_inches = self.micrometres % c.IN == 0 and self.micrometres % c.CM != 0
        return c.length_text(self.micrometres, c.IN if in_inches else c.CM)

    def __repr__(self) -> str:
        return f"Length({str(self)!r})"

    def __format__(self, specification: str) -> str:
        return format(str(self), specification)

    def __bool__(self) -> bool:
        return self.micrometres != 0

    def __neg__(self) -> "Length":
        return Length(micrometres=-self.micrometres)

    def __abs__(self) -> "Length":
        return Length(micrometres=abs(self.micrometres))

    def __add__(self, other: "Length") -> "Length":
        if not isinstance(other, Length):
            return NotImplemented
        return Length(micrometres=self.micrometres + other.micrometres)

    def __sub__(self, other: "Length") -> "Length":
        return self + -other if isinstance(other, Length) else NotImplemented

    def __mul__(self, factor: float | Fraction) -> "Length":
        if isinstance(factor, Length):
            return NotImplemented
        return Length(micrometres=round(self.micrometres * factor))

    __rmul__ = __mul__

    @overload
    def __truediv__(self, other: "Length") -> float: ...

    @overload
    def __truediv__(self, other: float | Fraction) -> "Length": ...

    def __truediv__(self, other: "Length | float | Fraction") -> "Length | float":
        if isinstance(other, Length):
            return self.micrometres / other.micrometres
        return Length(micrometres=round(self.micrometres / other))


MM = Length(micrometres=c.MM)
CM = Length(micrometres=c.CM)
IN = Length(micrometres=c.IN)

PointLike = tuple[Length | str, Length | str]


class Point(NamedTuple):
    """A place on the table. Wherever one is wanted, a pair such as `("10cm", "4cm")` will do."""

    x: Length
    y: Length

    def distance_to(self, other: PointLike) -> Length:
        """The straight line to another place, as the rules measure it."""
        return Length(micrometres=c.length_between(to_point(self), to_point(other)))


def to_micrometres(length: Length | str) -> int:
    if isinstance(length, Length):
        return length.micrometres
    if not isinstance(length, str):
        raise TypeError(f'a length needs a unit, as in "18cm" or 18 * CM; got {length!r}')
    return c.length_parse(length, 0)


def length_or_none(micrometres: int | None) -> Length | None:
    return None if micrometres is None else Length(micrometres=micrometres)


def to_point(place: PointLike) -> c.Point:
    x, y = place
    return c.Point(to_micrometres(x), to_micrometres(y))


def from_point(place: c.Point) -> Point:
    return Point(Length(micrometres=place.x), Length(micrometres=place.y))
