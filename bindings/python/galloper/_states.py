"""The pieces of a game: snapshots that cost only what is read of them.

A snapshot reads the game itself, one attribute at a time. Before the game changes, it has the
snapshots that are still in use take what they need.
"""

import ctypes
import weakref
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from . import _native as c
from ._base import number_of
from ._enums import Attribute, Presence
from ._glossary import Glossary
from ._runtime import lock
from ._scenario import Piece

# A frozen class allows only this.
put = object.__setattr__


class Source:
    """A game, and the snapshots that read it: a piece by its index, and all of them by NONE."""

    __slots__ = ("glossary", "handle", "readers")

    def __init__(self, handle: c.Game, glossary: Glossary) -> None:
        self.handle = handle
        self.glossary = glossary
        self.readers: dict[int, weakref.ref[Any]] = {}

    def pieces(self) -> "PieceStates":
        known = self.readers.get(c.NONE)
        pieces: PieceStates | None = known() if known else None
        if pieces is None:
            pieces = PieceStates(self)
            self.readers[c.NONE] = weakref.ref(pieces)
        return pieces

    def piece(self, index: int) -> "PieceState":
        known = self.readers.get(index)
        piece: PieceState | None = known() if known else None
        if piece is None:
            piece = object.__new__(PieceState)
            put(piece, "_origin", (self, index))
            self.readers[index] = weakref.ref(piece)
        return piece

    def release(self) -> None:
        """Comes before each change, so that no interruption can leave a snapshot out of date."""
        for reference in self.readers.values():
            if (reader := reference()) is not None:
                reader._detach()
        self.readers.clear()


@dataclass(frozen=True, repr=False)
class PieceState(Piece):
    """A piece as it is in a game. What it lacks, or the other turn sequence uses, is None.

    So is what a view keeps secret. An officer's `name` is that of his latest successor.

    Attributes:
        presence: Whether it is on the table.
        ordered: Whether it has been ordered this turn.
        rerolls: The re-rolls that an officer has left this turn.
        points: Clausewitz: an officer's saved points.
        chits: Clausewitz: the chits that he has taken this turn.
        allowance: Clausewitz: the chits that he may take this turn.
        blundered: Clausewitz: whether he has blundered this turn.
        actions: Clausewitz: the actions that a unit has left.
        restricted: Clausewitz: the kind of division order that it is under.
        written: Tricorne Wars: an officer's order as written. `order` is how he read it.
        pending: Tricorne Wars: an order that he has yet to heed.
        pips: Tricorne Wars: the pips that he has left.
        active: Clausewitz: whether it is present, and holds an objective or commands a side.
    """

    __slots__ = ("_origin",)

    presence: Presence
    ordered: bool | None
    rerolls: int | None
    points: int | None
    chits: int | None
    allowance: int | None
    blundered: bool | None
    actions: int | None
    restricted: str | None
    written: str | None
    pending: str | None
    pips: int | None
    active: bool | None = field(default=None, compare=False)

    def _values(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(PieceState)}

    def _detach(self) -> None:
        self._values()
        put(self, "_origin", None)

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        return self._values()

    def __reduce__(self) -> tuple[Any, ...]:
        return PieceState, tuple(self._values().values())


class Unread:
    """A field of a piece, which is read from its game when it is first wanted."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, piece: Any, owner: type) -> Any:
        if piece is None:
            return self
        with lock:
            origin = piece._origin
            if origin is None:
                # Another thread has taken a step, and so read everything, since this was called.
                return getattr(piece, self._name)
            value = self.read(*origin)
            put(piece, self._name, value)
            return value

    def read(self, source: Source, index: int) -> Any:
        if self._name == "name":
            return c.game_name(source.handle, index)
        if self._name == "notes":
            return source.glossary.scenario._notes(c.PART_PIECE, index)
        return source.glossary.pieces[index]


class UnreadAttribute(Unread):
    """A field of a piece, which is read from its game when it is first wanted."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._attribute = number_of(Attribute, name)

    def read(self, source: Source, index: int) -> Any:
        # Many attributes are blank, and c.game_get's exception would cost more than all the rest.
        number = ctypes.c_int32()
        status = c._library.galloper_game_get(source.handle.address, index, self._attribute, number)
        if status == c.ERROR_BLANK:
            return None
        if status:
            raise c._failure(status)
        return source.glossary.attribute_readers[self._attribute](number.value)


for _field in fields(PieceState):
    _kind = Unread if _field.name in ("id", "name", "notes") else UnreadAttribute
    setattr(PieceState, _field.name, _kind(_field.name))


class PieceStates(Mapping[str, PieceState]):
    """A game's pieces by id, in roster order."""

    __slots__ = ("__weakref__", "_is_detached", "_source")

    def __init__(self, source: Source) -> None:
        self._source = source
        self._is_detached = False

    def _detach(self) -> None:
        self._source = Source(c.game_clone(self._source.handle), self._source.glossary)
        self._is_detached = True

    def __getitem__(self, id: str) -> PieceState:
        with lock:
            source = self._source
            piece = source.piece(source.glossary.index_of[id])
            if self._is_detached:
                # Otherwise one piece would keep a whole copy of the game alive.
                piece._detach()
            return piece

    def __iter__(self) -> Iterator[str]:
        ids = self._source.glossary.pieces
        return (str(ids[index]) for index in range(len(self)))

    def __len__(self) -> int:
        return self._source.glossary.scenario._count(c.PART_PIECE)

    def __copy__(self) -> "PieceStates":
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> "PieceStates":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)

    def __repr__(self) -> str:
        return f"<Pieces {', '.join(self)}>"
