"""A real-time match run as its host would run it, without sockets or a database."""

import os
import time
import zlib
from collections import Counter, defaultdict

import django
import orjson

from games.engine import FULL
from games.sockets.messages import ok


class Meter(Counter):
    """Stands in for the hub, and counts the bytes for each socket."""

    def deliver(self, _, delivery):
        for socket in delivery.sockets:
            self[socket] += len(delivery.text)


def set_up_django():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()


def host(table, entries, ticks):
    """Milliseconds of CPU a tick, and the bytes a tick to each seat and to a `full` spectator."""
    from games.hosting import broadcaster, commands
    from games.storage import facts, match_log

    meter = Meter()
    viewers = broadcaster.Broadcaster(meter, table.view)
    players = [commands.Visitor("here", seat, seat, 0) for seat in range(table.seats)]
    for seat, player in enumerate(players):
        viewers.add(player, facts.Role((seat,), seat))
    viewers.add(commands.Visitor("here", table.seats, None, 0), facts.Role((), FULL))
    orders = defaultdict(list)
    for entry in entries:
        orders[entry.tick].append(entry)
    gap = round(match_log.CHECKPOINT_SECONDS / table.game.tick_seconds(table.options))

    began = time.process_time()
    for _ in range(ticks):
        for seat, action, tick in orders[table.ticks]:
            viewers.queue(table.apply(seat, action))
            viewers.publish({}, tick, 0, [seat])
            viewers.send(players[seat], ok(f"{tick:016}"))
        viewers.queue(table.tick())
        viewers.publish({}, table.ticks, 0, None)
        if table.ticks % gap == 0:
            zlib.compress(orjson.dumps(table.dump()), 1)
    spent = time.process_time() - began
    return 1000 * spent / ticks, [size / ticks for size in meter.values()]
