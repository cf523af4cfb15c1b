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
from django.utils.translation import gettext_lazy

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
    days = forms.IntegerField(min_value=1, max_value=3650, initial=7)
    field_order = ["days"]


def mute(player: Player, days: int) -> str:
    sanctions.mute(player, days)
    return f"Muted for {days} day{'s' if days > 1 else ''}"


def ban(player: Player) -> str:
    sanctions.ban(player)
    return "Banned"


def may_sanction(request: HttpRequest, player: Player) -> bool:
    """Nobody sanctions themself, and only a superuser sanctions staff."""
    return player != request.user and (request.user.is_superuser or not player.is_staff)


class StateFilter(ChoiceFilter):
    title = parameter_name = "state"
    options = {
        "muted": ("Muted", lambda rows: rows.filter(muted_until__gt=timezone.now())),
        "banned": ("Banned", lambda rows: rows.filter(is_active=False)),
    }


class KindFilter(ChoiceFilter):
    title = parameter_name = "kind"
    options = {
        "account": ("Accounts", lambda rows: rows.filter(is_guest=False)),
        "guest": ("Guests", lambda rows: rows.filter(is_guest=True)),
        "bot": ("Bots", lambda rows: rows.filter(is_bot=True)),
        "staff": ("Staff", lambda rows: rows.filter(is_staff=True)),
    }


@admin.register(Player)
class PlayerAdmin(ActionOnlyAdmin, PermissionCheckboxAdmin):
    list_display = ("display_name", "kind", "state", "date_joined", "seen_at")
    list_filter = (StateFilter, KindFilter)
    search_fields = ("folded_name", "username", "=email")
    ordering = ("-id",)
    actions = ("mute", "ban", "pardon", "reset_link", "export", "export_records")
    readonly_fields = (
        "display_name",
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

    def kind(self, player: Player) -> str:
        kinds = {"Guest": player.is_guest, "Staff": player.is_staff, "Bot": player.is_bot}
        return next((kind for kind, holds in kinds.items() if holds), "Account")

    def state(self, player: Player) -> str:
        if player.is_banned:
            return "Banned"
        return f"Muted until {player.muted_until:%Y-%m-%d %H:%M}" if player.is_muted else "Free"

    def matches(self, player: Player) -> str:
        search = f"{reverse('admin:games_match_changelist')}?{urlencode({'q': str(player)})}"
        return format_html('<a href="{}">Matches under this name</a>', search)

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

    @admin.action(description="Mute", permissions=["act"])
    def mute(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        return self._sanction(request, rows, mute, MuteForm)

    @admin.action(description="Ban", permissions=["act"])
    def ban(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        return self._sanction(request, rows, ban)

    @admin.action(description="Lift a mute or ban", permissions=["act"])
    def pardon(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        def lift(player: Player) -> str:
            sanctions.pardon(player)
            return "Pardoned"

        return self._sanction(request, rows, lift)

    @admin.action(description="Make a password link", permissions=["appoint"])
    def reset_link(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        def make(player: Player) -> str | None:
            if player.is_guest:
                return None
            link = public_url(request, reset_path(player))
            self.message_user(request, f"Give {player} this link: {link}", messages.INFO)
            return "Made a password link"

        return self.confirm_and_apply(request, rows, make)

    @admin.action(description="Export as CSV", permissions=["view"])
    def export(self, request: HttpRequest, rows: Rows) -> HttpResponse:
        lines = ([getattr(player, name) for name in EXPORTED] for player in rows.iterator())
        return spreadsheet.download(request, Player, EXPORTED, lines)

    @admin.action(description=gettext_lazy("Export matches as a zip"), permissions=["records"])
    def export_records(self, request: HttpRequest, rows: Rows) -> StreamingHttpResponse:
        return spreadsheet.download_records(request, played_matches(rows))
