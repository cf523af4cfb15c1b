"""How long a match stands still when its host is killed, on two servers with PostgreSQL and Redis.

Both players are connected to the other server. The time runs from the kill until that server has
taken the match over and sent them a snapshot. The kills fall at random points between heartbeats.
"""

import random
import time

from tests.benchmarks.cli import arguments, report
from tests.support.matches import ADD, QUICK
from tests.support.site import site

TARGET_SECONDS = 3


def take_over(host, other):
    players = other.guest(), other.guest()
    match_id = players[0].create("nim", clock={"base": 600})
    host.client().connect(match_id)  # A waiting match is hosted where its first socket is.
    players[1].join(match_id)
    first, second = (player.connect(match_id) for player in players)
    first.play(ADD)
    time.sleep(1 + random.random())
    second.sync()
    began = time.monotonic()
    host.kill()
    second.next("snapshot")
    took = time.monotonic() - began
    second.play({"type": "resign"})
    host.start()
    return took


def main():
    given = arguments(__doc__, rounds=5, site="daphne*2")
    with site(given.site, **QUICK) as made:
        seconds = [take_over(*made.servers) for _ in range(given.rounds)]
    report("From the kill to the new host's snapshot", "s", seconds, TARGET_SECONDS, ".1f")


if __name__ == "__main__":
    main()
