"""Faults to inject into a site of several processes, and the audit of a match afterwards."""

import asyncio
import json
import sys
import time
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from operator import sub

from games.engine import FULL, Entry
from games.engine.patch import diff
from games.engine.records import read_record, replay

OUTAGE_SECONDS = 4
FREEZE_SECONDS = 9
"""Long enough for a process to lose its leases."""


def kill(site, server):
    server.kill()
    time.sleep(FREEZE_SECONDS)
    server.start()


def freeze(site, server):
    server.freeze()
    time.sleep(FREEZE_SECONDS)
    server.thaw()


def stall(site, server):
    """A freeze that may cost the leases, but ends before the server counts as dead."""
    server.freeze()
    time.sleep(OUTAGE_SECONDS - 0.5)
    server.thaw()


def restart_redis(site, server):
    site.redis.kill()
    time.sleep(OUTAGE_SECONDS)
    site.redis.start()


def restart_postgres(site, server):
    site.postgres.stop()
    time.sleep(OUTAGE_SECONDS)
    site.postgres.start()


def fail_writes(site, server):
    site.sql("ALTER TABLE games_move ADD CONSTRAINT disk_full CHECK (false) NOT VALID")
    time.sleep(OUTAGE_SECONDS)
    site.sql("ALTER TABLE games_move DROP CONSTRAINT disk_full")


def rolling_restart(site, server):
    for each in site.servers:
        assert each.stop() == 0
        each.start()


FAULTS = (kill, freeze, stall, restart_redis, restart_postgres, fail_writes, rolling_restart)


def last_view(site, written):
    """A function from an audience to what it should be shown at the end of a record."""
    record = read_record(json.dumps(written).encode())
    if not written.get("withheld"):
        return replay(record).view
    # A match that was given up before everyone moved keeps its secrets, so its record lacks them.
    seed, ticks = site.sql("SELECT seed, ticks FROM games_match WHERE id = %s", written["id"])[0]
    query = "SELECT seat, action, tick FROM games_move WHERE match_id = %s ORDER BY number"
    log = site.sql(query, written["id"])
    entries = [Entry(seat, json.loads(action), tick) for seat, action, tick in log]
    return replay(replace(record, entries=entries, seed=int(seed, 16), ticks=ticks)).view_as_aborted


async def audit(site, match):
    """Count what went wrong in a finished match. Also gives the most seconds that a move cost."""
    log = site.sql(
        "SELECT number, action_id, clocks FROM games_move WHERE match_id = %s ORDER BY 1", match.id
    )
    stored = Counter(action_id for _, action_id, _ in log if action_id)
    acknowledged = [each for player in match.players for each in player.acknowledged]
    wrong = Counter(
        lost=0 if match.game.realtime else sum(each not in stored for each in acknowledged),
        doubled=sum(times > 1 for times in stored.values()),
        gaps=[number for number, _, _ in log] != list(range(1, len(log) + 1)),
        faults=site.sql("SELECT count(*) FROM games_fault WHERE match_id = %s", match.id)[0][0],
    )
    client = site.servers[0].client()
    record = await asyncio.to_thread(client.get, f"matches/{match.id}/record")
    client.close()
    view = await asyncio.to_thread(last_view, site, record)
    for viewer in match.viewers:
        truth = json.loads(json.dumps(view(FULL if viewer.seat is None else viewer.seat)))
        if (viewer.view, viewer.match["result"]) != (truth, record["result"]):
            wrong["diverged"] += 1
            results = viewer.match["result"], record["result"]
            about = f"{match.game.name} {match.id}, seat {viewer.seat}, {results}"
            print(f"{about} lacks {diff(viewer.view, truth)}"[:1000], file=sys.stderr)
    clocks = [json.loads(left) for _, _, left in log if left]
    charges = [max(map(sub, before, after)) for before, after in pairwise(clocks)]
    return +wrong, max(charges, default=0) / 1000
