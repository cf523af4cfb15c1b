"""Keeps the rows of a game that is no longer installed out of the site's way, and loses none."""

from typing import TypeVar

from django.conf import settings
from django.db import models
from django.db.models.functions import Cast
from django.db.models.lookups import In

Row = TypeVar("Row", bound=models.Model)


def is_installed(field: str = "game") -> models.Q:
    """The cast stops SQLite from choosing an index on the game over one that sorts the rows."""
    return models.Q(In(Cast(field, models.TextField()), list(settings.GAMES)))


class InstalledManager(models.Manager[Row]):
    """Leaves out the rows of any game that the site does not have.

    Make it a model's `objects`, after a plain manager called `stored`. The first manager is
    Django's default, which `dumpdata` reads, so a backup holds every row.
    """

    def get_queryset(self) -> models.QuerySet[Row]:
        return super().get_queryset().filter(is_installed())
