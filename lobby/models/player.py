"""Everyone who plays, with or without an account."""

import secrets
from datetime import timedelta

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone

from lobby import names

SEEN_EVERY = timedelta(minutes=5)
"""How stale `seen_at` may be, so that most requests write nothing."""


class Players(UserManager["Player"]):
    def named(self, username: str) -> models.QuerySet["Player"]:
        """The account with this name in any letter case, as a set of one or none."""
        folded = self.alias(folded=Lower("username"))
        return folded.filter(folded=Lower(models.Value(username.replace("\0", ""))), is_guest=False)

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.named(username or "").get()


class Player(AbstractUser):
    """An account, known by its `username`, or a guest, known by a `name` that others may share."""

    is_guest = models.BooleanField(default=False)
    is_bot = models.BooleanField(default=False, help_text="A program plays under this account.")
    name = models.CharField(
        max_length=names.MAX_LENGTH, blank=True, help_text="What a guest is called."
    )
    muted_until = models.DateTimeField(null=True, blank=True)
    seen_at = models.DateTimeField(default=timezone.now, db_index=True)

    objects = Players()  # type: ignore[misc]

    class Meta:
        verbose_name = "player"
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="one_name_in_any_case",
                violation_error_message=names.TAKEN,
            )
        ]

    def __str__(self) -> str:
        return self.display_name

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
        if (now := timezone.now()) - self.seen_at > SEEN_EVERY:
            self.seen_at = now
            Player.objects.filter(pk=self.pk).update(seen_at=now)

    @classmethod
    def create_guest(cls, name: str = "") -> "Player":
        """A new guest, with an invented name unless given one. Raises `Refused` for a bad name."""
        return cls.objects.create_user(
            f"guest-{secrets.token_hex(8)}",
            is_guest=True,
            name=names.clean_name(name) or names.invent_name(),
        )
