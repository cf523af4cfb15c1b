"""Every way in which a waiting match is called off, or a seat in one is given up."""

from typing import Any, cast

from django.conf import settings
from django.db.models import Q, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from games.engine import Refused, Text
from games.engine.common import ABORTED
from games.matches.admission import Person, no_shows_of, people_at
from games.matches.rows import (
    lock_match,
    lock_waiting,
    notify_host,
    notify_previous_host,
    open_to_strangers,
    seating_lock,
)
from games.models import Match, Seat, Status
from games.models.installed import is_installed
from games.models.match import new_seed_text
from games.policy.seating import Cause
from games.signals import match_ended, seats_lost


@seating_lock()
def leave(match_id: str, person: Person) -> None:
    """Give up a seat, or decline one that was kept for you, before play begins."""
    match = lock_waiting(match_id)
    if person.pk != match.creator_id and person.pk not in people_at(match.seats.all()):
        raise Refused("forbidden", Text("You have no seat in this match."))
    _withdraw_by_choice(match, person.pk)


@seating_lock()
def close_waiting(match_id: str, cause: Cause, by_id: int | None = None) -> None:
    """Call a match off, unless it has stopped waiting. `by_id` is the player who caused that."""
    match = lock_match(match_id)
    if match.status == Status.WAITING:
        _close(match, cause, by_id)


@seating_lock()
def call_off(match_id: str) -> bool:
    """An admin aborts an unfinished match. One in play ends as soon as its host hears of this."""
    match = lock_match(match_id)
    if match.status == Status.WAITING:
        _close(match, Cause.ADMIN, None)
    elif match.status == Status.PLAYING:
        Match.objects.filter(id=match_id).update(verdict=ABORTED, needs_host=True)
        notify_host(match_id)
    return not match.over


@seating_lock()
def withdraw_everywhere(player_id: int) -> None:
    """Take a banned or deleted player out of every match in which they wait or are awaited."""
    for match in _waiting_with(player_id):
        _withdraw(match, player_id, Cause.ACCOUNT_CLOSED)
    _abort_matches_of_removed_games(player_id)


def _abort_matches_of_removed_games(player_id: int) -> None:
    """They have no rules to withdraw a player by. One in play ends if its game comes back."""
    theirs = Match.stored.filter(~is_installed(), id__in=_seats_of(player_id).values("match"))
    waiting = theirs.filter(status=Status.WAITING)
    waiting.update(status=Status.ABORTED, reason=ABORTED, ended_at=timezone.now())
    theirs.filter(status=Status.PLAYING).update(verdict=ABORTED, needs_host=True)


@seating_lock()
def separate(blocker_id: int, blocked_id: int) -> None:
    """After a block, leave no waiting match with both players. It reads as a plain refusal."""
    for match in _waiting_with(blocker_id).filter(id__in=_waiting_with(blocked_id)):
        if match.creator_id == blocker_id and not _is_invited(match, blocked_id):
            _vacate(match, blocked_id, Cause.REMOVED, blocker_id)
        else:
            _withdraw_by_choice(match, blocker_id)


def give_up_other_seats(started: Match) -> None:
    """A person can attend one live match, so its start frees them from waiting for any other.

    Correspondence is left alone, and so are bot accounts, which play many matches at once.
    """
    seats = started.seats.exclude(player=None).select_related("player")
    people = {cast(Person, seat.player) for seat in seats}
    if len(people) < 2 or started.policy.by_correspondence:
        return
    for person in (person for person in people if not person.is_bot):
        for match in Match.objects.filter(status=Status.WAITING, seats__player=person.pk):
            if not match.policy.by_correspondence:
                _withdraw(match, person.pk, Cause.PAIRED)


@receiver(pre_delete, sender=settings.AUTH_USER_MODEL)
def _withdraw_deleted_player(instance: Person, **_: Any) -> None:
    """A seat that was kept for them would otherwise be open to anyone."""
    withdraw_everywhere(instance.pk)


@receiver(match_ended)
def _withdraw_from_strangers_after_no_show(match_id: str, **_: Any) -> None:
    """Seats that were listed before a wait began would otherwise get round it."""
    for player_id in people_at(Seat.objects.filter(match=match_id, no_show=True)):
        if no_shows_of(player_id).wait:
            with seating_lock():
                seated = _waiting_with(player_id).filter(seats__player=player_id)
                for match in filter(open_to_strangers, seated):
                    _withdraw(match, player_id, Cause.MUST_WAIT)


def _seats_of(player_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(Q(player=player_id) | Q(reserved_for=player_id))


def _waiting_with(player_id: int) -> QuerySet[Match]:
    return Match.objects.filter(status=Status.WAITING, id__in=_seats_of(player_id).values("match"))


def _is_invited(match: Match, player_id: int) -> bool:
    return match.seats.filter(reserved_for=player_id).exists()


def _withdraw_by_choice(match: Match, player_id: int) -> None:
    cause = Cause.DECLINED if _is_invited(match, player_id) else Cause.WITHDRAWN
    _withdraw(match, player_id, cause)


def _withdraw(match: Match, player_id: int, cause: Cause) -> None:
    """A match goes on waiting without someone who joined it, but not without creator or invitee."""
    if match.creator_id == player_id or _is_invited(match, player_id):
        _close(match, cause, player_id)
    else:
        _vacate(match, player_id, cause, player_id)


def _close(match: Match, cause: Cause, by_id: int | None) -> None:
    row = Match.objects.filter(id=match.id)
    row.update(status=Status.ABORTED, reason=ABORTED, ended_at=timezone.now())
    player_ids = people_at(match.seats.all())
    seats_lost.send(Match, match=match, player_ids=player_ids, cause=cause, by_id=by_id)
    notify_host(match.id)
    notify_previous_host(match.id)


def _vacate(match: Match, player_id: int, cause: Cause, by_id: int) -> None:
    match.seats.filter(player=player_id).update(player=None, name="", account="")
    # The leaver has seen part of the seeded map. A fork's log replays only with its own seed.
    Match.objects.filter(id=match.id, start__isnull=True).update(seed=new_seed_text())
    seats_lost.send(Match, match=match, player_ids={player_id}, cause=cause, by_id=by_id)
    notify_host(match.id)
