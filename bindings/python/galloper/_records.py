"""What a game says of itself. Each is a snapshot, which later steps and undo leave alone."""

from dataclasses import dataclass, field
from typing import Any

from ._enums import EventKind, Reason, Refusal, Verb, Wait
from ._length import Length, Point
from ._rolls import Result, Roll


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
        ends: Where a distance is measured from and to, if one is awaited on a map.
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
    ends: tuple[Point, Point] | None = field(default=None, repr=False)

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
        value: Its figure: a number, a length, a text, or the name of an order, a side or an
            attribute.
        adc: The number of the ADC concerned.
        result: The roll, for `EventKind.ROLL`, under the rules of its time.
        turn: The turn.
        step: The place in the log of the step that brought it about; None in a view.
        detail: The new value after "set", the `Point` after "place", the division order of
            "actions", and the order of "heed".
    """

    kind: EventKind
    text: str
    side: str | None = field(repr=False)
    piece: str | None = field(repr=False)
    target: str | None = field(repr=False)
    value: int | str | Length | None = field(repr=False)
    adc: int | None = field(repr=False)
    result: Result[Any] | None = field(repr=False)
    turn: int = field(default=0, repr=False, compare=False)
    step: int | None = field(default=None, repr=False, compare=False)
    detail: Any = field(default=None, repr=False, compare=False)

    @property
    def outcome(self) -> str | None:
        """A roll's outcome by name, such as "pass" or "blunder". `value` has its number."""
        return self.result.outcome_name if self.result else None

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Dispatch:
    """An ADC who is out in a game. In a view, what is secret is None.

    Attributes:
        number: From 1, in the order sent.
        sender: The id of who sent him.
        target: The id of the piece that he rides to.
        order: Tricorne Wars: the order that he carries.
        turn: When he was sent.
        waiting: Whether he has arrived and waits on the officer's inertia.
        place: Where he is; None by tape.
    """

    number: int | None
    sender: str
    target: str | None
    order: str | None
    turn: int
    waiting: bool
    place: Point | None


@dataclass(frozen=True)
class Step:
    """A step in its parts. Pieces and sides are ids, and what its verb does not use is None.

    Attributes:
        verb: What it does.
        text: Its text form, which `str` gives too.
        piece: The piece that acts or is acted on.
        target: The second piece named, or the side that is told something.
        value: A number, a length, a text, a chit's colour, or the name of an order. For "set", the
            new value as a `PieceState` has it. For a "roll" in the log, the colour that it drew.
        attribute: The name of what "set" changes.
        place: Where "place" puts the piece.
        faces: The dice of "dice", or those that a "roll" in the log gave.
    """

    verb: Verb = field(repr=False)
    text: str
    piece: str | None = field(repr=False)
    target: str | None = field(repr=False)
    value: Any = field(repr=False)
    attribute: str | None = field(repr=False)
    place: Point | None = field(repr=False)
    faces: tuple[int, ...] = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Verdict:
    """What the referee makes of a step. It is true if the step is legal.

    Attributes:
        side: Whose step it is. A choice is a side's, and so is a "roll" for one of its officers.
            None is the umpire.
        officer: Who takes it or rolls for it, if that is one officer.
        refusal: Why it is refused, or None. Each reason says which of the fields below it fills.
        text: That in a sentence, which `str` gives too; empty if it is legal.
        piece: The piece at fault.
        target: A second piece.
        figure: A number, a length or a side.
        limit: What the figure is measured against, or 0.
    """

    side: str | None
    officer: str | None
    refusal: Refusal | None
    text: str = field(repr=False)
    piece: str | None = field(repr=False)
    target: str | None = field(repr=False)
    figure: int | str | Length | None = field(repr=False)
    limit: int | Length = field(repr=False)

    def __bool__(self) -> bool:
        return self.refusal is None

    def __str__(self) -> str:
        return self.text
