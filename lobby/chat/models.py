"""Chat messages, blocks and reports."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models import Match
from lobby.names import FORMER_AUTHOR

MESSAGE_LENGTH = 300
NOTE_LENGTH = 1000


class Room(models.TextChoices):
    PLAYERS = "players"
    SPECTATORS = "spectators"
    TOURNAMENT = "tournament"
    TEAM = "team"
    PARTY = "party"


class Message(models.Model):
    """Said at a match, at a tournament, or to the party of friends in a `rooms.Room`."""

    match = models.ForeignKey(Match, models.CASCADE, null=True, blank=True, related_name="messages")
    tournament = models.ForeignKey(
        "tournaments.Tournament", models.CASCADE, null=True, blank=True, related_name="messages"
    )
    party = models.ForeignKey(
        "rooms.Room", models.CASCADE, null=True, blank=True, related_name="messages"
    )
    room = models.CharField(max_length=10, choices=Room)
    team = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="In the team room: which team's, counted from 0."
    )
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="messages"
    )
    text = models.CharField(max_length=MESSAGE_LENGTH)
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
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
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "blocked"], name="one_block"),
            models.CheckConstraint(
                condition=~models.Q(player=models.F("blocked")), name="not_self"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} blocks {self.blocked}"


class Report(models.Model):
    """A report about `player`. It is in the admins' queue until it has a `resolved_at`."""

    class Reason(models.TextChoices):
        ABUSE = "abuse"
        CHEATING = "cheating"
        STALLING = "stalling"
        OTHER = "other"

    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="reports"
    )
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="reports")
    message = models.ForeignKey(
        Message, models.SET_NULL, null=True, blank=True, related_name="reports"
    )
    reason = models.CharField(max_length=8, choices=Reason)
    note = models.TextField(max_length=NOTE_LENGTH, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    resolved_at = models.DateTimeField(null=True, blank=True, db_index=True)
    resolved_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    def __str__(self) -> str:
        return f"Report {self.pk}: {self.reason}"
