"""A match's log, which is the truth, and its checkpoints, which are a cache."""

import orjson
from django.db import models

from games.engine import Entry
from games.models.match import Match


class Move(models.Model):
    """One entry of the log: a seat's action, or with no seat a ruling."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="log", db_index=False)
    number = models.PositiveIntegerField(help_text="From 1.")
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    # Text, because PostgreSQL's jsonb reorders keys, and a replay must read what was played.
    action = models.TextField()
    action_id = models.CharField(max_length=64, blank=True, help_text="The sender's own id.")
    tick = models.PositiveIntegerField(default=0)
    clocks = models.CharField(max_length=160, blank=True, help_text="JSON: ms left, by seat.")
    played_at = models.DateTimeField()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_move_a_number")
        ]

    def __str__(self) -> str:
        return f"entry {self.number} of {self.match_id}"

    @property
    def entry(self) -> Entry:
        return Entry(self.seat, orjson.loads(self.action), self.tick)


class Checkpoint(models.Model):
    """The table after `number` entries and `tick` ticks. Delete all of a match's, or none."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="checkpoints", db_index=False)
    number = models.PositiveIntegerField()
    tick = models.PositiveIntegerField()
    table = models.BinaryField(help_text="Compressed JSON.")
    events = models.TextField(help_text="JSON: the lasting events since the checkpoint before.")

    class Meta:
        ordering = ["tick", "number"]
        indexes = [models.Index(fields=["match", "tick", "number"], name="checkpoint_by_step")]

    def __str__(self) -> str:
        return f"{self.match_id} at entry {self.number}, tick {self.tick}"
