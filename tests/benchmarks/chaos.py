"""Seeded faults under many live matches of all four games, then an audit of every match."""

import argparse
import asyncio
import itertools
import random
import sys
from collections import Counter
from contextlib import suppress

import httpx

from tests.support import ApiError, mishaps
from tests.support.crowd import Party
from tests.support.site import site

CLOCK = {"clock": {"base": 3600, "setup": 3600}}
GAMES = [("stratego", CLOCK), ("cathedral", CLOCK), ("xbattle", {}), ("rampart", {})]
CALM_SECONDS = (2, 5)
MATCH_SECONDS = (15, 45)


class Chaos:
    def __init__(self, running, args):
        self.site, self.args = running, args
        self.dice = random.Random(args.seed)
        self.faults = Counter()
        self.parties = []
        self.megabytes = []
        self._numbers = itertools.count()

    @property
    def enough(self):
        return self.faults.total() >= self.args.faults and len(self.parties) >= self.args.matches

    async def break_things(self):
        dice = random.Random(self.args.seed)
        while not self.enough:
            for mishap in dice.sample(mishaps.MISHAPS, len(mishaps.MISHAPS)):
                await asyncio.sleep(dice.uniform(*CALM_SECONDS))
                if self.enough:
                    return
                self.megabytes.append(round(self.site.megabytes()))
                await asyncio.to_thread(mishap, self.site, dice.choice(self.site.servers))
                self.faults[mishap.__name__] += 1
                print(f"{mishap.__name__}; {len(self.parties)} matches so far", file=sys.stderr)

    async def keep_a_table(self):
        while not self.enough:
            game, fields = GAMES[next(self._numbers) % len(GAMES)]
            party = None
            while party is None:
                servers = self.dice.sample(self.site.servers, len(self.site.servers))
                with suppress(httpx.HTTPError, ApiError):  # Opening a match needs a live server.
                    party = await Party.gather(servers, game, 1, **fields)
                await asyncio.sleep(0.5)
            self.parties.append(party)
            party.play(self.dice, pause=0.7)
            await asyncio.sleep(self.dice.uniform(*MATCH_SECONDS))
            await party.finish()
            await party.close()

    async def run(self):
        tables = [self.keep_a_table() for _ in range(self.args.tables)]
        await asyncio.gather(self.break_things(), *tables)
        audits = [await mishaps.audit(self.site, party) for party in self.parties]
        wrong = sum((wrong for wrong, _ in audits), Counter())
        actions = sum(len(each.acknowledged) for party in self.parties for each in party.players)
        endings = Counter(party.players[0].match["result"]["reason"] for party in self.parties)
        print(f"{len(self.parties)} matches, {actions} acknowledged actions: {dict(endings)}")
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
