"""galloper simulate: both commanders, pairing, other rosters and grids."""

import csv
import io
import json
import re
import unittest
from pathlib import Path
from xml.etree import ElementTree

from simulation import OPENING, ROSTER, TRICORNE, SimulationTest, figure, together
from support import figures_in, run

BOTH = ["--commander", "both"]
BY_ACTING = ["--rank", "acting"]
FORMS = [[], ["--full"], ["--json"], ["--csv"], ["--html", "--full"]]
OLD_TALLY = Path(__file__).parents[1] / "data" / "1.0" / "clausewitz.tally"


class Commanders(SimulationTest):
    VARIANT = (*OPENING, "--vs", "adc.units=off;order.free=20cm;order.step=1mm")

    def test_people_get_both_and_programs_get_the_standard_one(self):
        for form in ([], ["--html"]):
            self.assertEqual(
                self.text(*self.VARIANT, *form), self.text(*self.VARIANT, *form, *BOTH)
            )
        for form in (["--json"], ["--csv"], ["--tally", self.folder / "tally", "--force"]):
            self.assertEqual(
                self.text(*self.VARIANT, *form),
                self.text(*self.VARIANT, *form, "--commander", "standard"),
            )

    def test_a_planner_with_nothing_to_send_is_explained(self):
        variant = ("simulate", *TRICORNE, "--vs", "inertia.steady=2")
        self.assertRegex(run(*variant).stderr, r"^galloper: warning: .*inertia.opening=on.*\n$")
        self.assertEqual(run(*variant, "--commander", "planner").stderr, run(*variant).stderr)
        self.assertEqual(run(*variant, "--set", "inertia.opening=on").stderr, "")

    def test_he_has_no_empty_charts(self):
        variant = (*TRICORNE, "--vs", "inertia.steady=2")
        delays = self.text(*variant, "--full").partition("Orders obeyed, by")[2].split("\n\n")[0]
        self.assertEqual(re.findall(r"(standard|planner) │", delays), ["standard"] * 2)
        shown = self.text(*variant, "--html").partition("<details")[0]
        self.assertEqual(re.findall(r", (\w+)</h3>", shown), ["standard"] * 2)

    def test_each_commanders_figures_are_those_that_he_gives_alone(self):
        def figures(runs):
            return re.sub(r'"conclusion": "\w+", "judged_by": "?\w+"?', "", json.dumps(runs))

        report = self.report(*self.VARIANT, *BOTH)
        for name, runs in (("standard", report["runs"]), ("planner", report["planner"]["runs"])):
            alone = self.report(*self.VARIANT, "--commander", name)
            self.assertEqual(figures(runs), figures(alone["runs"]))

    def test_a_conclusion_has_a_direction_only_where_they_agree(self):
        report = self.report(*self.VARIANT, *BOTH)
        standard, planner = (each["runs"][1]["figures"] for each in (report, report["planner"]))
        seen = set()
        for one, other in zip(standard, planner, strict=True):
            changes = one["difference"], other["difference"]
            judges = [each for each in changes if each["verdict"] != "unknown"] or changes
            verdicts = {each["verdict"] for each in judges}
            expected = min(verdicts)
            if len(verdicts) > 1 and verdicts & {"higher", "lower"}:
                expected = "depends"
            expected = "identical" if all(each["identical"] for each in judges) else expected
            self.assertEqual({each["conclusion"] for each in changes}, {expected})
            seen.add(expected)
        self.assertEqual(seen, {"higher", "lower", "noise", "depends", "identical", "unknown"})

    def test_the_answer_and_the_table_give_both_figures(self):
        report = self.report(*self.VARIANT, *BOTH, *BY_ACTING)
        shares = [
            f"{together(each, 'acting', 'share')['value']:.1%}"
            for played in (report, report["planner"])
            for each in played["runs"]
        ]
        self.assertEqual(re.findall(r"[\d.]+%", report["answer"]), shares)
        line = re.search("Brigades acting, in all (.*)", self.text(*self.VARIANT))[1]
        self.assertEqual(line.split()[:4], shares)

    def test_a_commander_who_gives_no_cases_hides_nothing_that_the_other_finds(self):
        sweep = [*TRICORNE, "--set", "turns=9", "--sweep", "inertia.fail=3,4"]
        sweep += ["--vs", "inertia.opening=on"]
        report, alone = self.report(*sweep, *BOTH), self.report(*sweep)
        planned = together(report["planner"]["runs"][2], "obedience", "mean")
        self.assertEqual((planned["value"], planned["difference"]["conclusion"]), (None, "higher"))
        self.assertEqual(report["ranking"], alone["ranking"])

    def test_a_commander_with_no_cases_has_no_say_and_every_form_names_the_other(self):
        variant = (*TRICORNE, "--vs", "inertia.careful=3", *BOTH)
        report = self.report(*variant)
        for played in (report, report["planner"]):
            changes = [
                together(played["runs"][1], measure, "mean")["difference"]
                for measure in ("obedience", "rolls")
            ]
            self.assertEqual(
                [(each["conclusion"], each["judged_by"]) for each in changes],
                [("lower", "standard"), ("depends", "both")],
            )
        self.assertRegex(report["answer"], r"^[^:]* lower: .* standard .* planner ")
        rows = csv.DictReader(io.StringIO(self.text(*variant, "--csv")))
        self.assertEqual(
            {
                (row["conclusion"], row["judged_by"])
                for row in rows
                if (row["measure"], row["shape"], row["piece"])
                == ("obedience", "mean", "kalckstein")
            },
            {("", ""), ("lower", "standard")},
        )
        for form in ([], ["--html"]):
            self.assertIn("lower (standard)", self.text(*variant, *form))
        self.assertLessEqual(max(map(len, self.text(*variant).splitlines())), 80)

    def test_the_csv_has_rows_for_each_and_never_a_third_side(self):
        rows = list(csv.DictReader(io.StringIO(self.text(*self.VARIANT, *BOTH, "--csv"))))
        self.assertEqual({row["commander"] for row in rows}, {"standard", "planner"})
        self.assertEqual({row["side"] for row in rows}, {"french", "allied"})
        self.assertIn("identical", {row["conclusion"] for row in rows})

    def test_each_has_his_own_files(self):
        path = self.folder / "game"
        saved = self.report(*OPENING[:-2], "--vs", "adc.cost=1", *BOTH, "--game", 0, "--save", path)
        self.assertEqual(
            saved["files"], [f"{path}{end}" for end in ("", ".1", ".planner", ".planner.1")]
        )

    def test_a_merge_takes_the_planner_alone_but_not_half_of_both(self):
        path = self.folder / "tally"
        self.text(*self.VARIANT, *BOTH, "--tally", path)
        self.assertEqual(
            self.text("--merge", f"{path}.planner", f"{path}.planner.1"),
            self.text(*self.VARIANT, "--commander", "planner"),
        )
        self.refused(1, "variant 1", "simulate", "--merge", path, f"{path}.1", f"{path}.planner")


class OthersTallies(SimulationTest):
    def tally(self, name, *options):
        self.text(*OPENING[:-2], *options, "--tally", self.folder / name)
        return self.folder / name

    def test_a_variant_may_have_the_same_rules_and_another_commander(self):
        base = self.tally("base", "--games", 40)
        parts = [
            self.tally(str(first), "--commander", "random", "--first", first, "--games", 20)
            for first in (0, 20)
        ]
        self.refused(1, "--vs", "simulate", "--merge", base, *parts)
        compared = ["--merge", base, "--vs", ";".join(map(str, parts)), "--name", "chance"]
        runs = self.report(*compared)["runs"]
        self.assertEqual([each["commander"] for each in runs], ["standard", "random"])
        change = together(runs[1], "acting", "share")["difference"]
        self.assertEqual((change["paired"], change["verdict"]), (True, "lower"))
        self.assertRegex(
            self.text(*compared),
            r"seed s\nBaseline: .*, standard .*\nVariant \(chance\): .*, random commander",
        )
        rows = csv.DictReader(io.StringIO(self.text(*compared, "--csv")))
        self.assertEqual(
            {(row["run"], row["commander"]) for row in rows},
            {("baseline", "standard"), ("chance", "random")},
        )

    def test_its_games_may_be_the_baselines_own(self):
        base = self.tally("base", "--games", 20)
        self.assertIn("identical", self.report("--merge", base, "--vs", base)["answer"])

    def test_one_that_cannot_serve_says_why(self):
        base = self.tally("base", "--games", 5, *BOTH)
        for status, cause, *rest in (
            (2, "tally files", "--vs", "adc.cost=1"),
            (2, "tally files", "--vs", ""),
            (1, "different seed", "--vs", OLD_TALLY),
            (1, "counted twice", "--vs", f"{base};{base}"),
            (1, "have both", f"{base}.planner", "--vs", base),
        ):
            self.refused(status, cause, "simulate", "--merge", base, *rest)


class Answers(SimulationTest):
    def test_what_depends_on_play_is_told_for_each_commander(self):
        report = self.report(*TRICORNE, "--vs", "inertia.fail=3", "--rank", "rolls", *BOTH)
        before, after, planned, unchanged = (
            f"{together(each, 'rolls', 'mean')['value']:.1f}"
            for played in (report, report["planner"])
            for each in played["runs"]
        )
        self.assertEqual(planned, unchanged)
        self.assertEqual(
            re.findall(r"standard|planner|\d+\.\d", report["answer"])[:5],
            ["standard", before, after, "planner", planned],
        )

    def test_a_commander_with_no_cases_is_named_once(self):
        for variants in ([], ["--sweep", "inertia.fail=3,4"]):
            report = self.report(*TRICORNE, *variants, *BOTH)
            delay = together(report["runs"][0], "obedience", "mean")["value"]
            self.assertIn(f"{delay:.2f} (standard)", report["answer"])
            self.assertEqual(report["answer"].count("planner"), 1)

    def test_a_variant_is_singled_out_only_if_it_is_seen_to_differ(self):
        for sweep, singled_out, words in (
            ("adc.cost=1,3", ["adc.cost=1", "adc.cost=3"], ["higher", "greatest", "least"]),
            ("adc.cost=3,5,4", ["adc.cost=5"], ["lower", "all 3", "least"]),
            ("inertia.steady=1,2", [], ["identical"]),
        ):
            answer = self.report(*OPENING, "--sweep", sweep, *BOTH, *BY_ACTING)["answer"]
            self.assertEqual(re.findall(r"[\w.]+=\d", answer), singled_out)
            self.assert_names(answer, *words)

    def test_any_measure_can_lead_the_answer(self):
        for games, measure, shape, form, noun in (
            (OPENING, "acted", "share", ".1%", "brigades"),
            (OPENING, "rolls", "mean", ".2f", "rolls"),
            (TRICORNE, "misread", "share", ".1%", "misread"),
        ):
            report = self.report(*games, "--rank", measure, *BOTH)
            value = together(report["runs"][0], measure, shape)["value"]
            self.assertEqual(figures_in(report["answer"])[0], format(value, form))
            self.assertIn(noun, report["answer"])


class Headlines(SimulationTest):
    FELT = (("brigade_actions", "mean"), ("acting", "share"), ("first_action", "mean"))
    SCATTERED = ("scattered", "--seed", 1, "--set", "turns=5", "--games", 60)

    def test_it_is_the_felt_figure_that_moved_most(self):
        for variant, measure, words in (
            ("order.target=-20", "brigade_actions", "actions that a brigade gets in a turn"),
            ("adc.move=5cm;order.bonus=0", None, ""),
            ("adc.cost=3", None, ""),
            ("inertia.steady=0", "acting", "brigades acting"),
        ):
            report = self.report(*self.SCATTERED, "--vs", variant)
            sizes = {}
            for felt, shape in self.FELT:
                before, after = (together(each, felt, shape) for each in report["runs"])
                if after["difference"]["verdict"] in ("higher", "lower"):
                    larger = max(before["value"], after["value"])
                    sizes[felt] = abs(after["difference"]["value"]) / larger
            self.assertEqual(report["headline"], max(sizes, key=sizes.get, default="acting"))
            self.assertEqual(report["headline"], measure or report["headline"])
            self.assertIn(words, report["answer"].partition(":")[0])

    def test_a_mean_says_by_how_much(self):
        report = self.report(*self.SCATTERED, "--vs", "order.target=-20")
        before, after = (together(x, "brigade_actions", "mean")["value"] for x in report["runs"])
        self.assertIn(
            f"is {after / before - 1:.0%} higher: from {before:.2f} to {after:.2f}.",
            report["answer"],
        )

    def test_bookkeeping_stays_out_of_the_answer(self):
        report = self.report(*self.SCATTERED, "--vs", "clausewitz-early")
        discarded = together(report["runs"][1], "discarded", "mean")["difference"]
        self.assertEqual(discarded["verdict"], "higher")
        self.assertNotRegex(report["answer"], "discarded|idle|lapsed")

    def test_first_turns_and_roll_offs_can_be_ranked_by(self):
        sweep = (*OPENING[:-1], 20, "--rules", "combined", "--sweep", "adc.cost=1,3")
        for measure in ("first_action", "first_objective", "activated", "rolloffs"):
            report = self.report(*sweep, "--rank", measure)
            runs = [report["runs"][each] for each in report["ranking"]]
            if measure == "rolloffs":
                values = [figure(each, measure, "share", "french")["value"] for each in runs]
            else:
                values = [together(each, measure, "mean")["value"] for each in runs]
            self.assertEqual((report["headline"], values), (measure, sorted(values, reverse=True)))


class Pairs(SimulationTest):
    def test_what_moved_comes_first(self):
        text = self.text(*OPENING, "--vs", "order.blunder=4", "--commander", "standard")
        table = text.partition("Both sides")[2].partition("\n\n")[0]
        moved = [bool(re.search("higher|lower", line)) for line in table.splitlines()[1:]]
        self.assertEqual(moved, sorted(moved, reverse=True))
        self.assertRegex(table, "Blunders in a game .* higher")

    def test_a_full_report_of_one_run_has_both_sides_together(self):
        used = together(self.report(*OPENING)["runs"][0], "used", "mean")["value"]
        table = self.text(*OPENING, "--full").partition("Both sides")[2]
        self.assertRegex(table, f"Actions used in a game +{used:.1f} ")

    def test_no_interval_looks_empty(self):
        text = self.text("scattered", "--seed", 16, "--set", "turns=3", "--games", 5000, "--full")
        ends = re.findall(r"([\d.]+) to ([\d.]+)", text)
        self.assertGreater(len(ends), 50)
        self.assertEqual([each for each in ends if each[0] == each[1]], [])

    def test_runs_with_other_games_are_compared_unpaired_and_say_so(self):
        files = self.folder / "a", self.folder / "b"
        self.text(*OPENING, "--tally", files[0])
        self.text(*OPENING, "--set", "adc.cost=1", "--first", 60, "--tally", files[1])
        done = run("simulate", "--merge", *files, "--json")
        self.assertIn("unpaired", done.stderr)
        change = together(json.loads(done.stdout)["runs"][1], "acting", "share")["difference"]
        self.assertEqual((change["paired"], change["verdict"]), (False, "higher"))

    def test_a_tally_of_the_first_release_lacks_the_later_figures(self):
        (old,) = self.report("--merge", OLD_TALLY)["runs"]
        self.assertEqual(old["together"], [])
        self.assertFalse({"acted", "used"} & {each["measure"] for each in old["figures"]})
        for form in FORMS:
            self.assertNotIn("Have acted", self.text("--merge", OLD_TALLY, *form))

    def test_an_old_mean_delay_is_marked_and_not_compared_with_a_new_one(self):
        old, new = (OLD_TALLY.parents[1] / release / "host.tally" for release in ("1.1", "1.2"))
        self.refused(1, "before Galloper 1.2", "simulate", "--merge", old, new)
        done = run("simulate", "--merge", old, "--vs", new, "--json")
        self.assertIn("before Galloper 1.2", done.stderr)
        runs = json.loads(done.stdout)["runs"]
        delays = [together(each, "obedience", "mean") for each in runs]
        self.assertEqual(
            [(x["last"], x["difference"]) for x in delays], [(True, None), (False, None)]
        )
        self.assertEqual(
            together(runs[1], "rolls", "mean")["difference"]["conclusion"], "identical"
        )
        self.assertIn(f"{delays[0]['value']:.2f}+", self.text("--merge", old))


class Rosters(SimulationTest):
    def setUp(self):
        super().setUp()
        head, king, guards, queen, horse, hill = ROSTER.splitlines()
        recruits = "Blue,recruits,Recruits,king,foot,4,,9cm,0"
        self.other = self.file(
            "other.csv", "\n".join([head, queen, horse, king, recruits, guards, hill])
        )
        self.experiment = [self.roster(), "--seed", 1, "--set", "turns=4", "--games", 40]

    def test_sides_and_pieces_are_matched_by_their_ids(self):
        report = self.report(*self.experiment, "--vs", f"{self.other};adc.cost=1")
        variant = report["runs"][1]
        (alone,) = self.report(self.other, *self.experiment[1:], "--set", "adc.cost=1")["runs"]
        self.assertCountEqual(
            [str({**each, "difference": None}) for each in variant["figures"]],
            map(str, alone["figures"]),
        )
        self.assertEqual(variant["label"], f"{self.other}; adc.cost=1")
        self.assertEqual(report["pieces"]["recruits"], "Recruits")
        for piece, is_compared in (("guards", True), ("recruits", False)):
            change = figure(variant, "activated", "share", "blue", piece=piece)["difference"]
            self.assertEqual(change is not None, is_compared)

    def test_their_tallies_merge(self):
        path = self.folder / "tally"
        whole = [*self.experiment, "--vs", self.other, *BOTH, "--name", "More foot"]
        self.text(*whole, "--tally", path)
        for form in FORMS:
            self.assertEqual(
                self.text("--merge", *sorted(self.folder.glob("tally*")), *whole[-2:], *form),
                self.text(*whole, *form).replace(str(self.other), "roster 2"),
            )

    def test_one_that_cannot_serve_says_why(self):
        for cause, text in (
            ("same two sides", ROSTER.replace("Red", "Green")),
            ("bad.csv", ROSTER.replace("foot,4", "foot,nine")),
        ):
            self.refused(1, cause, "simulate", *self.experiment, "--vs", self.file("bad.csv", text))
        variant = ["--vs", f"adc.cost=1;{self.other}", "--tally", self.other, "--force"]
        self.refused(1, (self.other, "inputs"), "simulate", *self.experiment, *variant)


class Grids(SimulationTest):
    GRID = (*OPENING, "--grid", "--sweep", "adc.cost=3,1,2", "--sweep", "chits.general=3,5")

    def test_it_crosses_the_sweeps_and_ranks_them(self):
        for measure, shape, option in (
            ("acting", "share", BY_ACTING),
            ("draws", "mean", ["--rank", "draws"]),
        ):
            report = self.report(*self.GRID, *option)
            runs = report["runs"]
            self.assertCountEqual(
                [
                    (each["changes"].get("adc.cost"), each["changes"].get("chits.general"))
                    for each in runs
                ],
                [(cost, chits) for cost in ("1", None, "3") for chits in ("3", None)],
            )
            values = [together(runs[i], measure, shape)["value"] for i in report["ranking"]]
            self.assertEqual(values, sorted(values, reverse=True))
            text = self.text(*self.GRID, *option, "--commander", "standard")
            self.assertEqual(
                re.findall(r"(?m)^  \d  (.*?)  ", text),
                [runs[i]["label"] for i in report["ranking"]],
            )

    def test_runs_in_which_nobody_acts_do_not_drown_it_in_warnings(self):
        done = run("simulate", *OPENING, "--grid", "--sweep", "adc.cost=6,7,8,9,10", "--json")
        *named, rest = done.stderr.splitlines()
        self.assertEqual((len(named), re.findall(r"\d+", rest)), (3, ["2"]))

    def test_the_heat_map_is_turned_to_fit_a_narrow_page(self):
        many = ",".join(map(str, range(1, 13)))
        for sweeps in (
            [f"adc.actions={many}", "order.bonus=1,2"],
            ["adc.cost=1,2", f"order.bonus={many}"],
        ):
            grid = ["--grid", *(f"--sweep={each}" for each in sweeps)]
            page = self.text(*OPENING[:-1], 2, *grid, "--commander", "standard", "--html")
            rows = ElementTree.fromstring(page).find(".//table[@class='heat']/tbody")
            self.assertEqual([len(row.findall("td")) for row in rows], [2] * 12)

    def test_each_square_of_the_heat_map_has_its_runs_figure(self):
        report = self.report(*self.GRID, *BOTH)
        page = ElementTree.fromstring(self.text(*self.GRID, *BY_ACTING, "--html"))
        maps = page.findall(".//table[@class='heat']")
        for table, played in zip(maps, (report, report["planner"]), strict=True):
            keys, columns = ([each.text for each in row] for row in table.find("thead"))
            shown = {
                frozenset(zip(keys, (row[0].text, column), strict=True)): square.text
                for row in table.find("tbody")
                for column, square in zip(columns, row[1:], strict=True)
            }
            usual = {"adc.cost": "2", "chits.general": "5"}
            expected = {
                frozenset((key, each["changes"].get(key, usual[key])) for key in usual): (
                    f"{together(each, 'acting', 'share')['value']:.1%}"
                )
                for each in played["runs"]
            }
            self.assertEqual((shown, columns), (expected, sorted(columns)))


if __name__ == "__main__":
    unittest.main()
