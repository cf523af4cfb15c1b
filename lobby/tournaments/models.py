"""A tournament, who has entered it, who plays whom, and what its organiser has done."""

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from games.engine.game import AnyGame
from games.models import Match
from games.models.installed import InstalledManager
from games.models.match import new_match_id
from games.shown_names import shown_name
from games.site_games import site_game
from lobby.tournaments.rules.formats import FORMATS, Format

NAME_LENGTH = 60
DESCRIPTION_LENGTH = 1_000
NOTE_LENGTH = 200


class Status(models.TextChoices):
    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"


class Ending(models.TextChoices):
    """Why no more matches are paired."""

    COMPLETE = "complete"
    TOO_FEW = "too_few"
    NO_PAIRING = "no_pairing"
    STOPPED = "stopped"
    NEVER_STARTED = "never_started"


class Tournament(models.Model):
    """Change it, its entrants and its pairings only inside `changes.changing`."""

    id = models.CharField(primary_key=True, max_length=12, default=new_match_id, editable=False)
    name = models.CharField(max_length=NAME_LENGTH)
    description = models.CharField(max_length=DESCRIPTION_LENGTH, blank=True)
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="organised"
    )
    listed = models.BooleanField(default=True)

    game = models.CharField(max_length=32)
    preset = models.CharField(max_length=32)
    options = models.JSONField()
    clock = models.JSONField(null=True, blank=True)
    rated = models.BooleanField(default=False)

    format = models.CharField(max_length=16)
    rounds = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="Planned. The start sets it, except in an arena."
    )
    double = models.BooleanField(default=False, help_text="A round robin has two cycles.")
    on_draw = models.CharField(max_length=8, blank=True, help_text="In a knockout.")
    minutes = models.FloatField(null=True, blank=True, help_text="How long an arena is open.")
    streaks = models.BooleanField(default=False)
    scoring = models.CharField(max_length=8)
    break_seconds = models.FloatField()
    bot = models.CharField(max_length=16, blank=True)
    fill_to = models.PositiveSmallIntegerField(default=0, help_text="With bots, at the start.")
    starts_at = models.DateTimeField(null=True, blank=True)
    time_zone = models.CharField(max_length=64, default="UTC")

    status = models.CharField(max_length=8, choices=Status, default=Status.OPEN)
    ending = models.CharField(max_length=16, choices=Ending, blank=True)
    round = models.PositiveIntegerField(default=0, help_text="The latest to be paired.")
    held_until = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    version = models.PositiveIntegerField(default=0, help_text="Every change raises it.")
    due_at = models.DateTimeField(
        null=True, blank=True, db_index=True, help_text="When a server must next look at it."
    )

    stored = models.Manager["Tournament"]()
    objects = InstalledManager["Tournament"]()

    class Meta:
        indexes = [models.Index(fields=["status", "-created_at"], name="tournament_by_status")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.id])

    def field_size(self, people: int) -> int:
        """How many would play, once bots have joined that many people."""
        return max(people, self.fill_to)

    @property
    def rules(self) -> AnyGame:
        return site_game(self.game)

    @property
    def format_rules(self) -> Format:
        return FORMATS[self.format]

    @property
    def by_correspondence(self) -> bool:
        return bool(self.clock and self.clock.get("days"))

    @property
    def more_to_pair(self) -> bool:
        return not self.ending and self.round != self.rounds

    @property
    def held(self) -> bool:
        return bool(self.held_until and self.held_until > timezone.now() and not self.ending)


class State(models.TextChoices):
    ACTIVE = "active"
    PAUSED = "paused"
    ABSENT = "absent"
    """Paused by the site, for missing a match."""
    WITHDRAWN = "withdrawn"
    REMOVED = "removed"


IN_THE_FIELD = (State.ACTIVE, State.PAUSED, State.ABSENT)


class Entrant(models.Model):
    """A person or a bot in one tournament."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entrants", db_index=False
    )
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="entries"
    )
    bot = models.CharField(max_length=16, blank=True)
    name = models.CharField(max_length=150, blank=True, help_text="Used if there is no player.")
    seed = models.PositiveIntegerField(
        null=True, blank=True, help_text="From 1. Null for someone removed before the start."
    )
    rating = models.IntegerField(null=True, blank=True, help_text="When they were seeded.")
    state = models.CharField(max_length=16, choices=State, default=State.ACTIVE)
    active_since = models.DateTimeField(default=timezone.now)
    rank = models.PositiveIntegerField(null=True, blank=True, help_text="Set at the finish.")
    points = models.FloatField(null=True, blank=True, help_text="Set at the finish.")

    class Meta:
        ordering = ["seed"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="entered_once"),
            models.UniqueConstraint(fields=["tournament", "seed"], name="one_entrant_a_seed"),
        ]

    def __str__(self) -> str:
        return self.player.display_name if self.player else shown_name(self.name)


class Pairing(models.Model):
    """Points are never stored while a tournament runs: they follow from these results."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="pairings", db_index=False
    )
    round = models.PositiveIntegerField()
    board = models.PositiveSmallIntegerField()
    leg = models.PositiveSmallIntegerField(default=1)
    first = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    second = models.ForeignKey(Entrant, models.CASCADE, null=True, blank=True, related_name="+")
    match = models.OneToOneField(
        Match, models.SET_NULL, null=True, blank=True, related_name="pairing"
    )
    reopened = models.BooleanField(default=False, help_text="Its first match came to nothing.")
    result = models.CharField(max_length=24, blank=True, help_text="A `rules.results.Result`.")
    corrected = models.BooleanField(default=False)
    decided_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["round", "board", "leg"]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "round", "board", "leg"], name="one_pairing_a_board"
            ),
            *(
                models.UniqueConstraint(fields=[seat, "round", "leg"], name=f"{seat}_once_a_round")
                for seat in ("first", "second")
            ),
            *(
                models.UniqueConstraint(
                    fields=[seat], condition=Q(result=""), name=f"{seat}_in_one_open_pairing"
                )
                for seat in ("first", "second")
            ),
            models.CheckConstraint(condition=~Q(first=F("second")), name="two_entrants_a_pairing"),
        ]

    def __str__(self) -> str:
        return f"round {self.round}, board {self.board} of {self.tournament_id}"

    @property
    def entrants(self) -> list[Entrant]:
        """In seat order."""
        return [self.first, self.second] if self.second else [self.first]


class Decision(models.Model):
    """One line of the organiser's log, which everyone can read."""

    class Kind(models.TextChoices):
        BOTS = "bots"
        START = "start"
        HOLD = "hold"
        RELEASE = "release"
        FORFEIT = "forfeit"
        CORRECT = "correct"
        REMOVE = "remove"
        FINISH = "finish"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="decisions")
    kind = models.CharField(max_length=8, choices=Kind)
    by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    entrant = models.ForeignKey(Entrant, models.CASCADE, null=True, blank=True, related_name="+")
    pairing = models.ForeignKey(Pairing, models.CASCADE, null=True, blank=True, related_name="+")
    before = models.CharField(max_length=24, blank=True)
    after = models.CharField(max_length=24, blank=True)
    note = models.CharField(max_length=NOTE_LENGTH, blank=True)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.kind} in {self.tournament_id}"
