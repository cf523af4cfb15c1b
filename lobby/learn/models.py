"""Which lessons each player has passed. Nothing else about a lesson is stored."""

from django.conf import settings
from django.db import models
from django.utils import timezone


class PassedLesson(models.Model):
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="passed_lessons"
    )
    game = models.CharField(max_length=32)
    lesson = models.CharField(max_length=32)
    passed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "lesson"], name="lesson_passed_once")
        ]

    def __str__(self) -> str:
        return f"player {self.player_id} passed {self.game}/{self.lesson}"
