"""What a game's numbers stand for, and the records that are made from them."""

import functools
from collections.abc import Callable
from typing import Any, TypeVar

from . import _native as c
from ._attributes import READERS, Reader, form_of, reader_of
from ._base import member_of, member_or_none
from ._enums import Attribute, EventKind, Reason, Refusal, Verb, Wait
from ._length import Length, from_point
from ._records import Dispatch, Event, Prompt, Step, Verdict
from ._rolls import result_from, roll_from
from ._rules import DIVISION_ORDERS, Rules, word_at
from ._scenario import Scenario

K = TypeVar("K")
V = TypeVar("V")

END = "end"


class Memo(dict[K, V]):
    """A function's results, each worked out when it is first looked up."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self._function = function

    def __missing__(self, key: K) -> V:
        value = self[key] = self._function(key)
        return value


@functools.cache
def pieces_named_by(verb: int) -> int:
    return c.fact_get(c.NAMES_VERB, verb, c.FACT_PIECES)


class Glossary:
    """Ids and orders, which are fixed for a game, so that its copies share one of these.

    Attributes:
        scenario: The game's.
        rules: Those that it started with.
    """

    def __init__(self, scenario: Scenario, rules: Rules) -> None:
        self.scenario = scenario
        self.rules = rules
        self.index_of = Memo(functools.partial(scenario._find, c.PART_PIECE))
        self.pieces = Memo(scenario._piece_id)
        self.sides = Memo[int, str | None](
            lambda side: END if side == c.COLOUR_END else scenario._side_id(side)
        )
        self.orders = Memo(functools.partial(word_at, rules))
        self.division_orders = Memo(functools.partial(word_at, rules, key=DIVISION_ORDERS))
        self._readers: dict[int, Reader] = {
            **READERS,
            c.FORM_PIECE: self.pieces.__getitem__,
            c.FORM_SIDE: self.sides.__getitem__,
            c.FORM_ORDER: self.orders.__getitem__,
            c.FORM_DIVISION_ORDER: self.division_orders.__getitem__,
        }
        self.attribute_readers = Memo(functools.partial(reader_of, readers=self._readers))
        self._choices: dict[bytes, Step] = {}

    def _value(self, game: c.Game, form: int, number: int) -> Any:
        if form == c.FORM_TEXT:
            return c.game_text(game, number)
        return self._readers.get(form, int)(number)

    def prompt(self, game: c.Game, rules: Callable[[], Rules]) -> Prompt:
        prompt = c.game_prompt(game)
        result = prompt.result
        in_force = rules() if result.dice else None
        return Prompt(
            turn=prompt.turn,
            wait=member_of(Wait, prompt.wait),
            reason=member_or_none(Reason, prompt.reason),
            text=c.game_prompt_text(game),
            who=self.pieces[prompt.who],
            side=self.sides[prompt.side],
            phase=self.sides[prompt.phase],
            officer=self.pieces[prompt.officer],
            unit=self.pieces[prompt.unit],
            division=self.division_orders[prompt.division],
            adc=prompt.adc or None,
            roll=roll_from(result.request, in_force) if in_force is not None else None,
            dice=result.dice,
            faces=range(prompt.lowest, prompt.highest + 1) if prompt.highest else range(0),
            rerolls=prompt.rerolls,
            result=result_from(result, in_force) if in_force is not None else None,
            ends=(from_point(prompt.from_), from_point(prompt.to)) if prompt.on_map else None,
        )

    def dispatch(self, adc: c.Dispatch) -> Dispatch:
        return Dispatch(
            number=adc.number or None,
            sender=str(self.pieces[adc.from_]),
            target=self.pieces[adc.to],
            order=self.orders[adc.order],
            turn=adc.turn,
            waiting=bool(adc.waiting),
            place=from_point(adc.place) if adc.on_map else None,
        )

    def event(
        self, game: c.Game, index: int, record: c.Record, rules: Callable[[], Rules]
    ) -> Event:
        event = record.event
        form = form_of(c.NAMES_EVENT, event.kind)
        # An event's length is 0 only where a view has left it out.
        is_secret = form == c.FORM_LENGTH and not event.value
        return Event(
            kind=member_of(EventKind, event.kind),
            text=c.game_history_text(game, index),
            side=self.sides[event.side],
            piece=self.pieces[event.piece],
            target=self.pieces[event.target],
            value=None if is_secret else self._value(game, form, event.value),
            adc=event.adc or None,
            result=result_from(event.result, rules()) if event.kind == c.EVENT_ROLL else None,
            turn=record.turn,
            step=None if record.step == c.NONE else record.step,
            detail=self._detail(record),
        )

    def _detail(self, record: c.Record) -> Any:
        match record.event.kind:
            case c.EVENT_SET:
                return self.attribute_readers[record.event.value](record.detail)
            case c.EVENT_PLACE:
                return from_point(record.place)
            case c.EVENT_ACTIONS:
                return self.division_orders[record.detail]
            case c.EVENT_HEED:
                return self.orders[record.detail]
        return None

    def choice(self, game: c.Game, step: c.Step) -> Step:
        key = bytes(step)
        if key not in self._choices:
            self._choices[key] = self.step(game, step)
        return self._choices[key]

    def step(self, game: c.Game, step: c.Step) -> Step:
        pieces = pieces_named_by(step.verb)
        form = form_of(c.NAMES_VERB, step.verb)
        faces = tuple(face for face in step.faces if face)
        piece = self.pieces[step.piece] if pieces > 0 else None
        target = self.pieces[step.target] if pieces > 1 else None
        value = attribute = place = None
        match step.verb:
            case c.VERB_TELL:
                target = self.sides[step.target]
            case c.VERB_PLACE:
                place = from_point(step.place)
            case c.VERB_SET:
                attribute = member_of(Attribute, step.attribute).value
        if attribute:
            value = self.attribute_readers[step.attribute](step.value)
        elif form:
            value = self._value(game, form, step.value)
        elif step.verb == c.VERB_ROLL and not faces:
            value = self.sides[step.value]
        verb, text = member_of(Verb, step.verb), c.game_step_text(game, step)
        return Step(verb, text, piece, target, value, attribute, place, faces)

    def verdict(self, game: c.Game, verdict: c.Verdict, text: str) -> Verdict:
        form = verdict.refusal and form_of(c.NAMES_REFUSAL, verdict.refusal)
        return Verdict(
            side=self.sides[verdict.side],
            officer=self.pieces[verdict.officer],
            refusal=member_or_none(Refusal, verdict.refusal),
            text=text,
            piece=self.pieces[verdict.piece],
            target=self.pieces[verdict.target],
            figure=self._value(game, form, verdict.figure) if form else None,
            limit=Length(micrometres=verdict.limit) if form == c.FORM_LENGTH else verdict.limit,
        )
