"""A roster's values in --set, --vs and --sweep."""

import csv
import io
import unittest
from xml.etree import ElementTree

from simulation import OPENING, ROSTER, SimulationTest
from support import SCENARIOS, run

FEW = [*OPENING[:-1], "10"]


def plain(played):
    return [{**each, "difference": None} for each in played["figures"]]


class Cells(SimulationTest):
    def labels(self, *arguments):
        return [each["label"] for each in self.report(*FEW, *arguments)["runs"][1:]]

    def test_a_variant_is_the_run_that_an_edited_file_gives(self):
        text = (SCENARIOS / "quatre-bras.csv").read_text("utf-8")
        edited = self.roster(text.replace("Foy,ney,general,2", "Foy,ney,general,5"))
        (expected,) = self.report(edited, *FEW[1:])["runs"]
        baseline, variant = self.report(*FEW, "--vs", "foy.rating=5")["runs"]
        self.assertNotEqual(plain(baseline), plain(expected))
        self.assertEqual(plain(variant), plain(expected))
        self.assertEqual((variant["label"], variant["roster"]), ("foy.rating=5",) * 2)
        self.assertEqual(
            plain(self.report(*FEW, "--set", "foy.rating=5")["runs"][0]), plain(expected)
        )

    def test_each_is_labelled_by_what_it_changes(self):
        self.assertEqual(
            self.labels("--sweep", "foy.rating=1,2,3", "--vs", "adc.cost=1;French.rating=1"),
            ["french.rating=1; adc.cost=1", "foy.rating=1", "foy.rating=3"],
        )
        self.assertEqual(self.labels("--vs", "Jérôme Bonaparte.arrives=2"), ["jerome.arrives=2"])

    def test_set_reaches_every_run_and_gives_way_to_a_variants_own_change(self):
        other = self.roster(ROSTER.replace("foot,4", "foot,2"))
        first = self.file("first.csv", ROSTER)
        games = ["--seed", 1, "--set", "turns=4", "--games", 10]
        variants = [
            "--vs",
            other,
            "--vs",
            "king.rating=1;combined",
            "--vs",
            f"king.rating=1;{other}",
        ]
        runs = self.report(first, *games, "--set", "king.rating=5", *variants)["runs"]
        for played, alone in zip(
            runs[1:],
            (
                [other, "--set", "king.rating=5"],
                [first, "--set", "king.rating=1", "--rules", "combined"],
                [other, "--set", "king.rating=1"],
            ),
            strict=True,
        ):
            self.assertEqual(plain(played), plain(self.report(*alone, *games)["runs"][0]))
        self.assertIn(
            "first.csv with king.rating=5", self.text(first, *games, "--set", "king.rating=5")
        )

    def test_their_tallies_merge_into_the_same_report(self):
        variants = ["--vs", "foy.rating=1", "--vs", "allied.rating=5;jamin.commander=pire"]
        for first in (0, 5):
            part = ["--first", first, "--games", 5, "--tally", self.folder / f"from{first}"]
            self.text(*OPENING[:-2], *variants, *part)
        self.assertEqual(
            self.report("--merge", *sorted(self.folder.iterdir())), self.report(*FEW, *variants)
        )

    def test_a_grid_maps_them(self):
        grid = ["--grid", "--sweep", "french.rating=1,5", "--sweep", "adc.cost=1,2,3,4"]
        table = ElementTree.fromstring(self.text(*FEW, *grid, "--html")).find(".//*[@class='heat']")
        self.assertEqual(
            [each.text for each in table.find("thead/tr")], ["french.rating", "adc.cost"]
        )
        self.assertEqual([row[0].text for row in table.find("tbody")], ["mixed", "1", "5"])

    def test_a_piece_may_have_a_slash_in_its_name(self):
        roster = self.roster(ROSTER.replace("Guards", "1/95"))
        report = self.report(roster, "--seed", 1, "--games", 2, "--vs", "1/95.rating=1")
        self.assertEqual(report["runs"][1]["label"], "guards.rating=1")

    def test_muster_and_play_take_them(self):
        changes = ["quatre-bras", "--seed", 1, "--set", "french.rating=5", "--set", "foy.rating=1"]
        rows = csv.DictReader(io.StringIO(self.output("muster", *changes, "--csv")))
        ratings = {row["id"]: row["rating"] for row in rows}
        self.assertEqual([ratings[each] for each in ("ney", "foy", "jamin")], ["5", "1", "2"])
        self.output("play", *changes, "--save", self.folder / "game", "--json")
        self.assertIn("foy,Foy,ney,general,1,", (self.folder / "game").read_text("utf-8"))

    def test_a_mistake_is_named_before_any_game(self):
        for cause, *arguments in (
            (("--vs", "foyy", '"foy"'), "--vs", "foyy.rating=1"),
            (("--set", "ratng", '"rating"'), "--set", "foy.ratng=1"),
            (("--sweep", "foy.rating", "1 to 5"), "--sweep", "foy.rating=1,9"),
            (("Foy", "Picton"), "--rules=tricorne", "--set=foy.order=a", "--set=picton.order=b"),
            ("commander-in-chief", "--vs", "french.arrives=2"),
        ):
            self.refused(1, cause, "simulate", *OPENING[:-1], 10**12, *arguments)
        self.assertIn("same", run("simulate", *FEW, "--vs", "foy.rating=2").stderr)


if __name__ == "__main__":
    unittest.main()
