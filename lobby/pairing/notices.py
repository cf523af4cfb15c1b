"""Tells each player who loses a seat, a challenge or a rematch what happened, and by whom."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone

from games.engine import Json, Text
from games.models import Match
from games.models.installed import is_installed
from games.models.prepared import prepared
from games.policy.seating import Cause
from games.signals import seats_lost
from lobby.chat.models import Block
from lobby.models import Player
from lobby.pairing.models import Notice

KEEP = timedelta(days=14)
MOST_SHOWN = 5
OWN_CHOICES = (Cause.DECLINED, Cause.WITHDRAWN)


@receiver(seats_lost)
def _record(
    match: Match, player_ids: Collection[int], cause: Cause, by_id: int | None, **_: Any
) -> None:
    if cause is Cause.ACCOUNT_CLOSED:  # That player's row may be about to be deleted.
        player_ids, by_id = [each for each in player_ids if each != by_id], None
    kind = _kind(match)
    Notice.objects.filter(match=match, player__in=player_ids).delete()
    Notice.objects.bulk_create(
        Notice(
            player_id=player_id,
            match=match,
            kind=kind,
            cause=cause,
            by_id=by_id,
            seen=player_id == by_id and cause in OWN_CHOICES,
        )
        for player_id in player_ids
    )


def _kind(match: Match) -> Notice.Kind:
    if Match.objects.filter(rematch=match).exists():
        return Notice.Kind.REMATCH
    invites = match.seats.exclude(reserved_for=None).exists()
    return Notice.Kind.CHALLENGE if invites else Notice.Kind.SEAT


def unseen(player: Player) -> list[Json]:
    """Newest first. A player hears nothing more from someone whom they have blocked."""
    return [_facts(notice) for notice in _unseen(player.pk)]


@prepared
def _unseen(player_id: int) -> QuerySet[Notice]:
    blocked = Block.objects.filter(player=player_id).values("blocked")
    return _of(player_id).filter(seen=False).exclude(by__in=blocked)[:MOST_SHOWN]


def about(match: Match, player: Player) -> Json | None:
    """Why the player has no seat at this match to play from, whether or not they have seen it."""
    if match.policy.seats_of(player.pk) and (match.started_at or not match.over):
        return None
    notice = _of(player.pk).filter(match=match).first()
    return _facts(notice) if notice else None


def dismiss(player: Player, ids: Collection[int]) -> None:
    player.notices.filter(pk__in=ids).update(seen=True)


def forget_old_notices() -> None:
    Notice.objects.filter(created_at__lt=timezone.now() - KEEP).delete()


def _of(player_id: int) -> QuerySet[Notice]:
    notices = Notice.objects.filter(is_installed("match__game"), player=player_id)
    return notices.select_related("by", "match").order_by("-pk")


def _facts(notice: Notice) -> Json:
    own = notice.by_id == notice.player_id
    return {
        "id": notice.pk,
        "match": notice.match_id,
        "game": notice.match.game,
        "kind": notice.kind,
        "cause": notice.cause,
        "by": notice.by.display_name if notice.by else None,
        "message": _about_oneself(notice) if own else _about_another(notice),
    }


def _about_oneself(notice: Notice) -> Text:
    match notice.cause:
        case Cause.DECLINED:
            return Text("You declined to play.")
        case Cause.PAIRED:
            return Text("Another match of yours began, so you no longer wait for this one.")
        case Cause.EXPIRED:
            return Text("You were away too long, so your waiting match was called off.")
        case Cause.MUST_WAIT:
            return Text("You must wait before you play a stranger, so your seat was given up.")
        case _:
            return Text("You withdrew before the match began.")


def _about_another(notice: Notice) -> Text:
    name = notice.by.display_name if notice.by else Text("A player")
    match notice.cause, notice.kind:
        case Cause.DECLINED, Notice.Kind.REMATCH:
            return Text("%(name)s declined the rematch.", name=name)
        case Cause.DECLINED, _:
            return Text("%(name)s declined the challenge.", name=name)
        case Cause.WITHDRAWN, Notice.Kind.REMATCH:
            return Text("%(name)s withdrew the offer of a rematch.", name=name)
        case Cause.WITHDRAWN, Notice.Kind.CHALLENGE:
            return Text("%(name)s withdrew the challenge.", name=name)
        case Cause.PAIRED, _:
            return Text("%(name)s began another match, so this one is off.", name=name)
        case Cause.EXPIRED, _:
            return Text("%(name)s was away too long, so the match is off.", name=name)
        case Cause.UNANSWERED, _:
            return Text("The offer of a rematch was not answered in time.")
        case Cause.REMOVED, _:
            return Text("%(name)s reopened your seat for someone else.", name=name)
        case Cause.ACCOUNT_CLOSED, _:
            return Text("The other player is no longer on the site, so the match is off.")
        case Cause.ADMIN, _:
            return Text("An admin called the match off.")
        case Cause.NOT_OFFERED, _:
            return Text("This site no longer offers that game, so the match is off.")
        case _:
            return Text("%(name)s called the match off.", name=name)
