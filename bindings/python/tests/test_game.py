from fractions import Fraction

import pytest
from support import ROOT, data, every_way_to_copy, play

import galloper as g

GAMES = sorted(path.name for path in (ROOT / "tests/data/games").glob("*.jsonl"))


@pytest.fixture
def game():
    return g.Game(g.Scenario.example("quatre-bras"), seed=1815)


def plain(value):
    if isinstance(value, g.Length):
        return value.micrometres
    return list(value) if isinstance(value, tuple) else value


def compare(game, line):
    prompt = game.prompt
    told = (prompt.turn, prompt.wait, prompt.reason, prompt.side, prompt.who)
    assert told == (line["turn"], line["wait"], line["for"], line["side"], line["who"])
    assert sorted(game.choices) == sorted(line["legal"])
    for id, changed in line.get("pieces", {}).items():
        piece = game.pieces[id]
        assert {name: plain(getattr(piece, name)) for name in changed} == changed
    if "bag" in line:
        assert game.bag == line["bag"]
    if "adcs" in line and prompt.reason in (None, "action"):
        adcs = [
            {"number": adc.number, "from": adc.sender, "to": adc.target, "waiting": adc.waiting}
            | ({"x": plain(adc.place.x), "y": plain(adc.place.y)} if adc.place else {})
            for adc in game.adcs
        ]
        assert adcs == line["adcs"]


@pytest.mark.parametrize("name", GAMES)
def test_worked_games(name):
    opening, *lines = data(f"games/{name}")
    scenario = g.Scenario.load(ROOT / "scenarios" / opening["scenario"])
    game = g.Game(scenario, g.Rules(opening["rules"], opening["set"]), seed=opening["seed"])
    compare(game, opening)
    for line in lines:
        if line["ok"]:
            assert all(str(event) for event in game.apply(line["step"]))
            compare(game, line)
        else:
            before = game.state_hash
            with pytest.raises(g.Error):
                game.apply(line["step"])
            assert game.state_hash == before


def test_an_order_from_prompt_to_event():
    game = g.Game(g.Scenario.example("tape"))
    game.apply("next")
    assert game.odds() == {"red": Fraction(1, 2), "blue": Fraction(1, 2)}
    for step in ("chit red", "order r2 r2a", "distance 18cm"):
        game.apply(step)
    prompt, roll = game.prompt, g.OrderRoll(5, 5, "18cm")
    assert (prompt.wait, prompt.reason) == (g.Wait.DICE, g.Reason.ORDER)
    assert (prompt.officer, prompt.unit, prompt.dice, prompt.faces) == ("r2", "r2a", 2, range(1, 7))
    assert (prompt.roll, prompt.result, game.odds()) == (roll, None, roll.odds())
    assert game.dice is None
    with pytest.raises(g.RefusedError):
        game.apply("roll")

    rolled, actions = game.apply("dice 6 5")
    assert (rolled.kind, rolled.result) == (g.EventKind.ROLL, roll.resolve(6, 5))
    assert (actions.side, actions.piece, actions.target, actions.value) == ("red", "r2", "r2a", 4)
    assert game.events == [rolled, actions]
    assert game.log == ["next", "chit red", "order r2 r2a", "distance 18cm", "dice 6 5"]


def test_the_values_of_events_are_names_and_lengths():
    game = g.Game(g.Scenario.example("mollwitz").mustered(1), "tricorne")
    assert game.apply("set schwerin rating 1")[0].value == "rating"
    game.apply("next")
    game.apply("dice 6 1")
    assert game.apply("first")[0].value == "prussia"
    assert (game.prompt.phase, game.bag) == ("prussia", None)
    values = {event.kind: event.value for event in game.apply("send frederick schwerin attack")}
    assert values["send"] == values["arrive"] == game.pieces["schwerin"].pending == "attack"

    game = g.Game(g.Scenario.example("tape"), g.Rules(changes={"adc.cost": 1}))
    for step in ("next", "chit red", "send red r1"):
        game.apply(step)
    assert game.apply("distance 50cm")[0].value == 10 * g.CM
    assert game.adcs == [g.Dispatch(1, "red", "r1", None, 1, False, None)]


def test_snapshots_outlast_steps_and_undo(game):
    game.apply("next")
    before, ney, prompt = game.state_hash, game.pieces["ney"], game.prompt
    events = game.apply("roll")
    play(game, 9)
    assert game.rolls_in_last(10) == game.log.count("roll")
    game.undo(10)
    assert (game.state_hash, game.pieces["ney"], game.prompt) == (before, ney, prompt)
    assert game.apply("roll") == events
    with pytest.raises(g.InvalidError):
        game.undo(3)


def test_a_game_copies_the_dice_that_it_is_given():
    dice = g.Dice(7, position=5)
    game = play(g.Game(g.Scenario.example("quatre-bras"), seed=dice), 10)
    assert dice.position == 5 < game.dice.position


@every_way_to_copy
@pytest.mark.parametrize("seed", [1815, g.Dice(1815).fork("game")])
def test_copies_go_on_alike_and_apart(duplicate, seed):
    game = play(g.Game(g.Scenario.example("quatre-bras"), "combined", seed=seed), 80)
    twin = play(duplicate(game), 40)
    assert len(game.log) == 80
    assert (twin.rules, twin.scenario) == (game.rules, game.scenario)
    assert play(game, 40).to_text() == twin.to_text()
    assert game.state_hash == twin.state_hash


def test_saves(game, tmp_path):
    path = tmp_path / "game"
    play(game, 50).save(path)
    assert g.Game.load(path).state_hash == game.state_hash
    assert g.Game.recover(path)[1] is None

    path.write_bytes(path.read_bytes()[:-150])
    with pytest.raises(g.InvalidError):
        g.Game.load(path)
    recovered, fault = g.Game.recover(path)
    assert fault.status is g.Status.DAMAGED
    assert 0 < len(recovered.log) < 50
    assert recovered.log == game.log[: len(recovered.log)]


def test_suggestions(game):
    assert repr(game) == "<Game French v Allied, turn 0, waiting for next>"
    with pytest.raises(g.RefusedError):
        game.suggest(side="french")
    game.apply(game.suggest())
    game.apply("chit french")
    assert game.suggest(side="french") in game.choices
    assert game.suggest(g.Commander.RANDOM) in game.choices


def test_the_pieces_are_as_they_were_when_asked_for():
    game = g.Game(g.Scenario.example("quatre-bras"))
    game.apply("next")
    game.apply("chit french")
    before = game.pieces
    game.apply("save ney")
    after = game.pieces
    game.undo()
    assert [each["ney"].points for each in (before, after, game.pieces)] == [0, 1, 0]
