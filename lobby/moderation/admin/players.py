"""Finding, muting and banning players, and appointing staff."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.translation import gettext, gettext_lazy, pgettext, pgettext_lazy

from games.engine import PluralText, Text
from games.web.date_filters import moment
from games.web.links import public_url
from lobby.accounts.passwords import reset_path
from lobby.history.export import played_matches
from lobby.models import Player
from lobby.moderation import sanctions, spreadsheet
from lobby.moderation.admin.base import ActionOnlyAdmin, ChoiceFilter, ReasonForm, Rows
from lobby.moderation.admin.permissions import PermissionCheckboxAdmin

PERMISSION_FIELDS = ("is_staff", "is_superuser", "groups", "user_permissions")
EXPORTED = ("id", "display_name", "is_guest", "is_bot", "is_banned", "date_joined", "seen_at")


class MuteForm(ReasonForm):
    days = forms.IntegerField(label=gettext_lazy("Days"), min_value=1, max_value=3650, initial=7)
    field_order = ["days"]


def mute(player: Player, days: int) -> str:
    sanctions.mute(player, days)
    return PluralText("Muted for %(count)s day", "Muted for %(count)s days", days)


def ban(player: Player) -> str:
    sanctions.ban(player)
    return Text("Banned")


def may_sanction(request: HttpRequest, player: Player) -> bool:
    """Nobody sanctions themself, and only a superuser sanctions staff."""
    return player != request.user and (request.user.is_superuser or not player.is_staff)


class StateFilter(ChoiceFilter):
    title = gettext_lazy("state")
    parameter_name = "state"
    options = {
        "muted": (gettext_lazy("Muted"), lambda rows: rows.filter(muted_until__gt=timezone.now())),
        "banned": (gettext_lazy("Banned"), lambda rows: rows.filter(is_active=False)),
    }


class KindFilter(ChoiceFilter):
    title = gettext_lazy("kind")
    parameter_name = "kind"
    options = {
        "account": (gettext_lazy("Accounts"), lambda rows: rows.filter(is_guest=False)),
        "guest": (gettext_lazy("Guests"), lambda rows: rows.filter(is_guest=True)),
        "bot": (gettext_lazy("Bots"), lambda rows: rows.filter(is_bot=True)),
        "staff": (gettext_lazy("Staff"), lambda rows: rows.filter(is_staff=True)),
    }


@admin.register(Player)
class PlayerAdmin(ActionOnlyAdmin, PermissionCheckboxAdmin):
    list_display = ("shown_as", "kind", "state", "date_joined", "seen_at")
    list_filter = (StateFilter, KindFilter)
    search_fields = ("folded_name", "username", "=email")
    ordering = ("-id",)
    actions = ("mute", "ban", "pardon", "reset_link", "export", "export_records")
    readonly_fields = (
        "shown_as",
        "kind",
        "state",
        "email",
        "date_joined",
        "seen_at",
        "matches",
    )
    change_form_template = "admin/moderation/row.html"

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Only the staff flags, groups and permissions can be edited."""
        return self.has_appoint_permission(request) and not (obj and obj.is_guest)

    def has_appoint_permission(self, request: HttpRequest) -> bool:
        return bool(request.user.is_superuser)

    def has_records_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.view_match")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.readonly_fields + (
            PERMISSION_FIELDS if self.has_change_permission(request, obj) else ()
        )

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django lets a URL filter by any field, the password's hash included."""
        return lookup in ("state", "kind")

    def applies(self, action: str, row: Player) -> bool:
        return {
            "mute": not row.is_banned,
            "ban": not row.is_banned,
            "pardon": row.is_banned or row.is_muted,
            "reset_link": not row.is_guest,
            "export_records": True,
        }.get(action, False)

    @admin.display(description=gettext_lazy("display name"))
    def shown_as(self, player: Player) -> str:
        return player.display_name

    @admin.display(description=gettext_lazy("kind"))
    def kind(self, player: Player) -> str:
        kinds = {
            gettext("Guest"): player.is_guest,
            gettext("Staff"): player.is_staff,
            gettext("Bot"): player.is_bot,
        }
        return next((kind for kind, holds in kinds.items() if holds), gettext("Account"))

    @admin.display(description=gettext_lazy("state"))
    def state(self, player: Player) -> str:
        if player.is_banned:
            return gettext("Banned")
        if player.is_muted:
            return gettext("Muted until %(when)s") % {
                "when": moment(timezone.localtime(player.muted_until))
            }
        return pgettext("neither muted nor banned", "Free")

    @admin.display(description=gettext_lazy("matches"))
    def matches(self, player: Player) -> str:
        search = f"{reverse('admin:games_match_changelist')}?{urlencode({'q': str(player)})}"
        return format_html('<a href="{}">{}</a>', search, gettext("Matches under this name"))

    def _sanction(
        self,
        request: HttpRequest,
        rows: Rows,
        apply: Callable[..., str],
        form: type[ReasonForm] = ReasonForm,
    ) -> HttpResponse | None:
        def if_allowed(player: Player, **terms: Any) -> str | None:
            return apply(player, **terms) if may_sanction(request, player) else None

        return self.confirm_and_apply(request, rows, if_allowed, form)

    @admin.action(description=pgettext_lazy("bar from chat", "Mute"), permissions=["act"])
    def mute(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        return self._sanction(request, rows, mute, MuteForm)

    @admin.action(description=pgettext_lazy("verb", "Ban"), permissions=["act"])
    def ban(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        return self._sanction(request, rows, ban)

    @admin.action(description=gettext_lazy("Lift a mute or ban"), permissions=["act"])
    def pardon(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        def lift(player: Player) -> str:
            sanctions.pardon(player)
            return Text("Pardoned")

        return self._sanction(request, rows, lift)

    @admin.action(description=gettext_lazy("Make a password link"), permissions=["appoint"])
    def reset_link(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        def make(player: Player) -> str | None:
            if player.is_guest:
                return None
            link = public_url(request, reset_path(player))
            told = gettext("Give %(name)s this link: %(link)s") % {"name": player, "link": link}
            self.message_user(request, told, messages.INFO)
            return Text("Made a password link")

        return self.confirm_and_apply(request, rows, make)

    @admin.action(description=gettext_lazy("Export as CSV"), permissions=["view"])
    def export(self, request: HttpRequest, rows: Rows) -> HttpResponse:
        lines = ([getattr(player, name) for name in EXPORTED] for player in rows.iterator())
        return spreadsheet.download(request, Player, EXPORTED, lines)

    @admin.action(description=gettext_lazy("Export matches as a zip"), permissions=["records"])
    def export_records(self, request: HttpRequest, rows: Rows) -> StreamingHttpResponse:
        return spreadsheet.download_records(request, played_matches(rows))
