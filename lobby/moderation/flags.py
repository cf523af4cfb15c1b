"""Finds players who may have watched their own match, and forgets addresses in time."""

from datetime import timedelta
from typing import Any

from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone

from games.engine import FAIR, FULL
from games.models import Match, Visit
from games.signals import match_ended
from lobby.moderation.models import Flag

ADDRESSES_KEPT = timedelta(days=30)
SEATING_GRACE = timedelta(seconds=10)
"""Whoever follows an invitation is a spectator until just after they take the last seat."""
BATCH = 500


@receiver(match_ended)
def raise_flags(match_id: str, **_: Any) -> None:
    visits = Visit.objects.filter(match=match_id)
    if not visits.filter(audience=FULL).exists():
        return
    match = Match.objects.get(id=match_id)
    if match.started_at is None:
        return
    accounts = dict(match.seats.exclude(player=None).values_list("player", "number"))
    seated = visits.exclude(audience__in=(FULL, FAIR)).exclude(address_hash="")
    addresses = dict(seated.values_list("address_hash", "audience"))
    gone_by_the_start = Q(
        opened_at__lt=match.started_at, closed_at__lt=match.started_at + SEATING_GRACE
    )
    flags = []
    for visit in visits.filter(audience=FULL).exclude(gone_by_the_start):
        if visit.player_id in accounts:
            seat, shared = accounts[visit.player_id], Flag.Shared.ACCOUNT
        elif visit.address_hash in addresses:
            seat, shared = int(addresses[visit.address_hash]), Flag.Shared.ADDRESS
        else:
            continue
        flags.append(Flag(match=match, visit=visit, seat=seat, shared=shared))
    Flag.objects.bulk_create(flags, ignore_conflicts=True)


def forget_addresses() -> None:
    old = Visit.objects.filter(opened_at__lt=timezone.now() - ADDRESSES_KEPT)
    old = old.exclude(address_hash="")
    for match_id in set(old.values_list("match", flat=True)[:BATCH]):
        raise_flags(match_id)
        old.filter(match=match_id).update(address_hash="")
