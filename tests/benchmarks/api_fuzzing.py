"""A long Schemathesis run against the API's own OpenAPI document: never a 500.

It runs boundary values, random requests both valid and not, and chains of requests, as an organiser
who has matches, tournaments, a room, an import, a setup and a map. Each answer must also have the
shape that the document gives. `--site` is as in tests/support/site.py. The default has PostgreSQL,
which is stricter than SQLite about NULs, lengths and large numbers.
"""

import sys

from tests.benchmarks.cli import arguments
from tests.malformed.fuzzing import fuzz, stock
from tests.support.site import site


def main():
    given = arguments(__doc__, site="daphne*1", examples=30, chain_seconds=120, seed=1)
    each_route = ("--phases", "coverage,fuzzing", "--max-examples", given.examples)
    chains = ("--phases", "stateful", "--max-time", given.chain_seconds)
    failed = False
    for flags in (each_route, chains):
        with site(given.site) as running:  # A new one, since the first run deletes what it finds.
            [server] = running.servers
            # One worker: with more, Hypothesis meets a fault in Python 3.11's parser.
            done = fuzz(*stock(server), given.seed, *flags, "--workers", 1, "--continue-on-failure")
            print(done.stdout, done.stderr, flush=True)
            if raised := "Traceback" in server.log:
                print(server.log, file=sys.stderr)
        failed = failed or raised or done.returncode != 0
    return failed


if __name__ == "__main__":
    sys.exit(main())
