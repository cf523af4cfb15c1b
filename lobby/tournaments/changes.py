"""The one way to change a tournament, and the topic that tells of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone

from games import matches
from games.cluster.topics import topics
from games.engine import Refused, Text
from lobby.tournaments.models import Tournament

TOURNAMENTS = "tournaments"
"""`{id, version}` of a tournament that was created or has changed in any way."""


class Outdated(Exception):
    """Raised inside `changing` to change nothing, because someone else got there first."""


def find(tournament_id: str) -> Tournament:
    try:
        return Tournament.objects.select_related("organiser").get(id=tournament_id)
    except (Tournament.DoesNotExist, ValueError):
        raise Refused("not_found", Text("There is no such tournament.")) from None


@contextmanager
def changing(tournament_id: str, wake: bool = True) -> Iterator[Tournament]:
    """A transaction that gives the tournament as it is now, and then saves and announces it.

    It holds the lock on seating, so changes come one at a time in every process, and may open or
    abort matches. Keep it short: on SQLite, moves wait for it. With `wake`, a server then looks at
    whether the change calls for a next step.
    """
    with matches.seating_lock():
        tournament = find(tournament_id)
        yield tournament
        tournament.version += 1
        if wake:
            tournament.due_at = timezone.now()
        progress = (
            "status",
            "ending",
            "round",
            "rounds",
            "held_until",
            "started_at",
            "finished_at",
        )
        tournament.save(update_fields=[*progress, "version", *(["due_at"] if wake else [])])
        announce(tournament)


def announce(tournament: Tournament) -> None:
    topics.publish_on_commit(TOURNAMENTS, {"id": tournament.id, "version": tournament.version})
