"""Imports, and the games that they keep."""

import json
import zlib
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engine.game import AnyGame
from games.engine.text import text_from_json, text_to_json
from games.models import Match, Seat
from games.models.match import new_match_id
from games.models.search import FoldedField
from games.site_games import site_game
from lobby.history.wording import ending_title

NAME_LENGTH = 255


class Import(models.Model):
    """One upload, and how far its files have been read."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"

    id = models.CharField(primary_key=True, max_length=12, default=new_match_id, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="imports")
    name = models.CharField(max_length=NAME_LENGTH)
    status = models.CharField(max_length=7, choices=Status, default=Status.QUEUED)
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(
        null=True, blank=True, db_index=True, help_text="When any server may take it up."
    )
    total = models.PositiveIntegerField(help_text="How many files it holds.")
    read = models.PositiveIntegerField(default=0)
    imported = models.PositiveIntegerField(default=0)
    duplicates = models.PositiveIntegerField(default=0)
    seconds = models.FloatField(default=0, help_text="The CPU time that its files have taken.")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("import", args=[self.id])

    @property
    def done(self) -> bool:
        return self.status == self.Status.DONE

    @property
    def failures(self) -> int:
        return self.read - self.imported - self.duplicates


class UploadPart(models.Model):
    """A piece of an upload that is still being read. In the database, every server can reach it."""

    job = models.ForeignKey(Import, models.CASCADE, related_name="parts")
    data = models.BinaryField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"part of {self.job_id}"


class Remark(models.Model):
    """Why a file was not imported, or a note on one that was."""

    job = models.ForeignKey(Import, models.CASCADE, related_name="remarks")
    file = models.CharField(max_length=NAME_LENGTH)
    failed = models.BooleanField()
    # Text, because a message may quote a NUL, which PostgreSQL's jsonb refuses.
    text = models.TextField(help_text="JSON: the message, in a form that can be translated.")

    class Meta:
        ordering = ["-failed", "id"]

    def __str__(self) -> str:
        return f"{self.file}: {self.message}"

    @classmethod
    def of(cls, message: str, **fields: Any) -> "Remark":
        text = json.dumps(text_to_json(message), ensure_ascii=False, default=str)
        return cls(text=text.encode(errors="replace").decode(), **fields)

    @property
    def message(self) -> str:
        message: str = text_from_json(json.loads(self.text))
        return message


class KeptGame(models.Model):
    """An imported file, as it was uploaded, with the facts that lists and searches need."""

    class DatedBy(models.TextChoices):
        DAY_PLAYED = "day"
        MONTH_PLAYED = "month"
        FILE = "file"
        UPLOAD = "upload"

    id = models.CharField(primary_key=True, max_length=12, default=new_match_id, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="kept_games", db_index=False
    )
    job = models.ForeignKey(Import, models.SET_NULL, null=True, blank=True, related_name="games")
    file = models.CharField(max_length=NAME_LENGTH)
    compressed = models.BinaryField()
    file_digest = models.CharField(max_length=64)
    game_digest = models.CharField(
        max_length=64, help_text="Of the game that the file was read as."
    )
    seconds = models.FloatField(help_text="The CPU time that playing it through took.")
    game = models.CharField(max_length=32)
    variant = models.CharField(max_length=32, blank=True)
    moves = models.PositiveIntegerField()
    reason = models.CharField(max_length=32)
    date = models.DateField()
    dated_by = models.CharField(max_length=6, choices=DatedBy)
    match = models.OneToOneField(
        Match,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="Its replay, which is made when it is first opened.",
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "game_digest"], name="one_copy_of_a_game")
        ]
        indexes = [
            models.Index(fields=["owner", "-date", "file", "id"], name="kept_game_by_date"),
            models.Index(fields=["owner", "file_digest"], name="kept_game_by_file"),
        ]

    def __str__(self) -> str:
        return self.file

    def get_absolute_url(self) -> str:
        return reverse("kept_game", args=[self.id])

    @property
    def data(self) -> bytes:
        return zlib.decompress(self.compressed)

    @property
    def base_name(self) -> str:
        return self.file.rpartition("/")[2]

    @property
    def ending_title(self) -> str:
        return ending_title(self.rules, self.reason)

    @property
    def variant_title(self) -> str:
        return self.rules.rated_variants.get(self.variant, "")

    @property
    def rules(self) -> AnyGame:
        return site_game(self.game)


class Side(models.Model):
    """Who played one seat of a kept game, as its file says."""

    game = models.ForeignKey(KeptGame, models.CASCADE, related_name="sides")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=150)
    folded_name = FoldedField()
    result = models.CharField(max_length=4, choices=Seat.Result, blank=True)

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return self.name
