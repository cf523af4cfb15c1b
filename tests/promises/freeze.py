"""Freezes what this version stores, for later versions to open. Run it once for each release."""

import gzip
import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from games.engine.arena import play_match
from games.engine.records import write_record
from games.engine.registry import all_games
from tests.promises.killed_site import freeze_killed_site
from tests.promises.play import open_accounts, play_one
from tests.support.matches import QUICK, Duel, barrage, move, play_first_moves
from tests.support.processes import ROOT, wait_until
from tests.support.server import Server
from tests.support.setups import CLASSIC, MAP

RELEASES = Path(__file__).with_name("releases")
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


def play_a_little(server, north, south):
    """A match of each game, one of them rated and one unfinished. Returns their players."""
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


def use_the_rest(server, north, south, finished):
    """Stores one of each thing that is not a match. Returns the API paths that show them."""
    server.manage("site", "name=The Keep", "welcome=Tuesdays at eight")
    server.manage("invite", "--days", "0", "--url", server.url)
    north.post("setups", game="stratego", name="Fort", text=CLASSIC)
    north.post(f"matches/{finished}/notes", path="2", comment="Too far out")
    saved_map = north.post("maps", game="xbattle", name="Two hills", map=MAP)["id"]
    record = north.http.get(f"/api/v1/matches/{finished}/record").content
    upload = north.http.post("/api/v1/imports", files={"file": ("won.json", record)}).json()["id"]
    wait_until(lambda: north.get(f"imports/{upload}")["imported"])
    room = north.post("rooms")["id"]
    south.post(f"rooms/{room}/join")
    north.post(f"rooms/{room}/chat", text="One more?")
    event = north.post("tournaments", name="Winter Cup", game="cathedral", format="knockout")["id"]
    for player in (north, south):
        player.post(f"tournaments/{event}/join")
    final = north.post(f"tournaments/{event}/start")["match"]
    play_first_moves(north.connect(final), south.connect(final))
    south.connect(final).play({"type": "resign"})
    wait_until(lambda: north.get(f"tournaments/{event}")["status"] == "finished")
    return [
        "setups",
        "archive",
        f"matches/{finished}/notes",
        f"maps/{saved_map}",
        f"rooms/{room}/chat",
        f"tournaments/{event}",
    ]


def freeze_site(folder):
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(scratch, **QUICK).start()
        try:
            north, south = open_accounts(server)
            matches = {}
            for match_id, client in play_a_little(server, north, south).items():
                socket = client.connect(match_id)
                seen = {"view": socket.view, "result": socket.match.get("result")}
                matches[match_id] = {"token": client.token, **seen}
            paths = use_the_rest(server, north, south, finished=next(iter(matches)))
            answers = {path: north.get(path) for path in paths}
            server.close_clients()
            server.manage("backup", Path(scratch, "copy"))
        finally:
            server.stop()
        path = Path(scratch, "copy", "siegehall.sqlite3")
        (folder / "siegehall.sqlite3.gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))
        return {
            "matches": matches,
            "token": north.token,
            "answers": answers,
            "rows": count_rows(path),
        }


def main():
    folder = RELEASES / version("siegehall")
    folder.mkdir(parents=True)
    expected = {"records": freeze_records(folder), **freeze_site(folder)}
    (folder / "expected.json.gz").write_bytes(gzip.compress(json.dumps(expected).encode(), mtime=0))
    freeze_killed_site(ROOT)


if __name__ == "__main__":
    main()
