"""How long a move takes while the site exports its matches or makes a class's accounts.

It also shows how much the server's memory grows during the export, and while its reader stalls.
"""

import io
import re
import statistics
import tempfile
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from secrets import token_hex

import psutil

from tests.benchmarks.cli import arguments
from tests.support.client import Client
from tests.support.matches import ADD, QUICK, Duel
from tests.support.server import RAISED_LIMITS, Server

ENTRIES = 10
STALL_SECONDS = 20


def seed(matches):
    """Runs in `siegehall shell`. The logs are noise, so that the zip is large."""
    from django.db import transaction

    from games.models import Match, Move, Seat
    from tests.lobby.members import account, finished

    players = account("Root", is_superuser=True), account("Bob")
    match = finished(*players, game="cathedral")
    match.started_at = match.created_at
    with transaction.atomic():
        for _ in range(matches):
            match.id, match._state.adding = token_hex(6), True
            Match.objects.bulk_create([match])
            Seat.objects.bulk_create(
                Seat(match=match, number=number, player=player, name=player.username)
                for number, player in enumerate(players)
            )
            Move.objects.bulk_create(
                Move(
                    match=match,
                    number=n,
                    action=f'{{"x":"{token_hex(2000)}"}}',
                    played_at=match.created_at,
                )
                for n in range(ENTRIES)
            )


def post(http, path, **fields):
    http.get(path)
    return http.post(
        path, data={**fields, "csrfmiddlewaretoken": http.cookies["csrftoken"]}, timeout=300
    )


def while_moving(server, title, work):
    process, times, memory = psutil.Process(server.process.pid), [], []
    with ThreadPoolExecutor(1) as pool:
        began, done = time.monotonic(), pool.submit(work)
        while not done.done():
            duel = Duel(server)
            for socket in duel.sockets * 4:
                sent = time.monotonic()
                socket.play(ADD)
                times.append((time.monotonic() - sent) * 1000)
                memory.append(process.memory_info().rss / 1e6)
                time.sleep(0.05)
            server.close_clients()
    print(
        f"{title}{done.result() or ''}: {time.monotonic() - began:.0f} s; a move took "
        f"{statistics.median(times):.1f} ms (median), {statistics.quantiles(times, n=20)[-1]:.0f} "
        f"(95th percentile), {max(times):.0f} (worst); memory grew {max(memory) - memory[0]:.0f} MB"
    )


def main():
    matches = arguments(__doc__, matches=1500).matches
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, **QUICK, **RAISED_LIMITS)
        server.manage("migrate")
        server.manage("shell", "-c", f"import {__spec__.name} as b; b.seed({matches})")
        try:
            measure(server.start())
        finally:
            server.close_clients()
            server.stop()


def measure(server):
    http = Client(server.url).http
    post(http, "/account/sign-in", username="Root", password="drawbridge-42")

    def export():
        data = http.get("/account/matches.zip").content
        files = zipfile.ZipFile(io.BytesIO(data)).namelist()
        return f" of {len(files):,} files, {len(data) / 1e6:.0f} MB"

    def stall():
        with http.stream("GET", "/account/matches.zip"):
            time.sleep(STALL_SECONDS)

    def make_class():
        form = {"name": "4B", "text": "\n".join(["Sam Lee"] * 30), "key": token_hex(16)}
        seconds = []
        while True:
            page = post(http, "/classes/add", **form)
            seconds.append(page.elapsed.total_seconds())
            if not (progress := re.search('name="progress" value="(.*?)"', page.text)):
                break
            form["progress"] = progress[1]
        slips = page.text.count("<dl>")
        return f" of {slips}, in {len(seconds)} requests of at most {max(seconds):.1f} s"

    while_moving(server, "Nothing else", lambda: time.sleep(5))
    while_moving(server, "An export that is not read", stall)
    while_moving(server, "An export", export)
    while_moving(server, "A class", make_class)


if __name__ == "__main__":
    main()
