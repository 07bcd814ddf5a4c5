"""Keys that libedit does not know by itself."""

import unittest

from terminal import TerminalTest

CTRL_LEFT, CTRL_RIGHT, DELETE = "\x1b[1;5D", "\x1b[1;5C", "\x1b[3~"


class Editing(TerminalTest):
    def test_ctrl_with_an_arrow_moves_by_a_word(self):
        for index, keys in enumerate(
            [
                f"send merlen{CTRL_LEFT * 2}{DELETE}s{CTRL_RIGHT} ",
                f"merlen{CTRL_LEFT}send ",
                "merlen\x1b[1;3Dsend ",
            ]
        ):
            save = self.folder / str(index)
            player = self.terminal("play", "quatre-bras", "--seed", 1815, "--save", save)
            player.type("", keys)
            self.assertEqual(self.steps(save)[-1], "send wellington merlen", keys)


if __name__ == "__main__":
    unittest.main()
