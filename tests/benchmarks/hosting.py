"""A real-time match run as its host would run it, without sockets or a database."""

import os
import time
import zlib
from collections import Counter, defaultdict
from types import SimpleNamespace

import django
import orjson

from games.engine import FULL


class Meter(Counter):
    """Stands in for the sockets, and counts the bytes for each."""

    def deliver(self, _, frame):
        for socket in frame.sockets:
            self[socket] += len(frame.text)


def set_up_django():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()


def host(table, entries, ticks):
    """Milliseconds of CPU a tick, and the bytes a tick to each seat and to a `full` spectator."""
    # These need Django to be set up.
    from games.hosting.broadcaster import Broadcaster
    from games.hosting.commands import Viewer
    from games.policy.visibility import Role
    from games.storage.checkpoints import steps_between_checkpoints

    meter, log = Meter(), SimpleNamespace(view=table.view, step=0)
    broadcaster = Broadcaster(meter, SimpleNamespace(now=int))
    roles = [*(Role((seat,), seat) for seat in range(table.seats)), Role((), FULL)]
    for socket, role in enumerate(roles):
        viewer = Viewer("here", socket, None, role, 0)
        broadcaster.add(viewer, log)
        broadcaster.snapshot(viewer, 0)
        meter[socket] = 0
    orders = defaultdict(list)
    for entry in entries:
        orders[entry.tick].append(entry)
    gap = steps_between_checkpoints(table)

    began = time.process_time()
    for _ in range(ticks):
        for seat, action, tick in orders[table.ticks]:
            broadcaster.queue(table.apply(seat, action))
            broadcaster.publish_views_of([seat], log, {})
            meter[seat] += len(orjson.dumps({"type": "ok", "id": f"{tick:016}"}))
        broadcaster.queue(table.tick())
        log.step = table.ticks
        broadcaster.publish(log, {})
        if table.ticks % gap == 0:
            zlib.compress(orjson.dumps(table.dump()), 1)
    spent = time.process_time() - began
    return 1000 * spent / ticks, [size / ticks for size in meter.values()]
