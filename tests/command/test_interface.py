"""What scripts may rely on for good. A release may add to these lists, but never take away."""

import json
import re
import shutil
import subprocess
import unittest

from support import ROOT, CommandTest

RULES = "rules set max-size"
REQUEST = "initiative personality order sender foot general brigade distance"
FLAGS = {
    "play": f"{RULES} seed tape save force real-dice real-chits no-skip auto commander"
    " open secret column encoding sheet",
    "replay": "brief as open continues recover save force max-size",
    "muster": f"{RULES} seed csv open column encoding sheet",
    "rules": RULES,
    "roll": f"{RULES} {REQUEST} dice seed",
    "odds": f"{RULES} {REQUEST} rerolls need dice current then turns table vs csv svg",
    "simulate": f"{RULES} seed games vs sweep commander threads first tally merge game save"
    " force full csv html grid title name base-name rank excel svg column encoding sheet",
    "dice": "seed sides count stream fork position",
}

PROMPT = (
    "turn wait for who side legal takers question phase officer unit division adc dice in_hand"
    " rerolls pips steps"
)
RESULT = "roll faces outcome special text seed"
ORDER = "order --general 3 --brigade 4 --distance 18cm"
KEYS = {
    "dice --seed 1": "faces position seed",
    "roll personality --seed 1": RESULT,
    "roll radius --seed 1": f"{RESULT} foot radius foot_radius",
    "roll rolloff --initiative 2,1 --seed 1": f"{RESULT} initiative rival modifier",
    "roll inertia --personality steady --initiative 1 --seed 1": f"{RESULT} personality initiative"
    " order target modifier",
    "roll interpret --personality steady --order hold --seed 1": f"{RESULT} personality order"
    " sender modifier",
    "roll pips --initiative 1 --seed 1": f"{RESULT} initiative",
    f"roll {ORDER} --seed 1": f"{RESULT} general brigade distance target modifier",
    "odds personality": "roll odds",
    f"odds {ORDER} --dice 2,3": "roll general brigade distance odds at_least mean rerolls need"
    " policy advice",
    "odds inertia --table": "table",
    "muster tape --seed 1": "seed sides pieces objectives doubts",
    "rules": "settings",
    "play tape --seed 1": f"ok events {PROMPT}",
    "simulate quatre-bras --seed 1 --games 2": "games steps seed commander revision interrupted"
    " sides pieces runs title answer headline ranking planner",
}
QUERY_KEYS = {
    "state": "pieces bag adcs",
    "hash": "hash",
    "rules": "settings",
    "odds": "odds",
    "hint": "hint",
    "rolls": "rolls",
    "undo": "rolls",
    "nonsense": "error code refusal",
}
MANUAL = ROOT / "tools" / "galloper.1"


def keys_within(value, are_ids=False):
    if isinstance(value, list):
        for item in value:
            yield from keys_within(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if not are_ids:
                yield key
            yield from keys_within(item, key in ("pieces", "takers", "bag"))


class InterfaceTest(CommandTest):
    def flags(self, subcommand):
        return re.findall(r"^  --([\w-]+)", self.output(subcommand, "--help"), re.MULTILINE)


class Promises(InterfaceTest):
    def test_subcommands(self):
        self.assertEqual(re.findall(r"^  (\w+)", self.output("--help"), re.MULTILINE), list(FLAGS))

    def test_flags(self):
        for subcommand, flags in FLAGS.items():
            self.assertCountEqual(self.flags(subcommand), [*flags.split(), "json", "help"])

    def test_keys(self):
        for command, keys in KEYS.items():
            self.assertCountEqual(self.json(*command.split()), keys.split(), command)

    def test_keys_of_queries(self):
        for query, keys in QUERY_KEYS.items():
            reply = self.replies("tape", "--seed", 1, lines=["next", query])[-1]
            self.assertCountEqual(reply, f"ok events {keys} {PROMPT}".split(), query)

    def test_keys_about_saves(self):
        save = self.folder / "game.txt"
        simulated = self.json("simulate", "quatre-bras", "--seed", 1, "--game", 0, "--save", save)
        self.assertCountEqual(simulated, ["game", "seed", "files"])
        keys = f"seed settings log hash damage {PROMPT}"
        self.assertCountEqual(self.json("replay", save), keys.split())

    def test_bad_usage_is_status_2(self):
        self.refused(2, "subcommand")
        self.refused(2, '"plya"', "plya")
        self.refused(2, "SCENARIO|SAVE", "play")
        self.refused(2, "--see", "play", "tape", "--see", 1)
        self.refused(2, "--seed", "play", "tape", "--seed", 1, "--seed", 2)


class Manuals(InterfaceTest):
    def test_the_manual_page_has_each_flag_and_no_other(self):
        source = MANUAL.read_text("utf-8").replace("\\-", "-")
        sections = {
            heading.strip('"'): re.findall(r"^\.T[PQ]\n\.BI? \"?--([\w-]+)", body, re.MULTILINE)
            for heading, body in re.findall(
                r"^\.S[HS] ([^\n]*)\n(.*?)(?=^\.S[HS] )", source, re.MULTILINE | re.DOTALL
            )
        }
        synopses = dict(
            re.findall(r'^\.SY "galloper (\w+)"\n(.*?)^\.YS', source, re.MULTILINE | re.DOTALL)
        )
        self.assertEqual(list(synopses), list(FLAGS))
        for subcommand, synopsis in synopses.items():
            flags = set(self.flags(subcommand))
            listed = re.findall(r"--([\w-]+)", synopsis)
            self.assertCountEqual(listed, flags - {"json", "help"}, subcommand)
            own = set(sections[subcommand])
            shared = set(sections["COMMON OPTIONS"] + sections["KINDS OF ROLL"])
            self.assertEqual((own - flags, flags - own - shared), (set(), set()), subcommand)

    @unittest.skipUnless(shutil.which("man"), "man is not installed")
    def test_the_manual_page_renders_without_warnings(self):
        command = ["man", "--warnings=w", "--local-file", MANUAL]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        self.assertEqual(done.stderr, "")

    def test_the_page_on_the_protocol_has_every_key(self):
        page = (ROOT / "doc/reference/programming/protocol.md").read_text("utf-8")
        found = set()
        for scenario, rules in (("quatre-bras", "combined"), ("mollwitz", "tricorne")):
            save = self.folder / f"{rules}.txt"
            start = (scenario, "--seed", 1, "--rules", rules, "--set", "turns=3")
            self.output("play", *start, "--auto", "both", "--commander", "random", "--save", save)
            lines = [line for step in self.steps(save) for line in (step, "advice")] + ["state"]
            for reply in self.replies(*start, lines=lines):
                found.update(keys_within(reply))
        self.assertEqual([key for key in sorted(found) if f"`{key}`" not in page], [])


class Controls(CommandTest):
    def test_json_escapes_every_control_character_and_nothing_else(self):
        controls = "\x1b\x7f\x85\x9b\u2028\u202e\u2066"
        seed, save = f"é\u2014\U0001f3b2{controls}.", self.folder / "game.save"
        self.replies("tape", "--seed", seed, "--save", save, lines=["next"])
        for command in (
            ["dice", "--seed", seed],
            ["roll", "personality", "--seed", seed],
            ["muster", "tape", "--seed", seed],
            ["simulate", "mollwitz", "--games", 1, "--seed", seed],
            ["replay", save],
        ):
            with self.subTest(command[0]):
                output = self.output(*command, "--json")
                self.assertEqual(set(output) & set(controls), set())
                self.assertIn(seed[:3], output)
                self.assertEqual(json.loads(output)["seed"], seed)
        typed = f"note {seed}\n{seed}\nsave {seed}\n"
        output = self.output("play", save, "--json", typed=typed)
        self.assertEqual(set(output) & set(controls), set())


if __name__ == "__main__":
    unittest.main()
