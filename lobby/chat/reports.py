"""Reporting a player to the admins."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.engine import Refused
from lobby.callers import lock
from lobby.chat.models import Report
from lobby.chat.targets import Target, find_target
from lobby.models import Player

REPORTS_A_DAY = 20


@transaction.atomic
def report(asker: Player, target: Target, reason: Report.Reason, note: str) -> Report:
    """The same report, sent again while it is open, is stored once."""
    found = find_target(asker, target)._asdict()
    own = Report.objects.filter(reporter=lock(asker))
    if same := own.filter(**found, reason=reason, note=note, resolved_at=None).first():
        return same
    if own.filter(created_at__gt=timezone.now() - timedelta(days=1)).count() >= REPORTS_A_DAY:
        raise Refused("rate_limited", f"You may send {REPORTS_A_DAY} reports a day.")
    return Report.objects.create(reporter=asker, **found, reason=reason, note=note)
