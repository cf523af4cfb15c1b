"""A player's saved setups, and which setup each seat played."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models import Seat

NAME_LENGTH = 40


class Setup(models.Model):
    """Only its owner sees it."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="setups")
    game = models.CharField(max_length=32)
    name = models.CharField(max_length=NAME_LENGTH)
    pieces = models.JSONField(help_text="By square, as the first seat would place them.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name


class PlayedSetup(models.Model):
    """A cache of a finished match's log."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="played_setup")
    key = models.CharField(max_length=100, blank=True, help_text="Empty if none was made final.")

    def __str__(self) -> str:
        return self.key
