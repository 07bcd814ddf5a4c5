"""What the Python package costs a commander, against `game.over`, which is one call of the library.

Each figure is the median of 15 ratios of processor time. It fails if one is over its target.
"""

import statistics
import sys
import time
from collections.abc import Callable

import galloper

ROUNDS = 15
TARGET = 10

Work = Callable[[galloper.Game, str], object]


def take(game: galloper.Game, step: str) -> None:
    game.apply(step, events=False)


def nothing(game: galloper.Game, step: str) -> None:
    pass


def seconds(start: galloper.Game, steps: list[str], first: Work, then: Work) -> float:
    game = start.copy()
    began = time.process_time()
    for step in steps:
        first(game, step)
        then(game, step)
    return time.process_time() - began


def ratio(start: galloper.Game, steps: list[str], before: Work, work: Work) -> float:
    """What `work` adds to each step of a game, when it follows `before`."""
    loop = seconds(start, steps, nothing, nothing)
    yardstick = seconds(start, steps, nothing, lambda game, _: game.over) - loop
    added = seconds(start, steps, before, work) - seconds(start, steps, before, nothing)
    return added / yardstick


def main() -> int:
    rules = galloper.Rules() | {"turns": 30}
    start = galloper.Game(galloper.Scenario.example("quatre-bras"), rules, seed=1815)
    played = start.copy()
    while not played.over:
        take(played, played.suggest())
    steps = played.log

    cases: list[tuple[str, Work, Work, int | None]] = [
        ("a step without its events", nothing, take, TARGET),
        ("an attribute after a step", take, lambda game, _: game.pieces["ney"].points, TARGET),
        ("one that is blank", take, lambda game, _: game.pieces["ney"].pips, TARGET),
        ("a step with its events", nothing, lambda game, step: game.apply(step), None),
        ("the parsed choices", take, lambda game, _: game.parsed_choices, None),
    ]
    missed = False
    for name, before, work, target in cases:
        median = statistics.median(ratio(start, steps, before, work) for _ in range(ROUNDS))
        missed |= target is not None and median > target
        print(f"{name:28}{median:6.1f} times game.over", f"(target {target})" if target else "")
    return missed


if __name__ == "__main__":
    sys.exit(main())
