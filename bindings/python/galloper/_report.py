"""Testing a rule: variants, and the report that compares them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any

from . import _native as c
from ._base import Immutable, number_of, unless
from ._dice import Seed
from ._enums import Commander, Measure, Preset, Status
from ._errors import InvalidError, UnknownError
from ._rules import Rules, RulesLike, Value, to_rules, to_text
from ._scenario import Scenario
from ._simulation import OwnCommander, Tally, simulate

Changes = Mapping[str, Value]

BOTH = (Commander.STANDARD, Commander.PLANNER)


def vary(scenario: Scenario, rules: RulesLike, changes: Changes) -> tuple[Scenario, Rules]:
    """A scenario and its rules, with changes such as `{"adc.cost": 1, "foy.rating": 1}`.

    A key is a setting, or a piece and a column of the roster. A side stands for all its officers.
    """
    if not isinstance(changes, Mapping):
        raise TypeError(f'changes are a mapping, such as {{"adc.cost": 1}}, not {changes!r}')
    roster = c.scenario_clone(Scenario._unwrap(scenario))
    settings = c.rules_clone(to_rules(rules)._handle)
    for key, value in changes.items():
        c.scenario_vary(roster, settings, key, to_text(value, ","))
    c.rules_check(settings)
    return Scenario._adopt(roster), Rules._adopt(settings)


@dataclass(frozen=True)
class Variant:
    """What to compare with a baseline, where a mapping of changes is not enough.

    Attributes:
        changes: As for `vary`. They are made to the baseline, or to the two that follow.
        rules: In place of the baseline's.
        scenario: Likewise. It must have the same sides.
        name: Without one, it is labelled by its changes.
    """

    changes: Changes = field(default_factory=dict)
    rules: RulesLike | None = None
    scenario: Scenario | None = None
    name: str | None = None


def lines_of(table: Mapping[str, Any]) -> Iterator[str]:
    rows = table["heads"] + table["rows"]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    forms = [">" if letter == "r" else "<" for letter in table["columns"]]
    yield from ("", table["title"])
    for row in rows:
        cells = zip(row, forms, widths, strict=True)
        yield "".join(f"  {cell:{form}{width}}" for cell, form, width in cells).rstrip()


class Report(Immutable[c.Report]):
    """A baseline and its variants, compared, ranked and put into words. Print it to read it.

    Args:
        runs: The baseline and then each variant, all with the same seed and sides. Each is a tally,
            or each is a pair: the standard commander's, and the planner's.
        title: In place of the names of the commanders-in-chief.
        names: For each run in turn. One with none is labelled by its changes.
        rank: What the answer is about; by default whichever moved most of what a player would feel.
        grid: The variants cross several sweeps, so the HTML gets a heat map.
    """

    def __init__(
        self,
        *runs: Tally | Sequence[Tally],
        title: str | None = None,
        names: Sequence[str | None] = (),
        rank: Measure | str | None = None,
        grid: bool = False,
    ) -> None:
        tallies = [[run] if isinstance(run, Tally) else list(run) for run in runs]
        sizes = set(map(len, tallies))
        if sizes not in ({1}, {2}):
            raise InvalidError("every run must have one tally, or every run two", Status.RANGE)
        options = c.ReportOptions(
            both=sizes == {2}, rank=number_of(Measure, rank) if rank else 0, grid=grid
        )
        self._handle = c.report_new([Tally._unwrap(x) for run in tallies for x in run], options)
        c.report_set_caption(self._handle, c.CAPTION_TITLE, 0, title or "")
        for number, name in enumerate(names):
            c.report_set_caption(self._handle, c.CAPTION_NAME, number, name or "")

    @property
    def answer(self) -> str:
        """The verdict, in a few sentences."""
        return c.report_write(self._handle, c.OUTPUT_ANSWER)

    def summary(self, *, full: bool = False) -> dict[str, Any]:
        """The texts and tables that the command prints, with or without `--full`."""
        return self._json(c.OUTPUT_FULL_SUMMARY if full else c.OUTPUT_SUMMARY)

    def to_dict(self) -> dict[str, Any]:
        """Every figure, as `galloper simulate --json` gives them."""
        return self._json(c.OUTPUT_JSON)

    def to_csv(self) -> str:
        """Every figure of a side or a piece, for a spreadsheet."""
        return c.report_write(self._handle, c.OUTPUT_CSV)

    def to_html(self, *, full: bool = False) -> str:
        """A page with charts, which needs no other file. With `full`, nothing is folded away."""
        return c.report_write(self._handle, c.OUTPUT_FULL_HTML if full else c.OUTPUT_HTML)

    def to_svg(self, measure: Measure | str | None = None) -> str:
        """One chart, with its title and legend; by default of what the answer is about."""
        number = number_of(Measure, measure) if measure else 0
        chart = unless(Status.UNKNOWN, c.report_chart, self._handle, number)
        if chart is None:
            raise UnknownError(f"these runs do not measure {measure}", Status.UNKNOWN)
        return chart

    def _json(self, output: int) -> dict[str, Any]:
        parsed: dict[str, Any] = json.loads(c.report_write(self._handle, output))
        return parsed

    def __str__(self) -> str:
        told = self.summary()
        lines = [told["title"], told["answer"], "", told["method"], *told["runs"]]
        lines += [f"Warning: {warning}." for warning in told["warnings"]]
        return "\n".join(lines + [line for table in told["tables"] for line in lines_of(table)])

    def __repr__(self) -> str:
        return f"<Report: {self.answer}>"


def study(
    scenario: Scenario,
    rules: RulesLike = Preset.CLAUSEWITZ,
    *,
    variants: Sequence[Changes | Variant] = (),
    games: int | range = 1000,
    seed: Seed,
    commander: Commander | str | OwnCommander | None = None,
    executor: Executor | None = None,
    title: str | None = None,
    rank: Measure | str | None = None,
    grid: bool = False,
) -> Report:
    """Plays the same games under a baseline and each variant, and reports as the command does.

    The `commander` may also be "both", for the standard one and the planner, which is usual if
    there are variants. The other arguments are as for `simulate` and `Report`.
    """
    runs = [Variant(), *(x if isinstance(x, Variant) else Variant(x) for x in variants)]
    setups = [vary(run.scenario or scenario, run.rules or rules, run.changes) for run in runs]
    chosen = commander or ("both" if variants else Commander.STANDARD)
    commanders: Sequence[str | OwnCommander] = BOTH if chosen == "both" else [chosen]

    def report(count: int | range) -> Report:
        tallies = (
            [
                simulate(*setup, games=count, seed=seed, commander=x, executor=executor)
                for x in commanders
            ]
            for setup in setups
        )
        return Report(*tallies, title=title, names=[x.name for x in runs], rank=rank, grid=grid)

    # Runs that cannot be compared are refused now, and not after their games.
    report(0)
    return report(games)
