"""Plays and simulates Quatre Bras in a clean virtual environment, from outside the checkout."""

import importlib.metadata
import importlib.util
import sys
from pathlib import Path

import galloper

assert Path(galloper.__file__).is_relative_to(sys.prefix)
assert importlib.util.find_spec("numpy") is None
assert importlib.metadata.version("galloper") == galloper.__version__

files = [str(file) for file in importlib.metadata.files("galloper")]
assert [name for name in files if not name.startswith("galloper")] == []
assert [name for name in files if "libgalloper" in name] == ["galloper/libgalloper.so"]
assert "galloper/py.typed" in files

scenario = galloper.Scenario.example("quatre-bras")
game = galloper.Game(scenario, galloper.Rules(changes={"turns": 6}), seed=1815)
while not game.over:
    game.apply(game.suggest())
tally = galloper.simulate(scenario, game.rules, games=20, seed=1815)
assert tally.games == 20
assert tally.game(0).state_hash == game.state_hash
print(f"{Path(sys.prefix).name}: {game!r}, {tally!r}")
