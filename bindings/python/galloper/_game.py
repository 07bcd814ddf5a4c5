"""The referee."""

import functools
from collections.abc import Mapping
from typing import Any, Self

from . import _native as c
from ._base import NO_LIMIT, Mutable, as_bytes, member_of, member_or_none, number_of, unless
from ._dice import Dice, Seed, to_dice
from ._enums import Attribute, Commander, EventKind, Preset, Reason, Status, Wait
from ._errors import Error
from ._length import Length, from_point
from ._odds import Odds
from ._records import Dispatch, Event, PieceState, Prompt
from ._rolls import result_from, roll_from
from ._rules import DIVISION_ORDERS, Rules, RulesLike, to_rules, word_at
from ._runtime import StrPath, error_from, lock
from ._scenario import Pieces, Scenario


class Game(Mutable[c.Game]):
    """A game, which waits for one thing at a time. A step, such as "send ney foy", answers it.

    The seed feeds the step "roll"; without one, only real dice can be used. If it is a `Dice`,
    the game takes a copy. A game can be copied and pickled, with its log and its dice.
    """

    _snapshot: Pieces[PieceState] | None = None

    def __init__(
        self, scenario: Scenario, rules: RulesLike = Preset.CLAUSEWITZ, *, seed: Seed | None = None
    ) -> None:
        self._rules = to_rules(rules)
        self._scenario = scenario
        dice = None if seed is None else to_dice(seed)
        self._handle = c.game_new(self._rules._handle, Scenario._unwrap(scenario), dice)

    @classmethod
    def _adopt(cls, handle: c.Game, like: "Game | None" = None) -> Self:
        game = super()._adopt(handle)
        game._rules = like._rules if like else Rules._adopt(c.game_rules(handle))
        game._scenario = like._scenario if like else Scenario._adopt(c.game_scenario(handle))
        return game

    @classmethod
    def load(cls, path: StrPath, *, limit: int = c.LIMIT_FILE) -> Self:
        """Reads a saved game of at most `limit` bytes, checking each step and each roll."""
        return cls._adopt(c.game_load(path, limit, c.DAMAGE_REFUSE)[0])

    @classmethod
    def recover(cls, path: StrPath, *, limit: int = c.LIMIT_FILE) -> tuple[Self, Error | None]:
        """Reads a saved game as far as it is sound, and gives with it what was wrong, if any."""
        handle, fault = c.game_load(path, limit, c.DAMAGE_RECOVER)
        status = member_or_none(Status, fault.status)
        return cls._adopt(handle), error_from(status, fault) if status else None

    @classmethod
    def from_text(cls, text: str | bytes, *, limit: int = c.LIMIT_FILE) -> Self:
        """Reads what `to_text` gave."""
        return cls._adopt(c.game_read(as_bytes(text), limit, c.DAMAGE_REFUSE)[0])

    def save(self, path: StrPath, *, limit: int = c.LIMIT_FILE) -> None:
        """Replaces a file, atomically, with what `to_text` gives."""
        c.game_save(self._handle, path, limit)

    def to_text(self) -> str:
        """The game as a save: its settings, roster, seed and steps."""
        return c.game_write(self._handle, NO_LIMIT)

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._rules

    @property
    def scenario(self) -> Scenario:
        """The scenario as it was given."""
        return self._scenario

    @property
    def dice(self) -> Dice | None:
        """A copy of the game's dice, where they are now; None if it has only real ones."""
        handle = unless(Status.BLANK, c.game_dice, self._handle)
        return Dice._adopt(handle) if handle else None

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return c.game_wait(self._handle) == c.WAIT_OVER

    @property
    def prompt(self) -> Prompt:
        """Where the game stands, with all that is needed to answer it."""
        with lock:
            prompt, text = c.game_prompt(self._handle), c.game_prompt_text(self._handle)
        return Prompt(
            turn=prompt.turn,
            wait=member_of(Wait, prompt.wait),
            reason=member_or_none(Reason, prompt.reason),
            text=text,
            who=self._scenario._piece_id(prompt.who),
            side=self._scenario._side_id(prompt.side),
            phase=self._scenario._side_id(prompt.phase),
            officer=self._scenario._piece_id(prompt.officer),
            unit=self._scenario._piece_id(prompt.unit),
            division=word_at(self._rules, prompt.division, DIVISION_ORDERS),
            adc=prompt.adc or None,
            roll=roll_from(prompt.result.request, self._rules),
            dice=prompt.result.dice,
            faces=range(prompt.lowest, prompt.highest + 1) if prompt.highest else range(0),
            rerolls=prompt.rerolls,
            result=result_from(prompt.result, self._rules),
        )

    @property
    def choices(self) -> list[str]:
        """The legal choices, or "next" when the game waits for that; otherwise nothing."""
        with lock:
            return [c.game_step_text(self._handle, step) for step in c.game_choices(self._handle)]

    @property
    def events(self) -> list[Event]:
        """What the last accepted step brought about."""
        with lock:
            return [self._event(index) for index in range(c.game_event_count(self._handle))]

    @property
    def pieces(self) -> Mapping[str, PieceState]:
        """The pieces by id, in roster order, as they are now."""
        with lock:
            self._snapshot = self._snapshot or Pieces(self._scenario, self.copy()._piece)
            return self._snapshot

    @property
    def bag(self) -> dict[str, int] | None:
        """The chits in the bag, by side; None under Tricorne Wars."""
        with lock:
            return unless(Status.BLANK, self._chits)

    @property
    def adcs(self) -> list[Dispatch]:
        """The ADCs that are out, in the order sent."""
        with lock:
            return [self._dispatch(index) for index in range(c.game_prompt(self._handle).adcs)]

    @property
    def log(self) -> list[str]:
        """The steps accepted so far."""
        with lock:
            count = c.game_prompt(self._handle).steps
            steps = (c.game_log(self._handle, index) for index in range(count))
            return [c.game_step_text(self._handle, step) for step in steps]

    @property
    def state_hash(self) -> str:
        """A hash of all that later rulings depend on, the same on every platform."""
        return c.game_hash(self._handle)

    def apply(self, step: str) -> list[Event]:
        """Takes a step, and gives what it brought about. One that fails changes nothing.

        The umpire's steps, such as "remove foy", are trusted, so keep them from players.
        """
        with lock:
            c.game_apply_text(self._handle, step)
            self._snapshot = None
            return self.events

    def suggest(
        self, commander: Commander | str = Commander.STANDARD, *, side: str | None = None
    ) -> str:
        """A built-in commander's next step. The game is unchanged, and so are the rolls to come.

        He plays one side, or without `side` both, and then gives "next" and "roll" as well.

        Raises:
            RefusedError: The next step is not his to give. A distance never is.
        """
        index = c.NONE if side is None else self._scenario._find(c.PART_SIDE, side)
        step = c.commander_step(number_of(Commander, commander), self._handle, index)
        return c.game_step_text(self._handle, step)

    def odds(self, unit: str | None = None) -> Odds[Any]:
        """The odds of the dice or the chit that the game waits for, before any re-roll.

        The outcomes of a draw are sides. For a division order, `unit` says whose odds.
        """
        index = c.NONE if unit is None else self._scenario._find(c.PART_PIECE, unit)
        with lock:
            odds = c.game_odds(self._handle, index)
            roll = roll_from(c.game_prompt(self._handle).result.request, self._rules)
        return roll._odds(odds) if roll else Odds(odds, self._scenario._side_id, numeric=False)

    def undo(self, steps: int = 1) -> None:
        """Takes back the last steps, and puts the dice back with them."""
        with lock:
            c.game_undo(self._handle, steps)
            self._snapshot = None

    def rolls_in_last(self, steps: int = 1) -> int:
        """How many rolls and draws, seeded or real, `undo(steps)` would take back."""
        return c.game_rolls_in_last(self._handle, steps)

    def copy(self) -> Self:
        """An independent game, with this one's log and the place of its dice."""
        return self._adopt(c.game_clone(self._handle), like=self)

    def _chits(self) -> dict[str, int]:
        sides = enumerate(self._scenario.sides)
        return {side: c.game_chits(self._handle, index) for index, side in sides}

    def _piece(self, index: int) -> PieceState:
        get = functools.partial(c.game_get, self._handle, index)
        with lock:
            values = self._scenario._values(PieceState, index, get)
        for name in ("order", "written", "pending"):
            values[name] = word_at(self._rules, values[name])
        values["restricted"] = word_at(self._rules, values["restricted"], DIVISION_ORDERS)
        return PieceState(**values)

    def _dispatch(self, index: int) -> Dispatch:
        adc = c.game_adc(self._handle, index)
        return Dispatch(
            number=adc.number,
            sender=self._scenario._text(c.PART_PIECE, adc.from_, "id"),
            target=self._scenario._text(c.PART_PIECE, adc.to, "id"),
            order=word_at(self._rules, adc.order),
            turn=adc.turn,
            waiting=bool(adc.waiting),
            place=from_point(adc.place) if adc.on_map else None,
        )

    def _event(self, index: int) -> Event:
        event = c.game_event(self._handle, index)
        return Event(
            kind=member_of(EventKind, event.kind),
            text=c.game_event_text(self._handle, index),
            side=self._scenario._side_id(event.side),
            piece=self._scenario._piece_id(event.piece),
            target=self._scenario._piece_id(event.target),
            value=self._event_value(event),
            adc=event.adc or None,
            result=result_from(event.result, self._rules),
        )

    def _event_value(self, event: c.Event) -> int | str | Length | None:
        match event.kind:
            case c.EVENT_SEND | c.EVENT_ARRIVE | c.EVENT_PASS:
                return word_at(self._rules, event.value)
            case c.EVENT_DIVISION:
                return word_at(self._rules, event.value, DIVISION_ORDERS)
            case c.EVENT_RIDE | c.EVENT_TOO_FAR:
                return Length(micrometres=event.value)
            case c.EVENT_SEQUENCE:
                return self._scenario._side_id(event.value)
            case c.EVENT_SET:
                return member_of(Attribute, event.value).value
            case _:
                return event.value

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(self.from_text, limit=NO_LIMIT), (self.to_text(),)

    def __repr__(self) -> str:
        prompt = self.prompt
        state = "over" if prompt.wait is Wait.OVER else f"waiting for {prompt.wait}"
        return f"<Game {' v '.join(self._scenario.sides.values())}, turn {prompt.turn}, {state}>"
