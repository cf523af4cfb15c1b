"""Chat messages, blocks and reports."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.models import Match
from lobby.names import FORMER_AUTHOR

MESSAGE_LENGTH = 300
NOTE_LENGTH = 1000


class Room(models.TextChoices):
    PLAYERS = "players", pgettext_lazy("chat room", "Players")
    SPECTATORS = "spectators", pgettext_lazy("chat room", "Spectators")
    TOURNAMENT = "tournament", pgettext_lazy("chat room", "Tournament")
    TEAM = "team", pgettext_lazy("chat room", "Team")
    PARTY = "party", pgettext_lazy("chat room", "Party")


class Message(models.Model):
    """Said at a match, at a tournament, or to the party of friends in a `rooms.Room`."""

    match = models.ForeignKey(Match, models.CASCADE, null=True, blank=True, related_name="messages")
    tournament = models.ForeignKey(
        "tournaments.Tournament", models.CASCADE, null=True, blank=True, related_name="messages"
    )
    party = models.ForeignKey(
        "rooms.Room", models.CASCADE, null=True, blank=True, related_name="messages"
    )
    room = models.CharField(_("room"), max_length=10, choices=Room)
    team = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="In the team room: which team's, counted from 0."
    )
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="messages"
    )
    text = models.CharField(_("text"), max_length=MESSAGE_LENGTH)
    sent_at = models.DateTimeField(_("sent at"), default=timezone.now)

    class Meta:
        verbose_name = _("message")
        verbose_name_plural = _("messages")
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.name}: {self.text}"

    @property
    def name(self) -> str:
        return self.author.display_name if self.author else FORMER_AUTHOR


class Block(models.Model):
    """`player` is not shown `blocked`'s chat, nor paired with, challenged or joined by them."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks")
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocked_by")
    created_at = models.DateTimeField(_("created at"), default=timezone.now)

    class Meta:
        verbose_name = pgettext_lazy("of one player by another", "block")
        verbose_name_plural = pgettext_lazy("of one player by another", "blocks")
        constraints = [
            models.UniqueConstraint(fields=["player", "blocked"], name="one_block"),
            models.CheckConstraint(
                condition=~models.Q(player=models.F("blocked")), name="not_self"
            ),
        ]

    def __str__(self) -> str:
        return _("%(name)s blocks %(other)s") % {"name": self.player, "other": self.blocked}


class Report(models.Model):
    """A report about `player`. It is in the admins' queue until it has a `resolved_at`."""

    class Reason(models.TextChoices):
        ABUSE = "abuse", pgettext_lazy("reason for a report", "Abuse")
        CHEATING = "cheating", pgettext_lazy("reason for a report", "Cheating")
        STALLING = "stalling", pgettext_lazy("reason for a report", "Stalling")
        OTHER = "other", pgettext_lazy("reason for a report", "Other")

    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="reports"
    )
    match = models.ForeignKey(
        Match,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="reports",
        verbose_name=_("match"),
    )
    message = models.ForeignKey(
        Message,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="reports",
        verbose_name=_("message"),
    )
    reason = models.CharField(_("reason"), max_length=8, choices=Reason)
    note = models.TextField(_("note"), max_length=NOTE_LENGTH, blank=True)
    created_at = models.DateTimeField(_("created at"), default=timezone.now)
    resolved_at = models.DateTimeField(_("resolved at"), null=True, blank=True, db_index=True)
    resolved_by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("resolved by"),
    )

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")

    def __str__(self) -> str:
        return _("Report %(number)s: %(reason)s") % {
            "number": self.pk,
            "reason": self.get_reason_display(),
        }
