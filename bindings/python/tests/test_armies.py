"""Armies from people's files, and the four handles from one battle to the next."""

import pickle

import pytest
from support import ROOT

import galloper as g

ROSTERS = ROOT / "tests/data/rosters"


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.mark.parametrize("rules", ["clausewitz", "tricorne"])
def test_a_file_for_each_side_is_played_to_the_end(rules):
    scenario = g.Scenario.load([ROSTERS / "staircase.csv", ROSTERS / "others/staircase-blue.csv"])
    assert (scenario.remarks, list(scenario.sides)) == ((), ["red-army", "blue-army"])
    game = g.Game(scenario, rules=g.Rules(rules, {"turns": 2}), seed=1)
    while not game.over:
        by_tape = game.prompt.wait == "distance"
        game.apply("distance 20cm" if by_tape else game.choices[0] if game.choices else "roll")
    assert game.pieces["Kestrel"].name == "8th Division"


@pytest.mark.parametrize("rules", ["clausewitz", "tricorne"])
def test_pasted_outlines_are_played_to_the_end(rules):
    files = [ROSTERS / "pasted/leader-line.txt", ROSTERS / "pasted/no-break-space.txt"]
    game = g.Game(g.Scenario.load(files), rules=g.Rules(rules), seed=1)
    while not game.over:
        by_tape = game.prompt.wait == "distance"
        game.apply("distance 20cm" if by_tape else game.choices[-1] if game.choices else "roll")
    assert (game.prompt.turn, game.pieces["Corvin"].name) == (30, "1st Division")


def test_a_doubted_roster_is_refused_until_it_is_accepted():
    paths = [ROSTERS / "pasted/run-in.txt", ROSTERS / "other-army.csv"]
    with pytest.raises(g.InvalidError, match="accept the import") as caught:
        g.Scenario.load(paths)
    assert (caught.value.status, caught.value.line) == ("doubt", 2)
    files = g.Import(*paths)
    assert [each.line for each in files.remarks if each.is_doubt] == [2, 3]
    assert len(files.summary) == 2
    accepted = files.accept()
    assert g.Scenario.from_text(accepted.to_text()) == accepted


def test_assumptions_are_listed_until_a_column_is_chosen():
    (remark,) = g.Scenario.load(ROSTERS / "quality.csv").remarks
    assert (remark.is_fault, remark.file, remark.line, remark.column) == (False, 0, 1, 5)
    chosen = g.Scenario.load(ROSTERS / "quality.csv", columns={"rating": "Quality"})
    assert (chosen.remarks, chosen.pieces["militia"].rating) == ((), 5)


def test_every_fault_comes_at_once():
    files = g.Import(ROSTERS / "three-mistakes.csv")
    assert [each.line for each in files.remarks if each.is_fault] == [2, 3, 4]
    with pytest.raises(g.InvalidError) as caught:
        files.scenario()
    assert (caught.value.line, len(caught.value.__notes__)) == (2, 2)


def test_a_lone_army_can_be_corrected_and_kept_but_not_played():
    files = g.Import()
    files.add("Army - Ney\n  Scouts\n")
    scenario = files.scenario().corrected("scouts", kind="horse", rating=2)
    assert pickled(scenario) == scenario
    assert scenario.pieces["scouts"].kind == "horse"
    for needs_two in (lambda: g.Game(scenario), lambda: g.Scenario.from_text(scenario.to_text())):
        with pytest.raises(g.InvalidError, match="one side"):
            needs_two()


def test_the_chain_of_command_can_be_corrected() -> None:
    read = g.Scenario.from_text("name,commander\nNey,\nFoy,Ney\nLine,Foy\nPicton,\n")
    foy = read.corrected("foy", commander="picton", rating=1).pieces["foy"]
    assert (foy.side, foy.rating) == ("picton", 1)
    assert read.without("foy").pieces["line"].commander == "ney"


def test_objectives_keep_their_notes_through_a_rebuilding():
    text = "name,kind,worth\nNey,general\nPicton,general\nMill,objective,3\n"
    old = g.Scenario.from_text(text)
    assert g.Scenario(*map(old.army, old.sides), objectives=old.objectives) == old
    assert old.objectives[1].notes == {"worth": "3"}


def test_an_army_is_pickled_together_with_its_members():
    army = g.Scenario.example("quatre-bras").army("french")
    twin, foy, jamin = pickled((army, army.officer("foy"), army.unit("jamin")))
    assert twin.to_text() == army.to_text() == g.Army.from_text(army.to_text()).to_text()
    assert foy == twin.officer("foy") == jamin.commander != army.officer("foy")
    gone = army.unit("jamin")
    gone.remove()
    with pytest.raises(TypeError, match="removed"):
        pickle.dumps(gone)


def test_an_officer_is_adopted_promoted_and_succeeds():
    army = g.Scenario.example("quatre-bras").army("french")
    alone = g.Officer("Colbert", kind="brigadier", radius="9in", foot_radius="5in")
    alone["horse"] = "Bijou"
    colbert = army.adopt(pickled(alone), army.officer("pire"))
    colbert.promote()
    colbert.succeed()
    assert (army.chief, colbert.kind, colbert.foot_radius) == (colbert, "general", None)
    assert (army.note_columns, army.officer("pire").commander) == (["horse"], colbert)


def test_a_bag_and_a_rider_are_pickled_in_mid_turn():
    bag = g.Bag({"red": 3, "blue": 2})
    bag.take("red")
    adc = g.Adc(("71cm", "45cm"), start=("0cm", "1cm"), message={"to": "Foy"})
    adc.ride(2)
    bag_again, adc_again = pickled((bag, adc))
    assert bag_again.counts() == {"red": 2, "blue": 2}
    assert bag_again.counts(next_turn=True) == {"red": 3, "blue": 2}
    assert (adc_again.ride(), adc_again.place, adc_again.message) == (
        adc.ride(),
        adc.place,
        adc.message,
    )
    with pytest.raises(g.InvalidError):
        g.Bag.from_text(bag.to_text(), ["red"])


@pytest.mark.parametrize("chits", ["x\0", ["red"], 3, None])
def test_a_bag_needs_a_mapping(chits):
    with pytest.raises(TypeError):
        g.Bag(chits)
