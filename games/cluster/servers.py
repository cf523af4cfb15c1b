"""The site's server processes, as rows that each one keeps fresh."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Max, QuerySet
from django.db.models.functions import Now
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.hosting.lost_time import postpone_deadlines
from games.models import Match, Server, Status, Visit

LEASE = timedelta(seconds=2)
"""After this long with no heartbeat, a server's matches may be taken. Epochs make that safe."""
DEAD_AFTER = timedelta(seconds=5)
"""After this long its visitors count as gone too, which cannot be undone."""
FORGOTTEN_AFTER = timedelta(hours=1)


def live_servers(within: timedelta = DEAD_AFTER) -> QuerySet[Server]:
    return Server.objects.filter(stopped=False, seen_at__gt=Now() - within)


def key_fingerprint() -> str:
    """Tells whether two servers have the same secret key."""
    return salted_hmac("server-key", "", algorithm="sha256").hexdigest()[:16]


def register(server: str, alone: bool) -> None:
    """Join the site. A server that is `alone` knows that all earlier ones are dead."""
    if alone:
        Server.objects.update(stopped=True)
    mark_alive(server)


def mark_alive(server: str) -> None:
    """This renews all of the server's leases."""
    if live_servers().filter(id=server).update(seen_at=Now()):
        return
    with transaction.atomic():
        last_seen = Server.objects.aggregate(last=Max("seen_at"))["last"]
        if last_seen and not live_servers().exists():
            postpone_deadlines(timezone.now() - last_seen)
        fresh = {"seen_at": Now(), "stopped": False, "key_print": key_fingerprint()}
        Server.objects.update_or_create(id=server, defaults=fresh)


def mark_stopped(server: str) -> None:
    Server.objects.filter(id=server).update(stopped=True)
    _close_visits_of_dead_servers()


def forget_dead_servers() -> None:
    _close_visits_of_dead_servers()
    # The next host of a match needs to know when its last one was seen.
    last_hosts = Match.stored.filter(status=Status.PLAYING, needs_host=True).values("host")
    Server.objects.filter(seen_at__lt=Now() - FORGOTTEN_AFTER).exclude(id__in=last_hosts).delete()


def _close_visits_of_dead_servers() -> None:
    Visit.objects.filter(closed_at=None).exclude(server__in=live_servers()).update(closed_at=Now())
