"""Calls off waiting matches whose creators have been away too long."""

from datetime import timedelta

from django.db.models import Q
from django.db.models.functions import Now

from games import matches
from games.models import Match, Server, Status
from lobby.pairing.models import Presence
from lobby.pairing.presence import creator_present

BY_CORRESPONDENCE = Q(clock__has_key="days")
ABSENCE_LIMITS = (
    (Q(listed=True) & (Q(clock__isnull=True) | ~BY_CORRESPONDENCE), timedelta(minutes=2)),
    # Whoever sends a link has to leave the page to do so, and the answer may take hours.
    (Q(clock__isnull=True) | ~BY_CORRESPONDENCE, timedelta(days=1)),
    (BY_CORRESPONDENCE, timedelta(days=7)),
)
"""For each kind of waiting match, how long its creator may be away."""


def clear_abandoned_seats() -> None:
    # Those whose server has stopped are given the usual time to come back.
    stopped = Server.objects.filter(stopped=True)
    Presence.objects.filter(closed_at=None, server__in=stopped).update(closed_at=Now())
    waiting = Match.objects.filter(status=Status.WAITING)
    for kind, limit in ABSENCE_LIMITS:
        for match_id in waiting.filter(kind, ~creator_present(limit)).values_list("id", flat=True):
            matches.call_off(match_id, only_if_waiting=True)
