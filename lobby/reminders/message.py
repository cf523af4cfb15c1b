"""Words a reminder, and signs its link for unsubscribing."""

from datetime import datetime

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.signing import Signer
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.timesince import timeuntil
from django.utils.translation import gettext

from games.translation import localize
from lobby.accounts.locale import writing_to
from lobby.club.site import current_site
from lobby.reminders.models import Reminder, Subscription

UNSUBSCRIBE_SALT = "siegehall.reminders.unsubscribe"


def signer() -> Signer:
    return Signer(salt=UNSUBSCRIBE_SALT, sep=".")


def unsubscribe_path(subscription: Subscription) -> str:
    return reverse("unsubscribe", args=[signer().sign(str(subscription.pk))])


def compose(reminder: Reminder, now: datetime) -> EmailMessage:
    """It tells nothing of the position, since mail is not private."""
    subscription, match = reminder.subscription, reminder.match
    player, site_url = subscription.player, settings.SITE_URL or subscription.site_url
    unsubscribe_url = site_url + unsubscribe_path(subscription)
    with writing_to(player):
        others = [
            localize(seat.shown_name) for seat in match.seats.all() if seat.player_id != player.pk
        ]
        values = {
            "site": current_site().name,
            "name": player.username,
            "game": localize(match.rules.title),
            "opponents": ", ".join(others or [player.username]),
            "left": timeuntil(match.due_at or now, now),
            "due_at": match.due_at,
            "match_url": site_url + match.get_absolute_url(),
            "unsubscribe_url": unsubscribe_url,
        }
        if reminder.kind == Reminder.Kind.DEADLINE:
            subject = gettext("Time is running out in %(game)s against %(opponents)s") % values
        else:
            subject = gettext("Your turn in %(game)s against %(opponents)s") % values
        body = render_to_string("reminders/mail.txt", values)
    headers = {
        "List-Unsubscribe": f"<{unsubscribe_url}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
    }
    return EmailMessage(subject, body, to=[player.email], headers=headers)
