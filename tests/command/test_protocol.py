import json
import re
import subprocess
import unittest

from support import DATA, GALLOPER, CommandTest, environment, rows, run

PROMPT = ("turn", "wait", "for", "side", "who")
OPENING = ("quatre-bras", "--seed", 1)
# Mollwitz up to Schwerin's pips, with real dice.
TRICORNE = ("mollwitz", "--rules", "tricorne", "--seed", 1)
TO_PIPS = ["roll"] * 12 + ["next", "dice 6 1", "first", "done"]


def among(got, wanted):
    """The keys of `got` that `wanted` has. One that is absent counts as null."""
    return {key: got.get(key) for key in wanted}


class WorkedGames(CommandTest):
    def test_every_prompt_and_every_state(self):
        games = sorted((DATA / "games").glob("*.jsonl"))
        self.assertEqual(len(games), 18)
        for game in games:
            with self.subTest(game.name):
                self.follow(rows(game))

    def follow(self, lines):
        start = lines[0]
        words = [start["scenario"].removesuffix(".csv")]
        words += ["--rules", start["rules"], "--seed", start["seed"]]
        words += [f"--set={key}={value}" for key, value in start["set"].items()]
        script = ["state"] + [text for line in lines[1:] for text in (line["step"], "state")]
        replies = self.replies(*words, lines=script)
        self.assertEqual(len(replies), 2 * len(lines))

        # A line has only what its step changed.
        known, pieces = {}, {}
        for number, line in enumerate(lines):
            known.update(line)
            for name, fields in line.get("pieces", {}).items():
                stays = fields.get("presence", "present") == "present"
                pieces[name] = {**(pieces.get(name, {}) if stays else {}), **fields}
            reply, state = replies[2 * number : 2 * number + 2]
            where = f"line {number + 1}"
            self.assertEqual(reply["ok"], line.get("ok", True), where)
            self.assertEqual("error" in reply, not reply["ok"], where)
            self.assertEqual(among(reply, PROMPT), among(known, PROMPT), where)
            self.assertCountEqual(reply["legal"], known["legal"], where)
            self.compare_state(state, known, pieces, where)

    def compare_state(self, state, known, pieces, where):
        self.assertEqual(state.get("bag"), known.get("bag"), where)
        for name, fields in pieces.items():
            self.assertEqual(among(state["pieces"][name], fields), fields, f"{where}, {name}")
        if state["wait"] in ("next", "chit", "over") or state["for"] == "action":
            self.assertEqual(len(state["adcs"]), len(known["adcs"]), where)
            self.assertEqual(list(map(among, state["adcs"], known["adcs"])), known["adcs"], where)


class Lines(CommandTest):
    def test_a_malformed_line_gets_an_error_and_changes_nothing(self):
        malformed = [
            b"",
            b" \t ",
            b"charge",
            b'{"step": "roll"}',
            b"roll roll",
            b"dice 99999999999999999999",
            b"chit prussian",
            b"send ney",
            b"place ney 1e999cm 0",
            b"chit \xff\xfe",
            b"chit \x1b[2J",
            b"roll\0",
            b"roll" + b" " * 100_000,
            b"a " * 1000,
            b"state now",
            b"undo 0",
            b"undo 2",
            b"undo -1",
            b"odds nobody",
            b"advice",
            b"hint nobody",
        ]
        typed = b"\n".join([b"next", b"hash", *malformed, b"hash", b"roll"])
        output = self.output("play", *OPENING, "--json", typed=typed)
        _, _, before, *refusals, after, last = map(json.loads, output.splitlines())
        for line, reply in zip(malformed, refusals, strict=True):
            self.assertEqual((reply["ok"], reply["events"]), (False, []), line[:40])
            self.assertTrue(reply["error"].isprintable() and reply["code"], line[:40])
            self.assertEqual(among(reply, PROMPT), among(before, PROMPT))
        self.assertEqual(after, before)
        self.assertEqual(last, self.replies(*OPENING, lines=["next", "roll"])[-1])

    def test_a_faulty_line_from_a_player_gets_only_his_view(self):
        for line in ("as french state\0", "as french " + "x" * 5000):
            reply = self.replies(*OPENING, lines=["next", "chit allied", line])[-1]
            self.assertEqual((reply["ok"], reply["legal"], "steps" in reply), (False, [], False))

    def test_case_spacing_and_line_ends_are_free(self):
        loose = self.replies(*OPENING, lines=[" NEXT\r", "Chit \t French ", "STATE\r"])
        self.assertEqual(loose, self.replies(*OPENING, lines=["next", "chit french", "state"]))

    def test_each_reply_comes_before_the_next_line_is_read(self):
        with subprocess.Popen(
            [GALLOPER, "play", "quatre-bras", "--seed", "1", "--json"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment(),
            bufsize=0,
        ) as host:
            self.assertEqual(json.loads(host.stdout.readline())["wait"], "next")
            host.stdin.write(b"next\n")
            self.assertEqual(json.loads(host.stdout.readline())["wait"], "chit")
        self.assertEqual(host.returncode, 0)

    def test_the_seed_is_in_no_reply(self):
        save = self.folder / "game.txt"
        typed = "next\nroll\nstate\nhash\nrules\nhint\nseed\nrolls\nundo\nodds\n"
        done = run("play", "quatre-bras", "--json", "--save", save, typed=typed)
        seed = re.fullmatch(r"galloper: the seed is (\w+)\n", done.stderr)[1]
        self.assertEqual(done.stdout.count("\n"), 11)
        self.assertNotIn(seed, done.stdout)
        self.assertNotIn(seed, self.output("play", save, "--json", typed=typed))

    def test_nothing_is_automatic(self):
        self.refused(2, ("--auto", "--json"), "play", *OPENING, "--json", "--auto", "both")


class Queries(CommandTest):
    def test_the_prompt_says_which_dice_and_what_is_in_hand(self):
        *_, asked, rolled = self.replies(*TRICORNE, lines=[*TO_PIPS, "dice 2"])
        dice = {"roll": "pips", "initiative": 3, "count": 1, "lowest": 1, "highest": 6}
        self.assertEqual((asked["dice"], asked["phase"]), (dice, "prussia"))
        self.assertEqual((rolled["in_hand"]["faces"], rolled["rerolls"]), ([2], 2))

    def test_odds_and_hint(self):
        lines = ["next", "chit allied", "hint allied", "hint french", "save wellington", "odds"]
        *_, allied, french, _, odds = self.replies(*OPENING, lines=lines)
        self.assertIn(allied["hint"], allied["legal"])
        self.assertIsNone(french["hint"])
        self.assertEqual(odds["odds"], {"french": "5/9", "allied": "4/9"})

    def test_advice_depends_on_the_need(self):
        replies = self.replies(*TRICORNE, lines=[*TO_PIPS, "dice 4", "advice", "advice 4"])
        for_mean, for_four = (reply["advice"] for reply in replies[-2:])
        self.assertEqual(for_mean, {"step": "reroll", "if_kept": "4/1", "if_rerolled": "17/4"})
        self.assertEqual(for_four, {"step": "keep", "if_kept": "1/1", "if_rerolled": "3/4"})

    def test_undo_puts_the_dice_back_and_rolls_says_what_it_would_take(self):
        lines = ["next", "roll", "save wellington", "rolls", "rolls 2", "undo 2", "roll"]
        _, _, drawn, _, one, two, undone, again = self.replies(*OPENING, lines=lines)
        self.assertEqual((one["rolls"], two["rolls"], two["steps"]), (0, 1, 3))
        self.assertEqual((undone["rolls"], undone["steps"]), (1, 1))
        self.assertEqual(again, drawn)


if __name__ == "__main__":
    unittest.main()
