"""The site's settings, its house presets and its invitations."""

import secrets
import uuid
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Exists, F, OuterRef, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from lobby.models import Player

DEFAULT_NAME = "Siegehall"
ONLY_ROW = 1


class Access(models.TextChoices):
    OPEN = "open", _("Open: anyone may watch, play and register.")
    INVITE = "invite", _("By invitation: anyone may watch, and joining needs an invitation.")
    MEMBERS = "members", _("Members only: a stranger sees nothing but the sign-in page.")


class Organisers(models.TextChoices):
    ACCOUNTS = "accounts", _("Every account")
    CHOSEN = "chosen", _("Only staff and the chosen organisers")


class SiteSettings(models.Model):
    """One row, or none on a site that has set nothing. Read it through `site.current_site`."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=ONLY_ROW, editable=False)
    revision = models.UUIDField(default=uuid.uuid4, editable=False)
    """New after each change to the settings or the house presets. Processes poll it."""
    name = models.CharField(_("name"), max_length=40, default=DEFAULT_NAME)
    logo = models.BinaryField(_("logo"), default=b"", blank=True)
    """A PNG that the site encoded itself."""
    accent = models.CharField(_("accent colour"), max_length=7, blank=True)
    welcome = models.TextField(_("welcome text"), max_length=1000, blank=True)
    notice = models.CharField(_("notice"), max_length=200, blank=True)
    games = models.JSONField(_("games offered"), default=list, blank=True)
    """Empty stands for every game, those installed later included."""
    access = models.CharField(_("access"), max_length=8, choices=Access, default=Access.OPEN)
    organisers = models.CharField(
        _("who may organise"), max_length=8, choices=Organisers, default=Organisers.ACCOUNTS
    )
    chosen_organisers = models.ManyToManyField(
        settings.AUTH_USER_MODEL, verbose_name=_("chosen organisers"), related_name="+", blank=True
    )
    chat = models.BooleanField(_("chat"), default=True)

    class Meta:
        verbose_name = verbose_name_plural = _("site settings")
        constraints = [models.CheckConstraint(condition=Q(id=ONLY_ROW), name="one_site")]

    def __str__(self) -> str:
        return self.name


class HousePreset(models.Model):
    """Rules and a clock that the club plays by, under a name."""

    name = models.CharField(_("name"), max_length=40, unique=True)
    game = models.CharField(_("game"), max_length=32)
    preset = models.CharField(_("rules"), max_length=64)
    options = models.JSONField(_("options"), default=dict)
    """Those that differ from the game's preset."""
    clock = models.JSONField(_("clock"), null=True)

    class Meta:
        verbose_name = _("house preset")
        verbose_name_plural = _("house presets")
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name


def new_invitation_code() -> str:
    return secrets.token_hex(16)


class Invitations(models.QuerySet["Invitation"]):
    def usable(self) -> "Invitations":
        """There is no join, so an UPDATE checks these conditions again under the row's lock."""
        return self.filter(
            ~Exists(Player.objects.filter(pk=OuterRef("made_by"), is_active=False)),
            Q(expires_at=None) | Q(expires_at__gt=timezone.now()),
            Q(most_uses=None) | Q(uses__lt=F("most_uses")),
            revoked=False,
        )

    def count_use(self) -> bool:
        """Whether there was a use left to count."""
        return bool(self.usable().update(uses=F("uses") + 1))


def revoke_and_set_null(collector: Any, field: Any, rows: Any, using: str) -> None:
    """An `on_delete`. With the maker merely cleared, the link would pass for a command's."""
    collector.add_field_update(field.model._meta.get_field("revoked"), True, list(rows))
    collector.add_field_update(field, None, list(rows))


class Invitation(models.Model):
    """A link with which people may register. Its code is kept, so that it can be shown again."""

    class State(models.TextChoices):
        OPEN = "open", pgettext_lazy("invitation", "Open")
        USED_UP = "used up", pgettext_lazy("invitation", "Used up")
        EXPIRED = "expired", pgettext_lazy("invitation", "Expired")
        REVOKED = "revoked", pgettext_lazy("invitation", "Revoked")

    code = models.CharField(max_length=32, unique=True, default=new_invitation_code, editable=False)
    note = models.CharField(_("note"), max_length=80, blank=True)
    made_by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        verbose_name=_("made by"),
        null=True,
        editable=False,
        on_delete=revoke_and_set_null,
        related_name="+",
    )
    """None for one made by command."""
    created_at = models.DateTimeField(_("made"), auto_now_add=True)
    expires_at = models.DateTimeField(_("expires"), null=True, blank=True)
    most_uses = models.PositiveIntegerField(_("most uses"), null=True, blank=True)
    uses = models.PositiveIntegerField(_("uses"), default=0, editable=False)
    revoked = models.BooleanField(_("revoked"), default=False, editable=False)
    joined = models.ManyToManyField(settings.AUTH_USER_MODEL, editable=False, related_name="+")

    objects = Invitations.as_manager()

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")

    def __str__(self) -> str:
        return self.note or f"#{self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("invitation", args=[self.code])

    @property
    def state(self) -> State:
        if self.revoked or (self.made_by and self.made_by.is_banned):
            return self.State.REVOKED
        if self.most_uses is not None and self.uses >= self.most_uses:
            return self.State.USED_UP
        if self.expires_at and self.expires_at <= timezone.now():
            return self.State.EXPIRED
        return self.State.OPEN
