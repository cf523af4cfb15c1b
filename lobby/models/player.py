"""Everyone who plays, with or without an account."""

import secrets

from django.contrib.auth.models import AbstractUser
from django.db import models

from lobby import names


class Player(AbstractUser):
    """An account, known by its `username`, or a guest, known by a `name` that others may share."""

    is_guest = models.BooleanField(default=False)
    name = models.CharField(
        max_length=names.MAX_LENGTH, blank=True, help_text="What a guest is called."
    )

    class Meta:
        verbose_name = "player"

    def __str__(self) -> str:
        return self.display_name

    @property
    def display_name(self) -> str:
        return (self.is_guest and self.name) or self.username

    @classmethod
    def create_guest(cls, name: str = "") -> "Player":
        """A new guest, with an invented name unless given one. Raises `Refused` for a bad name."""
        return cls.objects.create_user(
            f"guest-{secrets.token_hex(8)}",
            is_guest=True,
            name=names.tidy_name(name) or names.invent_name(),
        )
