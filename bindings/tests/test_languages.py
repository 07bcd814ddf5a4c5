"""Every language against the installed library. .ci/checks/languages installs it, and runs this."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
HERE = Path(__file__).parent
GAMES = sorted((ROOT / "tests/data/games").glob("*.jsonl"))
JNA = "/usr/share/java/jna.jar"

PREFIX = Path(os.environ["GALLOPER_PREFIX"])
INSTALLED = PREFIX / "share/galloper/bindings"
API = json.loads((INSTALLED / "api.json").read_bytes())
ENVIRONMENT = os.environ | {
    # Text must cross as UTF-8 even where the locale has none.
    "LC_ALL": "C",
    "LD_LIBRARY_PATH": str(PREFIX / "lib"),
    "LUA_PATH": f"{INSTALLED}/luajit/?.lua",
}


def run(*command):
    done = subprocess.run(command, cwd=ROOT, env=ENVIRONMENT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()


def compile_c(*arguments):
    run("cc", "-std=c11", "-Wall", "-Wextra", "-Werror", f"-I{PREFIX}/include", *arguments)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("built")
    compile_c(HERE / "play.c", "-o", out / "play", f"-L{PREFIX}/lib", "-lgalloper", "-ljansson")
    for source in (HERE / "Play.cs", HERE / "Probe.cs"):
        program = f"-out:{out / source.stem}.exe"
        run("mcs", "-warnaserror", program, source, INSTALLED / "csharp/Galloper.cs")
    sources = [HERE / "Play.java", HERE / "Probe.java"]
    sources += [INSTALLED / "java/galloper/Galloper.java"]
    run(
        "javac",
        "-encoding",
        "UTF-8",
        "-Xlint:all,-path",
        "-Werror",
        "-cp",
        JNA,
        "-d",
        out,
        *sources,
    )
    return out


def command(language, program, built):
    script = HERE if program == "probe" else ROOT / "examples" / language
    return {
        "python": [sys.executable, script / f"{program}.py"],
        "luajit": ["luajit", script / f"{program}.lua"],
        "csharp": ["mono", built / f"{program.title()}.exe"],
        "java": ["java", "-cp", f"{JNA}:{built}", program.title()],
    }[language]


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.stem)
def test_c_plays_the_worked_game(game, built):
    steps = [json.loads(line) for line in game.read_bytes().splitlines()[1:]]
    dice, *refusals, ending = run(built / "play", game)
    assert dice == "dice: 6 5 5 1 3 6"
    refused = [f"refused {step['step']}" for step in steps if not step["ok"]]
    assert [line.split(": ")[0] for line in refusals] == refused
    assert re.fullmatch(f"{len(steps) - len(refused)} steps, hash [0-9a-f]{{64}}", ending)


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.stem)
@pytest.mark.parametrize("language", ["python", "luajit", "csharp", "java"])
def test_dice_messages_and_hash_are_those_of_c(language, game, built):
    assert run(*command(language, "play", built), game) == run(built / "play", game)


@pytest.mark.parametrize("language", ["luajit", "csharp", "java"])
def test_structs_and_arrays_cross_whole(language, built):
    sizes = {struct["name"]: struct["size"] for struct in API["structs"]}
    *told, arrays, numbers = run(*command(language, "probe", built), *sizes)
    assert told == [f"{name} {size}" for name, size in sizes.items()]
    # Seed 42 rolls 3 and 5: 3 actions against a target of 10. Red's fifth choice orders piece 5.
    assert arrays == "3 5 3 5 5"
    # The Allies do not count five Frenchmen who are yet to come, but Perponcher is still meant.
    assert numbers == "11 16"


def test_the_manuals_program_for_luajit_prints_what_it_says(tmp_path):
    page = (ROOT / "doc/reference/programming/binding.md").read_text("utf-8")
    ((program, shown),) = re.findall(r"```lua\n(.*?)```\s+```text\n(.*?)```", page, re.S)
    (tmp_path / "roll.lua").write_text(program)
    assert run("luajit", tmp_path / "roll.lua") == shown.splitlines()


def test_the_compiler_agrees_with_the_description(tmp_path):
    facts = []
    for struct in API["structs"]:
        name = struct["name"]
        facts += [f"sizeof({name}) == {struct['size']}"]
        facts += [f"offsetof({name}, {f['name']}) == {f['offset']}" for f in struct["fields"]]
    facts += [f"{v['name']} == {v['value']}" for enum in API["enums"] for v in enum["values"]]
    lines = ["#include <galloper/galloper.h>", "#include <stddef.h>"]
    lines += [f'_Static_assert({fact}, "{fact}");' for fact in facts]
    for function in API["functions"]:
        types = ", ".join(parameter["type"] for parameter in function["parameters"])
        lines += [f"{function['returns']['type']} {function['name']}({types or 'void'});"]
    source = tmp_path / "facts.c"
    source.write_text("\n".join(lines) + "\n")
    compile_c("-fsyntax-only", source)


def test_the_description_has_exactly_the_exported_functions():
    symbols = run("nm", "--dynamic", "--defined-only", PREFIX / "lib/libgalloper.so")
    exported = {line.split()[2].split("@")[0] for line in symbols if line.split()[1] == "T"}
    assert exported == {function["name"] for function in API["functions"]}


def test_everything_described_has_its_comment():
    parts = [
        API[key] for key in ("headers", "handles", "typedefs", "enums", "structs", "functions")
    ]
    parts += [enum["values"] for enum in API["enums"]]
    parts += [struct["fields"] for struct in API["structs"]]
    assert [item["name"] for part in parts for item in part if not item["doc"]] == []


def test_only_members_of_armies_and_a_tables_game_are_lent():
    for function in API["functions"]:
        if function["lends"] and function["name"] != "galloper_table_game":
            assert function["name"].split("_")[1] in ("army", "officer", "unit")
