"""galloper simulate: its runs, variants, threads and files."""

import contextlib
import errno
import json
import os
import pty
import resource
import select
import signal
import subprocess
import termios
import time
import unittest
from fractions import Fraction

from simulation import OPENING, ROSTER, TRICORNE, SimulationTest, figure
from support import GALLOPER, environment, run

FORMS = [[], ["--full"], ["--json"], ["--csv"], ["--html"]]


class Runs(SimulationTest):
    def test_any_number_of_threads_gives_the_same_bytes(self):
        for experiment in ([*OPENING, "--vs", "adc.units=off"], TRICORNE):
            for form in FORMS:
                with self.subTest(scenario=experiment[0], form=form):
                    reports = {
                        self.text(*experiment, *form, "--threads", n) for n in (1, 2, 7, 256)
                    }
                    self.assertEqual(len(reports), 1)

    def test_the_seed_and_the_commander_matter(self):
        steps = {
            self.report("quatre-bras", "--games", 20, *choice)["steps"]
            for choice in (["--seed", 1], ["--seed", 2], ["--seed", 1, "--commander", "random"])
        }
        self.assertEqual(len(steps), 3)

    def test_a_fresh_seed_is_named_and_gives_the_report_again(self):
        first = self.report("quatre-bras", "--games", 5)
        self.assertEqual(self.report("quatre-bras", "--games", 5, "--seed", first["seed"]), first)

    def test_a_rate_agrees_with_the_exact_odds(self):
        odds = self.json("odds", "order", "--general", 3, "--brigade", 4, "--distance", "18cm")
        still = ["--set", "pace.foot=0", "--set", "pace.officer=0", "--set", "division.orders="]
        (baseline,) = self.report(self.roster(), "--seed", 1, "--games", 400, *still)["runs"]
        acting = figure(baseline, "acting", "share", "blue")
        self.assertEqual(acting["denominator"], str(400 * 30))
        self.assertLess(acting["low"], Fraction(odds["at_least"]["1"]))
        self.assertGreater(acting["high"], Fraction(odds["at_least"]["1"]))

    def test_rules_under_which_nobody_acts_get_a_warning(self):
        done = run("simulate", *OPENING, "--vs", "order.cost=100;division.cost=100", "--json")
        self.assertEqual(done.returncode, 0)
        self.assertEqual([each["inert"] for each in json.loads(done.stdout)["runs"]], [False, True])
        self.assertRegex(done.stderr, "^galloper: warning: .*order.cost=100.*\n$")

    def test_an_ordinary_run_says_nothing_on_standard_error(self):
        self.assertEqual(run("simulate", *OPENING).stderr, "")


class Variants(SimulationTest):
    def labels(self, *arguments):
        return [each["label"] for each in self.report(*OPENING, *arguments)["runs"][1:]]

    def test_a_variant_is_the_run_that_its_rules_give_alone(self):
        both = self.report(*OPENING, "--vs", "adc.units=off")
        alone = [self.report(*OPENING), self.report(*OPENING, "--set", "adc.units=off")]
        for together, single in zip(both["runs"], alone, strict=True):
            self.assertEqual(
                [{**each, "difference": None} for each in together["figures"]],
                single["runs"][0]["figures"],
            )
        self.assertEqual((both["games"], both["steps"]), (60, sum(one["steps"] for one in alone)))

    def test_each_verdict_follows_from_its_interval(self):
        baseline, variant = self.report(*OPENING, "--vs", "adc.units=off")["runs"]
        verdicts = set()
        for before, after in zip(baseline["figures"], variant["figures"], strict=True):
            change = after["difference"]
            verdicts.add(change["verdict"])
            if change["low"] is None:
                self.assertEqual(change["verdict"], "unknown")
                continue
            self.assertAlmostEqual(change["value"], after["value"] - before["value"], places=6)
            expected = "higher" if change["low"] > 0 else "lower" if change["high"] < 0 else "noise"
            self.assertEqual(change["verdict"], expected)
        self.assertEqual(verdicts, {"higher", "lower", "noise", "unknown"})

    def test_a_change_that_does_nothing_is_identical(self):
        variant = (*OPENING, "--vs", "inertia.steady=0")
        figures = self.report(*variant)["runs"][1]["figures"]
        changes = [each["difference"] for each in figures if each["value"] is not None]
        self.assertEqual({each["identical"] for each in changes}, {True})
        text = self.text(*variant)
        self.assertIn("identical", text)
        self.assertNotRegex(text, "higher|lower")

    def test_ways_to_name_variants(self):
        house = self.folder / "a=b.rules"
        house.write_text("preset = clausewitz\nchits.general = 3\n")
        self.assertEqual(
            self.labels("--vs", "adc.cost=1", "--vs", "adc.units=no; adc.cost=3", "--vs", house),
            ["adc.cost=1", "adc.cost=3; adc.units=off", "chits.general=3"],
        )
        self.assertEqual(self.labels("--vs", "combined"), ["combined with turns=6"])
        self.assertEqual(self.labels("--vs", "adc.cost=2"), ["unchanged"])
        self.assertEqual(self.labels("--vs", "unit=in"), ["unit=in"])

    def test_a_sweep_plays_no_value_twice(self):
        self.assertEqual(self.labels("--sweep", "adc.cost=1,2,3,1"), ["adc.cost=1", "adc.cost=3"])

    def test_a_sweep_of_charts_has_semicolons_between_them(self):
        self.assertEqual(
            self.labels("--sweep", "order.missed=0;2,1/stop;none"),
            ["order.missed=0", "order.missed=2,1/stop"],
        )

    def test_runs_of_other_lengths_are_matched_turn_by_turn(self):
        done = run("simulate", *OPENING, "--vs", "turns=8", "--json")
        self.assert_names(done.stderr, "warning", "turns")
        longer = json.loads(done.stdout)["runs"][1]
        changes = [figure(longer, "draws", "mean_by_turn", "allied", n) for n in (6, 7)]
        self.assertEqual(changes[0]["difference"]["value"], 0)
        self.assertIsNone(changes[1]["difference"])

    def test_runs_of_two_systems_are_compared_in_what_they_share(self):
        tricorne = self.report(*OPENING, "--vs", "tricorne")["runs"][1]
        compared = {each["measure"] for each in tricorne["figures"] if each["difference"]}
        self.assertEqual(compared, {"rolls"})
        for form in FORMS:
            self.assertIn("tricorne", self.text(*OPENING, "--vs", "tricorne", *form))


class Files(SimulationTest):
    def tally(self, name, first, games, *arguments):
        path = self.folder / name
        self.text(*OPENING[:-2], "--first", first, "--games", games, "--tally", path, *arguments)
        return path

    def test_merged_ranges_give_the_report_of_one_whole_run(self):
        variants = ["--sweep", "adc.cost=1,3", "--commander", "both"]
        for name, first, games in [("a", 25, 35), ("b", 0, 1), ("c", 1, 24)]:
            self.tally(name, first, games, *variants)
        files = sorted(self.folder.iterdir())
        self.assertEqual([each.name for each in files[:4]], ["a", "a.1", "a.2", "a.planner"])
        for form in FORMS:
            self.assertEqual(
                self.text("--merge", *files, *form), self.text(*OPENING, *variants, *form)
            )

    def test_a_merge_can_be_written_over_one_of_its_parts(self):
        parts = [self.tally("a", 0, 20), self.tally("b", 20, 40)]
        self.text("--merge", *parts, "--tally", parts[0])
        self.assertEqual(parts[0].read_bytes(), self.tally("whole", 0, 60).read_bytes())

    def test_tallies_that_do_not_belong_together_are_refused(self):
        first = self.tally("first", 0, 10)
        other = self.folder / "other"
        self.refused(1, "game 9", "simulate", "--merge", first, self.tally("other", 9, 5))
        for cause, arguments in {
            "seed": ["quatre-bras", "--seed", "t"],
            "scenario": ["scattered", "--seed", "s"],
            "commander": ["quatre-bras", "--seed", "s", "--commander", "random"],
        }.items():
            self.text(*arguments, "--games", 2, "--tally", other, "--force")
            self.refused(1, f"different {cause}", "simulate", "--merge", first, other)
        other.write_bytes(first.read_bytes()[:-200])
        self.refused(1, str(other), "simulate", "--merge", first, other)

    def test_a_seed_is_never_taken_for_one_that_looks_like_it(self):
        files = self.folder / "tab", self.folder / "space"
        for path, seed in zip(files, ("a\tb", "a b"), strict=True):
            arguments = ["quatre-bras", "--games", 2, "--seed", seed]
            self.assertEqual(self.report(*arguments, "--tally", path)["seed"], seed)
            self.assertEqual("seed a b" in self.text(*arguments), seed == "a b")
        self.refused(1, "different seed", "simulate", "--merge", *files)

    def test_a_saved_game_is_the_one_that_was_tallied(self):
        path = self.folder / "game"
        experiment = [*OPENING[:-2], "--vs", "adc.cost=1"]
        files = [str(path), f"{path}.1"]
        self.assertEqual(
            self.report(*experiment, "--game", 17, "--save", path),
            {"game": "17", "seed": "s", "files": files},
        )
        runs = self.report(*experiment, "--first", 17, "--games", 1)["runs"]
        for file, tallied in zip(files, runs, strict=True):
            blunders = sum(
                figure(tallied, "blunders", "mean", side)["value"] for side in ("french", "allied")
            )
            steps = self.json("replay", file)["log"]
            self.assertEqual(len(steps), tallied["steps"])
            kinds = [event["kind"] for step in steps for event in step["events"]]
            self.assertEqual(kinds.count("blunder"), blunders)

    def test_the_scenario_is_never_written_over(self):
        path = self.roster()
        for output in (["--tally", path], ["--game", 0, "--save", path]):
            self.refused(1, (path, "inputs"), "simulate", path, "--seed", 1, *output)
        self.assertEqual(path.read_text(), ROSTER)

    def test_no_other_file_is_written_over_unasked(self):
        part = self.tally("part", 0, 2)
        for arguments in (
            [*OPENING, "--tally"],
            [*OPENING[:-2], "--game", 0, "--save"],
            ["--merge", part, "--tally"],
        ):
            evening = self.file("evening.txt", "a game")
            self.refused(1, "--force", "simulate", *arguments, evening)
            self.assertEqual(evening.read_text(), "a game")
            self.text(*arguments, evening, "--force")
            self.assertTrue(evening.read_text("utf-8").startswith("galloper "))

    def test_a_variant_that_set_cancels_gets_a_warning(self):
        cheap = self.file("cheap.txt", "adc.cost = 1")
        done = run("simulate", *OPENING, "--set", "adc.cost=3", "--vs", cheap)
        self.assert_names(done.stderr, "warning", "baseline", "--set")

    def test_a_tally_that_cannot_be_written_is_refused_before_any_game(self):
        (self.folder / "tally.1").mkdir()
        endless = [*OPENING[:-1], 10**12, "--vs", "adc.cost=1", "--force", "--tally"]
        self.refused(1, "missing", "simulate", *endless, self.folder / "missing" / "tally")
        self.refused(1, "tally.1", "simulate", *endless, self.folder / "tally")
        self.assertEqual([path.name for path in self.folder.iterdir()], ["tally.1"])

    def test_the_report_survives_a_tally_that_does_not_fit(self):
        done = run(
            *("simulate", *OPENING, "--tally", self.folder / "tally"),
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        )
        self.assertEqual((done.returncode, done.stdout), (1, self.text(*OPENING)))
        self.assertIn(os.strerror(errno.EFBIG), done.stderr)


class LongRuns(SimulationTest):
    def test_progress_shows_on_a_terminal_and_ctrl_c_reports_the_games_finished(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        tally = self.folder / "tally"
        command = [GALLOPER, "simulate", *OPENING[:-1], str(10**12), "--vs", "adc.cost=1"]
        with subprocess.Popen(
            [*command, "--threads", "2", "--tally", tally, "--json"],
            stdout=subprocess.PIPE,
            stderr=terminal,
            env=environment(),
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            os.close(terminal)
            try:
                shown = b""
                while b"Ctrl-C" not in shown and select.select([screen], [], [], 60)[0]:
                    shown += os.read(screen, 4096)
                process.send_signal(signal.SIGINT)
                report = json.loads(process.communicate(timeout=60)[0])
            finally:
                process.kill()
        with contextlib.suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more

        self.assertEqual(process.returncode, 130)
        self.assertRegex(shown, rb"\r[\d,]+ of 1,000,000,000,000 games \(0%\)")
        self.assertIn(f" {report['games']:,} games".encode(), shown)
        self.assertTrue(report["interrupted"])
        self.assertEqual([each["games"] for each in report["runs"]], [report["games"]] * 2)
        self.assertEqual(self.report("--merge", tally, f"{tally}.1")["runs"], report["runs"])

    def playing(self, inherited, *arguments):
        """A run that has begun to show its progress, and both ends of its terminal."""
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        process = subprocess.Popen(
            [GALLOPER, "simulate", *arguments, "--games", str(10**12), "--threads", "1"],
            stdout=subprocess.DEVNULL,
            stderr=terminal,
            env=environment(),
            preexec_fn=lambda: signal.signal(signal.SIGINT, inherited),
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        self.addCleanup(os.close, terminal)
        self.await_progress(screen, 1)
        return process, screen, terminal

    def await_progress(self, screen, times):
        shown = b""
        while shown.count(b"%)") < times:
            self.assertTrue(select.select([screen], [], [], 60)[0])
            shown += os.read(screen, 4096)

    def test_ctrl_c_stays_ignored_if_it_was(self):
        process, screen, _ = self.playing(signal.SIG_IGN, *OPENING[:-2])
        process.send_signal(signal.SIGINT)
        self.await_progress(screen, 3)
        self.assertIsNone(process.poll())

    def test_a_second_ctrl_c_ends_it_at_once(self):
        process, _, terminal = self.playing(signal.SIG_DFL, *OPENING[:-2])
        # With its terminal stopped, the command cannot finish of its own accord.
        termios.tcflow(terminal, termios.TCOOFF)
        process.send_signal(signal.SIGINT)
        time.sleep(0.3)
        self.assertIsNone(process.poll())
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(60), -signal.SIGINT)


class Refusals(SimulationTest):
    def test_each_names_its_cause(self):
        many = ",".join(map(str, range(3, 35)))
        for status, cause, line in [
            (1, "no positions", "tape"),
            (1, "turns = 0", "quatre-bras --set turns=0"),
            (1, "turns=0: ", "quatre-bras --vs turns=0"),
            (1, "order.blunder=12: ", "quatre-bras --vs order.blunder=12"),
            (1, "adc.units", "quatre-bras --vs adc.unit=off"),
            (1, "nowhere.rules", "quatre-bras --vs nowhere.rules"),
            (1, "two presets", "quatre-bras --vs combined;clausewitz-early"),
            (1, "two rules files", "quatre-bras --vs a.rules;b.rules"),
            (1, "two rosters", "quatre-bras --vs a.csv;b.csv"),
            (1, "--sweep", "quatre-bras --sweep adc.cost=1,none"),
            (1, "at most 31 variants", f"quatre-bras --sweep adc.cost={many}"),
            (1, "--games", "quatre-bras --games 0"),
            (1, "--threads", "quatre-bras --threads 0"),
            (1, "--first", f"quatre-bras --first {2**64 - 1}"),
            (1, "standard", "quatre-bras --commander bold"),
            (1, "waterloo", "waterloo"),
            (1, "both", "quatre-bras --commander host"),
            (1, ("--rank", "pips", "first_action"), "quatre-bras --rank pips"),
            (1, ("--svg", "pips", "first_action"), f"quatre-bras --svg pips --games {10**12}"),
            (2, "--html", "quatre-bras --svg acting --html"),
            (1, "at most 256", f"quatre-bras --grid --sweep adc.cost={many} --sweep turns={many}"),
            (2, "--sweep", "quatre-bras --grid"),
            (2, "different settings", "quatre-bras --grid --sweep turns=1,2 --sweep turns=3"),
            (2, ("Mine", "--base-name"), "quatre-bras --name Mine"),
            (2, "--vs takes", "quatre-bras --vs ;"),
            (2, "KEY=A,B,C", "quatre-bras --sweep adc.cost"),
            (2, "--csv", "quatre-bras --json --csv"),
            (2, "standard output", "quatre-bras --html page.html"),
            (2, "go together", "quatre-bras --game 3"),
            (2, "--merge", "--merge tally"),
        ]:
            with self.subTest(line):
                self.refused(status, cause, "simulate", "--seed", 1, *line.split())


if __name__ == "__main__":
    unittest.main()
