"""Referees for Tabletop Simulator, whose scripts can only make web requests.

A PUT to /0, /1 or /umpire says its body at that seat. Each line of the answer is a seat, a tab, and
a text for that seat alone. Global.lua is the other end, and
doc/reference/programming/tabletop-simulator.md tells more.
"""

import argparse
import os
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import galloper

LONGEST_LINE = 4096


def store(text: str) -> None:
    draft = options.save.with_name(options.save.name + ".new")
    with draft.open("wb") as file:
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(options.save)


def say(seat: str, line: str) -> list[tuple[str, str]]:
    """What each seat is to be shown. A question is put again only to the one who spoke."""
    try:
        duties = table.say(prefixes[seat] + line, parts="duties")["duties"]
    except (galloper.Error, OSError) as refusal:
        return [(seat, str(refusal))]
    asked.pop(seat, None)
    shown = news_for(seat)
    if "write" in duties or "quit" in duties:
        shown.append((seat, f"The game is kept only in {options.save}. Ctrl-C ends the relay."))
    for other in prefixes.keys() - {seat}:
        # A side that the computer plays has no news, and news that cannot be stored will keep.
        with suppress(galloper.Error, OSError):
            table.say(prefixes[other] + "news", parts="duties")
            shown += news_for(other)
    return shown


def news_for(seat: str) -> list[tuple[str, str]]:
    question = table.section("question") + table.section("menu")
    texts = table.section("story") + (question if question != asked.get(seat) else [])
    asked[seat] = question
    return [(seat, text) for text in texts]


class Relay(BaseHTTPRequestHandler):
    timeout = 10

    def do_PUT(self) -> None:
        seat, size = self.path[1:], self.headers.get("Content-Length", "")
        # A web page in a browser on this machine would give its origin, or its own host's name.
        if "Origin" in self.headers or self.headers["Host"] != address:
            return self.send_error(403)
        if seat not in prefixes or not size.isdecimal() or int(size) > LONGEST_LINE:
            return self.send_error(400)
        shown = say(seat, self.rfile.read(int(size)).decode(errors="replace"))
        body = "".join(f"{to}\t{text}\n" for to, text in shown).encode()
        self.send_response(200)
        self.send_header("Content-Type", "text/plain; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
        return None


parser = argparse.ArgumentParser(description="Referees for Tabletop Simulator.")
parser.add_argument("save", type=Path, help="the file that keeps the game")
parser.add_argument("roster", nargs="?", help="the armies, to start a new game")
parser.add_argument("--rules", help="a preset for a new game, or a file of house rules")
parser.add_argument("--port", type=int, default=18150)
options = parser.parse_args()
if options.save.exists() == bool(options.roster) or (options.rules and not options.roster):
    parser.error("give a new file and a roster to start a game, or only its file to go on")

try:
    server = HTTPServer(("127.0.0.1", options.port), Relay)
    if options.roster:
        named = options.rules or "clausewitz"
        rules = galloper.Rules.load(named) if Path(named).is_file() else galloper.Rules(named)
        # The pieces move on the screen, where the relay cannot see them, so it asks for distances.
        scenario = galloper.Scenario.load(options.roster).without_map()
        table = galloper.Table(galloper.Game(scenario, rules, seed=galloper.Dice()), store=store)
    else:
        table = galloper.Table.from_text(options.save.read_bytes(), store=store)
except (galloper.Error, OSError) as error:
    raise SystemExit(f"{parser.prog}: {error}") from None

first, second = table.game.scenario.sides
prefixes = {"0": f"as {first} ", "1": f"as {second} ", "umpire": ""}
asked: dict[str, list[str]] = {}
address = f"127.0.0.1:{server.server_port}"
print(f"Listening at http://{address}, for {first} (0) and {second} (1).", flush=True)
with suppress(KeyboardInterrupt):
    server.serve_forever()
