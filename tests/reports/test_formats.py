"""The four forms of a report. The keys and columns here are promised to users."""

import csv
import io
import re
import unittest
from itertools import pairwise
from xml.etree import ElementTree

from simulation import OPENING, ROSTER, TRICORNE, SimulationTest, figure

COMPARED = [*OPENING, "--vs", "adc.units=off", "--commander", "standard"]
ESTIMATE = ["value", "low", "high"]


class Json(SimulationTest):
    def test_keys(self):
        report = self.report(*COMPARED)
        self.assertEqual(
            {key: type(value) for key, value in report.items()},
            {
                "games": int,
                "steps": int,
                "seed": str,
                "commander": str,
                "revision": int,
                "interrupted": bool,
                "sides": dict,
                "pieces": dict,
                "runs": list,
                "title": str,
                "answer": str,
                "headline": str,
                "ranking": list,
                "planner": type(None),
            },
        )
        self.assertEqual((report["seed"], report["commander"]), ("s", "standard"))
        self.assertEqual(report["sides"], {"french": "French", "allied": "Allied"})
        self.assertEqual(report["pieces"]["jerome"], "Jérôme Bonaparte")

        variant = report["runs"][1]
        self.assertEqual(
            list(variant),
            ["label", "preset", "changes", "games", "steps", "inert", "figures"]
            + ["together", "roster", "commander", "revision"],
        )
        self.assertEqual(variant["preset"], "clausewitz")
        self.assertEqual(variant["changes"], {"turns": "6", "adc.units": "off"})

        acting = figure(variant, "acting", "share_by_turn", "french", 3)
        self.assertEqual(
            list(acting),
            ["measure", "shape", "side", "piece", "bin", "last", "numerator", "denominator"]
            + [*ESTIMATE, "difference"],
        )
        self.assertEqual(
            list(acting["difference"]),
            [*ESTIMATE, "verdict", "paired", "identical", "conclusion", "judged_by"],
        )
        self.assertEqual(acting["denominator"], "360")
        self.assertAlmostEqual(acting["value"], int(acting["numerator"]) / 360)

    def test_what_is_not_known_is_null(self):
        (one_game,) = self.report(*OPENING[:-1], 1)["runs"]
        rolls = figure(one_game, "rolls", "mean", "french")
        self.assertEqual([rolls[key] is None for key in ESTIMATE], [False, True, True])
        absent = figure(one_game, "activated", "mean", "allied", piece="cooke")
        self.assertEqual([absent[key] for key in ESTIMATE], [None] * 3)


class Csv(SimulationTest):
    def table(self, *arguments):
        return list(csv.DictReader(io.StringIO(self.text(*arguments, "--csv"))))

    def test_columns(self):
        self.assertEqual(
            self.text(*OPENING, "--csv").partition("\n")[0],
            "run,measure,shape,side,piece,name,bin,last,numerator,denominator,value,low,high,"
            "difference,difference_low,difference_high,verdict,games,seed,rules,commander,revision",
        )

    def test_it_has_the_figures_of_the_json(self):
        report = self.report(*COMPARED)
        figures = [(run, each) for run in report["runs"] for each in run["figures"]]
        for row, (run, each) in zip(self.table(*COMPARED), figures, strict=True):
            change = each["difference"] or {}
            expected = {
                **each,
                "run": run["label"],
                "name": report["pieces"].get(each["piece"], report["sides"][each["side"]]),
                "last": int(each["last"]),
                "difference": change.get("value"),
                "difference_low": change.get("low"),
                "difference_high": change.get("high"),
                "verdict": change.get("verdict"),
                "rules": "clausewitz with " + "; ".join(map("=".join, run["changes"].items())),
                **{key: report[key] for key in ("games", "seed", "commander", "revision")},
            }
            found = {
                key: type(value)(row[key]) if value is not None else row[key] or None
                for key, value in expected.items()
            }
            self.assertEqual((found, len(row)), (expected, len(expected)))

    def test_for_excel_it_is_the_same_after_a_byte_order_mark(self):
        self.assertEqual(self.text(*OPENING, "--excel"), "\ufeff" + self.text(*OPENING, "--csv"))

    def test_names_stay_text_in_a_spreadsheet(self):
        for name, cell in {
            "=1+1": "'=1+1",
            "@sum": "'@sum",
            "1/95": "'1/95",
            "TRUE": "'TRUE",
            '"The ""Buffs"", 3rd"': 'The "Buffs", 3rd',
            "95th Rifles": "95th Rifles",
        }.items():
            rows = self.table(self.roster(ROSTER.replace("Guards", name)), "--seed", "007")
            self.assertEqual({row["name"] for row in rows if row["piece"] == "guards"}, {cell})
            self.assertEqual(rows[0]["seed"], "'007")


class Terminal(SimulationTest):
    def test_it_opens_with_the_answer_and_names_its_sources(self):
        opening, sources, *_ = self.text(*COMPARED).split("\n\n")
        title, *answer = opening.splitlines()
        report = self.report(*COMPARED)
        self.assertEqual((title, " ".join(answer)), (report["title"], report["answer"]))
        self.assert_names(title, "Ney", "French", "Wellington", "Allied")
        method, *rules = sources.splitlines()
        self.assert_names(method, 60, "seed s", "standard", f"revision {report['revision']}")
        for line, run in zip(rules, report["runs"], strict=True):
            self.assertIn(run["preset"], line)
            self.assertEqual(dict(re.findall(r"([\w.]+)=(\w+)", line)), run["changes"])

    def test_it_can_be_taken_in_at_a_glance(self):
        for most, arguments in (
            (45, OPENING),
            (45, TRICORNE),
            (45, [*OPENING[:3], "--set", "turns=200"]),
            (30, COMPARED),
            (30, COMPARED[:-2]),
        ):
            lines = self.text(*arguments).splitlines()
            self.assertLessEqual(len(lines), most)
            self.assertLessEqual(max(map(len, lines)), 80)

    def test_it_stays_short_however_many_variants_there_are(self):
        costs, bonuses = ",".join(map(str, range(1, 11))), ",".join(map(str, range(16)))
        few_games = [*OPENING[:-1], 3, "--set", "turns=3", "--sweep", f"adc.cost={costs}"]
        for more, runs in (([], 10), (["--grid", "--sweep", f"order.bonus={bonuses}"], 160)):
            lines = self.text(*few_games, *more).splitlines()
            self.assertLessEqual(len(lines), 42)
            places = re.findall(r"(?m)^ +(\d+)  (\S+)", "\n".join(lines))
            self.assertEqual((places[0][0], places[-1][0]), ("1", str(runs)))
            self.assertIn("baseline", [label for _, label in places])

    def test_a_row_that_repeats_another_is_left_to_full(self):
        opening = ["scattered", "--seed", 1, "--set", "turns=5", "--games", 30]
        repeats = ["Actions used in a game", "Actions in a game", "Have acted by the end"]
        for arguments in (opening, [*opening, "--vs", "clausewitz-early"]):
            short, full = self.text(*arguments), self.text(*arguments, "--full")
            self.assertEqual([each for each in repeats if each in short], [])
            self.assert_names(short, "Have acted by turn 5", "Actions a brigade a turn")
            self.assert_names(full, *repeats)
        self.assert_names(self.text(*OPENING[:3], "--games", 5), *repeats[::2])

    def test_arrivals_are_marked_under_their_turns(self):
        lines = self.text(*OPENING).splitlines()
        marks, axis = next(each for each in pairwise(lines) if "arrivals" in each[0])
        self.assertEqual([axis[at] for at, mark in enumerate(marks) if mark == "^"], ["4", "3"])

    def test_the_table_has_the_figures_of_the_json(self):
        baseline, variant = self.report(*COMPARED)["runs"]
        before = figure(baseline, "acting", "share_by_turn", "french", 2)["value"]
        after = figure(variant, "acting", "share_by_turn", "french", 2)
        value, low, high = (100 * after["difference"][key] for key in ESTIMATE)
        line = re.search("Brigades acting, turn 2 (.*)", self.text(*COMPARED, "--full"))[1]
        self.assertEqual(
            " ".join(line.split()),
            f"{before:.1%} {after['value']:.1%} {value:+.1f} {low:.1f} to {high:.1f} higher",
        )

    def test_zero_has_no_sign(self):
        text = self.text(*OPENING[:-1], 1000, "--vs", "adc.units=off", "--full")
        self.assertNotRegex(text, r"[-+]0\.0+\b")

    def test_columns_are_as_tall_as_their_shares(self):
        (run,) = self.report(*OPENING)["runs"]
        panel = [line.split("│")[1] for line in self.text(*OPENING).splitlines() if "│" in line]
        for turn in range(1, 7):
            eighths = sum(" ▁▂▃▄▅▆▇█".index(line[4 * (turn - 1)]) for line in panel)
            share = figure(run, "acting", "share_by_turn", "french", turn)["value"]
            self.assertAlmostEqual(eighths, share * 8 * len(panel), delta=0.51)

    def test_tricorne_wars_has_a_line_for_each_officer(self):
        (run,) = self.report(*TRICORNE)["runs"]
        text = self.text(*TRICORNE)
        delay = figure(run, "obedience", "mean", "prussia", piece="schwerin")["value"]
        misread = figure(run, "misread", "share", "prussia", piece="schwerin")["value"]
        self.assertRegex(text, f"Prussia +Schwerin +{delay:.2f} +{misread:.1%}")
        self.assertIn("Roll-offs won", text)

    def test_full_adds_the_pieces(self):
        self.assertNotIn("Piré", self.text(*OPENING))
        self.assertIn("Piré", self.text(*OPENING, "--full"))

    def test_a_mean_turn_comes_with_a_caveat_if_it_did_not_always_come(self):
        caveat = "Games reaching objectives"
        self.assertRegex(self.text(*OPENING[:3], "--set", "turns=2"), f"{caveat} +0.0%")
        self.assertNotIn(caveat, self.text(*OPENING[:3], "--games", 20))

    def test_control_characters_do_not_reach_it(self):
        self.assertNotIn("\x1b", self.text("quatre-bras", "--games", 2, "--seed", "\x1b[2J"))


class Html(SimulationTest):
    def page(self, *arguments):
        """The page is well-formed XML too, so a stray tag cannot pass."""
        return ElementTree.fromstring(self.text(*arguments, "--html"))

    def test_it_needs_nothing_else(self):
        for arguments in (COMPARED, TRICORNE, [*OPENING[:-1], 1], [*OPENING, "--set", "turns=1"]):
            page = ElementTree.tostring(self.page(*arguments), "unicode")
            self.assertIn("<svg", page)
            self.assertNotRegex(page, r"<script|<link|src=|href=|url\(|@import|\bnan\b|\binf\b")

    def test_the_headline_has_a_line_within_a_band_for_each_run(self):
        page = self.page(*COMPARED, "--rank", "acting")
        chart = page.find(".//svg")
        self.assertIn("acting", chart.get("aria-label"))
        rules = chart.findall("path[@stroke]")
        levels = [float(re.search(r" ([\d.]+)H", each.get("d"))[1]) for each in rules]

        def shares(shape):
            points = (point.split(",") for point in shape.get("points").split())
            return [(levels[0] - float(y)) / (levels[0] - levels[-1]) for _, y in points]

        for group, run in zip(chart.iter("g"), self.report(*COMPARED)["runs"], strict=True):
            turns = [figure(run, "acting", "share_by_turn", "french", n) for n in range(1, 7)]
            expected = [each[key] for key in ("value", "high") for each in turns]
            expected += [each["low"] for each in reversed(turns)]
            drawn = shares(group.find("polyline")) + shares(group.find("polygon"))
            for one, other in zip(drawn, expected, strict=True):
                self.assertAlmostEqual(one, other, delta=0.001)

    def test_no_chart_of_a_sweep_has_more_than_one_variant(self):
        page = self.page(*OPENING, "--sweep", "adc.cost=1,3,4", "--commander", "standard")
        self.assertEqual({len(each.findall("g")) for each in page.iter("svg")}, {2})
        self.assertEqual(len(page.findall("body/div/div/svg")), 3 * 2)

    def test_arrivals_are_marked(self):
        chart = self.page(*OPENING).find(".//svg")
        (mark,) = chart.findall(".//path[@class='arrival']")
        fourth = list(chart.iter("circle"))[3]
        self.assertTrue(mark.get("d").startswith(f"M{fourth.get('cx')} "))

    def test_a_title_and_names_are_shown_as_text(self):
        names = ["--title", "<u>Why?", "--name", "<u>After", "--base-name", "<u>Before"]
        page = self.page(*COMPARED, *names)
        self.assertIsNone(page.find(".//u"))
        self.assertEqual({page.find(".//title").text, page.find(".//h1").text}, {"<u>Why?"})
        legend = ["".join(each.itertext()) for each in page.findall(".//span[@class='legend']")]
        self.assertEqual(legend[:2], ["<u>Before", "<u>After"])

    def test_names_and_seeds_stay_text(self):
        name = "<b>O'Neill & </td></svg></title>"
        roster = ROSTER.replace("Guards", name).replace("King", name).replace("Blue", name)
        page = self.page(self.roster(roster), "--seed", '"><i>', "--games", 5)
        self.assertEqual([each.tag for each in page.iter() if each.tag in ("b", "i")], [])
        self.assertEqual(page.find(".//h1").text, f"{name} ({name}) against Queen (Red)")
        self.assertIn(name, [each.text for each in page.iter("th")])
        self.assertIn(name, page.find(".//svg").get("aria-label"))
        self.assertIn('seed "><i>, standard commander', page.find(".//p[@class='faint']").text)

    def test_it_carries_its_warnings(self):
        page = self.page(*OPENING, "--set", "adc.cost=100")
        self.assertIn("adc.cost=100", page.find(".//p[@class='warning']").text)


if __name__ == "__main__":
    unittest.main()
