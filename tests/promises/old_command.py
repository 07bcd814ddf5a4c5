"""An earlier release's command on today's library. .ci/checks/old-command builds and names it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import DATA, GALLOPER, environment, rows

OLD = os.environ["OLD_GALLOPER"]
LIBRARY = Path(GALLOPER).parents[1] / "lib"
ON_TODAYS = environment(LD_LIBRARY_PATH=str(LIBRARY))

# Between them these turn on each setting that 1.0 lacks, and so bring events that it never met.
NEW_RULES = [
    "clausewitz adc.hazard=2 adc.direct=on chits.rating=-1,0,0,1,2 chits.end=2",
    "clausewitz order.dice=3d6 order.loss=2 order.range=30cm order.attached=1 order.touch=5cm",
    "clausewitz order.made=1,1,2,3 order.missed=0/stop",
    "tricorne inertia.opening=on adc.hazard=2 pips.chart=0,1,1,2,2,3",
]
RULES = ["clausewitz", "tricorne", *NEW_RULES]
# Under these somebody has to measure, so they cannot be simulated.
ASKING = "clausewitz distances.asked=on"


def printed(*command, env=ON_TODAYS, typed=""):
    words = [str(word) for word in command]
    done = subprocess.run(words, input=typed, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert "(null)" not in done.stdout
    return done.stdout


def battle(rules):
    preset, *changes = rules.split()
    scenario = "mollwitz" if preset == "tricorne" else "quatre-bras"
    settings = [f"--set={change}" for change in ("turns=6", *changes)]
    return [scenario, "--seed", 1815, "--rules", preset, *settings]


def test_it_is_todays_library_that_is_loaded():
    assert f"{LIBRARY}/libgalloper.so.1" in printed("ldd", OLD)


def test_every_new_setting_is_tried():
    def keys(env):
        settings = json.loads(printed(OLD, "rules", "--json", env=env))["settings"]
        return {setting["key"] for setting in settings}

    every = (*NEW_RULES, ASKING)
    tried = {change.split("=")[0] for rules in every for change in rules.split()[1:]}
    old = keys(environment())
    assert tried - old == keys(ON_TODAYS) - old != set()
    if printed(OLD, "--version", env=environment()).startswith("galloper 1.0."):
        assert tried.isdisjoint(old)


def test_its_own_test_of_the_worked_games_passes():
    tests = Path(os.environ["OLD_SOURCE"], "tests/command")
    env = {**ON_TODAYS, "GALLOPER": OLD, "PYTHONPATH": str(tests)}
    printed(sys.executable, "-B", tests / "test_protocol.py", "WorkedGames", env=env)


@pytest.mark.parametrize("rules", RULES)
def test_it_plays_and_replays(rules, tmp_path):
    save = tmp_path / "game.txt"
    assert "after 6 turns" in printed(OLD, "play", *battle(rules), "--auto", "both", "--save", save)
    printed(OLD, "replay", save)
    old, new = (json.loads(printed(each, "replay", save, "--json")) for each in (OLD, GALLOPER))
    assert old["hash"] == new["hash"]
    assert [entry["step"] for entry in old["log"]] == [entry["step"] for entry in new["log"]]


def test_it_asks_for_a_distance_on_a_map():
    steps = "next\nchit french\nsave ney\nchit french\nsend ney foy\ndistance 90cm\n"
    replies = printed(OLD, "play", *battle(ASKING), "--json", typed=steps).splitlines()
    asked, ridden = (json.loads(reply) for reply in replies[-2:])
    assert (asked["wait"], ridden["events"][0]["distance"]) == ("distance", 500000)


@pytest.mark.parametrize("game", sorted(DATA.glob("games/*.jsonl")), ids=lambda path: path.stem)
def test_it_replays_the_worked_games_with_steps_that_it_never_met(game, tmp_path):
    start, *lines = rows(game)
    save = tmp_path / "game.txt"
    words = [start["scenario"].removesuffix(".csv"), "--rules", start["rules"], "--save", save]
    words += ["--seed", start["seed"], *(f"--set={k}={v}" for k, v in start["set"].items())]
    printed(GALLOPER, "play", *words, "--json", typed="".join(f"{x['step']}\n" for x in lines))
    printed(OLD, "replay", save)
    old, new = (json.loads(printed(each, "replay", save, "--json")) for each in (OLD, GALLOPER))
    assert old["hash"] == new["hash"]


@pytest.mark.parametrize("rules", RULES)
def test_it_simulates_as_todays_command_does(rules, tmp_path):
    words = ["simulate", *battle(rules), "--games", 30]
    old, new = tmp_path / "old.tally", tmp_path / "new.tally"
    assert json.loads(printed(OLD, *words, "--json", "--tally", old))["runs"][0]["games"] == 30
    printed(GALLOPER, *words, "--tally", new)
    assert old.read_bytes() == new.read_bytes()
    for form in ("--full", "--csv", "--html"):
        assert printed(OLD, *words, "--vs", "adc.cost=1", form)
    assert printed(OLD, "simulate", "--merge", new)
