"""How long a move and a page take while the same address has many matches reviewed."""

import statistics
import tempfile
import time

from games.engine.arena import play_match
from games.engine.registry import get_game
from tests.benchmarks.cli import arguments
from tests.benchmarks.exports_and_classes import while_moving
from tests.support.client import Client
from tests.support.matches import QUICK
from tests.support.server import RAISED_LIMITS, Server
from tests.support.studies import upload


def measure(server, reviews):
    game = get_game("stratego")
    _, record = play_match(game, game.configure(), ["medium", "easy"], 1)
    ids = [upload(server, record) for _ in range(reviews)]
    # Not one of the server's own clients, which `while_moving` closes after each match.
    person = Client(server.url, server.guest().token)

    def pages_until(finished):
        times = []
        while not finished():
            began = time.monotonic()
            person.http.get("/matches/").raise_for_status()
            times.append((time.monotonic() - began) * 1000)
            time.sleep(0.2)
        return f", with a page in {statistics.median(times):.0f} ms (median)"

    def idle():
        until = time.monotonic() + 5
        return pages_until(lambda: time.monotonic() > until)

    def review_all():
        sockets = [person.open(f"/ws/v1/matches/{each}/analysis") for each in ids]
        for socket in sockets:
            socket.send({"type": "review", "id": "1", "seat": 0})
        return pages_until(lambda: all(map(has_answer, sockets)))

    while_moving(server, "Nothing else", idle)
    while_moving(server, f"{reviews} reviews of {len(record.entries) // 2} moves", review_all)
    person.close()


def has_answer(socket):
    try:
        return socket.until(lambda s: any(each["type"] == "answer" for each in s.frames), 0)
    except TimeoutError:
        return False


if __name__ == "__main__":
    given = arguments(__doc__, reviews=12)
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, **QUICK, **RAISED_LIMITS)
        try:
            measure(server.start(), given.reviews)
        finally:
            server.close_clients()
            server.stop()
