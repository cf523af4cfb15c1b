"""The time from sending a Stratego move to the opponent's having it, on an idle server."""

import random
import statistics
import tempfile
import time

from tests.support.matches import barrage
from tests.support.server import RAISED_LIMITS, Server

MOVES = 1000


def measure(server):
    rng, times = random.Random(1), []
    while len(times) < MOVES:
        mover, opponent = barrage(server).sockets
        while mover.view["phase"] == "battle" and len(times) < MOVES:
            source, targets = rng.choice(sorted(mover.view["legal"].items()))
            action = {"type": "move", "from": source, "to": rng.choice(targets)}
            number = mover.view["moves"] + 1
            time.sleep(0.005)
            began = time.perf_counter()
            mover.send({"type": "act", "id": str(number), "action": action})
            opponent.until(lambda socket, number=number: socket.view["moves"] == number)
            times.append((time.perf_counter() - began) * 1000)
            mover.next("ok")
            mover, opponent = opponent, mover
    return times


def main():
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, **RAISED_LIMITS).start()
        try:
            times = measure(server)
        finally:
            server.close_clients()
            server.stop()
    median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[98]
    print(f"A move reaches the opponent in {median:.2f} ms at the median, {p99:.2f} ms at p99")


if __name__ == "__main__":
    main()
