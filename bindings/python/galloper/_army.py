"""Armies, officers and units."""

import copyreg
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, Self, TypeVar, overload

from . import _native as c
from ._attributes import Arrival, attribute
from ._base import NO_LIMIT, Mutable, Wrapper, as_bytes, number_of
from ._dice import Dice
from ._enums import Kind, Personality, Status
from ._errors import UnknownError
from ._length import Length
from ._rules import Value, to_text
from ._runtime import lock

Got = TypeVar("Got")
Given = TypeVar("Given", bound=Value | None)
MemberT = TypeVar("MemberT", c.Officer, c.Unit)


def pickled_army(army: c.Army) -> tuple[Callable[..., c.Army], tuple[bytes, int]]:
    return c.army_read, (c.army_write(army).encode(), NO_LIMIT)


# Pickle meets the one handle in an army and in each of its members, and so keeps them together.
copyreg.pickle(c.Army, pickled_army)


class Column(Generic[Got, Given]):
    """An attribute that is set as a roster's cell would be. None makes it blank."""

    def __init__(self, doc: str, *, is_text: bool = False) -> None:
        self.__doc__ = doc
        self._is_text = is_text

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, member: None, owner: type) -> Self: ...

    @overload
    def __get__(self, member: "Member[Any]", owner: type) -> Got: ...

    def __get__(self, member: "Member[Any] | None", owner: type) -> Any:
        if member is None:
            return self
        return member[self._name] or None if self._is_text else attribute(member._get, self._name)

    def __set__(self, member: "Member[Any]", value: Given) -> None:
        member[self._name] = value


class Member(Wrapper[MemberT]):
    """What officers and units have in common."""

    # Each look-up makes a new object, so a stray attribute would be lost. This makes it an error.
    __slots__ = ()
    # Subscripts are columns, so Python's fallback of counting from 0 would mislead.
    __iter__ = None

    name = Column[str, str]("What people call it.", is_text=True)
    rating = Column[int, int | None]("1 (best) to 5.")
    order = Column[str | None, str | None]("Tricorne Wars: its starting order.", is_text=True)
    objectives = Column[tuple[int, ...], Iterable[int] | None]("Clausewitz: those that it holds.")
    arrives = Column[Arrival | None, Arrival | None]('A turn, or "call": when the umpire says.')
    x = Column[Length | None, Length | str | None]("Its place on the map.")
    y = Column[Length | None, Length | str | None]("Its place on the map.")

    def _get(self, number: int) -> int:
        raise NotImplementedError

    def _text(self, column: str) -> str:
        raise NotImplementedError

    def _set_text(self, column: str, text: str) -> None:
        raise NotImplementedError

    def _given(self, attributes: dict[str, Value | None]) -> Self:
        for name, value in attributes.items():
            if not isinstance(getattr(type(self), name, None), Column):
                raise TypeError(f"{type(self).__name__} has no attribute {name!r} to set")
            self[name] = value
        return self

    @property
    def id(self) -> str:
        """What steps call it."""
        return self["id"]

    @property
    def kind(self) -> Kind:
        """What it is. An officer stays an officer, and a unit a unit."""
        return Kind(self["kind"])

    @kind.setter
    def kind(self, kind: Kind | str) -> None:
        self["kind"] = kind

    def __getitem__(self, column: str) -> str:
        """What a roster would show in a column, which may be one of notes.

        A note is unknown until some piece of the army has had one under that header.
        """
        try:
            return self._text(column)
        except UnknownError:
            raise UnknownError(f"there is no column {column!r}", Status.UNKNOWN) from None

    def __setitem__(self, column: str, value: Value | None) -> None:
        """Sets a column as a roster would. One that the library does not know is a note."""
        self._set_text(column, "" if value is None else to_text(value, " "))

    def __copy__(self) -> Self:
        raise TypeError("an officer or a unit cannot be copied alone; copy its army")

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        army = self._handle._owner
        if not isinstance(army, c.Army):
            assert isinstance(self, Officer)
            return Officer.from_text, (self.to_text(),)
        if member_by_id(army, self.id) != self:
            raise TypeError(f"cannot pickle {self.name}, who has been removed from the army")
        return member_by_id, (army, self.id)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Member) and self._handle.address == other._handle.address

    def __hash__(self) -> int:
        return hash(self._handle.address)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}: {self.name!r}, {self.kind}>"


def siblings(after: Callable[[MemberT | None], MemberT | None]) -> Iterator[MemberT]:
    member = None
    while member := after(member):
        yield member


class Officer(Member[c.Officer]):
    """A general or a brigadier. One that is in an army keeps that army alive.

    `Officer("Ney", rating=2)` makes one who is in no army. The keywords set his attributes.
    """

    __slots__ = ()

    personality = Column[Personality | None, Personality | str | None]("His character.")
    initiative = Column[int | None, int | None]("1 to 3.")
    radius = Column[Length | None, Length | str | None]("His command radius.")
    foot_radius = Column[Length | None, Length | str | None]("A brigadier's, for foot and guns.")

    def __init__(
        self,
        name: str,
        *,
        kind: Kind | str = Kind.GENERAL,
        id: str | None = None,
        **attributes: Value | None,
    ) -> None:
        self._handle = c.officer_new(number_of(Kind, kind), id, name)
        self._given(attributes)

    @classmethod
    def from_text(cls, text: str | bytes) -> Self:
        """An officer in no army, from what `to_text` gave."""
        return cls._adopt(c.officer_read(as_bytes(text), NO_LIMIT))

    def to_text(self) -> str:
        """Him and his notes as CSV, without his commander or his subordinates."""
        return c.officer_write(self._handle)

    def _get(self, number: int) -> int:
        return c.officer_get(self._handle, number)

    def _text(self, column: str) -> str:
        return c.officer_text(self._handle, column)

    def _set_text(self, column: str, text: str) -> None:
        c.officer_set_text(self._handle, column, text)

    @property
    def commander(self) -> "Officer | None":
        """The officer above him; None for a commander-in-chief, or once he is removed."""
        return officer_or_none(c.officer_commander(self._handle))

    @property
    def officers(self) -> "list[Officer]":
        """The officers directly under him."""
        with lock:
            own = siblings(lambda after: c.officer_next_officer(self._handle, after))
            return [Officer._adopt(handle) for handle in own]

    @property
    def units(self) -> "list[Unit]":
        """The units directly under him."""
        with lock:
            own = siblings(lambda after: c.officer_next_unit(self._handle, after))
            return [Unit._adopt(handle) for handle in own]

    def attach(self, commander: "Officer") -> None:
        """Moves him, with all under him, to another commander in his army."""
        c.officer_attach(self._handle, Officer._unwrap(commander))

    def remove(self) -> None:
        """Takes him out of his army. He must have a commander, and nobody under him."""
        c.officer_remove(self._handle)

    def promote(self) -> None:
        """Makes a brigadier a general, with one radius for all."""
        self.kind = Kind.GENERAL

    def succeed(self) -> None:
        """Makes him commander-in-chief, over all that the last one had. That one is removed."""
        c.officer_succeed(self._handle)

    def muster(self, dice: Dice) -> None:
        """Rolls those of his personality, initiative and radius that are blank."""
        c.officer_muster(self._handle, Dice._unwrap(dice))

    def reach(self, kind: Kind | str) -> Length:
        """The radius within which he commands a kind of piece."""
        return Length(micrometres=c.officer_reach(self._handle, number_of(Kind, kind)))


def officer_or_none(handle: c.Officer | None) -> Officer | None:
    return Officer._adopt(handle) if handle else None


class Unit(Member[c.Unit]):
    """Foot, horse or guns. It keeps its army alive."""

    __slots__ = ()

    def __init__(self) -> None:
        raise TypeError("a unit is made by Army.add_unit")

    def _get(self, number: int) -> int:
        return c.unit_get(self._handle, number)

    def _text(self, column: str) -> str:
        return c.unit_text(self._handle, column)

    def _set_text(self, column: str, text: str) -> None:
        c.unit_set_text(self._handle, column, text)

    @property
    def commander(self) -> Officer | None:
        """The officer above it; None once it is removed."""
        return officer_or_none(c.unit_commander(self._handle))

    def attach(self, commander: Officer) -> None:
        """Moves it to another commander in its army."""
        c.unit_attach(self._handle, Officer._unwrap(commander))

    def remove(self) -> None:
        """Takes it out of its army."""
        c.unit_remove(self._handle)


def member_by_id(army: c.Army, id: str) -> Officer | Unit | None:
    unit = c.army_unit(army, id)
    return Unit._adopt(unit) if unit else officer_or_none(c.army_officer(army, id))


def everyone_under(officer: Officer) -> Iterator[Officer | Unit]:
    yield officer
    yield from officer.units
    for subordinate in officer.officers:
        yield from everyone_under(subordinate)


class Army(Mutable[c.Army]):
    """One side: a tree of officers and units under a commander-in-chief.

    Iterating over it gives each officer, then his units, then the officers under him.
    """

    def __init__(self, name: str) -> None:
        self._handle = c.army_new(name)

    @classmethod
    def from_text(cls, text: str | bytes, *, limit: int = c.LIMIT_FILE) -> Self:
        """Reads exactly what `to_text` gave. For what people write, see `Import`."""
        return cls._adopt(c.army_read(as_bytes(text), limit))

    def to_text(self) -> str:
        """The army, as a roster with one side."""
        return c.army_write(self._handle)

    @property
    def note_columns(self) -> list[str]:
        """The headers of its columns of notes."""
        return c.army_text(self._handle, "notes").split("\n")[:-1]

    @property
    def id(self) -> str:
        """What steps call it."""
        return c.army_text(self._handle, "id")

    @property
    def name(self) -> str:
        """What people call it."""
        return c.army_text(self._handle, "name")

    @property
    def chief(self) -> Officer | None:
        """The commander-in-chief; None if there is none yet."""
        return officer_or_none(c.army_chief(self._handle))

    def add_officer(
        self,
        name: str,
        commander: Officer | None = None,
        *,
        kind: Kind | str = Kind.GENERAL,
        id: str | None = None,
        **attributes: Value | None,
    ) -> Officer:
        """Adds an officer; the first, with no commander, is commander-in-chief.

        His id is made from his name unless it is given. Other keywords set his attributes.
        """
        # A commander-in-chief cannot be removed, so the attributes are tried on a stand-in first.
        Officer(name, kind=kind, id=id, **attributes)
        above = None if commander is None else Officer._unwrap(commander)
        handle = c.army_add_officer(self._handle, above, number_of(Kind, kind), id, name)
        return Officer._adopt(handle)._given(attributes)

    def add_unit(
        self,
        name: str,
        commander: Officer,
        *,
        kind: Kind | str = Kind.FOOT,
        id: str | None = None,
        **attributes: Value | None,
    ) -> Unit:
        """Adds a unit, as `add_officer` adds an officer."""
        above = Officer._unwrap(commander)
        with lock:
            unit = Unit._adopt(
                c.army_add_unit(self._handle, above, number_of(Kind, kind), id, name)
            )
            try:
                return unit._given(attributes)
            except BaseException:
                unit.remove()
                raise

    def adopt(self, officer: Officer, commander: Officer | None = None) -> Officer:
        """Takes an officer from another army, with all under him, and gives him as he is here.

        One who is alone, or a commander-in-chief, is copied and stays as he was.
        """
        above = None if commander is None else Officer._unwrap(commander)
        return Officer._adopt(c.army_adopt(self._handle, above, Officer._unwrap(officer)))

    def officer(self, id: str) -> Officer:
        """The officer with an id."""
        if handle := c.army_officer(self._handle, id):
            return Officer._adopt(handle)
        raise UnknownError(f"{self.name} has no officer {id!r}", Status.UNKNOWN)

    def unit(self, id: str) -> Unit:
        """The unit with an id."""
        if handle := c.army_unit(self._handle, id):
            return Unit._adopt(handle)
        raise UnknownError(f"{self.name} has no unit {id!r}", Status.UNKNOWN)

    def copy(self) -> Self:
        """An army with officers and units of its own."""
        return self._adopt(c.army_clone(self._handle))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._adopt, (self._handle,)

    def __iter__(self) -> Iterator[Officer | Unit]:
        with lock:
            chief = self.chief
            return iter(list(everyone_under(chief)) if chief else [])

    def __repr__(self) -> str:
        return f"<Army {self.name!r}, {sum(1 for _ in self)} pieces>"
