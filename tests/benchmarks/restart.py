"""Kills a server under Stratego matches with clocks, restarts it, and times the browsers' return.

It is `siegehall serve` with its defaults, and all the browsers are behind one address. They are
guests with cookies, who reconnect as the page does and move about every 5 s. A tenth as many again
are spectators. Each match is 20 to 240 entries in, as far from a checkpoint as a match can be.
Times run from the kill, so they include the server's start. A browser is back with its snapshot.
"""

import asyncio
import json
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import uvloop

from tests.benchmarks.cli import arguments
from tests.support.match_page import MatchPage
from tests.support.processes import ROOT
from tests.support.server import Server

TARGET_SECONDS = {600: 10, 2000: 30}
DIFFERENT_GAMES = 5
MATCHES_A_SPECTATOR = 5
PLAY_SECONDS = 3
PATIENCE_SECONDS = 45


def fill(count):
    """Runs in a process with the server's environment. Prints each match's id, sessions and log."""
    import django

    django.setup()
    from django.contrib import auth
    from django.contrib.sessions.backends.db import SessionStore
    from django.contrib.sessions.models import Session
    from django.db import transaction
    from django.utils import timezone
    from django.utils.crypto import get_random_string

    from games.cluster.startup import migrate
    from games.engine.arena import play_match
    from games.engine.registry import get_game
    from games.models import Match, Move, Seat
    from games.policy.time_control import Control
    from lobby.auth import BACKEND
    from lobby.models import Player

    migrate()
    game, rng, now = get_game("stratego"), random.Random(1), timezone.now()
    options, logs = game.configure(), []
    for seed in range(DIFFERENT_GAMES):
        _, record = play_match(game, options, ["random"] * 2, seed, max_moves=300)
        logs.append([(entry.seat, entry.action) for entry in record.entries])
    terms = {"game": "stratego", "preset": "classic", "status": "playing", "started_at": now}
    terms |= {"options": options.model_dump(mode="json"), "rules_version": game.rules_version}
    terms |= {"clock": Control(base=600).as_json()}
    players = Player.objects.bulk_create(
        Player(username=f"guest-{number}", name=f"Guest {number}", is_guest=True)
        for number in range(3 * count)
    )
    store, sessions = SessionStore(), []
    for player in players:
        data = {auth.SESSION_KEY: str(player.pk), auth.BACKEND_SESSION_KEY: BACKEND}
        data[auth.HASH_SESSION_KEY] = player.get_session_auth_hash()
        key = get_random_string(32).lower()
        sessions.append(Session(key, store.encode(data), store.get_expiry_date()))
    matches, seats, moves, made = [], [], [], []
    for number in range(count):
        seed, people = number % DIFFERENT_GAMES, slice(3 * number, 3 * number + 3)
        log = logs[seed][: rng.randint(20, 240)]
        matches.append(match := Match(seed=f"{seed:032x}", entries=len(log), **terms))
        for place, player in enumerate(players[people][:2]):
            seats.append(Seat(match=match, number=place, player=player, name=player.name))
        for step, (seat, action) in enumerate(log, 1):
            row = (match.id, step, seat, json.dumps(action), f"old {step}", 0, "[600000, 600000]")
            moves.append(Move(None, *row, now))
        made.append((match.id, [each.session_key for each in sessions[people]], seed))
    with transaction.atomic():
        for rows in (sessions, matches, seats, moves):
            type(rows[0]).objects.bulk_create(rows)
    json.dump({"matches": made, "logs": logs}, sys.stdout)


async def wait_for_arrivals(pages, since):
    while time.monotonic() < since + PATIENCE_SECONDS:
        if all(page.arrivals and page.arrivals[-1][0] > since for page in pages):
            return
        await asyncio.sleep(0.1)


def first_return(page, killed_at):
    return next((each for each in page.arrivals if each[0] > killed_at), None)


def describe(pages, killed_at):
    back = [each[0] - killed_at for page in pages if (each := first_return(page, killed_at))]
    times = (
        f", half in {statistics.median(back):.1f} s and the last in {max(back):.1f} s"
        if back
        else ""
    )
    return f"{len(back):,} of {len(pages):,} are back{times}"


async def restart_under(server, players, spectators):
    await asyncio.sleep(PLAY_SECONDS)
    players_at_kill = {page: page.time_left(time.monotonic()) for page in players if page.match}
    killed_at = time.monotonic()
    server.kill()
    await asyncio.to_thread(server.start)
    serving = time.monotonic() - killed_at
    await wait_for_arrivals(players + spectators, killed_at)
    cpu = sum(psutil.Process(server.process.pid).cpu_times()[:2])
    charged = [
        left - back[1]
        for page, left in players_at_kill.items()
        if (back := first_return(page, killed_at))
    ]
    target = TARGET_SECONDS.get(len(players))
    print(f"Players: {describe(players, killed_at)}" + (f" (target {target} s)" if target else ""))
    print(f"  spectators: {describe(spectators, killed_at)} (target: after the players)")
    print(f"  the most that a clock lost: {max([0, *charged]):.0f} ms (target 0)")
    print(
        f"  the server took {serving:.1f} s to start, and {cpu:.1f} CPU-seconds in all", flush=True
    )


async def measure(server, filled, sizes):
    players, spectators = [], []
    for size in sizes:
        began, known = time.monotonic(), len(players)
        for number in range(known // 2, size // 2):
            match_id, sessions, seed = filled["matches"][number]
            pages = [
                MatchPage(server.url, session, match_id, filled["logs"][seed])
                for session in sessions[: 2 + (number % MATCHES_A_SPECTATOR == 0)]
            ]
            players += pages[:2]
            spectators += pages[2:]
        await wait_for_arrivals(players[known:], began)
        await restart_under(server, players, spectators)
    for page in players + spectators:
        page.close()


def main():
    given = arguments(__doc__, browsers="600,2000", server="daphne", checkout=str(ROOT), fill=0)
    if given.fill:
        fill(given.fill)
        return
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    sizes = sorted(map(int, given.browsers.split(",")))
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, SIEGEHALL_SERVER=given.server)
        server.project = Path(given.checkout)
        command = [sys.executable, "-m", __spec__.name, f"--fill={sizes[-1] // 2}"]
        filled = json.loads(subprocess.check_output(command, env=server.env))
        try:
            uvloop.run(measure(server.start(), filled, sizes))
        finally:
            server.kill()
        assert "Traceback" not in server.log, server.log


if __name__ == "__main__":
    main()
