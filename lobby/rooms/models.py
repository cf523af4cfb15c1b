"""A room, the people in it, and the matches that it has played."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from games.engine import Text
from games.matches import UNFINISHED
from games.models import Match
from games.models.installed import is_installed

AWAY_AFTER = timedelta(seconds=90)
"""A page reports every 20 s, but a browser may wake a hidden tab only once a minute."""
GONE_AFTER = timedelta(minutes=15)


def new_room_id() -> str:
    """Unguessable, yet fit to type on a television: one case, and no letters that look alike."""
    return get_random_string(10, "abcdefghjkmnpqrstuvwxyz23456789")


class Room(models.Model):
    id = models.CharField(primary_key=True, max_length=10, default=new_room_id, editable=False)
    creator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    game = models.CharField(max_length=32, help_text="It and the next four are the next match's.")
    preset = models.CharField(max_length=32)
    options = models.JSONField(default=dict, blank=True, help_text="Laid over the preset.")
    clock = models.JSONField(null=True, blank=True)
    seats = models.JSONField(
        default=list, help_text='For each seat {"member": id}, {"bot": level}, or {} if open.'
    )
    changed_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.id])

    @property
    def title(self) -> Text:
        if self.creator is None:
            return Text("Game night")
        return Text("%(name)s’s room", name=self.creator.display_name)

    def party(self) -> models.QuerySet["Member"]:
        """Those who are in the room now, in the order in which they first came."""
        return self.members.filter(status=Member.Status.IN).select_related("player")

    def match_in_play(self) -> str | None:
        playing = self.played.filter(is_installed("match__game"), match__status__in=UNFINISHED)
        return playing.values_list("match", flat=True).first()


class Member(models.Model):
    """Someone who has joined a room. The row stays when they go, and with it their score."""

    class Status(models.TextChoices):
        IN = "in"
        LEFT = "left"
        REMOVED = "removed"

    room = models.ForeignKey(Room, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    status = models.CharField(max_length=7, choices=Status, default=Status.IN)
    sitting_out = models.BooleanField(default=False, help_text="They want only to watch.")
    seen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_membership")]

    def __str__(self) -> str:
        return self.player.display_name

    @property
    def away(self) -> bool:
        return timezone.now() - self.seen_at > AWAY_AFTER

    @property
    def gone(self) -> bool:
        """Away for so long that no match is started for them: they would lose it unawares."""
        return timezone.now() - self.seen_at > GONE_AFTER


class RoomMatch(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="played")
    match = models.OneToOneField(Match, models.CASCADE, related_name="+")
    in_score = models.BooleanField(default=True, help_text="False once the score is cleared.")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.match_id} in {self.room_id}"
