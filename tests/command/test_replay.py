import errno
import os
import unittest

from support import CommandTest, figures_in, run

STEPS = ["next", "roll", "save wellington", "chit french", "move ney", "roll"]


class Replay(CommandTest):
    def setUp(self):
        super().setUp()
        self.save = self.folder / "game.txt"
        lines = [*STEPS, "hash"]
        self.played = self.replies("quatre-bras", "--seed", 1, "--save", self.save, lines=lines)
        self.text = self.save.read_text("utf-8")

    def test_it_tells_what_was_told_in_play(self):
        replayed = self.json("replay", self.save)
        events = [reply["events"] for reply in self.played[1:-1]]
        self.assertEqual([entry["events"] for entry in replayed["log"]], events)
        self.assertEqual(replayed["hash"], self.played[-1]["hash"])
        self.assertEqual((replayed["seed"], replayed["damage"]), ("1", None))

        *story, question, summary = filter(None, self.output("replay", self.save).splitlines())
        self.assertEqual(story, [event["text"] for step in events for event in step])
        self.assertEqual(question, self.played[-1]["question"])
        steps, real, seeded, seed = figures_in(summary)
        self.assertEqual((steps, real, seeded, seed), ("6", "1", "2", "1"))

    def test_a_save_survives_the_post(self):
        mailed = self.file("mailed.txt", self.text.replace("\n", "  \r\n"))
        self.assertEqual(self.json("replay", mailed), self.json("replay", self.save))

    def test_a_changed_roll_is_refused_with_its_line(self):
        line = self.text[: self.text.index("roll allied")].count("\n") + 1
        forged = self.file("forged.txt", self.text.replace("roll allied", "roll french", 1))
        self.refused(1, f"forged.txt: line {line}", "replay", forged)
        self.refused(1, f"forged.txt: line {line}", "play", forged)

    def test_a_cut_off_save_is_recovered_only_on_request(self):
        stump = self.text[: self.text.index("move ney") + 3]
        cut, mended = self.file("cut.txt", stump), self.folder / "mended.txt"
        self.refused(1, "replay --recover --save", "replay", cut)
        self.refused(1, "replay --recover --save", "play", cut)
        self.assertIsNotNone(self.json("replay", cut, "--recover")["damage"])

        done = run("replay", cut, "--recover", "--save", mended)
        self.assertEqual(done.returncode, 0)
        self.assertIn("recovered 4 steps", done.stderr)
        self.assertEqual(self.steps(mended), self.steps(self.save)[:4])
        self.assertEqual(cut.read_text("utf-8"), stump)

    def test_recovery_is_offered_only_where_it_would_work(self):
        done = run("replay", self.file("cut.txt", self.text[:300]))
        self.assertIn("cut off", done.stderr)
        self.assertNotIn("--recover", done.stderr)

    def test_a_save_is_never_taken_for_a_roster(self):
        for text in ("Hello\n\n" + self.text, "> " + self.text.replace("\n", "\n> ")):
            opening = self.replies(self.file("a", text), "--save", self.folder / "b", "--force")[0]
            self.assertEqual(opening["steps"], len(STEPS))

    def test_it_replaces_a_file_only_by_force(self):
        other = self.file("other.txt", "precious")
        self.refused(1, "--force", "replay", self.save, "--save", other)
        self.assertEqual(other.read_text(), "precious")
        self.output("replay", self.save, "--save", other, "--force")
        self.assertEqual(other.read_text("utf-8"), self.text)

    def test_files_that_are_not_for_it(self):
        future = self.file("future.txt", self.text.replace("galloper save 3", "galloper save 4"))
        self.refused(1, "newer", "replay", future)
        self.refused(1, ("roster.csv", "save"), "replay", self.file("roster.csv", "side,id\n"))
        self.refused(1, os.strerror(errno.ENOENT), "replay", self.folder / "none.txt")

    def test_brief_has_the_notes_and_not_the_chits(self):
        self.replies(self.save, lines=["note Rain at last"])
        brief = self.output("replay", self.save, "--brief")
        self.assertIn("Rain at last", brief)
        draw = self.played[2]["events"][0]
        self.assertEqual(draw["kind"], "draw")
        self.assertNotIn(draw["text"], brief)

    def test_continues_lists_who_added_what(self):
        returned = self.file("returned.txt", self.text)
        self.replies(returned, lines=["save wellington", "remove merlen", "chit french"])
        check = ("replay", returned, "--continues", self.save)
        self.assertEqual(
            [list(entry.values()) for entry in self.json(*check)["added"]],
            [
                ["save wellington", "allied", "wellington", None],
                ["remove merlen", None, None, "umpire's step"],
                ["chit french", None, None, "real chit"],
            ],
        )
        self.assertRegex(self.output(*check), r"\n8\. umpire: remove merlen  \[")

    def test_continues_checks_a_recovered_game_but_lists_nothing_unasked(self):
        returned = self.file("returned.txt", self.text)
        self.replies(returned, lines=["save wellington", "remove merlen"])
        cut = self.file("cut.txt", returned.read_bytes()[:-10])
        check = ("replay", cut, "--recover", "--continues", self.save)
        self.assertEqual(self.output(*check), "")
        self.assertIn("remove merlen", self.output(*check, "--open"))
        self.replies("quatre-bras", "--seed", 2, "--save", self.save, "--force", lines=STEPS[:1])
        self.refused(1, "seed", *check)

    def test_continues_refuses_another_past(self):
        for seed, lines, cause in [
            (2, STEPS[:1], "seed"),
            (1, STEPS[:3], "3 of its 6"),
            (1, ["next", "chit allied", *STEPS[2:]], "step 2"),
        ]:
            other = self.folder / "other.txt"
            self.replies("quatre-bras", "--seed", seed, "--save", other, "--force", lines=lines)
            self.refused(1, cause, "replay", other, "--continues", self.save)

    def test_continues_allows_an_umpires_step_while_a_chit_is_in_hand(self):
        returned = self.file("returned.txt", self.text)
        self.output("play", returned, "--open", typed="remove merlen\nsave\n")
        added = self.json("replay", returned, "--continues", self.save)["added"]
        self.assertEqual([each["step"] for each in added[:2]], ["remove merlen", "roll"])

        lines = [*STEPS[:-1], "remove merlen", "chit french"]
        self.replies("quatre-bras", "--seed", 1, "--save", returned, "--force", lines=lines)
        self.refused(1, "step 6", "replay", returned, "--continues", self.save)

    def test_as_a_side_it_tells_only_what_that_side_knew(self):
        sent = self.file("sent.txt", self.text)
        self.replies(self.save, lines=["send wellington merlen", "objective 2", "note Ambush"])
        for form in ([], ["--brief"], ["--json"], ["--continues", sent]):
            french = self.output("replay", self.save, "--as", "French", *form)
            self.assertIn("Wellington sends", french)
            self.assertNotRegex(french, "objective 2|Ambush|seed|steps|hash")
            self.assertEqual("Turn 1 begins" in french, "--continues" not in form)
            self.assertIn("objective 2", self.output("replay", self.save, "--as", "al", *form))
        self.refused(1, ("prussia", "french or allied"), "replay", self.save, "--as", "prussia")

    def test_a_secret_game_is_told_only_for_a_side_or_on_request(self):
        words = ("quatre-bras", "--seed", 1815, "--secret", "--save", self.save, "--force")
        self.output("play", *words, typed="\n\n\n\nsend merlen 2\n")
        for form in ([], ["--brief"], ["--json"]):
            self.refused(1, ("--as SIDE", "--open"), "replay", self.save, *form)
        self.assertNotIn("objective 2", self.output("replay", self.save, "--as", "french"))
        self.assertIn("objective 2", self.output("replay", self.save, "--open"))
        self.refused(1, "--open", "muster", self.save, "--csv")
        self.assertIn("picton", self.output("muster", self.save, "--csv", "--open"))

        recover = ("replay", self.file("cut.txt", self.save.read_bytes()[:-30]), "--recover")
        for form in ([], ["--brief"], ["--save", self.folder / "a.txt", "--force"]):
            self.assertEqual(self.output(*recover, *form), "")
            self.assertIn("objective 2", self.output(*recover, *form, "--open"))
        self.assertIn("--as SIDE or --open", run(*recover).stderr)

        self.replies(self.save, lines=["note A program has had it"])
        self.refused(1, "secret", "replay", self.save)

    def assert_kept_back(self, save):
        self.refused(1, ("--as SIDE", "--open"), "replay", save)
        self.refused(1, "--open", "muster", save)
        self.assertIn("Turn 1 begins", self.output("replay", save, "--as", "french"))
        self.assertIn("Checked", self.output("replay", save, "--open"))

    def test_the_computers_secrets_are_kept_until_the_game_is_over(self):
        start = ("play", "quatre-bras", "--seed", 1, "--save", self.save, "--force")
        for side in ("french", "allied"):
            self.output(*start, "--auto", side, typed="next\n")
            self.assert_kept_back(self.save)
        self.output("play", self.save, typed="end now\nyes\n")
        self.assertIn("The game is over", self.output("replay", self.save))
        self.output(*start, "--auto", "allied", "--open", typed="next\n")
        self.assertIn("Checked", self.output("replay", self.save))

    def test_the_seats_secrets_are_kept_until_the_game_is_over(self):
        start = ("play", "quatre-bras", "--seed", 1, "--save", self.save, "--force")
        self.output(*start, typed="as french next\nas allied next\n")
        self.assert_kept_back(self.save)
        self.output("play", self.save, "--save", self.folder / "copy.txt", typed="")
        self.assert_kept_back(self.folder / "copy.txt")
        self.output("play", self.save, "--open", typed="end now\nyes\n")
        self.assertIn("The game is over", self.output("replay", self.save))

    def test_a_seed_is_shown_only_if_it_can_be_typed_back(self):
        for seed, exact in (("a\tb", "a\tb"), (b"a\xffb", None)):
            self.replies("quatre-bras", "--seed", seed, "--save", self.save, "--force")
            summary = self.output("replay", self.save).splitlines()[-1]
            self.assertNotRegex(summary, r"\ba\Wb\b")
            self.assertEqual(self.json("replay", self.save)["seed"], exact)
            for words in (["dice"], ["roll", "personality"]):
                self.assertEqual(self.json(*words, "--seed", seed)["seed"], exact)


if __name__ == "__main__":
    unittest.main()
