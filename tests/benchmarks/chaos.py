"""Seeded faults under many live matches of all four games, then an audit of every match."""

import argparse
import asyncio
import itertools
import random
import sys
from collections import Counter
from contextlib import suppress

import httpx

from tests.support import ApiError, fault_injection
from tests.support.bot_clients import BotMatch
from tests.support.site import site

CLOCK = {"clock": {"base": 3600, "setup": 3600}}
GAMES = [("stratego", CLOCK), ("cathedral", CLOCK), ("xbattle", {}), ("rampart", {})]
SECONDS_BETWEEN_FAULTS = (2, 5)
MATCH_SECONDS = (15, 45)


class Chaos:
    def __init__(self, running, args):
        self.site, self.args = running, args
        self.rng = random.Random(args.seed)
        self.faults = Counter()
        self.matches = []
        self.megabytes = []
        self._numbers = itertools.count()

    @property
    def enough(self):
        return self.faults.total() >= self.args.faults and len(self.matches) >= self.args.matches

    async def inject_faults(self):
        rng = random.Random(self.args.seed)
        while not self.enough:
            for fault in rng.sample(fault_injection.FAULTS, len(fault_injection.FAULTS)):
                await asyncio.sleep(rng.uniform(*SECONDS_BETWEEN_FAULTS))
                if self.enough:
                    return
                self.megabytes.append(round(self.site.megabytes()))
                await asyncio.to_thread(fault, self.site, rng.choice(self.site.servers))
                self.faults[fault.__name__] += 1
                print(f"{fault.__name__}; {len(self.matches)} matches so far", file=sys.stderr)

    async def play_matches(self):
        while not self.enough:
            game, fields = GAMES[next(self._numbers) % len(GAMES)]
            match = None
            while match is None:
                servers = self.rng.sample(self.site.servers, len(self.site.servers))
                with suppress(httpx.HTTPError, ApiError):  # Opening a match needs a live server.
                    match = await BotMatch.create(servers, game, 1, **fields)
                await asyncio.sleep(0.5)
            self.matches.append(match)
            match.play(self.rng, pause=0.7)
            await asyncio.sleep(self.rng.uniform(*MATCH_SECONDS))
            await match.finish()
            await match.close()

    async def run(self):
        tables = [self.play_matches() for _ in range(self.args.tables)]
        await asyncio.gather(self.inject_faults(), *tables)
        audits = [await fault_injection.audit(self.site, match) for match in self.matches]
        wrong = sum((wrong for wrong, _ in audits), Counter())
        actions = sum(len(each.acknowledged) for match in self.matches for each in match.players)
        endings = Counter(match.players[0].match["result"]["reason"] for match in self.matches)
        print(f"{len(self.matches)} matches, {actions} acknowledged actions: {dict(endings)}")
        print(f"{self.faults.total()} faults: {dict(self.faults)}")
        print(f"The most that a move cost its clock: {max(cost for _, cost in audits):.1f} s")
        print(f"The largest server before each fault, in MB: {self.megabytes}")
        print(f"Wrong: {dict(wrong) or 'nothing'}")
        return not wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", default="daphne+uvicorn*3")
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--faults", type=int, default=30)
    parser.add_argument("--tables", type=int, default=32, help="matches at once")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with site(args.site) as running:
        sound = asyncio.run(Chaos(running, args).run())
        if not sound:
            for (trace,) in running.sql("SELECT DISTINCT traceback FROM games_fault"):
                print(trace, file=sys.stderr)
    sys.exit(not sound)


if __name__ == "__main__":
    main()
