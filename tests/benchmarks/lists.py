"""How long each list takes over HTTP with 10,000 and with 100,000 matches stored.

Two servers are asked in turn, so that both sizes meet the same noise. The matches span a year.
There is a player for every twenty, and the one who is looked up has played a twentieth of them all.
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

from tests.support.server import RAISED_LIMITS, Server

SIZES = (10_000, 100_000)
ROUNDS = 21
MOST_MS, MOST_RATIO = 150, 2
UNFINISHED = 100
NOW = datetime.now(UTC)
HALF_A_YEAR_AGO = (NOW - timedelta(days=182)).date()
PAGES = (
    "/",
    "/matches/",
    "/matches/?game=rampart",
    "/matches/?result=draw",
    f"/matches/?until={HALF_A_YEAR_AGO}",
    "/matches/?player=Regular",
    f"/matches/?player=Regular&game=cathedral&result=win&until={HALF_A_YEAR_AGO}",
    "/matches/?player=Computer+(easy)",
    "/matches/?player=gula",
    "/matches/?player=yer123",
    "/matches/?player=Nobody",
    "/matches/?player=gula&result=win",
    "/players/Regular",
    "/leaderboard/",
    "/admin/",
    "/admin/games/match/",
    "/admin/games/match/?game=stratego&status__exact=finished",
    "/admin/games/match/?q=Regular",
    "/admin/games/match/?q=Nobody",
    "/admin/games/match/?q=Computer+(easy)",
    "/admin/games/match/?q=Computer+(easy)&game=stratego&status__exact=finished",
    "/admin/lobby/player/",
)


def fill(size):
    """Runs in a process with a server's environment. Prints an admin's session key."""
    import django

    django.setup()
    from django.db import transaction
    from django.test import Client

    from games.engine.registry import all_games
    from games.models import Match, Seat
    from lobby.auth import BACKEND
    from lobby.models import Player
    from lobby.ratings.models import RatingChange, Standing

    rng = random.Random(size)
    names = ["Regular", *(f"Player{n}" for n in range(size // 20))]
    regular, *others = Player.objects.bulk_create(Player(username=name) for name in names)
    rules = {game.name: game.configure().model_dump(mode="json") for game in all_games()}
    standings = {
        (player, game): Standing(player=player, game=game, mu=rng.gauss(1500, 200))
        for player in (regular, *others)
        for game in rules
    }
    matches, seats, changes = [], [], []
    for number in range(size):
        game, over = rng.choice(list(rules)), number < size - UNFINISHED
        at = NOW - timedelta(days=365 if over else 1) * (1 - number / size)
        pair = rng.sample(others, 2)
        if rng.random() < 0.05:
            pair[0] = regular
        if rng.random() < 0.2:
            pair[1] = None
        winners = [] if rng.random() < 0.05 or not over else [rng.randrange(2)]
        match = Match(game=game, options=rules[game], created_at=at, started_at=at, winners=winners)
        match.status = "finished" if over else "playing"
        match.listed, match.rated = rng.random() < 0.8, all(pair) and rng.random() < 0.5
        match.settled = over
        matches.append(match)
        for place, player in enumerate(pair):
            seat = Seat(match=match, number=place, player=player, created_at=at)
            seat.name, seat.account = (str(player),) * 2 if player else ("Computer (easy)", "")
            seats.append(seat)
            if over:
                seat.result = "win" if place in winners else "loss" if winners else "draw"
            if over and match.rated:
                standing = standings[player, game]
                standing.rated = standing.wins = standing.rated + 1
                change = RatingChange(standing=standing, match=match, seat=place, made_at=at)
                change.mu, change.gain = rng.gauss(standing.mu, 40), 10
                change.narrowing, change.provisional = 1, False
                changes.append(change)
    with transaction.atomic():
        for rows in (matches, seats, list(standings.values()), changes):
            type(rows[0]).objects.bulk_create(rows)
    client = Client()
    client.force_login(Player.objects.create_superuser("Root"), BACKEND)
    print(client.session.session_key)


def serve(stack, size):
    server = Server(stack.enter_context(tempfile.TemporaryDirectory()), **RAISED_LIMITS).start()
    server.stop()
    command = [sys.executable, "-m", "tests.benchmarks.lists", str(size)]
    session = subprocess.check_output(command, env=server.env, text=True).strip()
    stack.callback(server.start().stop)
    stack.callback(server.close_clients)
    http = server.client().http
    http.cookies.set("sessionid", session)
    return http


def milliseconds(http, page):
    began = time.perf_counter()
    http.get(page).raise_for_status()
    return (time.perf_counter() - began) * 1000


def main():
    with ExitStack() as stack:
        sites = [serve(stack, size) for size in SIZES]
        print(f"Median ms at {SIZES[0]:,} and at {SIZES[1]:,} matches, and their ratio")
        for page in PAGES:
            rounds = [[milliseconds(http, page) for http in sites] for _ in range(ROUNDS)]
            few, many = map(statistics.median, zip(*rounds, strict=True))
            missed = "" if many < MOST_MS and many <= MOST_RATIO * few else "  MISSED"
            print(f"{few:6.1f} {many:6.1f} {many / few:5.2f}  {page}{missed}")


if __name__ == "__main__":
    fill(int(sys.argv[1])) if sys.argv[1:] else main()
