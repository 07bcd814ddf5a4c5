"""What a server, a bot or a campaign asks of a game."""

import pickle
import re
import runpy
from fractions import Fraction

import pytest
from support import ROOT, play

import galloper as g


def skirmish(rules="clausewitz", steps="", *, seed=None, **changes):
    scenario = g.Scenario.load(ROOT / "tests/data/skirmish.csv")
    changes = {key.replace("_", "."): value for key, value in changes.items()}
    return take(g.Game(scenario, g.Rules(rules, changes), seed=seed), steps)


def take(game, steps):
    for step in filter(None, steps.split("; ")):
        assert game.apply(step, events=False) == []
    return game


def parts(step):
    return {name: value for name, value in vars(step).items() if value not in (None, ())}


@pytest.mark.parametrize("preset", g.Preset)
def test_every_preset_is_played_from_parsed_choices(preset):
    game, events = skirmish(preset, seed=1, turns=3, adc_hazard=1), []
    while not game.over:
        choices = game.parsed_choices
        assert [str(choice) for choice in choices] == game.choices
        events += game.apply(choices[len(events) % len(choices)] if choices else "roll")
    assert game.history() == events
    assert game.history(5) == events[5:] and game.history(-2) == events[-2:]
    assert game.history(len(events) + 1) == []
    assert [step.text for step in game.parsed_log] == game.log
    assert [event.step for event in game.history()] == [event.step for event in events]
    assert (events[0].step, events[-1].step, events[-1].turn) == (0, len(game.log) - 1, 3)


@pytest.mark.parametrize(
    ("rules", "before", "text", "expected"),
    [
        ("clausewitz", "next", "chit allied", {"value": "allied"}),
        ("clausewitz", "next; chit french", "save ney", {"piece": "ney"}),
        ("clausewitz", "next; chit french", "order foy jamin", {"piece": "foy", "target": "jamin"}),
        ("clausewitz", "next; chit french; order foy jamin", "dice 4 3", {"faces": (4, 3)}),
        (
            "clausewitz",
            "next; chit french; save foy; chit french",
            "division foy fire",
            {"piece": "foy", "value": "fire"},
        ),
        (
            "tricorne",
            "next; dice 6 1; first",
            "send ney foy attack",
            {"piece": "ney", "target": "foy", "value": "attack"},
        ),
        ("clausewitz", "", "place foy 1cm 2cm", {"piece": "foy", "place": (1 * g.CM, 2 * g.CM)}),
        (
            "clausewitz",
            "",
            "set foy objectives 2 3",
            {"piece": "foy", "attribute": "objectives", "value": (2, 3)},
        ),
        (
            "tricorne",
            "",
            "set foy order attack",
            {"piece": "foy", "attribute": "order", "value": "attack"},
        ),
        ("clausewitz", "", "replace foy Col. Tissot", {"piece": "foy", "value": "Col. Tissot"}),
        ("clausewitz", "", "transfer pire foy", {"piece": "pire", "target": "foy"}),
        ("clausewitz", "", "rule turns 5", {"value": "turns 5"}),
        ("clausewitz", "", "tell allied Rain", {"target": "allied", "value": "Rain"}),
        ("clausewitz", "", "note Rain", {"value": "Rain"}),
    ],
)
def test_the_parts_of_steps(rules, before, text, expected):
    game = take(skirmish(rules, before), text)
    assert parts(game.parsed_log[-1]) == {"verb": text.split()[0], "text": text} | expected


def test_the_log_has_what_each_roll_gave():
    game = play(skirmish("combined", seed=3), 200)
    rolls = [(place, step) for place, step in enumerate(game.parsed_log) if step.verb == "roll"]
    first = {event.step: event for event in reversed(game.history())}
    assert {first[place].kind for place, _ in rolls} == {"roll", "draw"}
    for place, step in rolls:
        event = first[place]
        expected = (event.result.faces, None) if event.result else ((), event.side)
        assert (step.faces, step.value) == expected


def test_outcomes_by_name():
    game = skirmish("tricorne", "next")
    assert [game.apply(step)[0].outcome for step in ("dice 1 2", "dice 6 1")] == ["tie", "a"]
    take(game, "first; send ney foy attack; done")
    inertia, heed = game.apply("dice 1")
    assert (inertia.outcome, inertia.value, heed.outcome) == ("pass", 1, None)
    assert (heed.adc, heed.detail) == (1, "attack")
    assert game.apply("dice 3")[0].outcome == "attack"
    blunder = skirmish(steps="next; chit french; order foy jamin").apply("dice 1 1")[0]
    assert (blunder.outcome, blunder.value) == ("blunder", 0)


def test_the_details_of_events():
    game = skirmish()
    assert game.apply("set foy radius 9in")[0].detail == 9 * g.IN
    assert game.apply("place foy 1cm 2cm")[0].detail == g.Point(1 * g.CM, 2 * g.CM)
    take(game, "next; chit french; save foy; chit french; division foy fire")
    assert game.apply("dice 6 6")[-1].detail == "fire"


def test_whose_a_step_is():
    game = skirmish(steps="next; chit french", seed=1)
    before = game.state_hash
    owners = {step: game.judge(step) for step in ("order foy jamin", "place foy 1cm 1cm")}
    assert [(v.side, v.officer, bool(v), str(v)) for v in owners.values()] == [
        ("french", "foy", True, ""),
        (None, None, True, ""),
    ]
    assert game.state_hash == before
    assert game.judge(game.parsed_choices[0]).officer == "ney"
    assert game.judge("sned").refusal is g.Refusal.UNKNOWN
    with pytest.raises(TypeError):
        game.judge(None)


@pytest.mark.parametrize(
    ("rules", "before", "step", "figures"),
    [
        ("clausewitz", "next; chit french", "send ney pire", ("points", "ney", None, 1, 2)),
        ("clausewitz", "next; chit allied", "save ney", ("other_side", "ney", None, "allied", 0)),
        ("clausewitz", "", "enter soye", ("no_commander", "soye", "jerome", None, 0)),
        (
            "tricorne",
            "next; dice 6 1; first; done; dice 3; keep",
            "order foy tissot",
            ("too_far", "foy", "tissot", 100 * g.CM, 10 * g.IN),
        ),
    ],
)
def test_a_refusal_has_its_reason_and_figures(rules, before, step, figures):
    game = skirmish(rules, before)
    with pytest.raises(g.RefusedError) as caught:
        game.apply(step)
    verdict = pickle.loads(pickle.dumps(caught.value)).verdict
    assert (
        verdict.refusal,
        verdict.piece,
        verdict.target,
        verdict.figure,
        verdict.limit,
    ) == figures
    assert (verdict, str(verdict), bool(verdict)) == (game.judge(step), str(caught.value), False)


def test_a_view_leaves_secrets_blank():
    game = skirmish(
        steps="note Plan; tell allied Dust; next; chit french; send ney pire", adc_cost=1
    )
    view = game.view("allied")
    assert (view.viewer, view.copy().viewer, game.viewer) == ("allied", "allied", None)
    assert "jerome" not in view.pieces and view.pieces["picton"].presence == "absent"
    foy = view.pieces["foy"]
    assert (foy.rating, foy.active, foy.objectives, foy.personality) == (2, True, None, None)
    assert view.adcs == [g.Dispatch(None, "ney", None, None, 1, False, game.adcs[0].place)]
    assert [event.value for event in view.history() if event.kind == "note"] == ["Dust"]
    ride = view.events[-1]
    assert (ride.kind, ride.target, ride.value, ride.adc, ride.step) == ("ride", *[None] * 4)
    assert (view.log, view.dice, view.bag, view.odds()) == ([], None, game.bag, game.odds())

    game.apply("chit french")
    view = game.view("allied")
    assert (view.prompt.wait, view.choices) == (g.Wait.OTHER_SIDE, [])
    assert view.judge("save ney").refusal is g.Refusal.NOT_YOURS
    assert game.view("french").choices == game.choices


def test_a_views_choices_and_hints_do_in_the_game_what_they_say():
    game = g.Game(g.Scenario.example("quatre-bras"), seed=1815)
    known, choices = [], 0
    while not game.over:
        view = game.view("allied")
        assert list(view.pieces)[: len(known)] == known
        known = list(view.pieces)
        if view.prompt.wait is not g.Wait.CHOICE or view.prompt.side != "allied":
            game.apply(game.suggest(), events=False)
            continue
        for step in [*view.parsed_choices, view.suggest()]:
            tried = game.copy()
            tried.apply(step, events=False)
            assert tried.log[-1] == str(step)
        game, choices = tried, choices + 1
    assert choices > 50 and known[-1] == "guiton"


def test_a_game_can_begin_from_a_views_scenario():
    game = g.Game(skirmish(steps="enter jerome").view("allied").scenario)
    assert [piece.id for piece in game.pieces.values()] == list(game.pieces)
    assert game.apply("remove jerome")[0].piece == "jerome"


@pytest.mark.parametrize(
    "use",
    [
        lambda view: view.apply("next"),
        lambda view: view.undo(0),
        lambda view: view.state_hash,
        lambda view: view.fork(1),
        lambda view: view.view("allied"),
        lambda view: view.army("allied"),
        g.Game.to_text,
        pickle.dumps,
    ],
)
def test_a_view_is_not_a_game(use):
    with pytest.raises(g.RefusedError, match="side's view"):
        use(skirmish(seed=1).view("french"))


def test_a_fork_has_other_dice_or_none():
    game = play(skirmish(seed=1), 30)
    forks = [game.fork(seed) for seed in (2, 2, 3, None)]
    assert {fork.state_hash for fork in forks} == {game.state_hash}
    assert forks[3].dice is None and "roll" not in forks[3].log
    ends = [play(each, 60).state_hash for each in (*forks[:3], game)]
    assert ends[0] == ends[1] and len(set(ends)) == 3


@pytest.mark.parametrize("commander", ["standard", "random", "planner"])
def test_a_rollout_takes_the_steps_that_are_suggested(commander):
    game = skirmish(seed=1, turns=3)
    slow, before = game.copy(), game.pieces
    while not slow.over:
        slow.apply(slow.suggest(commander))
    assert game.play(commander, side="french") == 0
    first = game.play(commander, last_turn=1)
    assert (game.prompt.turn, game.choices, before["picton"].presence) == (1, ["next"], "absent")
    assert first + game.play(commander) == len(slow.log)
    assert (game.log, before["picton"].presence) == (slow.log, "absent")
    with pytest.raises(g.InvalidError):
        game.play(last_turn=0)


def test_an_army_as_it_stands():
    game = skirmish("combined", "remove pire; replace foy Tissot the Elder; dice 4; dice 3 3")
    foy = game.pieces["foy"]
    assert (foy.name, foy.personality, game.scenario.pieces["foy"].name) == (
        "Tissot the Elder",
        "careful",
        "Foy",
    )
    following = g.Scenario(game.army("french"), game.army("allied")).pieces
    assert "pire" not in following and "huber" not in following
    assert (following["foy"].name, following["foy"].personality) == (foy.name, "careful")


def test_a_roll_keeps_the_rules_of_its_time():
    order = "next; chit french; order foy jamin; dice 4 3"
    game = skirmish(steps=f"{order}; chit end", chits_end=1)
    then, before = game.history()[-3], game.rules
    take(game, "rule order.dice 3d6; next; chit french; order foy jamin")
    assert (game.rules["order.dice"], game.prompt.dice, before["order.dice"]) == ("3d6", 3, "2d6")
    now = game.apply("dice 4 3 2")[0]
    for each in (game, g.Game.from_text(game.to_text()), game.view("allied")):
        rolls = [event.result for event in each.history() if event.result]
        assert rolls == [then.result, now.result]
        assert [str(roll) for roll in rolls] == [str(then.result), str(now.result)]
    game.undo(5)
    assert game.rules == before


def test_end_chits():
    game = skirmish(steps="next", chits_end=2)
    assert game.bag == {"french": 10, "allied": 5, "end": 2}
    assert game.odds()["end"] == Fraction(2, 17)
    assert [(event.kind, event.value) for event in game.apply("chit end")] == [("end_chit", 1)]
    assert game.parsed_log[-1].value == "end"


def test_the_hazard_of_a_ride():
    game = skirmish(steps="next; chit french; send ney pire", adc_cost=1, adc_hazard=2)
    assert game.prompt.roll == g.HazardRoll(rules=game.rules)
    assert game.odds() == {False: Fraction(1, 3), True: Fraction(2, 3)}
    rolled, lost = game.apply("dice 2")
    assert (rolled.result.outcome, rolled.outcome, lost.kind) == (False, "fail", "lost")


def test_a_roll_knows_its_dice():
    order = g.OrderRoll(3, 3, "0cm", rules=g.Rules() | {"order.dice": "3d4"})
    assert (order.dice, order.faces, order.resolve(4, 4, 4).special) == (3, range(1, 5), "perfect")
    assert (g.RadiusRoll().dice, g.RadiusRoll().faces) == (3, range(2, 6))


def test_the_example_with_two_seats(capsys):
    runpy.run_path(str(ROOT / "examples/python/seats.py"), run_name="__main__")
    refusal, prussia, austria = re.split(r"\n\w+ saw .*\n", capsys.readouterr().out)
    assert refusal.startswith("austria tries to cheat: ")
    assert "Frederick" in prussia and "Neipperg" not in prussia
    assert "Neipperg" in austria and "Frederick" not in austria


def test_the_example_with_hexes():
    host = runpy.run_path(str(ROOT / "examples/python/hexes.py"))
    rules = g.Rules("clausewitz", {"distances.asked": True, "turns": 3})
    game = g.Game(g.Scenario.example("quatre-bras"), rules, seed=1815)
    for step in ("next", "chit french", "save ney", "chit french", "send ney bachelu"):
        game.apply(step)
    start, end = game.prompt.ends
    assert (str(start.x), str(end.x)) == ("90cm", "122cm")
    # The straight line is within one ride, but the way through the marsh is not.
    assert start.distance_to(end) < g.Length("40cm") < host["measure"](start, end)
    game.apply(f"distance {host['measure'](start, end)}")
    assert start.x < game.adcs[0].place.x < end.x

    host["play"](game)
    rolls = [event.result.roll for event in game.history() if event.result]
    assert rolls and all(roll.distance.micrometres % 40000 == 0 for roll in rolls)
    assert g.Game.from_text(game.to_text()).state_hash == game.state_hash
