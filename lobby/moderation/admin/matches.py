"""Finding, reviewing, aborting and annulling matches."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from games.matches import call_off
from games.models import Match, Status
from games.models.match import UPLOADED
from games.site_games import site_games
from games.translation import localize
from lobby.history.search import Search
from lobby.moderation import spreadsheet
from lobby.moderation.admin.base import ActionOnlyAdmin, ChoiceFilter, Rows
from lobby.moderation.models import Flag
from lobby.moderation.review import review
from lobby.ratings import results

EXPORTED = (
    "id", "game", "preset", "status", "reason", "rated", "listed", "moves",
    "created_at", "started_at", "ended_at",
)  # fmt: skip


class GameFilter(admin.SimpleListFilter):
    title = parameter_name = "game"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(game.name, localize(game.title)) for game in site_games()]

    def queryset(self, request: HttpRequest, queryset: Rows) -> Rows:
        return queryset.filter(game=self.value()) if self.value() else queryset


class KindFilter(ChoiceFilter):
    title = parameter_name = "kind"
    options = {
        "flagged": ("Flagged", lambda rows: rows.filter(id__in=Flag.objects.values("match"))),
        "annulled": ("Annulled", lambda rows: rows.filter(reason=results.ANNULLED)),
        "uploaded": ("Uploaded", lambda rows: rows.filter(preset=UPLOADED)),
    }


@admin.register(Match)
class MatchAdmin(ActionOnlyAdmin):
    list_display = ("id", "game", "players", "status", "winner", "reason", "moves", "created_at")
    list_filter = (GameFilter, "status", KindFilter, "rated", "listed", "created_at")
    search_fields = ("id",)
    search_help_text = "A match’s id, or a player’s whole name"
    ordering = ("-created_at",)
    actions = ("abort", "annul", "export")
    fields = ("game",)
    change_form_template = "admin/moderation/review.html"

    def get_queryset(self, request: HttpRequest) -> Rows:
        return super().get_queryset(request).prefetch_related("seats")

    def get_search_results(
        self, request: HttpRequest, queryset: Rows, search_term: str
    ) -> tuple[Rows, bool]:
        if not (term := search_term.strip()):
            return queryset, False
        if Match.objects.filter(id=term).exists():
            return queryset.filter(id=term), False
        found = Search(name=term).seats_in(queryset).order_by("-created_at").values("match")
        if request.method == "GET":  # An action may take every match, but a list need not.
            found = found[: self.count_limit(request)]
        return self.get_queryset(request).filter(id__in=found).order_by("-created_at", "-id"), False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django lets a URL filter by any field, and `seed__startswith` would spell out a seed."""
        return lookup.partition("__")[0] in ("game", "kind", *self.list_filter)

    def render_change_form(self, request: HttpRequest, context: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        match = kwargs["obj"]
        context |= review(match, request.user.pk, request.GET.get("log"))
        context |= {
            "match": match,
            "title": f"{localize(match.rules.title)} {match.id}",
            "subtitle": None,
        }
        return super().render_change_form(request, context, **kwargs)

    def applies(self, action: str, row: Match) -> bool:
        decided = row.status == Status.FINISHED and row.reason != results.ANNULLED
        return {"abort": not row.over, "annul": decided}.get(action, False)

    def players(self, match: Match) -> str:
        return " | ".join(str(seat) for seat in match.seats.all())

    def winner(self, match: Match) -> str:
        return " | ".join(seat.name for seat in match.seats.all() if seat.number in match.winners)

    @admin.action(description="Abort", permissions=["act"])
    def abort(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        return self.confirm_and_apply(
            request, rows, lambda row: "Aborted" if call_off(row.id) else None
        )

    @admin.action(description="Annul the result", permissions=["act"])
    def annul(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        def annul_match(match: Match) -> str | None:
            was = f"{self.winner(match) or 'nobody'} won, {match.reason}"
            return f"Annulled ({was})" if results.annul(match.id) else None

        return self.confirm_and_apply(request, rows, annul_match)

    @admin.action(description="Export as CSV", permissions=["view"])
    def export(self, request: HttpRequest, rows: Rows) -> HttpResponse:
        lines = (
            [*(getattr(match, name) for name in EXPORTED), self.players(match), self.winner(match)]
            for match in rows.iterator(500)
        )
        return spreadsheet.download(request, Match, [*EXPORTED, "players", "winner"], lines)
