import csv
import io
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from support import refused

import galloper as g

SCENARIO = g.Scenario.example("quatre-bras")
RULES = g.Rules(changes={"turns": 5})


def test_a_change_goes_to_the_rules_a_piece_or_a_sides_officers():
    scenario, rules = g.vary(SCENARIO, RULES, {"adc.cost": 1, "foy.rating": 1, "allied.rating": 5})
    ratings = [scenario.pieces[each].rating for each in ("foy", "jamin", "wellington", "picton")]
    assert (ratings, rules["adc.cost"]) == ([1, 2, 5, 5], "1")
    assert (SCENARIO.pieces["foy"].rating, RULES["adc.cost"]) == (2, "2")
    with refused(g.UnknownError, g.Status.UNKNOWN, "foyy", '"foy"'):
        g.vary(SCENARIO, RULES, {"foyy.rating": 1})


def test_a_study_is_the_report_on_its_tallies_however_they_are_spread():
    variants = [
        {"french.rating": 5},
        g.Variant(rules="combined", changes={"turns": 5}, name="Both"),
    ]
    with ThreadPoolExecutor(2) as pool:
        report = g.study(SCENARIO, RULES, variants=variants, games=30, seed=1, executor=pool)
    setups = [
        (SCENARIO, RULES),
        g.vary(SCENARIO, RULES, variants[0]),
        (SCENARIO, g.Rules("combined", {"turns": 5})),
    ]
    pairs = [
        [g.simulate(*setup, games=30, seed=1, commander=each) for each in ("standard", "planner")]
        for setup in setups
    ]
    assert report.to_html() == g.Report(*pairs, names=[None, None, "Both"]).to_html()
    labels = ["baseline", "french.rating=5", "Both"]
    assert [run["label"] for run in report.to_dict()["runs"]] == labels
    assert {row["run"] for row in csv.DictReader(io.StringIO(report.to_csv()))} == set(labels)
    assert report.answer in str(report)
    assert all(f"  {label}  " in str(report) for label in labels)
    assert len(report.summary(full=True)["tables"]) > len(report.summary()["tables"]) == 2


def test_a_chart_has_its_title_and_legend():
    report = g.study(SCENARIO, RULES, games=5, seed=1, title="A <b> test")
    texts = {each.text for each in ElementTree.fromstring(report.to_svg()).iter()}
    assert {"Brigades acting, turn by turn", "A <b> test", "French", "Allied"} <= texts
    with refused(g.UnknownError, g.Status.UNKNOWN, "pips"):
        report.to_svg("pips")


def test_what_cannot_be_compared_is_refused_before_any_game():
    other = g.Variant(scenario=g.Scenario.example("scattered"))
    with refused(g.InvalidError, g.Status.ROSTER, "other sides"):
        g.study(SCENARIO, variants=[other], games=10**12, seed=1)
    one, another = (g.simulate(SCENARIO, games=0, seed=seed) for seed in (1, 2))
    with refused(g.InvalidError, g.Status.RULES, "another seed"):
        g.Report(one, another)
    with refused(g.InvalidError, g.Status.RANGE, "one tally"):
        g.Report(one, [one, one])


def test_a_variant_in_the_commands_form_is_told_what_to_be():
    with pytest.raises(TypeError, match="mapping"):
        g.study(SCENARIO, RULES, variants=["adc.cost=1"], seed=1)
