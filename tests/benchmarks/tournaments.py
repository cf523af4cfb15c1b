"""A full Swiss and a full arena, played to the end by scripted players on a real server.

They play a toy game of a few moves, with random results. All the while, another process times the
moves of a match that has nothing to do with them. `--site` is as in tests/support/site.py.
"""

import asyncio
import random
import statistics
import time

from tests.benchmarks.cli import arguments, report
from tests.support.bot_clients import Viewer
from tests.support.matches import ADD, QUICK, offer
from tests.support.site import site
from tests.support.unrelated_match import report_moves, unrelated_match

GOAL = 21
POLL_SECONDS = 0.2
IDLE_SECONDS = 3
ARENA_THINKING_SECONDS = (5, 15)
TARGET_SECONDS = 5


class Tournament:
    def __init__(self, servers, token, size, thinking, **terms):
        self.urls, self.thinking = [server.url for server in servers], thinking
        self.organiser, self.dice = servers[0].client(token), random.Random(size)
        terms |= {"name": "Benchmark", "game": "nim", "break_seconds": 0}
        self.path = f"tournaments/{self.organiser.post('tournaments', **terms)['id']}"
        self.tokens = {}
        for _ in range(size):
            guest = servers[0].guest()
            self.tokens[guest.post(f"{self.path}/join")["entrant"]] = guest.token
        self.matches = {}
        self.free_since = {}
        """When each entrant's last match ended."""
        self.waits = []
        """For each match, the seconds from when both of its players were free."""
        self.pairing_spans = []
        """For each round, from the last result before it until it had all its matches."""

    async def run(self):
        self.last_result = time.time()
        await asyncio.to_thread(self.organiser.post, f"{self.path}/start")
        while True:
            facts = await asyncio.to_thread(self.organiser.get, self.path, latest=1)
            if facts["status"] == "finished":
                break
            self.take_up([each for pairings in facts["rounds"] for each in pairings])
            await asyncio.sleep(POLL_SECONDS)
        await asyncio.gather(*self.matches.values())
        self.check(self.organiser.get(self.path))

    def take_up(self, pairings):
        now = time.time()
        new = [each for each in pairings if each["match"] and each["match"] not in self.matches]
        if new:
            self.pairing_spans.append((self.last_result, now))
        for pairing in new:
            if free := [self.free_since[e] for e in pairing["entrants"] if e in self.free_since]:
                self.waits.append(now - max(free))
            self.matches[pairing["match"]] = asyncio.create_task(self.play(pairing))

    async def play(self, pairing):
        luck, thinking = self.dice.random(), self.dice.uniform(*self.thinking)
        urls = self.dice.sample(self.urls, len(self.urls))
        seats = [Viewer(urls, self.tokens[e], pairing["match"], 30) for e in pairing["entrants"]]
        for seat in seats:
            await seat.until(lambda _: True)
            assert await seat.act(ADD)
        await asyncio.sleep(thinking)
        if luck < 0.2:
            ending = [offer("draw"), offer("draw")]
        else:
            ending = [ADD] * (luck < 0.6) + [{**ADD, "count": GOAL}]
        for seat, action in zip(seats, ending, strict=False):
            assert await seat.act(action)
        self.last_result = time.time()
        self.free_since |= dict.fromkeys(pairing["entrants"], self.last_result)
        for seat in seats:
            await seat.close()

    def check(self, facts):
        pairings = [each for pairings in facts["rounds"] for each in pairings]
        assert facts["ending"]["code"] == "complete", facts["ending"]
        assert {each["match"] for each in pairings} - {None} == self.matches.keys()
        assert {each["result"] for each in pairings} <= {"first", "second", "draw", "bye"}
        assert sum(row["points"] for row in facts["standings"]) == len(pairings)


def main():
    given = arguments(__doc__, swiss=64, rounds=7, arena=200, minutes=1.0, site="daphne")
    with site(given.site, **QUICK) as made:
        servers = made.servers
        token = servers[0].manage("bot_account", "Arbiter").split()[-1]
        swiss = Tournament(servers, token, given.swiss, (0, 0), format="swiss", rounds=given.rounds)
        arena = Tournament(
            servers,
            token,
            given.arena,
            ARENA_THINKING_SECONDS,
            format="arena",
            minutes=given.minutes,
        )
        with unrelated_match(servers[0].url) as times:
            idle = (time.time(), time.time() + IDLE_SECONDS)
            time.sleep(IDLE_SECONDS)
            asyncio.run(swiss.run())
            asyncio.run(arena.run())
            arena_ended = time.time()
    print(f"A Swiss of {given.swiss} finished: {len(swiss.matches)} matches")
    seconds = [end - start for start, end in swiss.pairing_spans]
    report("From a round's last result to the next's matches", "s", seconds, TARGET_SECONDS, ".1f")
    (began, first_paired), *_ = arena.pairing_spans
    print(
        f"An arena of {given.arena} finished: {len(arena.matches)} matches. Its first round took "
        f"{first_paired - began:.1f} s, and two free players then had their match in "
        f"{statistics.median(arena.waits):.1f} s at the median, {max(arena.waits):.1f} s at worst"
    )
    report_moves("on an idle server", times, [idle])
    report_moves("while Swiss rounds are paired and opened", times, swiss.pairing_spans)
    report_moves("while the arena's first round is opened", times, [(began, first_paired)])
    report_moves("during the rest of the arena", times, [(first_paired, arena_ended)])


if __name__ == "__main__":
    main()
