"""The server's CPU time for a trivial request, for API calls and for the lobby.

Each is asked for again and again on one connection, as a guest. The figure is all of the server's
CPU time meanwhile, divided by the requests: the median of the rounds. The busy lobby has 40 matches
to join and 40 to watch. `--against` names a checkout of 0.1.0, which is measured in turn with this
one. The target is a third of its time.
"""

import statistics
from contextlib import ExitStack

from tests.benchmarks.cli import arguments
from tests.support.default_site import Connection, cpu_seconds, default_server, fill_lobby

ROUND_SECONDS = 0.3
"""Of CPU time, which the system counts in hundredths of a second."""


def milliseconds(server, connection, path):
    connection.close()  # The server may have dropped it while it was idle.
    connection.get(path)
    began, count = cpu_seconds(server), 0
    while (spent := cpu_seconds(server) - began) < ROUND_SECONDS:
        for _ in range(10):
            connection.get(path)
        count += 10
    return spent / count * 1000


def situations(server):
    """Each one's title, connection and path, once the site is ready for it."""
    browser, player = Connection(server), server.guest()
    program = Connection(server, **player.headers)
    yield "/healthz", Connection(server), "/healthz"
    yield "GET account", program, "/api/v1/account"
    yield "GET games", program, "/api/v1/games"
    yield "GET matches/ID", program, f"/api/v1/matches/{player.create(listed=False)}"
    yield "GET lobby/yours", program, "/api/v1/lobby/yours"
    yield "the lobby, empty", browser, "/"
    fill_lobby(server, waiting=40, playing=40)
    yield "the lobby, busy", browser, "/"


def main(against, rounds):
    with ExitStack() as stack:
        checkouts = ["", against] if against else [""]
        servers = [stack.enter_context(default_server(each)) for each in checkouts]
        for row in zip(*map(situations, servers), strict=True):
            asked = [(server, *case[1:]) for server, case in zip(servers, row, strict=True)]
            figures = [[milliseconds(*each) for each in asked] for _ in range(rounds)]
            now, *before = map(statistics.median, zip(*figures, strict=True))
            ratio = f"{now / before[0]:.2f} of {before[0]:.1f} ms; " if before else ""
            print(f"{row[0][0]:18}{now:5.2f} ms of CPU ({ratio}target 0.33 of 0.1.0's)")


if __name__ == "__main__":
    main(**vars(arguments(__doc__, against="", rounds=3)))
