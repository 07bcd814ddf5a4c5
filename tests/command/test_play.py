"""The answers that `galloper play` takes at a terminal, and the steps that they come to."""

import re
import unittest

from support import SCENARIOS
from terminal import TerminalTest

# With this seed the first three chits are Allied.
QUATRE_BRAS = ("quatre-bras", "--seed", 1815)
# Red's r2 and his r2a are active from the start.
BY_HAND = ("tape", "--seed", 1, "--real-dice", "--real-chits")
# With this seed Neipperg wins the first roll-off.
MOLLWITZ = ("mollwitz", "--rules", "tricorne", "--seed", 1)

# fmt: off
THREE_TURNS = [
    "", "send perponcher 2", "send picton 1", "send foy 2", "send bachelu 4", "pass", "pass",

    "", "send gauthier", "send bijlandt", "send saxe", "send jamin", "send kempt", "send husson",
    "send pack", "send campi", "send brunswick 3", "send jerome 3", "send pire 6", "send alten 3",
    "order bijlandt", "order gauthier", "order husson", "pass", "order kempt", "pass",

    "", "send kellermann 1", "send cooke 3", "send merlen 2", "order gauthier", "order jamin",
    "order husson", "order campi", "send best", "pass", "send buttlar", "send specht",
    "order bijlandt", "order saxe", "order kempt", "order pack", "order best", "order buttlar",
    "order merlen", "pass",
]
# fmt: on


class PlayTest(TerminalTest):
    def play(self, *arguments):
        self.save = self.folder / f"{len(list(self.folder.iterdir()))}.txt"
        return self.terminal("play", *arguments, "--save", self.save)

    def choices(self):
        """The saved steps, but for seeded rolls and draws."""
        return [step for step in self.steps(self.save) if step != "roll"]

    def piece(self, name):
        return self.state(self.save)["pieces"][name]


class Clausewitz(PlayTest):
    def test_numbered_choices(self):
        player = self.play(*QUATRE_BRAS)
        self.assertIn("1) save  2) move  3) send perponcher  4) send merlen", player.type(""))
        self.assertIn("2) Gémioncourt", player.type("4"))
        player.type("2")
        self.assertEqual(
            self.choices(), ["next", "save wellington", "send wellington merlen", "objective 2"]
        )

    def test_several_numbers_are_taken_in_turn(self):
        self.play(*QUATRE_BRAS).type("", "2 1 2")
        self.assertEqual(
            self.choices()[1:], ["move wellington", "save wellington", "move wellington"]
        )

    def test_ways_to_send_an_objective(self):
        for lines in (["send wellington perponcher 2"], ["SE perp 2"], ["send perp", "gém"]):
            self.play(*QUATRE_BRAS).type("", *lines)
            self.assertEqual(
                self.choices()[1:], ["save wellington", "send wellington perponcher", "objective 2"]
            )

    def test_an_objective_is_not_taken_for_a_piece_whose_id_is_a_number(self):
        roster = self.file(
            "numbered.csv",
            "id,name,commander,kind\n1,Ney,,CinC\n2,Foy,1,GD\n5,Wellington,,CinC\n6,Picton,5,GD\n",
        )
        for line, then in (("send picton 2", ["objective 2"]), ("send 5 6", [])):
            self.play(roster, "--seed", 1815).type("", line, "10")
            self.assertEqual(self.choices()[2:], ["send 5 6", "distance 10cm", *then])

    def test_a_file_is_named_as_in_a_shell(self):
        player = self.terminal("play", *QUATRE_BRAS, HOME=str(self.folder))
        player.type("", "write ~/home.txt", 'write "my game.txt"')
        for name in ("home.txt", "my game.txt"):
            self.assertEqual(self.steps(self.folder / name)[0], "next")

    def test_a_forced_choice_is_taken(self):
        self.play(*QUATRE_BRAS, "--set", "objectives.count=1").type("", "send merlen")
        self.assertEqual(self.choices()[-1], "objective 1")

    def test_a_move_may_say_where(self):
        for line in ("move wellington 80 91.5", "move 80 91.5", "m 0.8m 915 mm"):
            self.play(*QUATRE_BRAS).type("", line)
            self.assertEqual(
                self.choices()[1:], ["move wellington", "place wellington 80cm 91.5cm"]
            )

    def test_own_dice_and_tape_in_short_forms(self):
        forms = [("18", "4 3"), ("18 cm", "4,3"), ("180mm", "4+3"), ("18,0", "dice 4 3")]
        for distance, dice in forms:
            told = self.play(*BY_HAND).type("", "r", "order r2a", distance, dice)
            self.assertEqual(
                self.choices()[1:], ["chit red", "order r2 r2a", "distance 18cm", "dice 4 3"]
            )
            self.assertIn("4 and 3 make 7, less 2 at 18cm, against a target of 10", told)

    def test_tape_ignores_the_coordinates(self):
        player = self.play(*QUATRE_BRAS, "--tape")
        self.assertIn("How far is ADC 1", player.type("", "send merlen"))
        self.assertIn("has 10cm to go", player.type("50"))
        self.assertNotIn("x", self.piece("ney"))

    def test_a_side_passes_for_one_turn(self):
        player = self.play(*QUATRE_BRAS)
        told = player.type("", "pass", "pass")
        self.assertTrue(told.endswith("Turn 2 is next.\nTurn 1 [next]> "), told)
        self.assertCountEqual(self.choices()[1:], ["save ney", "save wellington"] * 5)
        self.assertIn("takes the chit", player.type(""))

    def test_a_general_passes_and_leaves_the_menu(self):
        player = self.play(*BY_HAND)
        self.assertIn("r2 (5 chits)", player.type("", "red"))
        told = player.type("pass r2")
        self.assertIn("red (5 chits)", told)
        self.assertNotIn("r2 (5 chits)", told)

    def test_the_umpire_may_step_in_with_a_chit_in_hand(self):
        self.play(*QUATRE_BRAS).type("", "remove merlen")
        self.assertEqual(self.piece("merlen")["presence"], "removed")
        self.assertEqual(self.state(self.save)["bag"], {"french": 5, "allied": 4})

    def test_a_wrong_answer_names_its_cause_and_changes_nothing(self):
        player = self.play(*QUATRE_BRAS, "--tape")
        for lead, wrong in [
            ("", {"9": "no choice 9", "s": "save, send", "charge": "`help` lists"}),
            ("choices", {"send foy": "other side", "send merlen 7": "1 to 6"}),
            ("choices", {"save game.txt": "`write FILE`", "pass merlen": "is a unit"}),
            ("send merlen", {"send perp 2": "no answer now. How far", "all": "with pips"}),
        ]:
            player.type(lead)
            before = self.save.read_bytes()
            for line, cause in wrong.items():
                self.assertRegex(player.type(line), f"galloper: .*{re.escape(cause)}")
            self.assertEqual(self.save.read_bytes(), before)

    def test_a_number_is_no_answer_unless_one_is_asked_for(self):
        self.assertIn("`4` is no answer now. Turn 1 is next.", self.play(*QUATRE_BRAS).type("4 3"))

    def test_status_help_odds_and_hint(self):
        player = self.play(*QUATRE_BRAS)
        status = player.type("", "send perp 2", "status allied")
        self.assertRegex(status, r"\nwellington +1 +2 of 5 chits +90cm 98cm\n  perponcher +2 +2 ")
        self.assertIn("To come:  picton (turn 3)", status)
        self.assertNotIn("bachelu", status)
        self.assertIn("send TARGET [N]", player.type("help"))
        self.assertIn("would play `save wellington`", player.type("hint"))
        self.assertIn("Red (50%)  Blue (50%)", self.play(*BY_HAND).type("", "odds"))

    def test_three_turns_with_every_division_take_sixty_answers_or_fewer(self):
        roster = (SCENARIOS / "quatre-bras.csv").read_text("utf-8")
        at_once = self.file("all.csv", roster.replace("arrives", "historically"))
        told = self.play(at_once, "--seed", 1815).type(*THREE_TURNS)
        self.assertNotIn("galloper:", told)
        self.assertNotIn("Dropped", told)
        self.assertLessEqual(len(THREE_TURNS), 60)

        state = self.state(self.save)
        self.assertEqual((state["turn"], state["wait"]), (3, "next"))
        self.assertEqual({piece["presence"] for piece in state["pieces"].values()}, {"present"})
        self.assertEqual(sum(bool(piece.get("actions")) for piece in state["pieces"].values()), 11)

        # The manual quotes these.
        verbs = [step.split()[0] for step in self.choices()]
        counts = (len(THREE_TURNS), len(verbs), verbs.count("send"), verbs.count("order"))
        self.assertEqual(counts, (46, 99, 22, 15))


class Tricorne(PlayTest):
    def send_anhalt_to_attack(self, *options):
        """Stops where he has heeded the order, and has six pips."""
        player = self.play(*MOLLWITZ, *options)
        player.type("real dice", "", "6 1", "first", "send anh att")
        player.type(*["5"] * ("--tape" in options), "", "1", "4")
        self.assertIn("1) order p-second-right*", player.type("6"))
        return player

    def test_all_passes_the_order_to_those_who_lack_it(self):
        self.send_anhalt_to_attack().type("all")
        self.assertEqual(self.piece("p-second-right")["order"], "attack")
        self.assertEqual(self.piece("p-second-left")["order"], "attack")
        self.assertEqual(self.state(self.save)["adcs"], [])

    def test_all_by_tape_measures_and_then_sends_to_those_too_far(self):
        player = self.send_anhalt_to_attack("--tape")
        self.assertIn("1) send p-second-left*  2) done", player.type("all", "3", "20"))
        player.type("all")
        self.assertIn("distance 3in", self.choices())
        self.assertEqual([adc["to"] for adc in self.state(self.save)["adcs"]], ["p-second-left"])

    def test_all_stops_at_the_last_pip(self):
        player = self.send_anhalt_to_attack()
        player.type("undo", "yes", "1", "keep")
        self.assertNotRegex(player.type("all"), "Dropped|galloper:")
        self.assertEqual(self.piece("p-second-right")["order"], "attack")
        self.assertEqual(self.piece("p-second-left")["order"], "defend")

    def test_officers_with_nothing_new_are_skipped_unless_he_says(self):
        told = self.play(*MOLLWITZ).type("", "second", "")
        self.assertIn("Schwerin has nothing new to pass on.", told)
        self.assertIn("The phase of Austria is next.", told)
        for options, lines in [(["--no-skip"], []), ([], ["skip off"])]:
            self.play(*MOLLWITZ, *options).type(*lines, "", "second", "")
            self.assertEqual(self.state(self.save)["who"], "schwerin")

    def test_a_side_passes(self):
        told = self.play(*MOLLWITZ, "--no-skip").type("", "second", "pass prussia")
        self.assertIn("The phase of Austria is next.", told)


class Undo(PlayTest):
    def test_it_takes_back_a_whole_answer_and_asks_about_rolls_seen(self):
        player = self.play(*QUATRE_BRAS)
        player.type("")
        before = self.save.read_bytes()
        told = player.type("send perp 2")
        after = self.save.read_bytes()
        self.assertIn("takes back 2 rolls or draws that have been seen", player.type("undo"))
        player.type("no")
        self.assertEqual(self.save.read_bytes(), after)
        player.type("undo", "yes")
        self.assertEqual(self.save.read_bytes(), before)
        self.assertEqual(player.type("send perp 2"), told)

    def test_it_does_not_ask_when_no_roll_is_lost(self):
        player = self.play(*QUATRE_BRAS)
        player.type("")
        before = self.save.read_bytes()
        self.assertIn("is taken back", player.type("remove merlen", "undo"))
        self.assertEqual(self.save.read_bytes(), before)

    def test_it_goes_back_into_an_earlier_evening(self):
        player = self.play(*QUATRE_BRAS)
        self.assertIn("no answer to take back", player.type("undo"))
        player.type("", "2", "1", "quit")
        self.terminal("play", self.save).type("undo", "yes")
        self.assertEqual(self.choices(), ["next", "move wellington"])


class Opponents(PlayTest):
    def test_auto_plays_one_side(self):
        told = self.play(*QUATRE_BRAS, "--auto", "Allied").type("", "pass")
        self.assertIn("Wellington sends ADC 1", told)
        self.assertNotIn("Allied> ", told)
        self.assertIn("Turn 2 is next.", told)

    def test_both_sides_play_the_first_game_of_a_simulation(self):
        for start in (QUATRE_BRAS, MOLLWITZ):
            for commander in ("standard", "random"):
                words = (*start, "--set", "turns=3", "--commander", commander)
                self.assertEqual(self.play(*words, "--auto", "both").status(), 0)
                simulated = self.folder / f"{start[0]}-{commander}.txt"
                self.output("simulate", *words, "--game", 0, "--save", simulated)
                self.assertEqual(self.steps(self.save), self.steps(simulated))

    def test_each_refusal_names_its_cause(self):
        self.refused(1, "use french, allied or both", "play", *QUATRE_BRAS, "--auto", "prussia")
        self.refused(1, "never end", "play", *QUATRE_BRAS, "--auto", "both", "--set", "turns=0")
        self.refused(2, "--auto is needed", "play", *QUATRE_BRAS, "--commander", "random")


class NextWeek(PlayTest):
    def test_stopping_and_going_on_gives_the_same_game(self):
        lines = ["", "send perp 2", "move 80 80", "pass", "pass", "", "send merlen 1", "pass"]
        self.play(*QUATRE_BRAS).type(*lines)
        unbroken = self.save.read_text("utf-8")
        for stop in (0, 1, 2, 3, 5, 6):
            first = self.play(*QUATRE_BRAS)
            first.type(*lines[:stop], "quit")
            self.assertEqual(first.status(), 0)
            self.terminal("play", self.save).type(*lines[stop:])
            self.assertEqual(self.save.read_text("utf-8"), unbroken, stop)

    def test_real_dice_and_chits_are_remembered(self):
        self.play(*BY_HAND).type("", "red", "order r2a", "18", "4 3", "quit")
        opening = self.terminal("play", self.save).opening
        self.assertIn("You roll the dice, and you draw the chits.", opening)

    def test_a_save_keeps_its_own_rules_and_seed(self):
        self.play(*QUATRE_BRAS).type("quit")
        for option in (["--seed", 2], ["--set", "turns=2"], ["--tape"]):
            self.refused(2, "is for a new game", "play", self.save, *option)


if __name__ == "__main__":
    unittest.main()
