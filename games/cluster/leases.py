"""Decides which process hosts a match. Only the database decides it, never Redis.

A lease is a server's name and an epoch on the match's row. It holds while that server's heartbeat
is fresh. Every write names its epoch, so a host that has lost the lease can write nothing.
"""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import F, OuterRef, Q, Subquery
from django.db.models.functions import Now

from games.cluster.servers import live_servers
from games.hosting.lost_time import postponed_flag
from games.models import Match, Server, Status


class Lease(NamedTuple):
    """These fields of a match's row."""

    host: str
    epoch: int
    revision: int
    game: str


def claim(match_id: str, server: str) -> Lease:
    """Take a match's lease unless another live server has it. Raises `Match.DoesNotExist`."""
    match = Match.objects.filter(id=match_id)
    others = live_servers().exclude(id=server)
    old_host_seen = Subquery(Server.objects.filter(id=OuterRef("host")).values("seen_at"))
    match.exclude(host__in=others).update(
        host=server, epoch=F("epoch") + 1, flag_at=postponed_flag(old_host_seen)
    )
    return Lease(*match.values_list(*Lease._fields).get())


class LeaseScan(NamedTuple):
    leases: dict[str, Lease]
    live_servers: set[str]
    needing_a_host: list[str]
    """Matches with a clock, tick, bot or deadline to run, and no host on another live server."""


def scan(server: str, match_ids: Collection[str]) -> LeaseScan:
    live = set(live_servers().values_list("id", flat=True))
    rows = Match.objects.filter(id__in=match_ids).values_list("id", *Lease._fields)
    needing_a_host = (
        Match.objects.filter(Q(needs_host=True) | Q(due_at__lte=Now()), status=Status.PLAYING)
        .exclude(host__in=live - {server})
        .values_list("id", flat=True)
    )
    return LeaseScan({row[0]: Lease(*row[1:]) for row in rows}, live, list(needing_a_host))
