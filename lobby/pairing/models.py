"""Who is in the lobby, and what they have yet to be told."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models import Match


class Presence(models.Model):
    """One lobby socket. It counts as open only while its server is alive."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="presences")
    server = models.CharField(max_length=80)
    closed_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"player {self.player_id} on {self.server}"


class Notice(models.Model):
    """Why a player's wait for a match ended without one."""

    class Kind(models.TextChoices):
        SEAT = "seat"
        CHALLENGE = "challenge"
        REMATCH = "rematch"

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=16, choices=Kind)
    cause = models.CharField(max_length=16, help_text="A `games.policy.seating.Cause`.")
    by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    seen = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.kind} {self.match_id} {self.cause}"
