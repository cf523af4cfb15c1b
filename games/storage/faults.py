"""Keeps an exception in a game or a bot to its own match, and shows it to the admins."""

import logging
import traceback

from django.db import transaction

from games import metrics
from games.cluster import topics
from games.engine import Outcome
from games.models import Fault, Match, Status
from games.storage.commit import FAULT, store_result
from games.storage.threads import BACKGROUND

logger = logging.getLogger(__name__)


def report_fault(match_id: str, error: BaseException) -> None:
    metrics.FAULTS.inc()
    logger.error("Match %s hit an error", match_id, exc_info=error)
    text = "".join(traceback.format_exception(error)).replace("\0", "")
    BACKGROUND.start(Fault(match_id=match_id, summary=repr(error)[:200], traceback=text).save)


@transaction.atomic
def abandon(match_id: str, epoch: int) -> None:
    """End a match without asking its rules, which cannot be trusted to answer."""
    if Match.objects.filter(id=match_id, epoch=epoch, status=Status.PLAYING).update(verdict=FAULT):
        store_result(match_id, Outcome((), FAULT))
        topics.publish_on_commit(topics.MATCHES, {"id": match_id})
