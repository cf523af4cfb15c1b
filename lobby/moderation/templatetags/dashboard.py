"""The figures on the admin's front page."""

from datetime import timedelta
from typing import Any

from django import template
from django.utils import timezone

from games.models import Fault, Match, Status, Visit
from lobby.accounts import mail
from lobby.chat.models import Report
from lobby.moderation.models import Flag
from lobby.pairing.presence import online

DAYS = 14
LIVE_SHOWN = 10
DAY = timedelta(days=1)

register = template.Library()


@register.inclusion_tag("admin/moderation/dashboard.html")
def dashboard() -> dict[str, Any]:
    today = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    first = today - (DAYS - 1) * DAY
    days = [
        (day, Match.stored.filter(started_at__gte=day, started_at__lt=day + DAY).count())
        for day in (today - n * DAY for n in range(DAYS))
    ]
    live = Match.objects.filter(status=Status.PLAYING)
    at_matches = Visit.objects.filter(closed_at=None, player__isnull=False)
    people = {*at_matches.values_list("player", flat=True), *online().values_list("pk", flat=True)}
    return {
        "mail_failure": mail.last_failure(),
        "live_count": live.count(),
        "live": live.order_by("-created_at").prefetch_related("seats")[:LIVE_SHOWN],
        "online": len(people),
        "days": days,
        "busiest": max(1, *(count for _, count in days)),
        "reports": Report.objects.filter(resolved_at=None).count(),
        "flagged": Flag.objects.filter(visit__opened_at__gte=first)
        .values("match")
        .distinct()
        .count(),
        "faults": Fault.objects.filter(raised_at__gte=first).count(),
    }
