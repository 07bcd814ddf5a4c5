import re
from fractions import Fraction

import pandas
import pytest
from support import data, every_way_to_copy, refused

import galloper as g


def odds_for(arguments):
    kind = arguments.split()[0]
    given = dict(re.findall(r"--(\w+) ?([^-\s]*)", arguments))
    initiative = [int(number) for number in given.get("initiative", "0").split(",")]
    personality, order = given.get("personality"), given.get("order")
    rules = g.Rules(changes=dict(re.findall(r"--set (\S+)=(\S+)", arguments)))
    if kind == "pips":
        need = int(given.get("need", 0))
        return g.PipsRoll(*initiative, rules=rules).odds(rerolls=initiative[0] - 1, need=need)
    return {
        "initiative": g.InitiativeRoll,
        "personality": g.PersonalityRoll,
        "radius": lambda: g.RadiusRoll(foot="foot" in given),
        "rolloff": lambda: g.RolloffRoll(*initiative),
        "inertia": lambda: g.InertiaRoll(personality, *initiative, order),
        "interpret": lambda: g.InterpretRoll(personality, order, given.get("sender")),
        "order": lambda: g.OrderRoll(
            int(given["general"]), int(given["brigade"]), given["distance"], rules=rules
        ),
    }[kind]().odds()


@pytest.mark.parametrize("vector", data("vectors/odds.jsonl"), ids=lambda vector: vector["args"])
def test_odds_vectors(vector):
    words = {"a": "0", "b": "1", "pass": "True", "fail": "False"}
    expected = {words.get(key, key): Fraction(value) for key, value in vector["odds"].items()}
    assert {str(key): chance for key, chance in odds_for(vector["args"]).items()} == expected


@pytest.mark.parametrize(
    ("roll", "faces", "outcome", "special"),
    [
        (g.InitiativeRoll(), (3, 2), 2, None),
        (g.PersonalityRoll(), (4,), g.Personality.CAREFUL, None),
        (g.RadiusRoll(), (5, 3, 3), 11, None),
        (g.RolloffRoll(1, 3), (4, 3), 1, None),
        (g.RolloffRoll(1, 3), (5, 3), None, None),
        (g.InertiaRoll("steady", 3), (5,), True, None),
        (g.InertiaRoll("steady", 3), (6,), False, g.Special.FAIL),
        (g.InterpretRoll("careful", "attack", "political"), (1,), "hold", g.Special.HOLD),
        (g.PipsRoll(1), (4,), 4, None),
        (g.OrderRoll(3, 4, "18cm"), (4, 4), 4, None),
        (g.OrderRoll(3, 4, "18cm"), (1, 1), 0, g.Special.BLUNDER),
        (g.OrderRoll(3, 4, "0", rules=g.Rules(changes={"order.bonus": 3})), (6, 6), 8, "perfect"),
    ],
)
def test_outcomes(roll, faces, outcome, special):
    result = roll.resolve(*faces)
    assert (result.faces, result.outcome, result.special) == (faces, outcome, special)
    assert type(result.outcome) is type(outcome)


def test_a_result_explains_itself():
    result = g.OrderRoll(3, 4, 18 * g.CM).roll(g.Dice(42))
    assert (result.faces, result.target, result.modifier, result.radius) == ((3, 5), 7, -2, None)
    assert "4 actions" in str(result)
    radius = g.RadiusRoll().resolve(5, 3, 3)
    assert (radius.radius, radius.foot_radius) == (11 * g.IN, 6 * g.IN)


def test_rolls_are_equal_however_they_are_spelt():
    spelt = {g.InertiaRoll("STEADY", 1, "Hold"), g.InertiaRoll(g.Personality.STEADY, 1, "hold")}
    assert len(spelt) == 1
    assert g.PipsRoll(1) != g.PipsRoll(1, rules="clausewitz")


def test_errors_carry_the_librarys_message():
    with refused(g.InvalidError, "rating", "1 to 5"):
        g.OrderRoll(0, 4, "1cm").resolve(1, 1)
    with refused(ValueError, "unknown", "timid", *g.Personality):
        g.InertiaRoll("timid", 1)
    with refused(ValueError, "unknown", "flee", "ladder"):
        g.InterpretRoll("steady", "flee")
    with pytest.raises(ValueError, match="faces"):
        g.PipsRoll(1).resolve(1, 2)


def test_figures_of_odds():
    odds = g.PipsRoll(2).odds(rerolls=1)
    assert (odds.mean(), odds.at_least(4)) == (Fraction(17, 4), Fraction(3, 4))
    assert g.OrderRoll(1, 1, "0").odds()[g.Special.BLUNDER] == Fraction(1, 36)
    assert repr(g.InitiativeRoll().odds()) == "<Odds 1: 5/9, 2: 1/3, 3: 1/9>"
    with pytest.raises(TypeError, match="not numbers"):
        g.PersonalityRoll().odds().mean()


def test_the_chance_of_a_stop():
    roll = g.OrderRoll(3, 3, "0", rules=g.Rules() | {"order.missed": "0/stop"})
    assert roll.stop_chance() == Fraction(1, 4)
    assert roll.stop_chance(rerolls=2, need=1) == Fraction(1, 64)


def test_odds_as_rows():
    frame = pandas.DataFrame(g.OrderRoll(1, 1, "0").odds().to_rows())
    assert frame.outcome.tolist() == ["blunder", 5, 6]
    assert frame.numerator.tolist() == [1, 17, 1]
    assert frame.chance.sum() == pytest.approx(1)


def test_advice():
    assert g.PipsRoll(2).resolve(3).advise(1) == g.Advice(True, Fraction(3), Fraction(7, 2))
    assert not g.PipsRoll(2).resolve(3).advise(1, need=3).reroll


def test_a_roll_is_under_its_own_rule_set_unless_given_another():
    assert g.InertiaRoll("steady", 1).rules == g.RadiusRoll().rules == g.Rules("tricorne")
    assert g.OrderRoll(3, 3, "1cm").rules == g.Rules("clausewitz")
    assert g.PipsRoll(1, rules="combined").rules == g.Rules("combined")


def test_obedience():
    # The ride takes two turns, which leaves two rolls at 2/3; he then misreads one order in six.
    chance = g.obedience("steady", 1, "attack", distance="30in", turns=3)
    assert chance == g.Obedience(Fraction(8, 9), Fraction(20, 27))


def test_an_order_is_followed_down_to_the_troops():
    # Both officers pass at once 4 times in 9, and the troops' ADC then rides in the next turn.
    terms = {"distance": "1in", "then": [g.Link("steady", 1), g.Link(distance="12in")]}
    chance = g.obedience("steady", 1, "attack", turns=2, **terms)
    assert chance == g.Obedience(Fraction(4, 9), Fraction(4, 9) * Fraction(5, 6) ** 2)
    assert g.mean_delay("steady", 1, **terms) == 2
    stuck = g.Rules("tricorne", {"pips.chart": [0] * 6})
    assert g.mean_delay("steady", 1, rules=stuck, **terms) is None


@every_way_to_copy
def test_copies(duplicate):
    roll = g.InterpretRoll("careful", "attack", rules=g.Rules("tricorne", {"turns": 3}))
    for thing in (roll, roll.resolve(2), roll.odds()):
        assert duplicate(thing) == thing
