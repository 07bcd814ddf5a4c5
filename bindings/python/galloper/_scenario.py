"""Scenarios."""

import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from importlib import resources
from typing import Any, Self, TypeVar

from . import _native as c
from ._army import Army
from ._attributes import Arrival, attribute
from ._base import NO_LIMIT, Immutable, Wrapper, as_bytes, unless
from ._dice import Seed, to_dice
from ._enums import Kind, Personality, Status
from ._errors import Error, InvalidError, UnknownError
from ._length import Length, Point, PointLike, from_point, to_point
from ._remarks import Columns, Remark, new_import, remarks_of
from ._rules import Value, to_text
from ._runtime import StrPath

T = TypeVar("T")


@dataclass(frozen=True, repr=False)
class Piece:
    """An officer or a unit as a roster gives it. What is blank is None.

    The attributes are those of `Officer` and `Unit`, but `side` and `commander` are ids, and
    `notes` has the cells of the columns that the library does not know.
    """

    id: str
    name: str
    side: str
    commander: str | None
    kind: Kind
    rating: int
    personality: Personality | None
    initiative: int | None
    radius: Length | None
    foot_radius: Length | None
    order: str | None
    objectives: tuple[int, ...]
    arrives: Arrival | None
    x: Length | None
    y: Length | None
    notes: dict[str, str] = field(hash=False)

    def __repr__(self) -> str:
        filled = (f"{k}={v!r}" for k, v in vars(self).items() if v not in (None, (), {}))
        return f"{type(self).__name__}({', '.join(filled)})"


@dataclass(frozen=True)
class Objective:
    """An objective's name and place. Either may be None.

    `notes` has its cells in the columns that the library does not know. They are not compared.
    """

    name: str | None = None
    place: Point | PointLike | None = None
    notes: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)


class Pieces(Mapping[str, T]):
    """Pieces by id, in roster order. Each is read when it is asked for."""

    def __init__(self, scenario: "Scenario", read: Callable[[int], T]) -> None:
        self._scenario = scenario
        self._read = read

    def __getitem__(self, id: str) -> T:
        return self._read(self._scenario._find(c.PART_PIECE, id))

    def __iter__(self) -> Iterator[str]:
        return (self._scenario._text(c.PART_PIECE, index, "id") for index in range(len(self)))

    def __len__(self) -> int:
        return self._scenario._count(c.PART_PIECE)

    def __repr__(self) -> str:
        return f"<Pieces {', '.join(self)}>"


class Scenario(Immutable[c.Scenario]):
    """Two armies and the objectives, which are numbered from 1. It is immutable.

    It holds copies of the armies, so later changes to them do not reach it.
    """

    _import: c.Import | None = None

    def __init__(self, *armies: Army, objectives: Mapping[int, Objective] | None = None) -> None:
        handle = c.scenario_new([Army._unwrap(army) for army in armies])
        for number, objective in (objectives or {}).items():
            place = None if objective.place is None else to_point(objective.place)
            c.scenario_set_objective(handle, number, objective.name, place)
            for header, note in objective.notes.items():
                c.scenario_set_text(handle, c.PART_OBJECTIVE, number, header, note)
        self._handle = handle

    @classmethod
    def example(cls, name: str) -> Self:
        """A scenario that comes with the package, such as "quatre-bras" or "mollwitz"."""
        files = (resources.files(__package__) / "scenarios").iterdir()
        shipped = {f.name.removesuffix(".csv"): f for f in files if f.name.endswith(".csv")}
        if name not in shipped:
            known = ", ".join(sorted(shipped))
            raise UnknownError(f"there is no example {name!r}; use one of {known}", Status.UNKNOWN)
        return cls.from_text(shipped[name].read_bytes())

    @classmethod
    def load(
        cls,
        path: StrPath | Sequence[StrPath],
        *,
        limit: int = c.LIMIT_FILE,
        columns: Columns | None = None,
    ) -> Self:
        """Reads a roster file, or a list of one for each side, as `Import` does. See `remarks`."""
        paths: Any = path if isinstance(path, list | tuple) else [path]
        return cls._whole(Import(*paths, columns=columns, limit=limit))

    @classmethod
    def from_text(
        cls,
        text: str | bytes | Sequence[str | bytes],
        *,
        limit: int = c.LIMIT_FILE,
        columns: Columns | None = None,
    ) -> Self:
        """As `load`, for CSV, pasted cells or an outline."""
        files = Import(columns=columns, limit=limit)
        texts: Any = text if isinstance(text, list | tuple) else [text]
        for each in texts:
            files.add(each)
        return cls._whole(files)

    @classmethod
    def _imported(cls, handle: c.Import, make: Callable[[c.Import], c.Scenario]) -> Self:
        try:
            return cls._adopt(make(handle))
        except Error as error:
            for fault in [each for each in remarks_of(handle) if each.is_fault][1:]:
                error.add_note(fault.message)
            if error.status == Status.DOUBT:
                error.add_note("If the army is right as it was read, use Import(...).accept().")
            raise

    @classmethod
    def _whole(cls, files: "Import") -> Self:
        made = cls._imported(files._handle, c.import_scenario)
        if len(made.sides) < 2:
            raise InvalidError(
                "the roster has only one side; give a file for each, or use Import", Status.ROSTER
            )
        made._import = files._handle
        return made

    @property
    def remarks(self) -> tuple[Remark, ...]:
        """What `load` or `from_text` assumed. A clean roster has none, and nor has a copy."""
        return remarks_of(self._import) if self._import else ()

    def save(self, path: StrPath, *, limit: int = c.LIMIT_FILE) -> None:
        """Replaces a file, atomically, with what `to_text` gives."""
        c.scenario_save(self._handle, path, limit)

    def to_text(self) -> str:
        """The roster, as CSV."""
        return c.scenario_write(self._handle)

    @property
    def sides(self) -> dict[str, str]:
        """The name of each side by its id, in order."""
        return {
            self._text(c.PART_SIDE, side, "id"): self._text(c.PART_SIDE, side, "name")
            for side in range(self._count(c.PART_SIDE))
        }

    @property
    def pieces(self) -> Mapping[str, Piece]:
        """The officers and units by id, in roster order."""
        return Pieces(self, self._piece)

    @property
    def objectives(self) -> dict[int, Objective]:
        """The objectives that have a name, a place or notes, by number."""
        found = {}
        for number in range(1, self._count(c.PART_OBJECTIVE) + 1):
            name = self._text(c.PART_OBJECTIVE, number, "name") or None
            place = unless(Status.BLANK, c.scenario_objective, self._handle, number)
            notes = self._notes(c.PART_OBJECTIVE, number)
            if name or notes or place is not None:
                found[number] = Objective(name, None if place is None else from_point(place), notes)
        return found

    def army(self, side: str) -> Army:
        """A copy of one side, which can be changed and made into another scenario."""
        return Army._adopt(c.scenario_army(self._handle, self._find(c.PART_SIDE, side)))

    def mustered(self, seed: Seed) -> Self:
        """The scenario with every blank personality, initiative and radius rolled."""
        handle = c.scenario_clone(self._handle)
        c.scenario_muster(handle, to_dice(seed))
        return self._adopt(handle)

    def without_map(self) -> Self:
        """The scenario with no coordinates, to be played by tape."""
        handle = c.scenario_clone(self._handle)
        c.scenario_drop_map(handle)
        return self._adopt(handle)

    def corrected(self, id: str, **columns: Value | None) -> Self:
        """The scenario with some columns of a piece changed: `corrected("foy", kind="horse")`."""
        handle = c.scenario_clone(self._handle)
        id = self._text(c.PART_PIECE, self._find(c.PART_PIECE, id), "id")
        for column, value in columns.items():
            text = "" if value is None else to_text(value, " ")
            piece = c.scenario_find(handle, c.PART_PIECE, id)  # a new commander renumbers it
            c.scenario_set_text(handle, c.PART_PIECE, piece, column, text)
        return self._adopt(handle)

    def without(self, id: str) -> Self:
        """The scenario without a piece. Those directly under it pass to its commander."""
        handle = c.scenario_clone(self._handle)
        c.scenario_remove(handle, self._find(c.PART_PIECE, id))
        return self._adopt(handle)

    def _notes(self, part: int, index: int) -> dict[str, str]:
        headers = (self._text(c.PART_NOTE, n, "name") for n in range(self._count(c.PART_NOTE)))
        return {header: cell for header in headers if (cell := self._text(part, index, header))}

    def _count(self, part: int) -> int:
        return c.scenario_count(self._handle, part)

    def _find(self, part: int, id: str) -> int:
        return c.scenario_find(self._handle, part, id)

    def _text(self, part: int, index: int, column: str) -> str:
        return c.scenario_text(self._handle, part, index, column)

    def _piece_id(self, index: int | None) -> str | None:
        return None if index is None or index == c.NONE else self._text(c.PART_PIECE, index, "id")

    def _side_id(self, index: int) -> str | None:
        return None if index == c.NONE else self._text(c.PART_SIDE, index, "id")

    def _values(self, kind: type[Piece], index: int, get: Callable[[int], int]) -> dict[str, Any]:
        """The fields of a piece, with its orders still as numbers."""
        text = functools.partial(self._text, c.PART_PIECE, index)
        values: dict[str, Any] = {
            "id": text("id"),
            "name": text("name"),
            "notes": self._notes(c.PART_PIECE, index),
        }
        values |= {f.name: attribute(get, f.name) for f in fields(kind) if f.name not in values}
        values["side"] = self._side_id(values["side"])
        values["commander"] = self._piece_id(values["commander"])
        return values

    def _piece(self, index: int) -> Piece:
        values = self._values(Piece, index, functools.partial(c.scenario_get, self._handle, index))
        values["order"] = self._text(c.PART_PIECE, index, "order") or None
        return Piece(**values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scenario) and self.to_text() == other.to_text()

    def __hash__(self) -> int:
        return hash(self.to_text())

    def __reduce__(self) -> tuple[Any, ...]:
        return self._unpickle, (self.to_text(),)

    @classmethod
    def _unpickle(cls, text: str) -> Self:
        files = Import(limit=NO_LIMIT)
        files.add(text)
        return cls._adopt(c.import_scenario(files._handle))

    def __repr__(self) -> str:
        return f"<Scenario {' v '.join(self.sides.values())}, {len(self.pieces)} pieces>"


class Import(Wrapper[c.Import]):
    """Orders of battle as people keep them: a file with one army or both, or a file for each.

    `columns` says which header holds a column, as in `{"rating": "Quality"}`. `limit` is the
    largest file, in bytes.
    """

    def __init__(
        self, *paths: StrPath, columns: Columns | None = None, limit: int = c.LIMIT_FILE
    ) -> None:
        self._handle = new_import(columns)
        self._limit = limit
        for path in paths:
            c.import_load(self._handle, path, limit)

    def add(self, text: str | bytes, *, name: str | None = None) -> None:
        """Adds a file's contents, or pasted text. `name` names an army that nothing else does."""
        c.import_read(self._handle, name, as_bytes(text), self._limit)

    @property
    def remarks(self) -> tuple[Remark, ...]:
        """What is assumed, and every fault or doubt, by file and line."""
        return remarks_of(self._handle)

    @property
    def summary(self) -> tuple[str, ...]:
        """What was read, in a line for each side. It is empty if nothing had to be guessed."""
        return tuple(c.import_summary(self._handle).splitlines())

    def scenario(self) -> Scenario:
        """The scenario, or the first fault or doubt as an error. A lone side cannot be played."""
        return Scenario._imported(self._handle, c.import_scenario)

    def accept(self) -> Scenario:
        """The scenario in spite of any doubts, for a user who has seen them."""
        return Scenario._imported(self._handle, c.import_accept)
