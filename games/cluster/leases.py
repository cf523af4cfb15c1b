"""Decides which process hosts a match. The database is the only arbiter.

A lease is a server's name and an epoch on the match's row. It holds while that server's pulse is
fresh, and since every write names its epoch, a host that has lost it can write nothing.
"""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Max, Q, QuerySet
from django.db.models.functions import Now
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import Match, Server, Status, Visit

PULSE_SECONDS = 1.0
DEAD_AFTER = timedelta(seconds=5)


class Lease(NamedTuple):
    host: str
    epoch: int
    revision: int


def alive() -> QuerySet[Server]:
    return Server.objects.filter(stopped=False, seen_at__gt=Now() - DEAD_AFTER)


def key_print() -> str:
    """Tells whether two servers have the same secret key."""
    return salted_hmac("server-key", "", algorithm="sha256").hexdigest()[:16]


def enrol(me: str, alone: bool) -> None:
    """Join the site. A server that is `alone` knows that all earlier ones are dead."""
    if alone:
        Server.objects.update(stopped=True)
    pulse(me)


def retire(me: str) -> None:
    Server.objects.filter(id=me).update(stopped=True)
    _close_visits_of_dead_servers()


def pulse(me: str) -> None:
    """Keep this server's leases. The first server back after an outage puts off the long clocks."""
    if alive().filter(id=me).update(seen_at=Now()):
        return
    with transaction.atomic():
        last = Server.objects.aggregate(last=Max("seen_at"))["last"]
        if last and not alive().exists():
            outage = timezone.now() - last
            Match.objects.filter(status=Status.PLAYING).update(due_at=F("due_at") + outage)
        fresh = {"seen_at": Now(), "stopped": False, "key_print": key_print()}
        Server.objects.update_or_create(id=me, defaults=fresh)


def forget_dead_servers() -> None:
    _close_visits_of_dead_servers()
    Server.objects.filter(seen_at__lt=Now() - timedelta(hours=1)).delete()


def _close_visits_of_dead_servers() -> None:
    Visit.objects.filter(closed_at=None).exclude(server__in=alive()).update(closed_at=Now())


def claim(match_id: str, me: str) -> Lease:
    """Take a match's lease unless another live server has it. Raises `Match.DoesNotExist`."""
    match = Match.objects.filter(id=match_id)
    match.exclude(host__in=alive().exclude(id=me)).update(host=me, epoch=F("epoch") + 1)
    return Lease(*match.values_list("host", "epoch", "revision").get())


class Survey(NamedTuple):
    leases: dict[str, Lease]
    alive: set[str]
    due: list[str]
    """Matches that need a host, and have none on another live server."""


def survey(me: str, match_ids: Collection[str]) -> Survey:
    living = set(alive().values_list("id", flat=True))
    rows = Match.objects.filter(id__in=match_ids).values_list("id", "host", "epoch", "revision")
    due = (
        Match.objects.filter(Q(needs_host=True) | Q(due_at__lte=Now()), status=Status.PLAYING)
        .exclude(host__in=living - {me})
        .values_list("id", flat=True)
    )
    return Survey({row[0]: Lease(*row[1:]) for row in rows}, living, list(due))
