"""The nine rolls."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar, Generic, TypeVar

from . import _native as c
from ._base import member_of, member_or_none, number_of
from ._dice import Dice
from ._enums import Personality, Preset, Special
from ._length import Length, length_or_none, to_micrometres
from ._odds import Advice, Odds, to_fraction
from ._rules import LADDER, Rules, RulesLike, place_of, to_rules, word_at

T = TypeVar("T")


@dataclass(frozen=True)
class Result(Generic[T]):
    """A roll that has been made. `str(result)` explains it in a sentence.

    Attributes:
        roll: What was rolled for.
        faces: What the dice showed.
        outcome: What came of it, as the roll's class describes.
        special: What overrode the arithmetic, if anything did.
        target: Order: the total to reach. Inertia: inertia, initiative and Hold added; a face
            passes if it is at or under this and below `inertia.fail`. Hazard: the least that
            passes. Otherwise 0.
        modifier: Order: added to the dice for distance or nearness. Inertia: the part of the target
            due to Hold. Interpretation: the shift. Roll-off: side 0's bonus, or side 1's as a
            negative.
        radius: A radius roll's, from all three dice.
        foot_radius: A radius roll's, from the two lowest.
    """

    roll: "Roll[T]"
    faces: tuple[int, ...]
    outcome: T
    special: Special | None
    target: int
    modifier: int
    radius: Length | None = field(repr=False)
    foot_radius: Length | None = field(repr=False)

    @property
    def outcome_name(self) -> str:
        """The outcome in the library's word for it: "pass", "careful", "blunder" or a number."""
        result = self.roll._resolve(self.faces)
        outcome = c.OUTCOME_BLUNDER if self.special is Special.BLUNDER else result.outcome
        return c.roll_outcome_text(self.roll._rules._handle, result.request.roll, outcome)

    def advise(self, rerolls: int, *, need: int = 0) -> Advice:
        """Whether to keep these pips or this order roll, with 1 or more re-rolls left.

        The aim is the highest mean, or with `need` the best chance of at least that outcome.
        """
        result = self.roll._resolve(self.faces)
        advice = c.odds_advise(self.roll._rules._handle, result, rerolls, need)
        return Advice(
            bool(advice.reroll), to_fraction(advice.if_kept), to_fraction(advice.if_rerolled)
        )

    def __str__(self) -> str:
        return c.result_text(self.roll._rules._handle, self.roll._resolve(self.faces))


@dataclass(frozen=True)
class Codec:
    """How a field of a roll passes into a galloper_request, and back."""

    encode: Callable[[Rules, Any], Any] = lambda _, value: value
    decode: Callable[[Rules, int], Any] = lambda _, number: number


PERSONALITY = Codec(
    lambda _, name: 0 if name is None else number_of(Personality, name),
    lambda _, number: member_or_none(Personality, number),
)
ORDER = Codec(place_of, word_at)
CODECS = {
    "personality": PERSONALITY,
    "sender": PERSONALITY,
    "current": ORDER,
    "order": ORDER,
    "distance": Codec(lambda _, value: to_micrometres(value), lambda _, n: Length(micrometres=n)),
    "foot": Codec(decode=lambda _, number: bool(number)),
}
PLAIN = Codec()


@functools.cache
def codecs_of(kind: int) -> dict[str, Codec]:
    """The fields of a request that a kind of roll reads."""
    fields = c.fact_get(c.NAMES_ROLL, kind, c.FACT_FIELDS)
    bits = (1 << place for place in range(fields.bit_length()))
    names = (str(c.name(c.NAMES_FIELD, bit)) for bit in bits if fields & bit)
    return {name: CODECS.get(name, PLAIN) for name in names}


@dataclass(frozen=True)
class Roll(Generic[T]):
    """Everything about a roll but its faces. Each kind is a subclass.

    Attributes:
        rules: The rules that it is made under. Pass them by keyword. By default they are
            "clausewitz" for an order or a hazard, and "tricorne" for the rest.
    """

    rules: RulesLike | None = field(default=None, kw_only=True, repr=False)

    _kind: ClassVar[int] = 0
    _numeric: ClassVar[bool] = True

    def __post_init__(self) -> None:
        # A round trip turns "steady" and "18cm" into the values that a game's own rolls have.
        object.__setattr__(self, "rules", self._rules)
        for name, value in self._decode(self._request(), self._rules).items():
            object.__setattr__(self, name, value)

    @property
    def dice(self) -> int:
        """How many dice it takes."""
        return c.roll_dice(self._rules._handle, self._request()).dice

    @property
    def faces(self) -> range:
        """What each of them can show. They are not equally likely on an average die."""
        cup = c.roll_dice(self._rules._handle, self._request())
        return range(cup.lowest, cup.highest + 1)

    def resolve(self, *faces: int) -> Result[T]:
        """The result of real dice."""
        return self._result(self._resolve(faces))

    def roll(self, dice: Dice) -> Result[T]:
        """The result of seeded dice."""
        return self._result(c.roll_seeded(self._rules._handle, self._request(), Dice._unwrap(dice)))

    def odds(self, *, rerolls: int = 0, need: int = 0) -> Odds[T | str]:
        """The exact odds. A blunder is the outcome `Special.BLUNDER`, and a tie is rolled again.

        Pips and order rolls can be rolled again up to `rerolls` times, exactly when that raises
        the mean, or with `need` the chance of at least that outcome.
        """
        if rerolls or need:
            return self._odds(c.odds_rerolled(self._rules._handle, self._request(), rerolls, need))
        return self._odds(c.odds_roll(self._rules._handle, self._request()))

    @property
    def _rules(self) -> Rules:
        if self.rules is None:
            return to_rules(member_of(Preset, c.fact_get(c.NAMES_ROLL, self._kind, c.FACT_PRESET)))
        return to_rules(self.rules)

    @classmethod
    def _decode(cls, request: c.Request, rules: Rules) -> dict[str, Any]:
        codecs = codecs_of(cls._kind).items()
        return {name: codec.decode(rules, getattr(request, name)) for name, codec in codecs}

    def _request(self) -> c.Request:
        request = c.Request(roll=self._kind)
        for name, codec in codecs_of(self._kind).items():
            setattr(request, name, codec.encode(self._rules, getattr(self, name)))
        return request

    def _resolve(self, faces: tuple[int, ...]) -> c.Result:
        return c.roll_faces(self._rules._handle, self._request(), faces)

    def _outcome(self, number: int) -> Any:
        return number

    def _odds(self, odds: c.Odds) -> Odds[Any]:
        return Odds(
            odds,
            lambda n: Special.BLUNDER if n == c.OUTCOME_BLUNDER else self._outcome(n),
            numeric=self._numeric,
        )

    def _result(self, result: c.Result) -> Result[T]:
        return Result(
            roll=self,
            faces=tuple(result.faces[: result.dice]),
            outcome=self._outcome(result.outcome),
            special=member_or_none(Special, result.special),
            target=result.target,
            modifier=result.modifier,
            radius=length_or_none(result.radius or None),
            foot_radius=length_or_none(result.foot_radius or None),
        )


@dataclass(frozen=True)
class InitiativeRoll(Roll[int]):
    """Two d3. The outcome is an officer's initiative."""

    _kind = c.ROLL_INITIATIVE


@dataclass(frozen=True)
class PersonalityRoll(Roll[Personality]):
    """A d4. The outcome is an officer's personality."""

    _kind = c.ROLL_PERSONALITY
    _numeric = False

    def _outcome(self, number: int) -> Personality:
        return member_of(Personality, number)


@dataclass(frozen=True)
class RadiusRoll(Roll[int]):
    """Three average dice. The outcome is a command radius, or with `foot` a foot one, in inches."""

    foot: bool = False

    _kind = c.ROLL_RADIUS


@dataclass(frozen=True)
class RolloffRoll(Roll[int | None]):
    """A d6 each for side 0, with `initiative`, and its `rival`.

    The outcome is the winner, 0 or 1; None is a tie.
    """

    initiative: int
    rival: int

    _kind = c.ROLL_ROLLOFF
    _numeric = False

    def _outcome(self, number: int) -> int | None:
        return None if number == c.NONE else number


@dataclass(frozen=True)
class InertiaRoll(Roll[bool]):
    """A d6. The outcome is whether an officer, now on the order `current`, stirs to a new one."""

    personality: Personality | str
    initiative: int
    current: str | None = None

    _kind = c.ROLL_INERTIA

    def _outcome(self, number: int) -> bool:
        return bool(number)


@dataclass(frozen=True)
class InterpretRoll(Roll[str]):
    """A d6. The outcome is `order` as an officer reads it. `sender` is its sender's personality."""

    personality: Personality | str
    order: str
    sender: Personality | str | None = None

    _kind = c.ROLL_INTERPRET
    _numeric = False

    def _outcome(self, number: int) -> str:
        return c.rules_word(self._rules._handle, LADDER, number)


@dataclass(frozen=True)
class PipsRoll(Roll[int]):
    """A d6. The outcome is an officer's pips."""

    initiative: int

    _kind = c.ROLL_PIPS


@dataclass(frozen=True)
class OrderRoll(Roll[int]):
    """`order.dice`. The outcome is the actions that a general gets from a brigade, by rating."""

    general: int
    brigade: int
    distance: Length | str

    _kind = c.ROLL_ORDER

    def stop_chance(self, *, rerolls: int = 0, need: int = 0) -> Fraction:
        """The chance that a chart's `/stop` ends the general's turn. He re-rolls as for `odds`."""
        return to_fraction(c.odds_stop(self._rules._handle, self._request(), rerolls, need))


@dataclass(frozen=True)
class HazardRoll(Roll[bool]):
    """A d6. The outcome is whether an ADC comes through a ride, under `adc.hazard`."""

    _kind = c.ROLL_HAZARD

    def _outcome(self, number: int) -> bool:
        return bool(number)


KINDS: dict[int, type[Roll[Any]]] = {kind._kind: kind for kind in Roll.__subclasses__()}


def roll_from(request: c.Request, rules: Rules) -> Roll[Any] | None:
    kind = KINDS.get(request.roll)
    return kind(rules=rules, **kind._decode(request, rules)) if kind else None


def result_from(result: c.Result, rules: Rules) -> Result[Any] | None:
    roll = roll_from(result.request, rules) if result.faces[0] else None
    return roll._result(result) if roll else None
