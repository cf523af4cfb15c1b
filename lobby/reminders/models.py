"""Who wants which reminders, and which have been sent."""

from django.db import models

from games.models import Match
from lobby.models import Player


class Subscription(models.Model):
    """A job has no request, so this keeps the address at which the player subscribed."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="subscription")
    turn = models.BooleanField(default=False)
    deadline = models.BooleanField(default=False)
    site_url = models.CharField(max_length=300, help_text="For links, if SIEGEHALL_URL is not set.")

    def __str__(self) -> str:
        return f"reminders for {self.player}"


class Reminder(models.Model):
    """One message. A process claims it by moving `try_at` on, and then sends it."""

    class Kind(models.TextChoices):
        TURN = "turn"
        DEADLINE = "deadline"

    subscription = models.ForeignKey(Subscription, models.CASCADE, db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    turn = models.PositiveIntegerField(help_text="The entry of the log that began the turn.")
    kind = models.CharField(max_length=8, choices=Kind)
    try_at = models.DateTimeField(null=True, blank=True, help_text="Null once it is done with.")
    tries = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["subscription", "match", "turn", "kind"], name="one_reminder_a_turn"
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.turn} of {self.match_id}"
