"""Freezes what this version stores, for later versions to open. Run it once for each release."""

import gzip
import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from games.engine import Situation
from games.engine.arena import play_match
from games.engine.records import write_record
from games.engine.registry import all_games, get_game
from tests.support.matches import QUICK, Duel, barrage, move
from tests.support.processes import wait_until
from tests.support.server import Server

RELEASES = Path(__file__).with_name("releases")
PASSWORD = "drawbridge-42"
ACCOUNTS = f"""
from lobby.models import Player, Token
for name in ("north", "south"):
    print(Token.issue(Player.objects.create_user(name, password="{PASSWORD}")))
"""
PASSING = ("games_server", "games_visit", "pairing_presence")
"""Tables whose rows a running site adds and removes by itself."""


def count_rows(path):
    with closing(sqlite3.connect(path)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: database.execute(f"SELECT count(*) FROM {name}").fetchone()[0]
            for (name,) in tables
            if name not in PASSING
        }


def freeze_records(folder):
    """Bots play to the end by the rules, so that any change of rule shows in the result."""
    ends = {}
    for game in all_games():
        table, record = play_match(game, game.configure(), ["medium", "easy"], seed=1)
        assert table.outcome, f"The bots did not finish {game.title}"
        text = json.dumps(write_record(record), separators=(",", ":"))
        (folder / f"{game.name}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
        ends[game.name] = {"result": table.outcome.as_json(), "view": table.view("full")}
    return ends


def play_a_little(server):
    """A match of each game, one of them rated and one unfinished. Returns their players."""
    tokens = server.manage("shell", "-v", "0", "-c", ACCOUNTS).split()
    north, south = map(server.client, tokens)
    rated = north.create("cathedral", rated=True)
    south.join(rated)
    sockets = sorted([north.connect(rated), south.connect(rated)], key=lambda each: each.seat)
    for number in range(4):
        play_one(sockets[sockets[0].sync()["match"]["to_act"][0]], "cathedral", number)
    north.post(f"matches/{rated}/chat", text="Well played")
    sockets[1].play({"type": "resign"})
    won, waiting = barrage(server), barrage(server, clock={"days": 14})
    won.first.play(move("A4-A7"))
    waiting.first.play(move("E4-E5"))
    players = {rated: north, won.id: won.clients[0], waiting.id: waiting.clients[1]}
    for name in ("xbattle", "rampart"):
        duel = Duel(server, name).running()
        for second in range(1, 13):
            play_one(duel.first, name, second)
            duel.first.until(
                lambda s, at=second: s.frames[-1].get("step", 0) * s.match["tick_ms"] > at * 1000
            )
        duel.second.play({"type": "resign"})
        players[duel.id] = duel.clients[0]
    wait_until(lambda: "north" in server.client().http.get("/leaderboard/cathedral").text)
    return players


def play_one(socket, name, seed):
    socket.sync()
    situation = Situation(socket.seat, socket.match["options"], socket.view, [], seed)
    for action in get_game(name).bots()["easy"].decide(situation):
        socket.act(action)


def freeze_site(folder):
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(scratch, **QUICK).start()
        try:
            matches = {}
            for match_id, client in play_a_little(server).items():
                socket = client.connect(match_id)
                seen = {"view": socket.view, "result": socket.match.get("result")}
                matches[match_id] = {"token": client.token, **seen}
            server.close_clients()
            server.manage("backup", Path(scratch, "copy"))
        finally:
            server.stop()
        path = Path(scratch, "copy", "siegehall.sqlite3")
        (folder / "siegehall.sqlite3.gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))
        return {"matches": matches, "rows": count_rows(path)}


def main():
    folder = RELEASES / version("siegehall")
    folder.mkdir(parents=True)
    expected = {"records": freeze_records(folder), **freeze_site(folder)}
    (folder / "expected.json.gz").write_bytes(gzip.compress(json.dumps(expected).encode(), mtime=0))


if __name__ == "__main__":
    main()
