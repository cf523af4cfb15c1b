"""Decides which process hosts a match. Only the database decides it, never Redis.

A lease is a server's name and an epoch on the match's row. It holds while that server's heartbeat
is fresh. Every write names its epoch, so a host that has lost the lease can write nothing.
"""

from collections.abc import Collection
from datetime import timedelta
from time import monotonic
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, OuterRef, Q, Subquery
from django.db.models.functions import Now

from games.cluster.servers import LEASE, live_servers
from games.hosting.lost_time import postponed_flag
from games.models import Match, Server, Status

ROW_FIELDS = ("host", "epoch", "revision", "game")


class Lease(NamedTuple):
    """The `ROW_FIELDS` of a match."""

    host: str
    epoch: int
    revision: int
    game: str
    taken_over: bool = False
    """Whether this claim took the match from another server."""
    claimed_at: float = 0
    """When this claim took it, by `time.monotonic`. The row's clocks run again from then."""


def claim(
    match_ids: Collection[str], server: str, within: timedelta = LEASE
) -> dict[str, Lease | None]:
    """Take each match's lease, unless another server has it and was seen `within` this time.

    Returns who has each now. A match that does not exist is left out. One whose row is locked gets
    None: try it again later. Waiting for its lock would hold up the rest, and could deadlock with a
    change of several rows.
    """
    matches = Match.objects.filter(id__in=match_ids)
    others = live_servers(within).exclude(id=server)
    free = matches.exclude(host__in=others).select_for_update(skip_locked=True, no_key=True)
    old_host_seen = Subquery(Server.objects.filter(id=OuterRef("host")).values("seen_at"))
    with transaction.atomic():
        old_hosts = dict(free.values_list("id", "host"))
        claimed_at = monotonic()
        Match.stored.filter(id__in=list(old_hosts)).update(
            host=server, epoch=F("epoch") + 1, flag_at=postponed_flag(old_host_seen)
        )
    rows = matches.annotate(held=Q(host__in=others)).values_list("id", "held", *ROW_FIELDS)
    found: dict[str, Lease | None] = {}
    for match_id, elsewhere, *fields in rows:
        if match_id in old_hosts:
            taken_over = old_hosts[match_id] not in ("", server)
            found[match_id] = Lease(*fields)._replace(taken_over=taken_over, claimed_at=claimed_at)
        else:
            found[match_id] = Lease(*fields) if elsewhere else None
    return found


class LeaseScan(NamedTuple):
    leases: dict[str, Lease]
    live_servers: set[str]
    needing_a_host: list[str]
    """Matches with a clock, tick, bot or deadline to run, and no host on another live server."""


def holders(within: timedelta) -> set[str]:
    """The servers whose leases hold."""
    return set(live_servers(within).values_list("id", flat=True))


def scan(server: str, match_ids: Collection[str], within: timedelta = LEASE) -> LeaseScan:
    live = holders(within)
    rows = Match.objects.filter(id__in=match_ids).values_list("id", *ROW_FIELDS)
    needing_a_host = (
        Match.objects.filter(Q(needs_host=True) | Q(due_at__lte=Now()), status=Status.PLAYING)
        .exclude(host__in=live - {server})
        .values_list("id", flat=True)
    )
    return LeaseScan({row[0]: Lease(*row[1:]) for row in rows}, live, list(needing_a_host))
