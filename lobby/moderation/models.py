"""Flags that the site raises automatically for its admins."""

from django.db import models

from games.models import Match, Visit


class Flag(models.Model):
    """A spectator who saw every secret, and may have been one of the players.

    It is stored so that it outlives the address hashes that gave rise to it.
    """

    class Shared(models.TextChoices):
        ACCOUNT = "account"
        ADDRESS = "address"

    match = models.ForeignKey(Match, models.CASCADE, related_name="flags")
    visit = models.OneToOneField(Visit, models.CASCADE, related_name="flag")
    seat = models.PositiveSmallIntegerField()
    shared = models.CharField(max_length=7, choices=Shared)

    def __str__(self) -> str:
        return f"Shared an {self.shared} with seat {self.seat}"
