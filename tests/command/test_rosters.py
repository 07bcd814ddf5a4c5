"""Orders of battle as people keep them. The workbooks in the data were saved by LibreOffice."""

import json
import unittest

from support import DATA, rows, run
from terminal import TerminalTest

ROSTERS = DATA / "rosters"
OTHERS = ROSTERS / "others"
PASTED = ROSTERS / "pasted"
DOUBTED = [PASTED / "run-in.txt", ROSTERS / "other-army.csv"]
STAIRCASES = [ROSTERS / "staircase.csv", OTHERS / "staircase-blue.csv"]
# Read rightly, but with a general who commands nobody, and an officer named for his guns.
FALSE_ALARMS = {"drawn.txt": [5], "wiki.txt": [9]}
OPENS_WORKBOOKS = "cannot open" not in run("muster", ROSTERS / "workbook.xlsx").stderr


class Rosters(TerminalTest):
    def check_tree(self, tree, pieces):
        """Each line has a dot for each level, words of the piece's texts, its kind and figures."""
        depths = {None: -1}
        for line, piece in zip(tree, pieces, strict=True):
            names, kind, *figures = line.lstrip(".").split(" | ")
            depths[piece["id"]] = depths[piece["commander"]] + 1
            self.assertEqual(depths[piece["id"]], len(line) - len(line.lstrip(".")), line)
            self.assertIn(piece["kind"], ("general", "brigadier") if kind == "officer" else [kind])
            for name in names.split(", "):
                self.assertIn(name, "\n".join([piece["name"], *piece["notes"].values()]))
            for key, value in (figure.split("=") for figure in figures):
                self.assertEqual(str(piece[key]), value, line)

    def check_case(self, folder, case):
        options = case.get("args", [])
        if case["files"][0].endswith((".xlsx", ".ods")) and not OPENS_WORKBOOKS:
            self.skipTest("built without workbooks")
        done = run("muster", *(folder / f for f in case["files"]), "--json", "--seed", 1, *options)
        self.assertEqual(done.returncode, case.get("refused", 0), done.stderr)
        for words in case.get("says", []):
            self.assertIn(words, done.stderr)
        if "says" not in case:
            said = done.stderr.splitlines()
            self.assertEqual([line for line in said if not line.startswith("galloper: read:")], [])
        if "tree" in case:
            army = json.loads(done.stdout)
            self.check_tree(case["tree"], army["pieces"])
            doubted = [doubt["line"] for doubt in army["doubts"]]
            self.assertEqual(doubted, FALSE_ALARMS.get(case["files"][0], []))

    def test_each_case(self):
        for folder in (ROSTERS, OTHERS):
            for case in rows(folder / "expected.jsonl"):
                with self.subTest(files=case["files"], args=case.get("args")):
                    self.check_case(folder, case)

    def check_pasted(self, case):
        options = case.get("args", [])
        done = run("muster", PASTED / case["files"][0], "--json", "--seed", 1, *options)
        self.assertEqual(done.returncode, case.get("refused", 0), done.stderr)
        for words in case.get("says", []):
            self.assertIn(words, done.stderr)
        if done.returncode:
            return
        army = json.loads(done.stdout)
        if army["doubts"]:
            self.assertEqual(case["must"], "read or doubt")
            self.assertTrue({doubt["line"] for doubt in army["doubts"]} & set(case["lines"]))
        elif "tree" in case:
            self.check_tree(case["tree"], army["pieces"])
        else:
            self.assertEqual(len(army["sides"]), case["sides"])
        for piece in army["pieces"]:
            for words in case.get("never", []):
                self.assertNotIn(words, piece["name"] + piece["notes"].get("leader", ""))

    def test_each_pasted_case_is_read_rightly_or_doubted(self):
        for case in rows(PASTED / "expected.jsonl"):
            with self.subTest(file=case["files"][0]):
                self.check_pasted(case)

    def test_muster_shows_kinds_beside_names_and_then_the_doubts(self):
        done = run("muster", *DOUBTED, "--seed", 1)
        self.assertEqual((done.returncode, done.stderr.count("galloper: read:")), (0, 2))
        self.assertRegex(done.stdout, r"(?s)2nd Brigade +foot .*Weir Horse +horse .*line 2.*line 3")
        doubts = self.json("muster", *DOUBTED)["doubts"]
        places = [(doubt["file"], doubt["line"]) for doubt in doubts]
        self.assertEqual(places, [(str(DOUBTED[0]), 2), (str(DOUBTED[0]), 3)])

    def test_whatever_cannot_ask_refuses_and_the_remedy_works(self):
        table = self.file("table.csv", self.output("muster", *DOUBTED, "--csv"))
        for command in (["play", "--json"], ["play", "--auto", "both"]):
            self.refused(1, "muster FILE --csv", *command, *DOUBTED, typed="yes\n")
        self.refused(1, "line 2", "simulate", *DOUBTED)
        self.refused(1, "line 2", "simulate", "quatre-bras", "--vs", DOUBTED[0])
        self.assertEqual(run("play", table, "--json", "--seed", 1).stderr, "")

    def test_play_asks_at_a_terminal(self):
        save = self.folder / "game.save"
        for answer, status in (("no", 1), ("yes", 0)):
            player = self.terminal("play", *DOUBTED, "--seed", 1, "--save", save)
            self.assertIn("line 3", player.opening)
            player.type(answer, *["quit"] * (not status))
            self.assertEqual((player.status(), save.exists()), (status, not status))

    def test_two_files_are_played_and_a_leader_names_his_formation(self):
        for rules in ("clausewitz", "tricorne"):
            save = self.folder / f"{rules}.save"
            lines = ["roll"] * 40 + ["set Kestrel rating 1"]
            self.replies(*STAIRCASES, "--rules", rules, "--seed", 1, "--save", save, lines=lines)
            self.assertEqual(self.steps(save)[-1], "set kestrel-8th-division rating 1")

    def test_a_save_gives_its_armies_as_they_stand(self):
        save = self.folder / "game.save"
        self.replies("quatre-bras", "--seed", 1, "--save", save, lines=["remove husson"])
        before, after = self.json("muster", "quatre-bras"), self.json("muster", save)
        ids = [{piece["id"] for piece in each["pieces"]} for each in (before, after)]
        self.assertEqual(ids[0] ^ ids[1], {"husson"})
        self.assertEqual(after["objectives"], before["objectives"])
        self.refused(2, "both sides", "muster", save, "tape")

    def test_the_tree_keeps_within_80_columns_and_keeps_its_words(self):
        name = "The Duke of Mere's Own Regiment of Light Dragoons and Mounted Rifles"
        note = " ".join(f"word{n}" for n in range(60))
        text = f"name,commander,kind,notes\nNey,,general,\n{name},Ney,horse,{note}\n"
        for roster in (self.file("long.csv", text), "mollwitz", OTHERS / "blog.txt"):
            tree = self.output("muster", roster, "--seed", 1)
            self.assertLessEqual(max(map(len, tree.splitlines())), 80)
        shown = self.output("muster", self.folder / "long.csv", "--seed", 1).split()
        self.assertEqual(set(f"{name} {note}".split()) - set(shown), set())

    def test_the_help_keeps_within_80_columns(self):
        self.assertLessEqual(max(map(len, self.output("muster", "--help").splitlines())), 80)

    def test_every_piece_that_cannot_start_is_named_at_once(self) -> None:
        text = "name,commander,order\nDaun,,\nLacy,Daun,chrage\nLoudon,Daun,dither\nZieten,,\n"
        roster = self.file("orders.csv", text)
        for subcommand in ("muster", "play"):
            result = run(subcommand, roster, "--rules", "tricorne", "--seed", 1)
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.stderr, r'Lacy .*"chrage".*\n.*Loudon .*"dither"')

    def test_bad_options_are_refused(self):
        self.refused(2, "rating=Quality", "muster", "tape", "--column", "Quality")
        self.refused(1, '"Grade"', "muster", "tape", "--column", "rating=Grade")
        self.refused(1, '"Army"', "muster", "tape", "--sheet", "Army")
        self.refused(1, "martian", "muster", "tape", "--encoding", "martian")

    def test_a_byte_order_mark_overrules_the_encoding(self) -> None:
        text = "\ufeffname,commander\nКутузов,\nЕгеря,Кутузов\n"
        for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
            roster = self.file("marked.csv", text.encode(encoding))
            pieces = self.json("muster", roster, "--encoding", "windows-1251")["pieces"]
            self.assertEqual([piece["name"] for piece in pieces], ["Кутузов", "Егеря"])


if __name__ == "__main__":
    unittest.main()
