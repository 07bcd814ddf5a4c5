"""What a game says of itself. Each is a snapshot, which later steps and undo leave alone."""

from dataclasses import dataclass, field
from typing import Any

from ._enums import EventKind, Presence, Reason, Wait
from ._length import Length, Point
from ._rolls import Result, Roll
from ._scenario import Piece


@dataclass(frozen=True)
class Prompt:
    """Where a game stands. Pieces and sides are ids, and what does not apply is None.

    Attributes:
        turn: The turn; 0 before the first.
        wait: What it waits for.
        reason: Why.
        text: All that in a sentence, which `str` gives too.
        who: Who rolls, chooses, receives or is measured to.
        side: His side, or that of the chit in hand.
        phase: Tricorne Wars: the side in its phase.
        officer: Who gives the order, or sent the ADC, in hand.
        unit: The first unit that an order roll is for.
        division: The kind of a division order in hand.
        adc: The number of the ADC in hand.
        roll: The roll awaited or in hand.
        dice: How many dice it has.
        faces: What each of them can show.
        rerolls: The re-rolls left for it.
        result: The roll in hand, to be kept or thrown away.
    """

    turn: int
    wait: Wait
    reason: Reason | None
    text: str
    who: str | None
    side: str | None
    phase: str | None = field(repr=False)
    officer: str | None = field(repr=False)
    unit: str | None = field(repr=False)
    division: str | None = field(repr=False)
    adc: int | None = field(repr=False)
    roll: Roll[Any] | None = field(repr=False)
    dice: int = field(repr=False)
    faces: range = field(repr=False)
    rerolls: int = field(repr=False)
    result: Result[Any] | None = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Event:
    """One thing that a step brought about. Pieces and sides are ids.

    Attributes:
        kind: What happened. Each kind says which fields it fills.
        text: That in a sentence, which `str` gives too.
        side: The side concerned.
        piece: The piece that acted.
        target: The piece acted on.
        value: Its figure: a number, a length, or the name of an order, a side or an attribute.
        adc: The number of the ADC concerned.
        result: The roll, for `EventKind.ROLL`.
    """

    kind: EventKind
    text: str
    side: str | None = field(repr=False)
    piece: str | None = field(repr=False)
    target: str | None = field(repr=False)
    value: int | str | Length | None = field(repr=False)
    adc: int | None = field(repr=False)
    result: Result[Any] | None = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Dispatch:
    """An ADC who is out in a game.

    Attributes:
        number: From 1, in the order sent.
        sender: The id of who sent him.
        target: The id of the piece that he rides to.
        order: Tricorne Wars: the order that he carries.
        turn: When he was sent.
        waiting: Whether he has arrived and waits on the officer's inertia.
        place: Where he is; None by tape.
    """

    number: int
    sender: str
    target: str
    order: str | None
    turn: int
    waiting: bool
    place: Point | None


@dataclass(frozen=True, repr=False)
class PieceState(Piece):
    """A piece as it is in a game. What it lacks, or the other turn sequence uses, is None.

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
    """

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
