"""Sends each due reminder once, however many processes try."""

import logging
import smtplib
import threading
from collections.abc import Callable
from datetime import datetime, timedelta

from django.conf import settings
from django.db import connection
from django.db.models import F
from django.utils import timezone

from games.models import Status
from lobby.accounts import mail
from lobby.reminders.due import due_reminders
from lobby.reminders.message import compose
from lobby.reminders.models import Reminder

CLAIM = timedelta(minutes=10)
"""Longer than any attempt. After it, the reminder of a process that died is sent by another."""
FIRST_RETRY = timedelta(minutes=1)
MOST_DOUBLINGS = 6

logger = logging.getLogger(__name__)
_sending = threading.Lock()


def start_sending() -> threading.Thread | None:
    """The periodic job. A slow mail server holds up only this thread, and never a shutdown."""
    if not settings.MAIL_URL or not _sending.acquire(blocking=False):
        return None
    thread = threading.Thread(target=_send_and_finish, name="reminders", daemon=True)
    thread.start()
    return thread


def _send_and_finish() -> None:
    try:
        send_due()
    except Exception:
        logger.exception("Sending reminders failed")
    finally:
        _sending.release()
        connection.close()


def send_due(now: Callable[[], datetime] = timezone.now) -> None:
    """A failure ends the round, so that a server that is down gets one try and not hundreds."""
    for reminder in due_reminders(now()):
        row = Reminder.objects.filter(pk=reminder.pk)
        if not row.filter(try_at=reminder.try_at).update(
            try_at=now() + CLAIM, tries=F("tries") + 1
        ):
            continue
        error = mail.send(compose(reminder, now()))
        if error and not _address_is_refused(error):
            row.update(try_at=now() + FIRST_RETRY * 2 ** min(reminder.tries, MOST_DOUBLINGS))
            return
        row.update(try_at=None)


def _address_is_refused(error: Exception) -> bool:
    """For good, by a 5xx code. A 4xx code asks for another try."""
    return isinstance(error, smtplib.SMTPRecipientsRefused) and all(
        code >= 500 for code, _ in error.recipients.values()
    )


def forget_old_reminders() -> None:
    Reminder.objects.exclude(match__status=Status.PLAYING).delete()
