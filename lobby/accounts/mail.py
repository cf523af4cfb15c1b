"""Sends mail, and keeps its last failure for the admins' dashboard."""

import logging
from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.contrib.auth.forms import PasswordResetForm
from django.core.cache import cache
from django.core.mail import EmailMessage, get_connection
from django.template.loader import render_to_string
from django.utils import timezone

from lobby.accounts.locale import writing_to

FAILURE_KEY = "mail-failure"
FAILURE_KEPT_SECONDS = 14 * 86_400

logger = logging.getLogger(__name__)


def last_failure() -> tuple[datetime, str] | None:
    """When mail last failed and why, unless one has been sent since."""
    stored = cache.get(FAILURE_KEY)
    return (datetime.fromisoformat(stored[0]), stored[1]) if stored else None


def can_send() -> bool:
    """Whether the mail server can be reached, and accepts the site's credentials."""
    try:
        with get_connection():
            return True
    except Exception as error:
        _report(error)
        return False


def send(
    message: EmailMessage, once_connected: Callable[[], object] | None = None
) -> Exception | None:
    """Returns why it could not be sent, which the admins are told."""
    try:
        with get_connection() as server:
            if once_connected:
                once_connected()
            server.send_messages([message])
    except Exception as error:
        _report(error)
        return error
    cache.set(FAILURE_KEY, None)
    return None


class ResetForm(PasswordResetForm):
    def send_mail(  # type: ignore[override]
        self, subject: str, body: str, context: dict[str, Any], sender: str, to: str, **_: Any
    ) -> None:
        """Only admins hear of a failure here, since it shows that an account has the address."""
        with writing_to(context["user"]):
            title, text = render_to_string(subject, context), render_to_string(body, context)
        send(EmailMessage(title.strip(), text, sender, [to]))


def _report(error: Exception) -> None:
    logger.error("Mail could not be sent: %r", error)
    cache.set(FAILURE_KEY, (timezone.now().isoformat(), str(error)[:200]), FAILURE_KEPT_SECONDS)
