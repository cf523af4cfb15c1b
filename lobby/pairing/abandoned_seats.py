"""Calls off waiting matches that are abandoned, unanswered, or of a game no longer offered."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Q
from django.db.models.functions import Now
from django.utils import timezone

from games import matches
from games.models import Match, Server, Status
from games.policy.seating import Cause
from lobby.club.site import is_offered
from lobby.pairing.models import Presence
from lobby.pairing.presence import creator_present

BY_CORRESPONDENCE = Q(clock__has_key="days")
LIVE = Q(clock__isnull=True) | ~BY_CORRESPONDENCE
ABSENCE_LIMITS = (
    (Q(listed=True) & LIVE, timedelta(minutes=2)),
    # Whoever sends a link has to leave the page to do so, and the answer may take hours.
    (LIVE, timedelta(days=1)),
    (BY_CORRESPONDENCE, timedelta(days=7)),
)
"""For each kind of waiting match, how long its creator may be away."""


def clear_abandoned_seats() -> None:
    # Those whose server has stopped are given the usual time to come back.
    stopped = Server.objects.filter(stopped=True)
    Presence.objects.filter(closed_at=None, server__in=stopped).update(closed_at=Now())
    waiting = Match.objects.filter(status=Status.WAITING)
    for kind, limit in ABSENCE_LIMITS:
        for match in waiting.filter(kind, ~creator_present(limit)):
            matches.close_waiting(match.id, Cause.EXPIRED, match.creator_id)
    too_old = timezone.now() - timedelta(seconds=settings.LIMITS.rematch_seconds)
    for match in waiting.filter(LIVE, previous__isnull=False, created_at__lt=too_old):
        matches.close_waiting(match.id, Cause.UNANSWERED)
    withdrawn = [name for name in settings.GAMES if not is_offered(name)]
    for match in waiting.filter(game__in=withdrawn):
        matches.close_waiting(match.id, Cause.NOT_OFFERED)
