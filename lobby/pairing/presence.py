"""Who is here: in the lobby, or at a match of their own."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.cluster import servers
from games.cluster.topics import topics
from games.models import Match, Server, Visit
from lobby.models import Player
from lobby.pairing.models import Presence

TOPIC = "presence"
"""Someone has entered or left the lobby."""
KEEP_CLOSED = timedelta(minutes=10)


def arrive(presence: Presence) -> None:
    presence.save()
    topics.publish(TOPIC, {})


def depart(presence: Presence) -> None:
    Presence.objects.filter(pk=presence.pk).update(closed_at=timezone.now())
    topics.publish(TOPIC, {})


def online() -> QuerySet[Player]:
    """Those with a socket open to the lobby."""
    still_open = Presence.objects.filter(closed_at=None, server__in=servers.live_servers())
    return Player.objects.filter(pk__in=still_open.values("player"), is_active=True)


def creator_present(within: timedelta) -> Q:
    """Matches created `within` this time, or whose creator had the match or lobby open in it."""
    since = timezone.now() - within
    recent = Q(closed_at__gt=since) | Q(closed_at=None, server__in=servers.live_servers())
    at_match = Visit.objects.filter(recent, match=OuterRef("pk"), player=OuterRef("creator"))
    in_lobby = Presence.objects.filter(recent, player=OuterRef("creator"))
    return Q(created_at__gt=since) | Q(Exists(at_match)) | Q(Exists(in_lobby))


def with_present(matches: QuerySet[Match], player_id: int | None = None) -> QuerySet[Match]:
    """Adds `present`: whether this player, or any of a match's players, has it open."""
    visits = Visit.objects.filter(match=OuterRef("pk"), closed_at=None)
    visits = visits.filter(player=player_id) if player_id else visits
    return matches.annotate(present=Exists(visits.exclude(audience__in=("full", "fair"))))


def forget_old_presences() -> None:
    over = Q(closed_at__lt=timezone.now() - KEEP_CLOSED) | ~Q(server__in=Server.objects.all())
    Presence.objects.filter(over).delete()
