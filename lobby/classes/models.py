"""A teacher's class, and the accounts that were made for it."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from lobby.club.site import current_site
from lobby.models import Player

TEACH = "classes.teach"
LONGEST_CLASS_NAME = 40
LONGEST_REAL_NAME = 100


class SchoolClass(models.Model):
    name = models.CharField(max_length=LONGEST_CLASS_NAME)
    teacher = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="school_classes"
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "class"
        verbose_name_plural = "classes"
        ordering = ["name", "id"]
        default_permissions = ()
        permissions = [("teach", "Can make class accounts and reset their passwords")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("class", args=[self.pk])


class Pupil(models.Model):
    """Only a new account ever becomes a pupil, so a teacher has no say over anyone else's."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="pupil")
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils")
    real_name = models.CharField(
        max_length=LONGEST_REAL_NAME, help_text="Other players never see it."
    )
    slip_digest = models.CharField(max_length=64, help_text="Which slip has their password.")

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.real_name

    @property
    def may_be_reset(self) -> bool:
        """Not once the account is banned, or has been given powers that its teacher would gain."""
        player = self.player
        return player.is_active and not (
            player.is_superuser
            or current_site().is_official(player)
            or player.groups.exists()
            or player.user_permissions.exists()
        )
