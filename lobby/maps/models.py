"""The maps that players have saved."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

NAME_LENGTH, ID_LENGTH = 40, 12


def new_map_id() -> str:
    return get_random_string(ID_LENGTH)


class SavedMap(models.Model):
    """Anyone with its id may read it. A match holds a copy, so it can be changed or deleted."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_map_id)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="maps")
    game = models.CharField(_("game"), max_length=32)
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    map = models.JSONField()
    saved_at = models.DateTimeField(_("saved at"), auto_now=True)

    class Meta:
        verbose_name = _("saved map")
        verbose_name_plural = _("saved maps")
        ordering = ["-saved_at"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("map", args=[self.id])
