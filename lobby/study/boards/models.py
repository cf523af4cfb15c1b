"""The positions that a person has reached or commented on. Only they can read them."""

from django.conf import settings
from django.db import models

from games.models import Match


class Note(models.Model):
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="notes", db_index=False
    )
    match = models.ForeignKey(Match, models.CASCADE, related_name="notes")
    path = models.TextField(help_text="A step, then a variation's moves: 12/E4-E5/E7-E6.")
    comment = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "match", "path"], name="one_note_a_position")
        ]

    def __str__(self) -> str:
        return f"player {self.player_id} at {self.path} of {self.match_id}"
