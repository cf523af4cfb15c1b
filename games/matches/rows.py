"""Locking a match's row, and telling its host of a change."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, transaction
from django.db.models import F
from django.dispatch import receiver

from games.cluster.topics import MATCHES, topics
from games.engine import Refused, Text
from games.models import Match, Status
from games.signals import match_ended

UNFINISHED = (Status.WAITING, Status.PLAYING)
SEATING_LOCK_KEY = int.from_bytes(b"seating")


@contextmanager
def seating_lock() -> Iterator[None]:
    """A transaction during which no other changes who sits where. Take it before any row's lock.

    One start can close other matches of several players, so locks on single matches would
    deadlock. SQLite needs nothing more: its transactions already run one at a time.
    """
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [SEATING_LOCK_KEY])
        yield


def lock_match(match_id: str) -> Match:
    match = Match.objects.select_for_update().filter(id=match_id).first()
    if match is None:
        raise Refused("not_found", Text("There is no such match."))
    return match


def lock_waiting(match_id: str) -> Match:
    match = lock_match(match_id)
    if match.status != Status.WAITING:
        raise Refused("started", Text("This match is no longer waiting for players."))
    return match


def notify_host(match_id: str) -> None:
    Match.objects.filter(id=match_id).update(revision=F("revision") + 1)
    topics.publish_on_commit(MATCHES, {"id": match_id})


@receiver(match_ended)
def notify_previous_host(match_id: str, **_: Any) -> None:
    """If this is a rematch, the facts of the match before it say how far it has got."""
    for previous in Match.objects.filter(rematch=match_id).values_list("id", flat=True):
        notify_host(previous)


def open_to_strangers(match: Match) -> bool:
    """Whether a waiting match is listed, with a seat that a stranger could take or has taken."""
    return match.listed and any(
        not seat.bot and seat.reserved_for_id is None and seat.player_id != match.creator_id
        for seat in match.seats.all()
    )
