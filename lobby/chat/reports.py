"""Reporting a player to the admins."""

from django.db import transaction

from games.engine import Text
from games.rate_limit import DAY, Quota
from lobby.callers import lock
from lobby.chat.models import Report
from lobby.chat.targets import Target, find_target
from lobby.models import Player

REPORTS = Quota("reports", most=20, seconds=DAY)


@transaction.atomic
def report(asker: Player, target: Target, reason: Report.Reason, note: str) -> Report:
    """The same report, sent again while it is open, is stored once."""
    found = find_target(asker, target)._asdict()
    own = Report.objects.filter(reporter=lock(asker))
    if same := own.filter(**found, reason=reason, note=note, resolved_at=None).first():
        return same
    REPORTS.spend(
        asker.pk, lambda _: Text("You may send %(most)s reports a day.", most=REPORTS.most)
    )
    return Report.objects.create(reporter=asker, **found, reason=reason, note=note)
