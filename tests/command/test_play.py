"""What `galloper play` adds to the library's table, whose own tests are in tests/table."""

import unittest

from support import DATA, CommandTest, run

# With this seed the first three chits are Allied.
QUATRE_BRAS = ("quatre-bras", "--seed", 1815)
MOLLWITZ = ("mollwitz", "--rules", "tricorne", "--seed", 1)

# A turn of 40 chits, 12 order rolls and two dispatches, by tape, with real dice and chits.
LIGNY = (DATA / "ligny.csv", "--seed", 1, "--real-dice", "--real-chits")
LIGNY_TURN = [
    *("", "f p f p p", "vandamme: all, send berthezène 1", "17 6 2", "zieten: all", "10 3 4"),
    *("13 2 5", "14 2 3", "23 4 5", "f f f f f", "11", "gerard: all", "18 5 5", "14 5 4", "10 3 3"),
    *("p f p f p", "pirch: all, send 7th 2", "13 2 1", "grouchy: all", "6 5 6", "13 6 5", "25 5 6"),
    *("f p f p p", "pass", "15", "pass"),
]


class PlayTest(CommandTest):
    def play(self, *arguments, lines=()):
        """All that it printed. It must have refused nothing."""
        self.save = self.folder / f"{len(list(self.folder.iterdir()))}.txt"
        typed = "".join(f"{line}\n" for line in lines)
        done = run("play", *arguments, "--save", self.save, typed=typed)
        self.assertEqual((done.returncode, done.stderr), (0, ""), done.stdout)
        return done.stdout


class NextWeek(PlayTest):
    def resume(self, *arguments, lines=()):
        return self.output("play", self.save, *arguments, typed="".join(f"{x}\n" for x in lines))

    def test_a_look_at_a_game_with_seats_leaves_its_file_alone(self):
        self.play(*QUATRE_BRAS, lines=["as french next"])
        before = self.save.read_bytes()
        self.assertIn("As their umpire", self.resume(lines=["quit"]))
        self.assertEqual(self.save.read_bytes(), before)

    def test_an_evening_broken_off_after_every_line_comes_to_the_same_save(self):
        lines = ["", "send merlen 2", "remove foy", "1", "rule turns 9", "wellington: move", "pass"]
        self.play(*QUATRE_BRAS, "--tape", lines=[*lines[:2], "18", *lines[2:]])
        unbroken = self.save.read_text("utf-8")
        self.assertIn("rule turns 9", unbroken)
        self.play(*QUATRE_BRAS, "--tape")
        for line in [*lines[:2], "18", *lines[2:]]:
            self.resume(lines=[line])
        self.assertEqual(self.save.read_text("utf-8"), unbroken)

    def test_the_computer_keeps_its_side_and_its_secrets(self):
        self.play(*QUATRE_BRAS, "--auto", "allied", "--commander", "standard", lines=["", "pass"])
        told = self.resume(lines=["story"])
        self.assertIn("standard commander plays Allied", told)
        self.assertNotIn("takes objective", told)

    def test_a_secret_game_shows_nothing_until_a_player_takes_the_screen(self):
        self.play(*QUATRE_BRAS, "--secret", lines=["", "", "", "", "send merlen 2"])
        self.assertNotRegex(self.resume(), "erlen|ellington")
        self.assertIn("takes objective", self.resume(lines=["", "story"]))
        self.assertNotIn("takes objective", self.resume("--auto", "allied", lines=["", "story"]))

    def test_an_older_save_is_asked_about_unless_the_options_say(self):
        for old in DATA.glob("1.[01]/*.save"):
            with self.subTest(old.name):
                self.save = self.file(old.name, old.read_bytes())
                self.assertIn("which>", self.resume())
                self.assertEqual(self.save.read_bytes(), old.read_bytes())
                self.assertNotIn("which>", self.resume("--open"))
                self.assertNotIn("which>", self.resume())
                steps = self.steps(old)
                self.assertEqual(self.steps(self.save)[: len(steps)], steps)


class Options(PlayTest):
    def test_tape_ignores_the_coordinates(self):
        self.play(*QUATRE_BRAS, "--tape", lines=["", "send merlen", "50"])
        self.assertIn("distance 50cm", self.steps(self.save))
        self.assertNotIn("x", self.state(self.save)["pieces"]["ney"])

    def test_no_skip_asks_every_officer(self):
        self.play(*MOLLWITZ, "--no-skip", lines=["", "second", ""])
        self.assertEqual(self.state(self.save)["who"], "schwerin")

    def test_auto_plays_one_side_and_keeps_its_secrets_unless_open(self):
        for options, shown in (([], False), (["--open"], True)):
            told = self.play(*QUATRE_BRAS, "--auto", "Allied", *options, lines=["", "pass"])
            self.assertEqual("takes objective" in told, shown)
            self.assertEqual(self.state(self.save)["wait"], "next")

    def test_odds_speaks_of_no_chit_in_a_game_without_any(self):
        said = run("play", *MOLLWITZ, typed="odds\n").stderr
        self.assertIn("odds only", said)
        self.assertNotIn("chit", said)

    def test_the_first_letters_of_a_side_will_do(self):
        self.assertIn("plays Allied", self.play(*QUATRE_BRAS, "--auto", "al"))

    def test_both_sides_play_the_first_game_of_a_simulation(self):
        for start in (QUATRE_BRAS, MOLLWITZ):
            for commander in ("standard", "random", "planner"):
                words = (*start, "--set", "turns=3")
                named = ("--commander", commander)
                self.play(*words, *(() if commander == "planner" else named), "--auto", "both")
                simulated = self.folder / f"{start[0]}-{commander}.txt"
                self.output("simulate", *words, *named, "--game", 0, "--save", simulated)
                self.assertEqual(self.steps(self.save), self.steps(simulated))

    def test_a_secret_game_does_not_show_its_fresh_seed(self):
        self.assertNotIn("seed", self.play("quatre-bras", "--secret"))

    def test_each_refusal_names_its_cause(self):
        self.refused(
            1, ("prussia", "french", "allied", "both"), "play", *QUATRE_BRAS, "--auto", "prussia"
        )
        self.refused(1, "turns", "play", *QUATRE_BRAS, "--auto", "both", "--set", "turns=0")
        self.refused(2, "--auto", "play", *QUATRE_BRAS, "--commander", "random")
        self.refused(2, "--open", "play", *QUATRE_BRAS, "--secret", "--open")

    def test_a_save_keeps_its_own_rules_and_seed(self):
        self.play(*QUATRE_BRAS)
        for option in (["--seed", 2], ["--set", "turns=2"], ["--tape"]):
            self.refused(2, option[0], "play", self.save, *option)
        self.refused(2, "save", "play", self.save, "tape")


class Evening(PlayTest):
    def test_a_file_is_named_as_in_a_shell(self):
        typed = '\nwrite ~/home.txt\nwrite "my game.txt"\n'
        env = {"HOME": str(self.folder)}
        self.output("play", *QUATRE_BRAS, typed=typed, env=env, cwd=self.folder)
        for name in ("home.txt", "my game.txt"):
            self.assertEqual(self.steps(self.folder / name)[0], "next")

    def test_a_large_turn_takes_few_entries_and_few_lines(self):
        told = self.play(*LIGNY, lines=LIGNY_TURN)
        verbs = [step.split()[0] for step in self.steps(self.save)]
        self.assertEqual([verbs.count(verb) for verb in ("chit", "dice", "send")], [40, 12, 2])
        self.assertLess(told.count("\n"), 130)


if __name__ == "__main__":
    unittest.main()
