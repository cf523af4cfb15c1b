"""Times the profile and the saved setups of a player with thousands of matches, on SQLite."""

import json
import os
import random
import statistics
import tempfile
import time

from tests.support.matches import BLUE_ARMY, RED_ARMY

MATCHES, OPPONENTS, ROUNDS = 5_000, 1_000, 11
CLOCKS = (None, {"base": 300, "increment": 3}, {"base": 900}, {"days": 3})
LOG = [
    *((seat, {"type": "setup", "pieces": army}) for seat, army in enumerate((RED_ARMY, BLUE_ARMY))),
    *((seat, {"type": "ready"}) for seat in (0, 1)),
]


def fill():
    from games.engine.registry import get_game
    from games.models import Match, Move, Seat
    from lobby.models import Player

    rng = random.Random(1)
    names = ["Regular", *(f"Player{n}" for n in range(OPPONENTS))]
    regular, *others = Player.objects.bulk_create(Player(username=name) for name in names)
    regular.standings.create(game="stratego", variant="barrage", wins=MATCHES)
    regular.setups.create(game="stratego", name="Corner", pieces=RED_ARMY)
    options = get_game("stratego").configure("barrage").model_dump(mode="json")
    matches, seats, moves = [], [], []
    for _ in range(MATCHES):
        match = Match(game="stratego", preset="barrage", options=options, clock=rng.choice(CLOCKS))
        match.status, match.settled, match.entries = "finished", True, len(LOG)
        match.winners, match.reason = [rng.randrange(2)], rng.choice(("flag", "resigned"))
        matches.append(match)
        for number, player in enumerate(rng.sample([regular, rng.choice(others)], 2)):
            seat = Seat(match=match, number=number, player=player, name=str(player))
            seat.result = "win" if number in match.winners else "loss"
            seats.append(seat)
        for number, (seat, action) in enumerate(LOG, 1):
            entry = {"number": number, "seat": seat, "action": json.dumps(action)}
            moves.append(Move(match=match, played_at=match.created_at, **entry))
    for rows in (matches, seats, moves):
        type(rows[0]).objects.bulk_create(rows)
    return regular


def measure():
    from django.core.cache import cache
    from django.core.management import call_command

    from tests.lobby.members import browser_of

    call_command("migrate", verbosity=0)
    client = browser_of(fill())

    def report(label, path, before=lambda: None):
        times = []
        for _ in range(ROUNDS):
            before()
            began = time.perf_counter()
            assert client.get(path, headers={"Host": "localhost"}).status_code == 200
            times.append((time.perf_counter() - began) * 1000)
        print(f"{statistics.median(times):6.1f} ms  {label}")

    report("the profile, counted afresh", "/players/Regular", cache.clear)
    report("the profile, from the cache", "/players/Regular")
    report("the setups, while older matches are read", "/api/v1/setups")
    while client.get("/api/v1/setups", headers={"Host": "localhost"}).json()["uncounted"]:
        pass
    report("the setups, after that", "/api/v1/setups")


if __name__ == "__main__":
    import django

    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SIEGEHALL_DATA_DIR=folder, DATABASE_URL="", REDIS_URL="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
        django.setup()
        print(f"The median of {ROUNDS} requests, with {MATCHES:,} matches against {OPPONENTS:,}")
        measure()
