"""Who is in the lobby, and the lock under which they are paired."""

from django.conf import settings
from django.db import models


class Presence(models.Model):
    """One lobby socket. It counts as open only while its server is alive."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="presences")
    server = models.CharField(max_length=80)
    closed_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"player {self.player_id} on {self.server}"


class Pool(models.Model):
    """A row to lock for each game, so that two simultaneous requests are paired together."""

    game = models.CharField(primary_key=True, max_length=32)

    def __str__(self) -> str:
        return self.game
