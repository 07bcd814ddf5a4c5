"""The example programs print what they are meant to."""

import re
import unittest

from programs import BUILD, ROOT, output, run, transcript

EXAMPLES = BUILD / "examples"
BATTLES = [("quatre-bras", "clausewitz", 1815), ("mollwitz", "tricorne", 1741)]


def battle(scenario, *arguments):
    return output(EXAMPLES / "battle", ROOT / "scenarios" / f"{scenario}.csv", *arguments)


class Examples(unittest.TestCase):
    maxDiff = None

    def test_the_short_ones(self):
        for name in ("one_roll", "officers", "own_loop", "campaign"):
            with self.subTest(name):
                self.assertEqual(output(EXAMPLES / name), transcript(name))

    def test_two_seats(self):
        lines = ["french next", "allied next", "french remove merlen", "allied send merlen 2"]
        typed = "".join(f"{line}\n" for line in [*lines, "french news"])
        told = output(EXAMPLES / "two_seats", ROOT / "scenarios/quatre-bras.csv", input=typed)
        self.assertEqual(told, transcript("two_seats"))

    def test_the_opening_of_each_battle(self):
        for scenario, preset, seed in BATTLES:
            with self.subTest(scenario):
                self.assertEqual(battle(scenario, preset, seed, 2), transcript(scenario))

    def test_the_same_seed_tells_the_same_battle_and_another_another(self):
        for scenario, preset, seed in BATTLES:
            with self.subTest(scenario):
                story = battle(scenario, preset, seed)
                self.assertEqual(battle(scenario, preset, seed), story)
                self.assertNotEqual(battle(scenario, preset, seed + 1), story)

    def test_every_scenario_is_played_to_its_end_under_every_preset(self):
        for path in (ROOT / "scenarios").glob("*.csv"):
            for preset in ("clausewitz", "tricorne", "tricorne-2008", "tricorne-2007", "combined"):
                with self.subTest(f"{path.stem} under {preset}"):
                    story = battle(path.stem, preset, "seed")
                    turns = re.findall(r"^Turn (\d+) begins\.$", story, re.MULTILINE)
                    self.assertEqual(turns, [str(turn) for turn in range(1, 31)])
                    self.assertRegex(story, r"has \d actions|passes the order")
                    self.assertTrue(story.endswith("The game is over, after 30 turns.\n"))

    def test_bad_arguments_are_explained(self):
        tape = ROOT / "scenarios/tape.csv"
        for arguments, status, cause in [
            ([], 2, "usage"),
            (["nowhere.csv", "tricorne", 1], 1, "nowhere.csv"),
            ([tape, "chess", 1], 1, "chess"),
            ([tape, "tricorne", 1, "many"], 1, "turns"),
        ]:
            with self.subTest(cause):
                done = run(EXAMPLES / "battle", *arguments)
                self.assertEqual((done.returncode, done.stdout), (status, ""))
                self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
