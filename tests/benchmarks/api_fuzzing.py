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
    given = arguments(__doc__, site="daphne*1", examples=30, seed=1)
    with site(given.site) as running:
        [server] = running.servers
        # One worker: with more, Hypothesis meets a fault in Python 3.11's parser.
        flags = ("--max-examples", given.examples, "--workers", 1, "--continue-on-failure")
        done = fuzz(*stock(server), given.seed, *flags)
        print(done.stdout, done.stderr)
        if raised := "Traceback" in server.log:
            print(server.log, file=sys.stderr)
    return done.returncode or raised


if __name__ == "__main__":
    sys.exit(main())
