"""Each player's rating and record at each game, and the history of rating changes."""

from django.conf import settings
from django.db import models

from games.models import Match
from lobby.ratings.skill import NEWCOMER, Skill

PROVISIONAL_MATCHES = 5


class Standing(models.Model):
    """One player at one variant: the record of their matches, and the rating from rated ones."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="standings", db_index=False
    )
    game = models.CharField(max_length=32)
    variant = models.CharField(
        max_length=32, blank=True, default="", help_text="Empty for the game's main rating."
    )
    wins = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)
    rated = models.PositiveIntegerField(default=0, help_text="How many matches were rated.")
    mu = models.FloatField(default=NEWCOMER.mu)
    sigma = models.FloatField(default=NEWCOMER.sigma)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "variant"], name="one_standing")
        ]
        indexes = [
            models.Index(
                fields=["game", "variant", "-mu"], condition=models.Q(rated__gt=0), name="ladder"
            )
        ]

    def __str__(self) -> str:
        return f"{self.label} at {self.variant or self.game}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def points(self) -> int:
        return round(self.mu)

    @property
    def has_rating(self) -> bool:
        """A variant may have one that was carried over, before any rated match of its own."""
        return self.rated > 0 or self.points != NEWCOMER.mu

    @property
    def provisional(self) -> bool:
        return self.rated < PROVISIONAL_MATCHES

    @property
    def label(self) -> str:
        return f"{self.points}{'?' if self.provisional else ''}"

    @property
    def played(self) -> int:
        return self.wins + self.draws + self.losses


class RatingChange(models.Model):
    """What one rated match did to one standing, with enough to undo it."""

    standing = models.ForeignKey(Standing, models.CASCADE, related_name="changes", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, related_name="rating_changes", db_index=False)
    seat = models.PositiveSmallIntegerField()
    mu = models.FloatField(help_text="After the match.")
    gain = models.FloatField()
    narrowing = models.FloatField(help_text="How far sigma fell.")
    provisional = models.BooleanField(help_text="Before the match.")
    shared = models.BooleanField(
        default=False, help_text="From before variants were rated apart, so part of each rating."
    )
    made_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "seat"], name="rated_once")]
        indexes = [models.Index(fields=["standing", "-id"], name="change_by_standing")]

    def __str__(self) -> str:
        return f"{self.points:+}".replace("-", "\N{MINUS SIGN}")

    @property
    def before(self) -> int:
        return round(self.mu - self.gain)

    @property
    def points(self) -> int:
        """The change as it is shown, so that the rounded ratings add up."""
        return round(self.mu) - self.before
