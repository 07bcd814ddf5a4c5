"""What `galloper play` does because it is on a terminal."""

import errno
import os
import re
import unittest

from terminal import BACKSPACE, CTRL_A, CTRL_C, CTRL_D, STYLE, TAB, UP, TerminalTest
from test_play import LIGNY, LIGNY_TURN

# With this seed the first three chits are Allied.
OPENING = ("play", "quatre-bras", "--seed", 1815)
ACCENTS = """side,name,commander,kind
Bleu,Napoléon,,general
Bleu,Jérôme,Napoléon,general
Bleu,Jérémie,Napoléon,general
Rouge,Blücher,,general
"""
HOSTILE = """side,id,name,commander,kind,x,y,re\x1b[5mmark
R\x1b[2Jed,king,K\x1b]0;title\x07ing,,general,0,0,no\x1b[2Jte
R\x1b[2Jed,guard,Gu\x9b2J\x08ard,king,foot,0,0,
Blue,queen,Queen,,general,0,0,
,1,Hi\x1b[2Jll,,objective,0,0,
"""


class Editing(TerminalTest):
    def saving(self):
        self.save = self.folder / "game.txt"
        return "--save", self.save, "--force"

    def with_accents(self, **env):
        roster = self.file("accents.csv", ACCENTS)
        player = self.terminal("play", roster, "--seed", 1, "--real-chits", *self.saving(), **env)
        player.type("", "bleu")
        return player

    def test_accents_can_be_typed_in_any_locale(self):
        for locale in ("C.UTF-8", "C"):
            player = self.with_accents(LC_ALL=locale)
            player.type(f"send Jérôô{BACKSPACE}me", "bleu")
            self.assertIn("send napoléon jérôme", self.steps(self.save))

    def test_tab_completes_a_verb_and_a_name(self):
        self.with_accents().type(f"sen{TAB}jérô{TAB}", "bleu")
        self.assertIn("send napoléon jérôme", self.steps(self.save))

    def test_tab_stops_at_a_whole_letter_and_then_lists_the_rest(self):
        told = self.with_accents().type(f"send j{TAB}{TAB}é{TAB}", "bleu")
        self.assertIn("\njérémie  jérôme\n", told)
        self.assertIn("send napoléon jérémie", self.steps(self.save))

    def test_an_earlier_line_can_be_recalled_and_edited(self):
        self.terminal(*OPENING, *self.saving()).type("", "end merlen", f"{UP}{CTRL_A}s")
        self.assertEqual(self.steps(self.save)[-1], "send wellington merlen")


class Appearance(TerminalTest):
    def shown(self, **env):
        player = self.terminal(*OPENING, **env)
        player.type("", "status", "help")
        return player.raw.decode()

    def test_colour_only_on_a_terminal_that_wants_it(self):
        self.assertIn("\x1b[1mTurn 1 begins.\x1b[0m", self.shown())
        self.assertNotIn("\x1b", self.shown(NO_COLOR="1"))
        self.assertNotIn("\x1b", self.shown(TERM="dumb"))
        self.assertNotIn("\x1b", self.output(*OPENING, typed="\nstatus\n", env={"TERM": "xterm"}))

    def test_it_fits_eighty_columns(self):
        roster = ACCENTS.replace("Bleu", "Armée du Nord de l'Empire français")
        grand = self.file("grand.csv", roster.replace("Rouge", "Prussian Army of the Lower Rhine"))
        for start, lines in [
            (("play", grand, "--seed", 1, "--real-chits"), ["", "arm", "p", "status nobody"]),
            (("play", grand, "--seed", 1, "--auto", "nobody"), []),
            (OPENING, ["", "send perponcher 2", "help", "status"]),
            (("play", *LIGNY), [*LIGNY_TURN, "send hulot", "log", "status", "help umpire"]),
            (("play", "mollwitz", "--rules", "tricorne", "--seed", 1), ["", "1", "help", "status"]),
        ]:
            player = self.terminal(*start, columns=80)
            shown = player.opening + player.type(*lines)
            self.assertEqual([line for line in shown.splitlines() if len(line) > 80], [])

    def test_the_last_result_is_on_the_screen_with_each_question(self):
        player = self.terminal("play", *LIGNY, columns=80)
        shown = player.type(*LIGNY_TURN[:4])
        for line in ("status", "choices", "help", "story", "odds", "log"):
            shown += player.type(line)
            self.assertIn("6 and 2", "".join(shown.splitlines()[-24:]), line)

    def test_a_hand_over_clears_the_scrollback_and_the_lines_that_were_typed(self):
        player = self.terminal(*OPENING, "--secret")
        player.type("", "", "", "", "wellington: send merlen 2")
        self.assertIn("\x1b[2J\x1b[3J", player.type(""))
        self.assertNotRegex(player.type("", UP), "merlen|Gémioncourt")

    def assert_harmless(self, terminal, name):
        shown = STYLE.sub("", terminal.raw.decode()).replace("\r\n", "\n")
        self.assertIn(name, shown)
        self.assertEqual(re.findall(r"[^\n -~\xa0-\U0010ffff]", shown), [])
        self.assertNotIn(b"\x1b[5m", terminal.raw)

    def test_control_characters_never_reach_it(self):
        roster, save = self.file("hostile.csv", HOSTILE), "ga\x1b[2Jme.txt"
        seed = ("--seed", "se\x1b[2Jed")
        player = self.terminal("play", roster, *seed, "--real-chits", "--save", save)
        player.type("", "r", "send guard", "r", "1", "status", "quit")
        self.assert_harmless(player, "1, Hi")
        self.assert_harmless(self.terminal("replay", save), "1, Hi")
        self.assert_harmless(self.terminal("muster", roster, *seed), "mark")
        self.assert_harmless(self.terminal("muster", roster, *seed, "--csv"), "mark")
        self.assert_harmless(self.terminal("muster", roster, *seed, "--json"), "mark")
        self.assert_harmless(self.terminal("muster", "no\x1b[2Jne"), "[2Jne")


class Files(TerminalTest):
    def test_another_file_is_replaced_only_on_a_yes(self):
        other = self.file("other.txt", "precious")
        for answer in ("no", "", "yesterday"):
            player = self.terminal(*OPENING, "--save", "other.txt")
            self.assertIn("other.txt", player.opening)
            player.type(answer)
            self.assertEqual((player.status(), other.read_text()), (1, "precious"))
        self.terminal(*OPENING, "--save", "other.txt").type("yes", "")
        self.assertEqual(self.steps(other)[0], "next")

    def test_write_asks_too_and_then_goes_on_saving(self):
        other = self.file("other.txt", "precious")
        player = self.terminal(*OPENING)
        player.type("write other.txt", "n")
        self.assertEqual(other.read_text(), "precious")
        player.type("write last monday.txt ", "", "1")
        self.assertIn("save wellington", self.steps(self.folder / "last monday.txt"))

    def test_leaving_offers_to_save(self):
        for number, keys in enumerate(("quit\r", CTRL_D, CTRL_C)):
            player = self.terminal(*OPENING)
            player.type("", "1")
            self.assertIn("not saved", player.press(keys))
            player.type(f"{number}.txt")
            self.assertEqual(player.status(), 0)
            self.assertIn("save wellington", self.steps(self.folder / f"{number}.txt"))

    def test_leaving_offers_another_file_if_something_else_has_changed_this_one(self):
        player = self.terminal(*OPENING, "--save", "game.txt")
        player.type("", "1")
        self.file("game.txt", "precious")
        self.assertNotIn("The game is in", player.type("quit"))
        player.type("rescued.txt")
        self.assertIn("save wellington", self.steps(self.folder / "rescued.txt"))
        self.assertEqual((self.folder / "game.txt").read_text(), "precious")

    def test_a_file_that_cannot_be_written_does_not_end_the_game(self):
        player = self.terminal(*OPENING)
        self.assertIn(os.strerror(errno.ENOENT), player.type("", "quit", "nowhere/game.txt"))
        self.assertIn("Wellington saves", player.type("1"))
        player.type("quit", "")
        self.assertEqual((player.status(), list(self.folder.iterdir())), (0, []))


if __name__ == "__main__":
    unittest.main()
