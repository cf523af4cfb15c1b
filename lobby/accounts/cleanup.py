"""Forgets guests who have not come back, and expired sessions."""

from datetime import timedelta

from axes.handlers.database import AxesDatabaseHandler
from django.contrib.sessions.backends.db import SessionStore
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from games.matches import UNFINISHED
from games.models import Seat, Visit
from lobby.models import Player

KEEP_IF_NEVER_SEATED = timedelta(days=30)
KEEP_IF_SEATED = timedelta(days=365)
"""How long a guest is kept after their last visit."""
BATCH = 200


def forget_idle_guests() -> None:
    """Their matches keep their names. A banned guest is kept, as the record of the ban."""
    now = timezone.now()
    seats = Seat.objects.filter(player=OuterRef("pk"))
    idle = (
        Player.objects.filter(is_guest=True, is_active=True, seen_at__lt=now - KEEP_IF_NEVER_SEATED)
        .filter(Q(seen_at__lt=now - KEEP_IF_SEATED) | ~Exists(seats))
        .exclude(Exists(seats.filter(match__status__in=UNFINISHED)))
        .exclude(Exists(Visit.objects.filter(player=OuterRef("pk"), closed_at=None)))
    )
    idle.filter(pk__in=list(idle.values_list("pk", flat=True)[:BATCH])).delete()


def forget_expired_sessions_and_failed_sign_ins() -> None:
    SessionStore.clear_expired()
    AxesDatabaseHandler().clean_expired_user_attempts()
