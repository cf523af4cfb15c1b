"""Sends each due reminder at most once, however many processes try.

A reminder is marked as sent once the mail server is connected, just before it is handed over. From
then on, only the server's own refusal leads to another try.
"""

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
"""Longer than any attempt. After it, another process takes over from one that died connecting."""
FIRST_RETRY = timedelta(minutes=1)
MOST_DOUBLINGS = 6
REFUSALS = (smtplib.SMTPResponseException, smtplib.SMTPRecipientsRefused)
"""The server said no. After a timeout or a lost connection, it may have taken the message."""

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
        unclaimed = Reminder.objects.filter(pk=reminder.pk, try_at=reminder.try_at)
        claimed = unclaimed.update(try_at=now() + CLAIM, tries=F("tries") + 1)
        if claimed and not _send(reminder, now):
            return


def _send(reminder: Reminder, now: Callable[[], datetime]) -> bool:
    """Whether the mail server is fit for the next one."""
    row = Reminder.objects.filter(pk=reminder.pk)
    error = mail.send(compose(reminder, now()), once_connected=lambda: row.update(try_at=None))
    if error is None or _address_is_refused(error):
        return True
    surely_unsent = row if isinstance(error, REFUSALS) else row.exclude(try_at=None)
    surely_unsent.update(try_at=now() + FIRST_RETRY * 2 ** min(reminder.tries, MOST_DOUBLINGS))
    return False


def _address_is_refused(error: Exception) -> bool:
    """For good, by a 5xx code. A 4xx code asks for another try."""
    return isinstance(error, smtplib.SMTPRecipientsRefused) and all(
        code >= 500 for code, _ in error.recipients.values()
    )


def forget_old_reminders() -> None:
    Reminder.objects.exclude(match__status=Status.PLAYING).delete()
