"""Fills a site of its own with real matches, and reports their cost and their latency."""

import argparse
import asyncio
import gc
import random
import resource
import statistics
import time

import uvloop

from tests.support.bot_clients import BotMatch
from tests.support.site import site

GAMES = {
    "stratego": {"clock": {"base": 3600, "setup": 3600}},
    "xbattle": {},
    "rampart": {},
}
"""What each kind of match is created with."""
SCENARIOS = [("stratego", 100), ("stratego", 1000), ("xbattle+rampart", 50)]
AT_ONCE = 8
COMMIT = "siegehall_commit_seconds"
LATENESS = "siegehall_tick_lateness_seconds"


def percentile(name, before, after, share):
    """The bound of the histogram's bucket that holds this share of its samples, in ms."""
    total = after[f"{name}_count"] - before[f"{name}_count"]
    buckets = [key for key in after if key.startswith(f"{name}_bucket")]
    first = next(key for key in buckets if after[key] - before[key] >= share * total)
    return float(first.split()[1]) * 1000


async def fill(running, games, count, args):
    turns = asyncio.Semaphore(AT_ONCE)

    async def gather(number):
        game, first = games[number % len(games)], number % len(running.servers)
        async with turns:
            servers = running.servers[first:] + running.servers[:first]
            return await BotMatch.create(servers, game, silence=30, **GAMES[game])

    matches = await asyncio.gather(*map(gather, range(count)))
    rng = random.Random(args.seed)
    for match in matches:
        match.play(rng, args.pause, "easy" if match.game.realtime else "random")
    return matches


async def measure(running, games, count, args):
    matches = await fill(running, games, count, args)
    gc.disable()  # This process's own pauses would be counted against the server.
    await asyncio.sleep(args.warm_up)
    before, cpu, began = running.metrics(), running.cpu_seconds(), time.monotonic()
    await asyncio.sleep(args.seconds)
    ended, cpu = time.monotonic(), running.cpu_seconds() - cpu
    after = await asyncio.to_thread(running.metrics)
    trips = [took for match in matches for at, took in match.round_trips if began <= at < ended]
    cuts = [cut * 1000 for cut in statistics.quantiles(trips, n=100)]
    print(
        f"{count} of {' and '.join(games)} ({sum(not match.over for match in matches)} at the end):"
        f" {len(trips) / (ended - began):.0f} actions/s, answered in {cuts[49]:.1f} ms at p50 and"
        f" {cuts[98]:.1f} ms at p99; {cpu / (ended - began):.0%} of a core,"
        f" {cpu / len(trips) * 1000:.2f} ms an action; {running.megabytes():.0f} MB"
    )
    print(f"  a commit takes under {percentile(COMMIT, before, after, 0.99):g} ms at p99")
    if after[f"{LATENESS}_count"]:
        half, most = (percentile(LATENESS, before, after, share) for share in (0.5, 0.99))
        print(f"  ticks are late by under {half:g} ms at p50, and under {most:g} ms at p99")
    gc.enable()
    await asyncio.gather(*(match.close() for match in matches))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", default="daphne", help="or uvicorn; add *N for N on PostgreSQL")
    parser.add_argument("--games", default="stratego", help="such as xbattle+rampart")
    parser.add_argument("--matches", type=int, help="by default, three standard scenarios")
    parser.add_argument("--pause", type=float, default=5, help="mean seconds between moves")
    parser.add_argument("--warm-up", type=float, default=20)
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for games, count in [(args.games, args.matches)] if args.matches else SCENARIOS:
        with site(args.site) as running:
            uvloop.run(measure(running, games.split("+"), count, args))


if __name__ == "__main__":
    main()
