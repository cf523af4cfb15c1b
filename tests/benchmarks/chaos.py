"""Seeded faults under live matches of all four games, tournaments, rooms and imports.

When the faults are over, each of those is audited: what the site has stored is compared with what
its people were shown. One that cannot be played to its end counts as wrong too, as does any 500.
Ctrl-C ends the faults early, and the audit still follows.
"""

import argparse
import asyncio
import itertools
import random
import signal
import sys
import traceback
from collections import Counter
from contextlib import suppress

import httpx

from tests.support import ApiError, fault_injection
from tests.support.bot_clients import BotMatch
from tests.support.chaos.imports import Import, upload
from tests.support.chaos.people import Api, Person
from tests.support.chaos.rooms import Room
from tests.support.chaos.tournaments import FORMATS, Tournament
from tests.support.site import site
from tests.support.toy_games import EXTRA_GAMES

CLOCK = {"clock": {"base": 3600, "setup": 3600}}
GAMES = [("stratego", CLOCK), ("cathedral", CLOCK), ("xbattle", {}), ("rampart", {})]
SECONDS_BETWEEN_FAULTS = (2, 5)
MATCH_SECONDS = (15, 45)
SECONDS_BETWEEN_ACTIVITIES = 3


class Match:
    """One of a real game, with a spectator. After a while its first player resigns."""

    def __init__(self, servers, game, fields, rng):
        self.servers, self.game, self.fields, self.rng = servers, game, fields, rng
        self.match = None
        self.most_charged = 0

    async def run(self):
        while self.match is None:
            servers = self.rng.sample(self.servers, len(self.servers))
            with suppress(httpx.HTTPError, ApiError):  # Opening a match needs a live server.
                self.match = await BotMatch.create(servers, self.game, 1, **self.fields)
            await asyncio.sleep(0.5)
        try:
            self.match.play(self.rng, pause=0.7)
            await asyncio.sleep(self.rng.uniform(*MATCH_SECONDS))
            await self.match.finish()
        finally:
            await self.match.close()

    @property
    def done(self):
        players = self.match.players
        actions = sum(len(player.acknowledged) for player in players)
        ending = f"ended by {players[0].match['result']['reason']}"
        return Counter({"matches": 1, "acknowledged actions": actions, ending: 1})

    async def audit(self, running):
        wrong, self.most_charged = await fault_injection.audit(running, self.match)
        return wrong


class Chaos:
    def __init__(self, running, args):
        self.site, self.args = running, args
        self.rng = random.Random(args.seed)
        self.faults, self.wrong = Counter(), Counter()
        self.finished = []
        self.megabytes = []

    @property
    def enough(self):
        return self.faults.total() >= self.args.faults

    def end_faults(self):
        self.args.faults = 0

    async def inject_faults(self):
        rng = random.Random(self.args.seed)
        while True:
            for fault in rng.sample(fault_injection.FAULTS, len(fault_injection.FAULTS)):
                await asyncio.sleep(rng.uniform(*SECONDS_BETWEEN_FAULTS))
                if self.enough:
                    return
                self.megabytes.append(round(self.site.megabytes()))
                await asyncio.to_thread(fault, self.site, rng.choice(self.site.servers))
                self.faults[fault.__name__] += 1
                print(f"Fault {self.faults.total()}: {fault.__name__}", file=sys.stderr)

    async def repeat(self, make):
        """Run one activity after another, until the faults are over."""
        while not self.enough:
            activity = make()
            try:
                await activity.run()
                self.finished.append(activity)
            except Exception:
                traceback.print_exc()
                self.wrong[f"{type(activity).__name__} not finished"] += 1
            await asyncio.sleep(SECONDS_BETWEEN_ACTIVITIES)

    async def run(self, tokens):
        asyncio.get_running_loop().add_signal_handler(signal.SIGINT, self.end_faults)
        api, rng = Api(self.site), self.rng
        games, formats = itertools.cycle(GAMES), itertools.cycle(FORMATS)
        organisers = itertools.cycle([Person(api, token) for token in tokens])
        makers = [
            *[lambda: Match(self.site.servers, *next(games), rng)] * self.args.tables,
            *[lambda: Tournament(next(organisers), next(formats), rng)] * 2,
            *[lambda: Room(api, rng)] * 2,
            lambda: Import(api),
        ]
        await asyncio.gather(self.inject_faults(), *map(self.repeat, makers))
        for activity in self.finished:
            self.wrong += await activity.audit(self.site)
        self.wrong += Counter({f"500 from {path}": count for path, count in api.errors.items()})

    def report(self):
        charged = max(each.most_charged for each in self.finished if isinstance(each, Match))
        print(f"Played: {dict(sum((each.done for each in self.finished), Counter()))}")
        print(f"{self.faults.total()} faults: {dict(self.faults)}")
        print(f"The most that a move cost its clock: {charged:.1f} s")
        print(f"The largest server, before each fault: {min(self.megabytes)}", end=" ")
        print(f"to {max(self.megabytes)} MB")
        print(f"Wrong: {dict(self.wrong) or 'nothing'}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", default="daphne+uvicorn*3")
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--tables", type=int, default=16, help="matches at once")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    upload()  # Making it later would hold up every client.
    with site(args.site, SIEGEHALL_EXTRA_GAMES=EXTRA_GAMES) as running:
        made = (running.servers[0].manage("bot_account", name) for name in ("Ann", "Bob"))
        chaos = Chaos(running, args)
        asyncio.run(chaos.run([printed.split()[-1] for printed in made]))
        chaos.report()
        for server in running.servers if chaos.wrong else ():
            print(server.log, file=sys.stderr)
    sys.exit(bool(chaos.wrong))


if __name__ == "__main__":
    main()
