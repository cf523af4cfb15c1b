"""The queue of reports."""

from collections.abc import Callable, Iterator
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.engine import Text
from lobby.chat.models import Report
from lobby.moderation import admin_log
from lobby.moderation.admin import players
from lobby.moderation.admin.base import ChoiceFilter, ReasonForm, Rows, link
from lobby.moderation.admin.read_only import MatchRowsAdmin


class QueueFilter(ChoiceFilter):
    title = gettext_lazy("state")
    parameter_name = "state"
    options = {
        "open": (pgettext_lazy("reports", "Open"), lambda rows: rows.filter(resolved_at=None)),
        "resolved": (
            gettext_lazy("Resolved"),
            lambda rows: rows.exclude(resolved_at=None).order_by("-id"),
        ),
    }

    def value(self) -> str:
        return super().value() or "open"

    def choices(self, changelist: Any) -> Iterator[Any]:
        _all, *each = super().choices(changelist)
        return iter(each)


@admin.register(Report)
class ReportAdmin(MatchRowsAdmin):
    list_display = ("__str__", "about", "by", "at", "message", "note", "created_at")
    list_select_related = ("player", "reporter", "match", "message__author")
    list_filter = (QueueFilter, "reason")
    ordering = ("id",)
    actions = ("resolve", "mute", "ban")
    fields = (
        "reason", "about", "by", "match", "message", "note",
        "created_at", "resolved_at", "resolved_by",
    )  # fmt: skip
    change_form_template = "admin/moderation/row.html"

    def has_sanction_permission(self, request: HttpRequest) -> bool:
        return self.has_act_permission(request) and request.user.has_perm("lobby.change_player")

    def applies(self, action: str, row: Report) -> bool:
        return row.resolved_at is None

    @admin.display(description=pgettext_lazy("the reported player", "about"))
    def about(self, report: Report) -> str | None:
        return link(report.player)

    @admin.display(description=gettext_lazy("reporter"))
    def by(self, report: Report) -> str | None:
        return link(report.reporter)

    @admin.action(description=gettext_lazy("Resolve"), permissions=["act"])
    def resolve(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        return self.confirm_and_apply(request, rows, lambda report: _close(request, report))

    @admin.action(description=gettext_lazy("Mute the player and resolve"), permissions=["sanction"])
    def mute(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        return self._sanction_and_resolve(request, rows, players.mute, players.MuteForm)

    @admin.action(description=gettext_lazy("Ban the player and resolve"), permissions=["sanction"])
    def ban(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        return self._sanction_and_resolve(request, rows, players.ban, ReasonForm)

    def _sanction_and_resolve(
        self, request: HttpRequest, rows: Rows, apply: Callable[..., str], form: type[ReasonForm]
    ) -> HttpResponse | None:
        def sanction(report: Report, **terms: Any) -> str | None:
            player = report.player
            if not (player and players.may_sanction(request, player) and _close(request, report)):
                return None
            done = apply(player, **terms)
            logged = Text("%(sanction)s over report %(number)s", sanction=done, number=report.pk)
            self.log_change(request, player, admin_log.stored(logged))
            return Text("Resolved. %(name)s: %(sanction)s", name=str(player), sanction=done)

        return self.confirm_and_apply(request, rows, sanction, form)


def _close(request: HttpRequest, report: Report) -> str | None:
    still_open = Report.objects.filter(pk=report.pk, resolved_at=None)
    closed = still_open.update(resolved_at=timezone.now(), resolved_by=request.user.pk)
    return Text("Resolved") if closed else None
