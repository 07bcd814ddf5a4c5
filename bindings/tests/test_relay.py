"""The example for Tabletop Simulator: its Lua, under simulator.lua, against its real relay."""

import http.client
import re
import subprocess
import sys
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

import pytest

import galloper

HERE = Path(__file__).parent
EXAMPLE = HERE.parents[1] / "examples/tabletop-simulator"
RELAY = [sys.executable, EXAMPLE / "relay.py", "--port=0"]
ROSTER = """side,name,commander,kind,objectives,arrives
French,Ney,,general,,
French,Jérôme,ney,foot,1,
Allied,Wellington,,general,,
Allied,Picton,wellington,foot,1,9
"""


@contextmanager
def relay(*arguments):
    with subprocess.Popen([*RELAY, *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1])
        finally:
            process.terminate()


def chat(port, *lines, empty=""):
    """What each colour sees, when the players type these lines."""
    command = ["lua5.2", HERE / "simulator.lua", EXAMPLE / "Global.lua", str(port), empty]
    typed = "".join(line + "\n" for line in lines)
    seen = defaultdict(str)
    for line in subprocess.check_output(command, input=typed, encoding="utf-8").splitlines():
        colour, _, text = line.partition(" ")
        seen[colour] += text + "\n"
    return seen


@pytest.fixture
def save(tmp_path):
    (tmp_path / "armies.csv").write_text(ROSTER, "utf-8")
    return tmp_path / "evening.txt"


@pytest.fixture
def port(save):
    with relay(save, save.with_name("armies.csv")) as port:
        yield port


def test_a_turn_begins_for_all_when_both_players_say_so(port):
    assert "Turn 1 begins" not in str(chat(port, "Blue !next"))
    seen = chat(port, "Red !next")
    assert all("Turn 1 begins" in seen[colour] for colour in ("Blue", "Red", "Black"))


def test_each_sees_only_his_own_side_and_no_markup(port):
    seen = chat(port, "Blue !status", "Red !status", "Black !tell french [b]Jérôme is late")
    assert "picton" in seen["Red"] and "picton" not in seen["Blue"].lower()
    assert "Jérôme is late" in seen["Blue"] and "is late" not in seen["Red"]
    assert "(b)Jérôme" in seen["Blue"] and "All" not in seen


def test_a_player_cannot_umpire_and_only_he_hears_the_refusal(port, save):
    before = save.read_bytes()
    assert list(chat(port, "Red !remove ney")) == ["Red"]
    assert save.read_bytes() == before


def test_the_umpire_is_told_that_no_other_file_is_written(port, save):
    assert f"kept only in {save}" in chat(port, f"Black !write {save}.copy")["Black"]


def test_talk_and_onlookers_stay_in_the_chat(port):
    assert chat(port, "Blue good luck", "Green !next") == {"All": "good luck\n!next\n"}


def test_nobody_need_sit_as_umpire(port):
    assert sorted(chat(port, "Blue !next", "Red !next", empty="Black")) == ["Blue", "Red"]


def test_the_game_outlasts_the_relay(save):
    with relay(save, save.with_name("armies.csv")) as port:
        chat(port, "Blue !next")
    with relay(save) as port:
        assert "Turn 1 begins" in chat(port, "Red !next")["Blue"]
    assert galloper.Game.load(save).prompt.turn == 1


def test_a_new_game_is_not_written_over_an_old_one(port, save):
    before = save.read_bytes()
    again = subprocess.run([*RELAY, save, save.with_name("armies.csv")], capture_output=True)
    assert (again.returncode, save.read_bytes()) == (2, before)


def test_a_line_that_cannot_be_stored_is_not_taken(port, save):
    save.with_name("evening.txt.new").mkdir()
    assert "evening.txt.new" in chat(port, "Black !next")["Black"]
    save.with_name("evening.txt.new").rmdir()
    assert "Turn 1 begins" in chat(port, "Black !next")["Blue"]


@pytest.mark.parametrize(
    ("path", "headers", "body", "status"),
    [
        ("/umpire", {"Origin": "http://page.invalid"}, "next", 403),
        ("/umpire", {"Host": "page.invalid"}, "next", 403),
        ("/2", {}, "next", 400),
        ("/umpire", {"Content-Length": "5000"}, "", 400),
        ("/umpire", {}, "next\0", 200),
    ],
)
def test_a_bad_request_changes_nothing(port, save, path, headers, body, status):
    before = save.read_bytes()
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("PUT", path, body, headers)
    assert (connection.getresponse().status, save.read_bytes()) == (status, before)


def test_a_player_is_told_when_the_request_fails():
    script = f"""
        Player = {{ Blue = {{ seated = true }} }}
        printToColor = print
        WebRequest = {{ put = function(_, _, back) back{{ is_error = true, error = "shut" }} end }}
        dofile([[{EXAMPLE / "Global.lua"}]])
        onChat("!next", {{ color = "Blue" }})"""
    told = subprocess.check_output(["lua5.2", "-e", script], text=True)
    assert told.startswith("The relay did not answer: shut\tBlue")
