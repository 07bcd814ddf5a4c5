"""Rolls seeded dice, handles an error, and plays a worked game. From the repository's root:

python examples/python/play.py tests/data/games/quatre-bras.jsonl
"""

import json
import sys
from pathlib import Path

import galloper


def main(worked_game: Path) -> None:
    print("dice:", *galloper.Dice("Jérôme").roll_many(6))

    opening, *lines = map(json.loads, worked_game.read_bytes().splitlines())
    scenario = galloper.Scenario.load(Path("scenarios", opening["scenario"]))
    rules = galloper.Rules(opening["rules"], opening["set"])
    game = galloper.Game(scenario, rules, seed=opening["seed"])

    # Some of the steps are wrong on purpose. A refusal says why, and changes nothing.
    for line in lines:
        try:
            game.apply(line["step"])
        except galloper.Error as error:
            print(f"refused {line['step']}: {error}")
    print(f"{len(game.log)} steps, hash {game.state_hash}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: play.py WORKED_GAME")
    main(Path(sys.argv[1]))
