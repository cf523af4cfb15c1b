"""Everyone who plays, with or without an account."""

import secrets
from collections.abc import Collection, Iterable
from datetime import timedelta
from typing import Any

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.db.models.functions import Lower
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine import Refused, Text
from games.models.search import FoldedField, fold
from lobby import lookalikes, names

SEEN_EVERY = timedelta(minutes=5)
"""How stale `seen_at` may be, so that most requests write nothing."""
NAME_COLUMNS = ("folded_name", "shape_key", "letter_key")
"""Computed from the name that a player is shown under."""


class Players(UserManager["Player"]):
    def named(self, username: str) -> models.QuerySet["Player"]:
        """The account with this name in any letter case, as a set of one or none."""
        folded = self.alias(folded=Lower("username"))
        return folded.filter(folded=Lower(models.Value(username.replace("\0", ""))), is_guest=False)

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.named(username or "").get()

    def with_keys(self, keys: Iterable[str]) -> models.QuerySet["Player"]:
        """The accounts and guests whose names read as any of these `lookalikes.keys`."""
        return self.filter(models.Q(shape_key__in=keys) | models.Q(letter_key__in=keys))

    def accounts_like(self, name: str) -> models.QuerySet["Player"]:
        return self.with_keys(lookalikes.keys(name)).filter(is_guest=False)

    def check_guest_name(self, typed: str) -> str:
        """The name as it would be shown; empty if it was blank. Raises `Refused`."""
        name = names.clean_name(typed)
        names.check_not_reserved(name)
        if self.accounts_like(name).exists():
            raise Refused(
                "bad_name",
                Text("That name reads like an account’s. Choose another, or sign in to use it."),
            )
        return name

    def check_account_name(self, username: str) -> None:
        """Raises `Refused` unless a new account may have this name."""
        names.check_username(username)
        self.check_not_taken(username)

    def check_not_taken(self, username: str) -> None:
        if self.named(username).exists():
            raise Refused("bad_name", Text("That name is taken."))
        if other := self.accounts_like(username).first():
            why = Text("That name reads too much like %(name)s, which is taken.", name=str(other))
            raise Refused("bad_name", why)

    def invent_guest_name(self) -> str:
        name = names.invent_name()
        while self.accounts_like(name).exists():
            name = f"{names.invent_name()} {secrets.randbelow(10_000)}"
        return name


class Player(AbstractUser):
    """An account, known by its `username`, or a guest, known by a `name` that others may share."""

    is_guest = models.BooleanField(default=False)
    is_bot = models.BooleanField(default=False, help_text="A program plays under this account.")
    name = models.CharField(
        max_length=names.MAX_LENGTH, blank=True, help_text="What a guest is called."
    )
    lost_name = models.CharField(
        max_length=names.MAX_LENGTH,
        blank=True,
        help_text="A name that the site took from this guest, until they have been told.",
    )
    folded_name = FoldedField(default="", editable=False, serialize=False)
    shape_key = models.TextField(default="", editable=False, serialize=False)
    letter_key = models.TextField(default="", editable=False, serialize=False)
    language = models.CharField(
        max_length=16, blank=True, default="", db_default="", help_text="Empty until they choose."
    )
    last_language = models.CharField(
        max_length=16, default="en", db_default="en", help_text="Of an account's latest page."
    )
    time_zone = models.CharField(
        max_length=64, default="UTC", db_default="UTC", help_text="Of an account's latest browser."
    )
    muted_until = models.DateTimeField(null=True, blank=True)
    seen_at = models.DateTimeField(_("seen at"), default=timezone.now, db_index=True)

    address_hash = ""
    """Of the request that they are making. It is not stored."""

    objects = Players()  # type: ignore[misc]

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        indexes = [
            models.Index(fields=["shape_key"], name="player_by_shape_key"),
            models.Index(fields=["letter_key"], name="player_by_letter_key"),
        ]
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="one_name_in_any_case",
                violation_error_message=names.TAKEN,
            )
        ]

    def __str__(self) -> str:
        return self.display_name

    def save(self, **options: Any) -> None:
        if {"name", "username", "is_guest"}.intersection(options.get("update_fields") or ()):
            options["update_fields"] = [*options["update_fields"], *NAME_COLUMNS]
        super().save(**options)

    def get_absolute_url(self) -> str:
        return reverse("profile", args=[self.username])

    @property
    def display_name(self) -> str:
        return (self.is_guest and self.name) or self.username

    @property
    def is_muted(self) -> bool:
        return self.muted_until is not None and self.muted_until > timezone.now()

    @property
    def is_banned(self) -> bool:
        """A banned player is an inactive one, whom no session, token or password signs in."""
        return not self.is_active

    def mark_seen(self) -> None:
        self.mark_all_seen([self])

    @classmethod
    def mark_all_seen(cls, players: Collection["Player"]) -> None:
        now = timezone.now()
        if stale := [player for player in players if now - player.seen_at > SEEN_EVERY]:
            for player in stale:
                player.seen_at = now
            cls.objects.filter(pk__in=[player.pk for player in stale]).update(seen_at=now)

    @classmethod
    def create_guest(cls, name: str = "") -> "Player":
        """A new guest, with an invented name unless given one. Raises `Refused` for a bad name."""
        return cls.objects.create_user(
            f"guest-{secrets.token_hex(8)}",
            is_guest=True,
            name=cls.objects.check_guest_name(name) or cls.objects.invent_guest_name(),
        )


@receiver(pre_save, sender=Player)
def _fill_name_columns(instance: Player, **kwargs: Any) -> None:
    """A signal, because `loaddata` does not call `save`."""
    name = instance.display_name
    instance.folded_name = fold(name)
    instance.shape_key = lookalikes.shape_key(name)
    instance.letter_key = lookalikes.letter_key(name)
