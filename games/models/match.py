"""A match and its seats."""

from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.engine import GameOptions, Outcome
from games.engine.game import AnyGame
from games.engine.rng import new_seed
from games.models.installed import InstalledManager
from games.models.search import FoldedField, fold
from games.policy.match_policy import MatchPolicy
from games.policy.terms import SeatHolder, Start, Terms
from games.policy.time_control import Control
from games.shown_names import FORMER_PLAYER, shown_name
from games.site_games import site_game

UPLOADED = "uploaded"
"""The preset of a match that was not played here."""


def new_match_id() -> str:
    """Unguessable, since the link is all that keeps a link-only match private."""
    return get_random_string(12)


def new_seed_text() -> str:
    return f"{new_seed():032x}"


class Status(models.TextChoices):
    WAITING = "waiting", pgettext_lazy("match", "Waiting")
    PLAYING = "playing", pgettext_lazy("match", "Playing")
    FINISHED = "finished", pgettext_lazy("match", "Finished")
    ABORTED = "aborted", pgettext_lazy("match", "Aborted")


class Spectators(models.TextChoices):
    FULL = "full"
    FAIR = "fair"
    NONE = "none"


class Match(models.Model):
    """While it is playing, only its host writes its progress and result.

    Whoever changes anything else raises `revision`, which tells the host to read the row again.
    """

    id = models.CharField(primary_key=True, max_length=12, default=new_match_id, editable=False)
    game = models.CharField(_("game"), max_length=32)
    rules_version = models.PositiveSmallIntegerField(default=1)
    preset = models.CharField(max_length=32)
    options = models.JSONField()
    seed = models.CharField(max_length=32, default=new_seed_text, editable=False)
    clock = models.JSONField(null=True, blank=True)
    spectators = models.CharField(max_length=4, choices=Spectators, default=Spectators.FULL)
    listed = models.BooleanField(_("listed"), default=True)
    rated = models.BooleanField(_("rated"), default=False)
    ready = models.BooleanField(
        default=False, db_default=False, help_text="Play waits for each person to press Ready."
    )
    tournament = models.CharField(
        max_length=12,
        blank=True,
        default="",
        db_default="",
        help_text="The id of the tournament that paired it.",
    )
    start = models.JSONField(
        null=True, blank=True, editable=False, help_text="In a fork, where its players take over."
    )
    creator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    rematch = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="previous"
    )

    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.WAITING)
    created_at = models.DateTimeField(_("created at"), default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    winners = models.JSONField(default=list, blank=True)
    reason = models.CharField(max_length=32, blank=True)
    settled = models.BooleanField(default=False, help_text="It is counted in records and ratings.")

    entries = models.PositiveIntegerField(default=0, help_text="The length of the log.")
    moves = models.PositiveIntegerField(_("moves"), default=0)
    ticks = models.PositiveIntegerField(default=0)
    to_act = models.PositiveIntegerField(default=0, help_text="Bit n: play waits for seat n.")
    due_at = models.DateTimeField(null=True, blank=True, help_text="When an idle turn runs out.")
    flag_at = models.DateTimeField(null=True, blank=True, help_text="When a live clock runs out.")
    needs_host = models.BooleanField(default=False, help_text="A clock, tick or bot is running.")

    host = models.CharField(max_length=80, blank=True, help_text="The server with the lease.")
    epoch = models.PositiveIntegerField(default=0)
    revision = models.PositiveIntegerField(default=0)
    verdict = models.CharField(max_length=32, blank=True, help_text="Tells the host to end it.")

    stored = models.Manager["Match"]()
    objects = InstalledManager["Match"]()

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")
        indexes = [
            models.Index(fields=["status", "-created_at"], name="match_by_status"),
            models.Index(fields=["game", "-created_at"], name="match_by_game"),
            models.Index(fields=["-created_at"], name="match_by_age"),
            models.Index(fields=["status", "game", "-created_at"], name="match_by_status_and_game"),
            models.Index(fields=["started_at"], name="match_by_start"),
            models.Index(
                fields=["status", "ended_at"], condition=Q(settled=False), name="match_unsettled"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.id])

    @property
    def rules(self) -> AnyGame:
        return site_game(self.game).under_rules(self.rules_version)

    def keep_seats(self, seats: list["Seat"]) -> None:
        """Make `seats.all()` give these with no query, as `prefetch_related` would, but sooner."""
        for seat in seats:
            seat.match = self
        kept: Any = self.seats.all()
        kept._result_cache, kept._prefetch_done = seats, True
        self._prefetched_objects_cache = {"seats": kept}

    def game_options(self) -> GameOptions:
        options: GameOptions = self.rules.parse_options(self.options)
        return options

    @property
    def policy(self) -> MatchPolicy:
        """The site's rules for the match as this row stands. It reads `seats`."""
        seats = (
            SeatHolder(s.taken, s.player_id, s.bot, s.by_program, s.never_moved, s.left)
            for s in self.seats.all()
        )
        terms = Terms(
            game=self.rules,
            options=self.options,
            control=Control(**self.clock) if self.clock else None,
            rated=self.rated,
            ready=self.ready,
            spectators=str(self.spectators),
            seats=tuple(seats),
            status=str(self.status),
            started=self.started_at is not None,
            stopped_by_site=bool(self.verdict),
            outcome=self.outcome,
            in_tournament=bool(self.tournament),
            start=Start(**self.start) if self.start else None,
        )
        return MatchPolicy(terms, settings.LIMITS)

    @property
    def over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABORTED)

    @property
    def outcome(self) -> Outcome | None:
        return Outcome(tuple(self.winners), self.reason) if self.over else None


class SeatQuerySet(models.QuerySet["Seat"]):
    """Keeps `folded_name` in step with `name` in the writes that send no `pre_save`."""

    def bulk_create(self, objs: Iterable["Seat"], *args: Any, **kwargs: Any) -> list["Seat"]:
        seats = list(objs)
        for seat in seats:
            _fold_name(seat)
        return super().bulk_create(seats, *args, **kwargs)

    def update(self, **values: Any) -> int:
        if "name" in values:
            values["folded_name"] = fold(str(values["name"]))
        return super().update(**values)


class Seat(models.Model):
    """A place in a match: open, or held by a player or a bot."""

    class Result(models.TextChoices):
        WIN = "win"
        DRAW = "draw"
        LOSS = "loss"

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    bot = models.CharField(max_length=16, blank=True)
    by_program = models.BooleanField(
        default=False, db_default=False, help_text="A bot account holds it."
    )
    name = models.CharField(max_length=150, blank=True, help_text="Empty while the seat is open.")
    folded_name = FoldedField(default="", editable=False, serialize=False)
    account = models.CharField(max_length=150, blank=True, help_text="A registered user's name.")
    reserved_for = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="invitations"
    )
    result = models.CharField(max_length=4, choices=Result, blank=True)
    never_moved = models.BooleanField(default=False, help_text="The match ended before it moved.")
    left = models.BooleanField(default=False, help_text="It resigned or forfeited.")
    no_show = models.BooleanField(
        default=False, help_text="It aborted the match or never came, and kept a person waiting."
    )
    created_at = models.DateTimeField(default=timezone.now)

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_seat_a_number")
        ]
        indexes = [
            models.Index(fields=["player", "-created_at"], name="seat_by_player"),
            models.Index(fields=["result", "number", "-created_at"], name="seat_by_result"),
            # A search by part of a name reads this alone, newest first, until it has a page.
            models.Index(fields=["-created_at", "folded_name"], name="seat_by_age_with_name"),
        ]

    def __str__(self) -> str:
        return self.name or f"open seat {self.number}"

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)

    @property
    def taken(self) -> bool:
        return bool(self.name)

    @property
    def guest(self) -> bool:
        """Whether a guest holds it, or held it and has since been forgotten."""
        if not self.taken or self.bot or self.account:
            return False
        if self.player_id is not None:
            return True
        return self.name != FORMER_PLAYER and self.match.preset != UPLOADED

    def is_out(self) -> bool:
        """Whether it has resigned, forfeited or been eliminated from a match that goes on."""
        match = self.match
        if match.status != Status.PLAYING:
            return False
        if match.rules.realtime:
            return not match.to_act >> self.number & 1
        actions = (move.entry for move in match.log.filter(Q(seat=self.number) | Q(seat=None)))
        return any(
            entry.action.get("type") == "resign"
            or (entry.seat is None and entry.action.get("seat") == self.number)
            for entry in actions
        )


@receiver(pre_save, sender=Seat)
def _fold_name(instance: Seat, **kwargs: Any) -> None:
    """A signal, because `loaddata` does not call `save`."""
    instance.folded_name = fold(str(instance.name))
