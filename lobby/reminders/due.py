"""Finds the reminders that are due."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from games.models import Match, Seat, Status, Visit
from games.models.installed import is_installed
from games.policy.time_control import Control
from lobby.reminders.models import Reminder

STILL_AT_THE_BOARD = timedelta(minutes=1)
"""After closing the match's page, which may only be reloading."""
NEAR_SHARE = 0.25
NEAR_AT_MOST = timedelta(days=1)
"""A deadline is near in the last quarter of a move's time, or in its last day if that is less."""


def due_reminders(now: datetime) -> Iterator[Reminder]:
    """One query finds the likely seats. Each is read again in turn, since sending takes time."""
    seats = _seats_of_absent_subscribers(now).select_related("match", "player__subscription")
    sent_since_last_entry = Reminder.objects.filter(
        subscription__player=OuterRef("player"),
        match=OuterRef("match"),
        turn=OuterRef("match__entries"),
        try_at=None,
    )
    last_sent = Subquery(sent_since_last_entry.order_by("-id").values("kind")[:1])
    for listed in seats.annotate(sent=last_sent).order_by("match__due_at"):
        if _kind_due(listed, now) in (None, listed.sent):
            continue
        seat = seats.filter(pk=listed.pk).first()
        reminder = _reminder_for(seat, now) if seat else None
        if reminder and reminder.try_at and reminder.try_at <= now:
            yield reminder


def _seats_of_absent_subscribers(now: datetime) -> QuerySet[Seat]:
    visits = Visit.objects.filter(match=OuterRef("match"), player=OuterRef("player"))
    present = visits.filter(Q(closed_at=None) | Q(closed_at__gt=now - STILL_AT_THE_BOARD))
    return (
        Seat.objects.filter(
            Q(player__subscription__turn=True) | Q(player__subscription__deadline=True),
            is_installed("match__game"),
            player__is_active=True,
            match__status=Status.PLAYING,
            match__clock__has_key="days",
            match__due_at__gt=now,
        )
        .exclude(player__email="")
        .exclude(Exists(present))
    )


def _kind_due(seat: Seat, now: datetime) -> Reminder.Kind | None:
    """Once the deadline is near, its reminder takes the place of the turn's."""
    match = seat.match
    if not (seat.player and match.due_at and match.to_act >> seat.number & 1):
        return None
    wanted = seat.player.subscription
    near = min(timedelta(milliseconds=_ms_a_move(match)) * NEAR_SHARE, NEAR_AT_MOST)
    if wanted.deadline and match.due_at - now <= near:
        return Reminder.Kind.DEADLINE
    return Reminder.Kind.TURN if wanted.turn else None


def _reminder_for(seat: Seat, now: datetime) -> Reminder | None:
    if not (seat.player and (kind := _kind_due(seat, now))):
        return None
    subscription, match = seat.player.subscription, seat.match
    reminder, _ = Reminder.objects.get_or_create(
        subscription=subscription,
        match=match,
        turn=_turn_began(match),
        kind=kind,
        defaults={"try_at": now},
    )
    reminder.subscription, reminder.match = subscription, match
    return reminder


def _ms_a_move(match: Match) -> int:
    return Control.model_validate(match.clock).starting_ms(setup=False)


def _turn_began(match: Match) -> int:
    """The last entry that filled every clock, as a new turn does and an offer does not."""
    full = str([_ms_a_move(match)] * match.seats.count())
    began = match.log.filter(number__lte=match.entries, clocks=full)
    return began.values_list("number", flat=True).last() or 0
