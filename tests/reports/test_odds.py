"""galloper odds."""

import csv
import itertools
import unittest
from fractions import Fraction

from support import DATA, CommandTest, figures_in, rows

ORDER = "order --general 3 --brigade 4 --distance 18cm"
CAREFUL = "obeyed --personality careful --initiative 1 --order attack"


class OddsTest(CommandTest):
    def odds(self, line):
        return self.json("odds", *line.split())

    def lines(self, line):
        """The text, with the spaces in each line closed up."""
        return [" ".join(each.split()) for each in self.output("odds", *line.split()).splitlines()]

    def csv(self, line):
        return list(csv.DictReader(self.output("odds", *line.split(), "--csv").splitlines()))


class OneRoll(OddsTest):
    def test_the_vectors_hold_in_json_and_in_bars(self):
        vectors = rows(DATA / "vectors/odds.jsonl")
        self.assertEqual(len(vectors), 76)
        for vector in vectors:
            with self.subTest(vector["args"]):
                self.assertEqual(self.odds(vector["args"])["odds"], vector["odds"])
                bars = [line.split() for line in self.lines(vector["args"])[2:]]
                self.assertEqual({bar[0]: bar[2] for bar in bars if "%" in bar[1]}, vector["odds"])

    def test_json_keys(self):
        self.assertEqual(
            self.odds("pips --initiative 2"),
            {
                "roll": "pips",
                "initiative": 2,
                "odds": {"1": "1/12", "2": "1/12", "3": "1/12", "4": "1/4", "5": "1/4", "6": "1/4"},
                "at_least": {
                    "1": "1/1",
                    "2": "11/12",
                    "3": "5/6",
                    "4": "3/4",
                    "5": "1/2",
                    "6": "1/4",
                },
                "mean": "17/4",
                "rerolls": 1,
                "need": None,
                "policy": [{"rerolls": 1, "reroll_up_to": 3}],
            },
        )

    def test_names_have_no_mean(self):
        self.assertEqual(list(self.odds("personality")), ["roll", "odds"])
        self.assertNotIn("at least", self.lines("personality")[1])

    def test_bars_are_in_proportion(self):
        self.assertEqual(
            self.lines("initiative")[2:5],
            [
                f"1 55.6% 5/9 {'█' * 24} 100.0% 1/1",
                f"2 33.3% 1/3 {'█' * 14}▍ 44.4% 4/9",
                f"3 11.1% 1/9 {'█' * 4}▊ 11.1% 1/9",
            ],
        )

    def test_house_rules_count(self):
        odds = self.odds(f"{ORDER} --set order.blunder=4 --set order.bonus=3")["odds"]
        self.assertEqual((odds["blunder"], odds["8"]), ("1/6", "1/36"))


class Rerolls(OddsTest):
    def test_the_policy_depends_on_the_rerolls_left_and_on_the_need(self):
        def policy(line):
            return [(each["rerolls"], each["reroll_up_to"]) for each in self.odds(line)["policy"]]

        self.assertEqual(policy("pips --initiative 3"), [(2, 4), (1, 3)])
        self.assertEqual(policy("pips --initiative 3 --need 3"), [(2, 2), (1, 2)])
        self.assertEqual(policy("pips --initiative 2 --need 1"), [(1, None)])
        self.assertEqual(policy(ORDER), [])
        self.assertEqual(policy(f"{ORDER} --rerolls 1"), [(1, 2)])
        told = [figures_in(line) for line in self.lines("pips --initiative 3")[-2:]]
        self.assertEqual(told, [["2", "1", "4"], ["1", "1", "3"]])

    def test_advice(self):
        for line, expected in {
            "pips --initiative 3 --dice 4": (True, "4/1", "17/4"),
            "pips --initiative 3 --dice 4 --rerolls 1": (False, "4/1", "7/2"),
            "pips --initiative 2 --dice 4 --need 5": (True, "0/1", "1/3"),
            f"{ORDER} --dice 2,3": (True, "1/1", "103/36"),
            f"{ORDER} --dice 1,1": (False, "0/1", "103/36"),
        }.items():
            with self.subTest(line):
                advice = self.odds(line)["advice"]
                self.assertEqual(list(advice), ["in_hand", "reroll", "if_kept", "if_rerolled"])
                self.assertEqual(tuple(advice.values())[1:], expected)

    def test_advice_in_words_has_both_means(self):
        told = self.lines("pips --initiative 3 --dice 4")[-1]
        self.assertEqual(figures_in(told), ["4", "4.25", "17/4"])


class Obedience(OddsTest):
    def test_json_keys_and_a_ride_of_two_turns(self):
        self.assertEqual(
            self.odds(f"{CAREFUL} --rules tricorne --distance 30in --turns 3"),
            {
                "roll": "obeyed",
                "initiative": 1,
                "personality": "careful",
                "order": "attack",
                "current": None,
                "sender": None,
                "distance": 762000,
                "then": [],
                "mean_delay": "3/1",
                "within": [
                    {"turns": 1, "delay": 0, "acted": "0/1", "as_written": "0/1"},
                    {"turns": 2, "delay": 1, "acted": "1/3", "as_written": "2/9"},
                    {"turns": 3, "delay": 2, "acted": "5/9", "as_written": "10/27"},
                ],
            },
        )

    def test_the_current_order_and_the_sender_count(self):
        lines = self.lines(
            "obeyed --personality political --initiative 1 --order attack --current hold"
            " --sender political --set inertia.hold=1"
        )
        self.assertEqual(len(lines), 2 + 5 + 1)
        self.assertRegex(lines[2], r"^0 \D+ 66.7% 2/3 █+. 22.2% 2/9$")

    def test_the_ride_is_at_the_pace_of_tricorne_wars_unless_other_rules_are_given(self):
        far = f"{CAREFUL} --distance 60in --turns 3"
        self.assertEqual(self.odds(far)["within"][-1]["acted"], "1/3")
        self.assertEqual(self.odds(f"{far} --rules clausewitz")["within"][-1]["acted"], "0/1")
        runs = self.odds(f"{far} --vs inertia.careful=3")["runs"]
        self.assertEqual([run["within"][-1]["acted"] for run in runs], ["1/3", "2/3"])
        self.assertEqual(self.odds(f"{CAREFUL} --distance 60")["distance"], 60 * 25400)

    def test_the_turn_of_dispatch_is_a_delay_of_0_in_every_form(self):
        three = f"{CAREFUL} --turns 3"
        self.assertEqual([line.split()[0] for line in self.lines(three)[2:-1]], ["0", "1", "2"])
        self.assertEqual([row["delay"] for row in self.csv(three)], ["0", "1", "2"] * 2 + [""])
        self.assertRegex(self.lines(f"{three} --vs tricorne-2008")[-2], r"^\D+ 2 \D+ 46.9% ")
        self.assertRegex(self.lines("obeyed --order attack --table --turns 3")[0], r"^\D+ 2 \D+$")

    def test_an_order_is_followed_down_to_the_troops(self):
        chain = f"{CAREFUL} --then steady,1,hold --then troops,12 --set inertia.hold=1 --turns 2"
        answer = self.odds(chain)
        self.assertEqual(
            answer["then"],
            [
                {"personality": "steady", "initiative": 1, "current": "hold", "distance": 0},
                {"personality": None, "initiative": None, "current": None, "distance": 304800},
            ],
        )
        self.assertEqual([each["acted"] for each in answer["within"]], ["0/1", "5/18"])
        self.assertEqual(answer["mean_delay"], "16/5")
        self.assertEqual(figures_in(self.lines(chain)[-1]), ["3.20", "16/5"])
        self.assertEqual(self.lines(f"{chain} --vs adc.move=6in")[-1], "mean delay 3.20 4.20 +1.00")
        self.assertIsNone(self.odds(f"{chain} --set inertia.fail=1")["mean_delay"])


class HouseRules(OddsTest):
    def test_a_file_that_names_no_rule_set_keeps_the_rolls_own(self):
        question = f"odds {CAREFUL} --distance 60in --turns 3".split()
        house = self.file("house.txt", "inertia.careful = 3\n")
        for by_file, by_setting in (("--rules", "--set"), ("--vs", "--vs")):
            from_file = self.output(*question, by_file, house, "--csv").replace(str(house), "")
            from_setting = self.output(*question, by_setting, "inertia.careful=3", "--csv")
            self.assertEqual(from_file, from_setting.replace("inertia.careful=3", ""))

    def test_a_variant_loses_nothing_that_it_was_given(self):
        # On Hold, tricorne-2007 adds 1 to inertia, so this officer passes on 1 + 1 + 1 or less.
        question = "inertia --personality steady --initiative 1 --order hold"
        house = self.file("house.txt", "inertia.steady = 1\n")
        club = self.file("club.txt", "preset = tricorne-2007\n")
        for words in (
            f"--rules {club} --vs {house}",
            f"--rules tricorne-2007 --vs {house}",
            f"--vs tricorne-2007;{house}",
            f"--vs {house};tricorne-2007",
            "--vs inertia.steady=1;tricorne-2007",
        ):
            with self.subTest(words):
                self.assertEqual(self.odds(f"{question} {words}")["runs"][1]["odds"]["pass"], "1/2")


class Tables(OddsTest):
    def test_every_rating_against_every_distance(self):
        cells = self.odds("order --table")["table"]
        distances = [0, 80001, *range(160000, 1120001, 80000)]
        self.assertEqual(
            [(cell["distance"], cell["general"], cell["brigade"]) for cell in cells],
            list(itertools.product(distances, range(1, 6), range(1, 6))),
        )
        self.assertIn(self.odds("order --general 3 --brigade 4 --distance 16cm"), cells)

        lines = self.lines("order --table")
        self.assertEqual(lines[1], "2 3 4 5 6 7 8 9 10")
        self.assertEqual(len(lines), 2 + len(distances))
        self.assertRegex(lines[3], "^over 8cm ")
        for cell in cells:
            shown = lines[2 + distances.index(cell["distance"])].split()
            mean = float(Fraction(cell["mean"]))
            self.assertEqual(shown[cell["general"] + cell["brigade"]], f"{mean:.2f}")

    def test_distances_follow_the_rules(self):
        cells = self.odds("order --table --set order.free=25cm --set order.step=10cm")["table"]
        self.assertEqual([cell["distance"] for cell in cells[:75:25]], [0, 250001, 300000])
        self.assertEqual(len(self.odds("order --table --set order.free=300m")["table"]), 25)

    def test_every_personality_against_every_initiative(self):
        self.assertEqual(
            self.lines("inertia --table --rules tricorne-2008")[1:],
            [
                "initiative 1 initiative 2 initiative 3",
                "political 50.0% 66.7% 83.3%",
                "aggressive 66.7% 83.3% 83.3%",
                "steady 50.0% 66.7% 83.3%",
                "careful 33.3% 50.0% 66.7%",
            ],
        )

    def test_the_other_tables(self):
        for line, cells, row in [
            ("rolloff", 9, "initiative 3 81.2% 67.7% 50.0%"),
            ("interpret", 20, "careful 66.7% 66.7% 66.7% 66.7% 100.0%"),
            ("pips", 21, "initiative 3 4.67 100.0% 99.5% 96.3% 87.5% 70.4% 42.1%"),
            (
                "obeyed --order attack --turns 1",
                12,
                "careful 33.3% (22.2%) 50.0% (33.3%) 66.7% (44.4%)",
            ),
        ]:
            with self.subTest(line):
                self.assertEqual(len(self.odds(f"{line} --table")["table"]), cells)
                self.assertEqual(self.lines(f"{line} --table")[-1], row)


class FurtherSettings(OddsTest):
    def test_other_dice_have_their_own_policy_and_advice(self):
        answer = self.odds(f"{ORDER} --set order.dice=3d6 --dice 1,2,3")
        self.assertEqual(answer["policy"], [{"rerolls": 1, "reroll_up_to": 4}])
        self.assertEqual(answer["advice"]["if_kept"], "2/1")
        line = f"odds {ORDER} --set order.dice=1d20 --dice 21"
        self.refused(1, ("one", "1 to 20"), *line.split())

    def test_a_table_has_a_row_for_each_limit(self):
        for rules, distances in [
            ("", [0, 200_001]),
            ("--set order.attached=1 --set order.dice=3d6", [0, 20_001, 200_001]),
            ("--set order.range=1m --set order.step=1mm", [0, 200_001, 1_000_001]),
        ]:
            with self.subTest(rules):
                table = self.odds(f"order --table --rules clausewitz-early {rules}")["table"]
                self.assertEqual([cell["distance"] for cell in table[::25]], distances)

    def test_the_opening_turn_has_a_column(self):
        table = self.odds("inertia --table --rules tricorne-2007")["table"]
        self.assertEqual((table[-1]["initiative"], table[-1]["odds"]["pass"]), (0, "1/6"))

    def test_hazard(self):
        self.assertEqual(self.odds("hazard --set adc.hazard=2")["odds"]["fail"], "1/3")
        self.refused(2, ("hazard", "table"), "odds", "hazard", "--table")


class Stops(OddsTest):
    """The target is 6, so 10 throws of the 36 miss it. One of those is a blunder."""

    ASKED = "order --general 3 --brigade 3 --distance 0"
    STOP = "order.missed=0/stop"

    def test_a_stop_is_told_from_no_actions_in_every_form(self):
        alone = f"{self.ASKED} --set {self.STOP}"
        self.assertEqual(self.odds(alone)["stop"], "1/4")
        self.assertRegex(self.lines(alone)[-1], r"a stop.* 25\.0% \(1/4\)")
        self.assertNotIn("stop", self.odds(f"{self.ASKED} --set order.missed=0"))
        both = f"{self.ASKED} --set order.missed=0 --vs {self.STOP}"
        self.assertIn("stop 0.0% 25.0% +25.0", self.lines(both))
        stops = [row["value"] for row in self.csv(both) if row["figure"] == "stop"]
        self.assertEqual(stops, ["0", "0.25"])
        self.assertIn("a stop is 0.0% under baseline,", " ".join(self.lines(f"{both} --svg")))

    def test_a_stop_that_is_rerolled_does_not_count(self):
        asked = f"{self.ASKED} --set order.made=1 --set {self.STOP}"
        self.assertEqual(self.odds(f"{asked} --rerolls 2 --need 1")["stop"], "1/64")
        # For the best mean, he keeps his first throw only if it is a blunder or perfect.
        stop = self.odds(f"{asked} --rerolls 2")["stop"]
        self.assertEqual(Fraction(stop), Fraction(34, 36) * Fraction(1, 16))

    def test_a_table_goes_on_while_only_the_stops_change(self):
        asked = "order --table --set order.made=0 --set order.missed="
        plain, stopped = self.lines(f"{asked}0"), self.lines(f"{asked}0/stop")
        stops = stopped[stopped.index("The chance of a stop") :]
        self.assertGreater(len(stops), len(plain))
        self.assertEqual(stops[2].split()[6], "25.0%")


class Comparisons(OddsTest):
    def test_each_run_is_the_answer_under_its_rules(self):
        runs = self.odds(f"{ORDER} --set order.loss=2 --vs clausewitz-early;order.bonus=3")["runs"]
        variant = f"{ORDER} --rules clausewitz-early --set order.loss=2 --set order.bonus=3"
        self.assertEqual(
            runs,
            [
                {**self.odds(f"{ORDER} --set order.loss=2"), "label": "baseline"},
                {**self.odds(variant), "label": "clausewitz-early;order.bonus=3"},
            ],
        )

    def test_runs_share_their_rows(self):
        lines = self.lines(f"{ORDER} --vs order.bonus=2")
        self.assertIn("chance 7 0.0% 2.8% +2.8", lines)
        self.assertIn("at least 6 2.8% 2.8% =", lines)
        self.assertEqual(lines[-1], "mean 2.86 2.89 +0.03")
        table = self.lines("order --table --rules clausewitz-early --vs order.range=22cm")
        self.assertEqual(
            [row.split()[1:3] for row in table[-3:]],
            [["0cm", "="], ["20cm", "+4.83"], ["22cm", "="]],
        )

    def test_csv_has_exact_figures_and_differences(self):
        found = {
            (r["run"], r["figure"], r["row"]): r for r in self.csv(f"{ORDER} --vs order.bonus=2")
        }
        self.assertEqual(found["baseline", "chance", "5"]["value"], "0.25")
        self.assertEqual(found["baseline", "mean", ""]["difference"], "")
        mean = found["order.bonus=2", "mean", ""]
        self.assertEqual((mean["numerator"], mean["denominator"]), ("26", "9"))
        self.assertAlmostEqual(float(mean["difference"]), 1 / 36)

    def test_csv_of_tables_obedience_and_advice(self):
        for line, count, last in [
            ("inertia --table", 12, ["chance", "careful", "initiative 3", "2", "3"]),
            (
                "obeyed --order attack --table --turns 1",
                24,
                ["as_written", "careful", "initiative 3", "4", "9"],
            ),
            (f"{CAREFUL} --turns 2", 5, ["mean_delay", "", "", "2", "1"]),
            ("pips --initiative 2 --dice 4", 15, ["if_rerolled", "", "", "7", "2"]),
        ]:
            with self.subTest(line):
                found = self.csv(line)
                self.assertEqual((len(found), list(found[-1].values())[1:6]), (count, last))


class Refusals(OddsTest):
    def test_each_names_its_cause(self):
        for status, cause, line in [
            (2, '"morale"', "morale"),
            (2, "--distance", "order --general 1 --brigade 1"),
            (2, ("radius", "--need"), "radius --need 3"),
            (2, ("pips", "--turns"), "pips --initiative 1 --turns 3"),
            (2, ("obeyed", "--dice"), f"{CAREFUL} --dice 3"),
            (2, "--order", "obeyed --table"),
            (2, "--then", "pips --initiative 1 --then troops"),
            (1, "--then", f"{CAREFUL} --then steady"),
            (1, "--then", f"{CAREFUL} --then steady,4"),
            (1, "--then", f"{CAREFUL} --then steady,1,charge"),
            (1, "--then", f"{CAREFUL} --then troops,hold"),
            (1, "last", f"{CAREFUL} --then troops --then steady,1"),
            (2, ("radius", "table"), "radius --table"),
            (2, ("--table", "--general"), "order --table --general 2"),
            (2, "--csv", f"{ORDER} --csv --json"),
            (2, "--vs takes", f"{ORDER} --vs ;"),
            (1, "order.blunder", f"{ORDER} --vs order.blunder=12"),
            (1, "--need", "pips --initiative 2 --need 0"),
            (1, "no re-roll", "pips --initiative 1 --dice 3"),
            (1, ("two", "1 to 6"), f"{ORDER} --dice 3"),
            (1, ("one", "1 to 6"), "pips --initiative 2 --dice 7"),
            (1, "64 bits", f"{ORDER} --rerolls 100"),
            (1, ("40 turns", "64 bits"), f"{CAREFUL} --turns 50"),
        ]:
            with self.subTest(line):
                self.refused(status, cause, "odds", *line.split())


if __name__ == "__main__":
    unittest.main()
