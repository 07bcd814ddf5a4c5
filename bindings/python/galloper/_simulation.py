"""Many games, played by the built-in commanders."""

import functools
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, Self

from . import _native as c
from ._base import NO_LIMIT, Immutable, as_bytes, member_of, number_of, unless
from ._dice import Seed, to_dice
from ._enums import Commander, Known, Measure, Preset, Shape, Status
from ._errors import InvalidError, UnknownError
from ._game import Game
from ._rules import Rules, RulesLike, to_rules
from ._runtime import StrPath, uint64, within
from ._scenario import Scenario

# Python sees Ctrl-C only between calls to the library.
GAMES_IN_A_CALL = 200
# A task carries a tally each way, so unless told otherwise there are few, and none is tiny.
MOST_TASKS = 256
FEWEST_GAMES_IN_A_TASK = 200

UNBINNED = (Shape.MEAN, Shape.SHARE)
BINNED = (Shape.MEAN_BY_TURN, Shape.SHARE_BY_TURN, Shape.DISTRIBUTION)


@dataclass(frozen=True)
class Estimate:
    """An estimate and its 95% interval.

    `variant - baseline` estimates the difference, which is within noise if its interval holds 0.

    Attributes:
        value: The estimate; None if no game gave a value.
        low: The interval's lower end; None if too few games did.
        high: Its upper end, likewise.
    """

    value: float | None
    low: float | None
    high: float | None

    def __sub__(self, baseline: "Estimate") -> "Estimate":
        if not isinstance(baseline, Estimate):
            return NotImplemented
        return from_estimate(c.estimate_difference(to_estimate(baseline), to_estimate(self)))


def from_estimate(estimate: c.Estimate) -> Estimate:
    known = member_of(Known, estimate.known)
    low, high = (estimate.low, estimate.high) if known is Known.INTERVAL else (None, None)
    return Estimate(None if known is Known.NOTHING else estimate.value, low, high)


def to_estimate(estimate: Estimate) -> c.Estimate:
    known = Known.VALUE if estimate.low is None else Known.INTERVAL
    if estimate.value is None:
        known = Known.NOTHING
    figures = (estimate.value or 0, estimate.low or 0, estimate.high or 0)
    return c.Estimate(*figures, number_of(Known, known))


class Tally(Immutable[c.Tally]):
    """An experiment, and sums over its games. It is immutable.

    `a + b` joins two tallies of one experiment that have no game in common.
    """

    def __init__(self) -> None:
        raise TypeError("a tally comes from simulate, Tally.load or Tally.from_text")

    @classmethod
    def load(cls, path: StrPath, *, limit: int = c.LIMIT_FILE) -> Self:
        """Reads a tally file of at most `limit` bytes."""
        return cls._adopt(c.tally_load(path, limit))

    @classmethod
    def from_text(cls, text: str | bytes, *, limit: int = c.LIMIT_FILE) -> Self:
        """Reads what `to_text` gave."""
        return cls._adopt(c.tally_read(as_bytes(text), limit))

    def save(self, path: StrPath, *, limit: int = c.LIMIT_FILE) -> None:
        """Replaces a file, atomically, with what `to_text` gives."""
        c.tally_save(self._handle, path, limit)

    def to_text(self) -> str:
        """The experiment, the numbers of its games, and its sums."""
        return c.tally_write(self._handle, NO_LIMIT)

    @property
    def games(self) -> int:
        """The games played."""
        return c.tally_summary(self._handle).games

    @property
    def steps(self) -> int:
        """The steps applied in them all."""
        return c.tally_summary(self._handle).steps

    @property
    def commander(self) -> Commander:
        """Who played both sides."""
        return member_of(Commander, c.tally_summary(self._handle).commander)

    @property
    def revision(self) -> int:
        """The revision of his doctrine."""
        return c.tally_summary(self._handle).revision

    @property
    def inert(self) -> bool:
        """Whether there are games, and nobody acted in any."""
        return bool(c.tally_summary(self._handle).inert)

    @property
    def rules(self) -> Rules:
        """The experiment's rules."""
        return self._setting[0]

    @property
    def scenario(self) -> Scenario:
        """The experiment's scenario."""
        return self._setting[1]

    @functools.cached_property
    def _setting(self) -> tuple[Rules, Scenario]:
        game = self.game(0)
        return game.rules, game.scenario

    def game(self, number: int) -> Game:
        """One game of the experiment, played to its end with a log."""
        return Game._adopt(c.tally_game(self._handle, number))

    def estimate(
        self,
        measure: Measure | str,
        side: str,
        *,
        piece: str | None = None,
        bin: int | None = None,
        shape: Shape | str | None = None,
    ) -> Estimate:
        """One figure, for a side or one of its pieces: over whole games, or in a `bin`.

        A bin is a turn, or a value in a distribution. `shape` is needed only to ask for the share
        of a measure that has a mean as well.
        """
        key = c.Row(
            measure=number_of(Measure, measure),
            side=self.scenario._find(c.PART_SIDE, side),
            piece=c.NONE if piece is None else self.scenario._find(c.PART_PIECE, piece),
            bin=bin or 0,
        )
        for each in [shape] if shape else UNBINNED if bin is None else BINNED:
            key.shape = number_of(Shape, each)
            if (row := unless(Status.UNKNOWN, c.tally_find, self._handle, key)) is not None:
                return from_estimate(row.estimate)
        raise UnknownError(
            f"the tally has no such row of {measure} for {piece or side}; to_rows lists its rows",
            Status.UNKNOWN,
        )

    def to_rows(self) -> list[dict[str, str | int | float | None]]:
        """A plain dict for each figure, as `pandas.DataFrame` and `csv.DictWriter` take them.

        The keys are `measure`, `shape`, `side`, `piece` (None for the whole side), `bin` (None if
        the shape has none), `last` (whether the bin also holds all higher values), `numerator`,
        `denominator`, and the `value`, `low` and `high` of their ratio's estimate.
        """
        count = c.tally_summary(self._handle).rows
        return [self._row(c.tally_row(self._handle, index)) for index in range(count)]

    def _row(self, row: c.Row) -> dict[str, str | int | float | None]:
        shape = member_of(Shape, row.shape)
        return {
            "measure": member_of(Measure, row.measure).value,
            "shape": shape.value,
            "side": self.scenario._side_id(row.side),
            "piece": self.scenario._piece_id(row.piece),
            "bin": row.bin if shape in BINNED else None,
            "last": bool(row.last),
            "numerator": row.numerator,
            "denominator": row.denominator,
            **vars(from_estimate(row.estimate)),
        }

    def __add__(self, other: "Tally") -> Self:
        if not isinstance(other, Tally):
            return NotImplemented
        total = c.tally_clone(self._handle)
        c.tally_merge(total, other._handle)
        return self._adopt(total)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tally) and self.to_text() == other.to_text()

    def __hash__(self) -> int:
        return hash(self.to_text())

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(self.from_text, limit=NO_LIMIT), (self.to_text(),)

    def __repr__(self) -> str:
        return f"<Tally of {self.games} games by the {self.commander} commander>"


def batches(numbers: range, size: int) -> Iterator[range]:
    return (range(first, min(first + size, numbers.stop)) for first in numbers[::size])


def play(experiment: Tally, numbers: range) -> Tally:
    """One task. Its copy of the tally is unshared, so the games run outside the lock."""
    handle = c.tally_clone(experiment._handle)
    for batch in batches(numbers, GAMES_IN_A_CALL):
        c.tally_run(handle, batch.start, len(batch))
    return Tally._adopt(handle)


def game_numbers(games: int | range) -> range:
    if not isinstance(games, range):
        return range(uint64(games, "games"))
    if games.step != 1:
        raise InvalidError("a range of games must have a step of 1", Status.RANGE)
    return range(uint64(games.start, "the first game"), uint64(games.stop, "the end of the games"))


def simulate(
    scenario: Scenario,
    rules: RulesLike = Preset.CLAUSEWITZ,
    *,
    games: int | range,
    seed: Seed,
    commander: Commander | str = Commander.STANDARD,
    executor: Executor | None = None,
    batch: int | None = None,
) -> Tally:
    """Plays many games. The tally is the same however they are spread.

    Args:
        scenario: One with coordinates.
        rules: Their `turns` must not be 0.
        games: How many games, or the range of their numbers.
        seed: Game i rolls with its stream number i.
        commander: Who plays both sides.
        executor: Any `concurrent.futures` executor, such as Dask's `client.get_executor()`.
            Without one, the games are played in this thread.
        batch: The games in each of the executor's tasks.
    """
    numbers = game_numbers(games)
    if batch is None:
        batch = max(FEWEST_GAMES_IN_A_TASK, (numbers.stop - numbers.start) // MOST_TASKS + 1)
    batch = within(batch, "batch", 1, 2**64)
    handle = c.tally_new(
        to_rules(rules)._handle,
        Scenario._unwrap(scenario),
        to_dice(seed),
        number_of(Commander, commander),
    )
    experiment = Tally._adopt(handle)
    if executor is None:
        return play(experiment, numbers)

    total = c.tally_clone(handle)
    tasks = []
    try:
        for part in batches(numbers, batch):
            tasks.append(executor.submit(play, experiment, part))
        for task in tasks:
            c.tally_merge(total, task.result()._handle)
    finally:
        for task in tasks:
            task.cancel()
    return Tally._adopt(total)
