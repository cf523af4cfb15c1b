"""What the running site notes about itself."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.match import Match


class Server(models.Model):
    """One `serve` process. Its leases hold for as long as it keeps `seen_at` fresh."""

    id = models.CharField(primary_key=True, max_length=80)
    seen_at = models.DateTimeField()
    stopped = models.BooleanField(default=False)
    key_print = models.CharField(max_length=16, blank=True, help_text="Of its secret key.")

    def __str__(self) -> str:
        return self.id


class Visit(models.Model):
    """One socket's stay at an unfinished match."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="visits")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="visits"
    )
    audience = models.CharField(max_length=4, help_text="A seat number, `full` or `fair`.")
    address_hash = models.CharField(max_length=32, blank=True)
    server = models.CharField(max_length=80)
    opened_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True, db_index=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["opened_at"],
                condition=~models.Q(address_hash=""),
                name="visit_with_address",
            )
        ]

    def __str__(self) -> str:
        return f"{self.audience} at {self.match_id}"


class MatchLoad(models.Model):
    """How much of a server a real-time match takes. It is deleted soon after the match ends."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    load = models.PositiveIntegerField(help_text="In ordinary matches.")
    address_hash = models.CharField(max_length=32, blank=True, help_text="Of whoever started it.")

    def __str__(self) -> str:
        return f"{self.load} for {self.match_id}"


class Fault(models.Model):
    """An exception from a game's or a bot's code."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="faults", verbose_name=_("match"))
    summary = models.CharField(_("summary"), max_length=200)
    traceback = models.TextField()
    raised_at = models.DateTimeField(_("raised at"), default=timezone.now)

    class Meta:
        verbose_name = _("fault")
        verbose_name_plural = _("faults")

    def __str__(self) -> str:
        return self.summary
