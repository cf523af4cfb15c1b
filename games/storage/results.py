"""Stores how a match ended."""

from django.utils import timezone

from games.engine import Outcome
from games.engine.common import ABORTED, FAULT
from games.models import Match, Seat, Status


def status_after(outcome: Outcome) -> Status:
    return Status.ABORTED if outcome.reason in (ABORTED, FAULT) else Status.FINISHED


def store_result(match_id: str, outcome: Outcome) -> None:
    status = status_after(outcome)
    Match.objects.filter(id=match_id).update(
        status=status,
        winners=list(outcome.winners),
        reason=outcome.reason,
        ended_at=timezone.now(),
        to_act=0,
        due_at=None,
        needs_host=False,
    )
    if status == Status.FINISHED:
        seats = Seat.objects.filter(match_id=match_id)
        drawn = not outcome.winners and seats.count() > 1  # Whoever plays alone wins or loses.
        seats.update(result=Seat.Result.DRAW if drawn else Seat.Result.LOSS)
        seats.filter(number__in=outcome.winners).update(result=Seat.Result.WIN)
