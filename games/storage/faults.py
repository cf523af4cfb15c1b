"""Records an exception from a game or a bot for the admins, and ends a match that cannot run."""

import logging
import traceback

from django.utils import timezone

from games import metrics
from games.engine.common import FAULT
from games.models import Fault, Match, Status
from games.signals import match_ended
from games.storage.threads import BACKGROUND

logger = logging.getLogger(__name__)


def report_fault(match_id: str, error: BaseException) -> None:
    metrics.FAULTS.inc()
    logger.error("Match %s hit an error", match_id, exc_info=error)
    text = "".join(traceback.format_exception(error)).replace("\0", "")
    BACKGROUND.start(Fault(match_id=match_id, summary=repr(error)[:200], traceback=text).save)


def end_by_fault(match_id: str, epoch: int) -> None:
    """End a match without running its rules, since they are what keeps failing."""
    playing = Match.objects.filter(id=match_id, epoch=epoch, status=Status.PLAYING)
    ended = {"status": Status.ABORTED, "reason": FAULT, "ended_at": timezone.now()}
    if playing.update(**ended, verdict=FAULT, to_act=0, due_at=None, needs_host=False):
        match_ended.send_robust(Match, match_id=match_id)
