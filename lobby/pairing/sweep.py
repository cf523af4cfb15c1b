"""Clears the open seats that their creators have walked away from."""

from datetime import timedelta

from django.db.models import Q
from django.db.models.functions import Now

from games import matches
from games.models import Match, Server, Status
from lobby.pairing.models import Presence
from lobby.pairing.presence import attended

BY_CORRESPONDENCE = Q(clock__has_key="days")
PATIENCE = (
    (Q(listed=True) & (Q(clock__isnull=True) | ~BY_CORRESPONDENCE), timedelta(minutes=2)),
    # Whoever sends a link has to leave the page to do so, and the answer may take hours.
    (Q(clock__isnull=True) | ~BY_CORRESPONDENCE, timedelta(days=1)),
    (BY_CORRESPONDENCE, timedelta(days=7)),
)
"""Which matches wait how long for a creator who has gone."""


def clear_abandoned_seats() -> None:
    # Those whose server has stopped are given the usual time to come back.
    stopped = Server.objects.filter(stopped=True)
    Presence.objects.filter(closed_at=None, server__in=stopped).update(closed_at=Now())
    waiting = Match.objects.filter(status=Status.WAITING)
    for kind, patience in PATIENCE:
        for match_id in waiting.filter(kind, ~attended(patience)).values_list("id", flat=True):
            matches.call_off(match_id, only_if_waiting=True)
