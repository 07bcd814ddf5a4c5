"""Exact odds."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeVar

from . import _native as c
from ._base import number_of, unless
from ._enums import Personality, Preset, Status
from ._length import Length, to_micrometres
from ._rules import Rules, RulesLike, place_of, to_rules

T = TypeVar("T")


def to_fraction(fraction: c.Fraction) -> Fraction:
    return Fraction(fraction.numerator, fraction.denominator)


class Odds(Mapping[T, Fraction]):
    """An immutable mapping from each possible outcome to its exact chance."""

    def __init__(self, odds: c.Odds, read: Callable[[int], T], *, numeric: bool) -> None:
        """Odds come from a roll's `odds` method, or from a game's."""
        self._odds = odds
        self._numeric = numeric
        self._chances = {
            read(outcome): to_fraction(c.odds_of(odds, outcome))
            for outcome in odds.outcomes[: odds.count]
        }

    def _numbers(self) -> c.Odds:
        if not self._numeric:
            raise TypeError("these outcomes are not numbers")
        return self._odds

    def at_least(self, outcome: int) -> Fraction:
        """The chance of a number or a higher one."""
        return to_fraction(c.odds_at_least(self._numbers(), outcome))

    def mean(self) -> Fraction:
        """The mean outcome, with a blunder counted as 0."""
        return to_fraction(c.odds_mean(self._numbers()))

    def to_rows(self) -> list[dict[str, str | int | float]]:
        """A plain dict for each outcome, as `pandas.DataFrame` and `csv.DictWriter` take them."""
        return [
            {
                "outcome": outcome if isinstance(outcome, int) else str(outcome),
                "chance": float(chance),
                "numerator": chance.numerator,
                "denominator": chance.denominator,
            }
            for outcome, chance in self.items()
        ]

    def __getitem__(self, outcome: T) -> Fraction:
        return self._chances[outcome]

    def __iter__(self) -> Iterator[T]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        return f"<Odds {', '.join(f'{outcome}: {chance}' for outcome, chance in self.items())}>"


@dataclass(frozen=True)
class Advice:
    """Whether to roll again. A course's worth is a mean, or the chance of what is needed.

    Attributes:
        reroll: Whether rolling again is allowed and worth more.
        if_kept: The worth of the roll in hand.
        if_rerolled: That of rolling again and then playing the best way.
    """

    reroll: bool
    if_kept: Fraction
    if_rerolled: Fraction


@dataclass(frozen=True)
class Obedience:
    """How likely an officer is to have obeyed.

    Attributes:
        acted: The chance that the ADC has come through, and the officer has beaten inertia.
        as_written: The chance that he has also read the order rightly.
    """

    acted: Fraction
    as_written: Fraction


@dataclass(frozen=True)
class Link:
    """One more officer down a chain of command. `Link()`, with no personality, is the troops.

    Attributes:
        personality: The officer's.
        initiative: The officer's.
        distance: How far an ADC has to ride to him; None if he is within the radius.
        current: The order that he is on now.
    """

    personality: Personality | str | None = None
    initiative: int = 0
    distance: Length | str | None = field(default=None, kw_only=True)
    current: str | None = field(default=None, kw_only=True)


def chain_of(
    rules: Rules,
    links: Iterable[Link],
    order: str | None = None,
    sender: Personality | str | None = None,
) -> list[c.Request]:
    return [
        c.Request(
            personality=0 if link.personality is None else number_of(Personality, link.personality),
            initiative=link.initiative,
            order=place_of(rules, order),
            current=place_of(rules, link.current),
            sender=0 if sender is None else number_of(Personality, sender),
            distance=0 if link.distance is None else to_micrometres(link.distance),
        )
        for link in links
    ]


def obedience(
    personality: Personality | str,
    initiative: int,
    order: str,
    *,
    distance: Length | str,
    turns: int,
    current: str | None = None,
    sender: Personality | str | None = None,
    rules: RulesLike = Preset.TRICORNE,
    then: Iterable[Link] = (),
) -> Obedience:
    """Tricorne Wars: the chance that an officer has acted on a new order within some turns.

    `turns` is how many are covered: 3 covers delays of 0 (the turn of dispatch) to 2. The ADC has
    `distance` to ride, the officer is now on the order `current`, and `sender` is the personality
    of whoever sent it. With `then`, the order is passed on down those links, and the chances are
    for the last of them.
    """
    rules = to_rules(rules)
    first = Link(personality, initiative, distance=distance, current=current)
    chain = chain_of(rules, [first, *then], order, sender)
    acted, as_written = c.odds_chain(rules._handle, chain, turns)
    return Obedience(to_fraction(acted), to_fraction(as_written))


def mean_delay(
    personality: Personality | str,
    initiative: int,
    *,
    distance: Length | str,
    current: str | None = None,
    then: Iterable[Link] = (),
    rules: RulesLike = Preset.TRICORNE,
) -> Fraction | None:
    """The mean of the turns after dispatch until an order is acted on, if no ADC is lost.

    The terms are those of `obedience`. It is None if the order can never be acted on.
    """
    rules = to_rules(rules)
    first = Link(personality, initiative, distance=distance, current=current)
    mean = unless(Status.BLANK, c.odds_delay, rules._handle, chain_of(rules, [first, *then]))
    return None if mean is None else to_fraction(mean)
