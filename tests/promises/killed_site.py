"""Freezes the database of a site that was killed in mid-play, on SQLite and on PostgreSQL.

`freeze` does this for the present version. For an earlier one, name a checkout of it:

    python -m tests.promises.killed_site CHECKOUT
"""

import gzip
import json
import sqlite3
import subprocess
import sys
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path

from tests.promises.play import open_accounts, play_one
from tests.support.matches import BLUE_ARMY, QUICK, RED_ARMY, move
from tests.support.processes import wait_until
from tests.support.server import Server
from tests.support.services import Postgres

KILLED_SITES = Path(__file__).with_name("killed_sites")
TEN_MINUTES = {"base": 600}


def seat_both(players, game, **fields):
    """A new match's id, and the players' sockets in seat order."""
    match_id = players[0].create(game, **fields)
    players[1].join(match_id)
    sockets = [player.connect(match_id) for player in players]
    return match_id, sorted(sockets, key=lambda socket: socket.seat)


def rated_cathedral(players, **fields):
    match_id, sockets = seat_both(players, "cathedral", rated=True, **fields)
    for number in range(4):
        play_one(sockets[sockets[0].sync()["match"]["to_act"][0]], "cathedral", number)
    players[0].post(f"matches/{match_id}/chat", text="Veel succes, Zoë")
    return match_id, sockets


def barrage(players):
    match_id, sockets = seat_both(players, "stratego", preset="barrage", clock=TEN_MINUTES)
    for socket, army in zip(sockets, (RED_ARMY, BLUE_ARMY), strict=True):
        socket.play({"type": "setup", "pieces": army})
        socket.play({"type": "ready"})
    sockets[0].play(move("E4-E5"))
    sockets[1].play(move("F7-F6"))
    return match_id, sockets


def real_time(players, game):
    match_id, sockets = seat_both(players, game)
    for second in range(1, 4):
        sockets[0].until(
            lambda s, at=second: s.frames[-1].get("step", 0) * s.match["tick_ms"] > at * 1000
        )
        for socket in sockets:
            play_one(socket, game, second)
    return match_id, sockets


def play_until_killed(server):
    """Rates one match, and leaves one of each game in play. Returns what the first player saw."""
    players = open_accounts(server)
    over, sockets = rated_cathedral(players)
    sockets[1].play({"type": "resign"})
    wait_until(lambda: players[0].get("leaderboard/cathedral")["players"])
    rated, sockets = rated_cathedral(players, clock=TEN_MINUTES)
    playing = [(rated, sockets), barrage(players)]
    playing += [real_time(players, game) for game in ("xbattle", "rampart")]
    paths = ("leaderboard/cathedral", f"matches/{over}/chat", f"matches/{rated}/chat")
    seen = {
        "tokens": [player.token for player in players],
        "answers": {path: players[0].get(path) for path in (*paths, f"matches/{over}/ratings")},
        "snapshots": {match_id: players[0].connect(match_id).frames[-1] for match_id, _ in playing},
    }
    server.kill()
    return seen


def run_and_kill(project, scratch, seen_file, **env):
    server = Server(scratch, **{**QUICK, "SIEGEHALL_EXTRA_GAMES": ""}, **env)
    server.project = project
    try:
        seen = play_until_killed(server.start())
    finally:
        server.kill()
        server.close_clients()
    seen_file.write_bytes(gzip.compress(json.dumps(seen).encode(), mtime=0))
    return server


def freeze_killed_site(project):
    version = tomllib.loads((project / "pyproject.toml").read_text())["project"]["version"]
    folder = KILLED_SITES / version
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        server = run_and_kill(project, scratch, folder / "sqlite.json.gz")
        path = server.data_dir / "siegehall.sqlite3"
        with closing(sqlite3.connect(path)) as database:
            database.execute("VACUUM")
        (folder / "siegehall.sqlite3.gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as data:
        postgres = Postgres(data).start()
        try:
            url = postgres.new_database()
            run_and_kill(project, scratch, folder / "postgresql.json.gz", DATABASE_URL=url)
            dump = [postgres.programs / "pg_dump", "-Fc", "-f", folder / "siegehall.dump", url]
            subprocess.run(dump, check=True)
        finally:
            postgres.stop()


if __name__ == "__main__":
    freeze_killed_site(Path(sys.argv[1]).resolve())
