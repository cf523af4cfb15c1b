"""The periodic jobs that keep tournaments going, in every server process."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import timedelta

from django.db import connection
from django.utils import timezone

from games.models.installed import is_installed
from lobby.tournaments import entries, pairings, progress
from lobby.tournaments.models import Tournament
from lobby.tournaments.pairing_pool import WORKERS

CLAIM = timedelta(seconds=10)
"""How long other processes leave a tournament to the one that took it up, which may be killed."""

logger = logging.getLogger(__name__)

_threads = ThreadPoolExecutor(WORKERS, "tournaments")
"""Their own, because they wait for pairings and the other periodic jobs should not."""
_under_way: dict[str, Future[None]] = {}


def advance_due_tournaments() -> None:
    for tournament_id in [each for each, work in _under_way.items() if work.done()]:
        del _under_way[tournament_id]
    for tournament_id in claim_due(but=set(_under_way)):
        _under_way[tournament_id] = _threads.submit(_advance, tournament_id)


def claim_due(but: set[str]) -> list[str]:
    """A claim only saves work: two processes that advance one tournament do no harm."""
    now = timezone.now()
    due = Tournament.objects.filter(due_at__lte=now)
    ids = set(due.values_list("id", flat=True)) - but
    return [each for each in ids if due.filter(id=each).update(due_at=now + CLAIM)]


def _advance(tournament_id: str) -> None:
    try:
        progress.advance(tournament_id)
    except Exception:
        logger.exception("Tournament %s could not be advanced", tournament_id)
    finally:
        connection.close()


def catch_up() -> None:
    """Finds the results whose `match_ended` was lost in a crash, and who may no longer play."""
    ended = pairings.undecided().filter(
        is_installed("tournament__game"), match__ended_at__isnull=False
    )
    for match_id in list(ended.values_list("match", flat=True)):
        pairings.record_result(match_id)
    entries.withdraw_banned_players()
    entries.withdraw_guests_of_closed_site()
