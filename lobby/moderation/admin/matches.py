"""Finding, reviewing, aborting and annulling matches."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils.translation import gettext_lazy

from games.engine import Text
from games.matches import call_off
from games.models import Match, Status
from games.models.installed import is_installed
from games.models.match import UPLOADED
from games.site_games import site_games
from games.translation import localize
from lobby.history.rows import winning_seats
from lobby.history.search import Search
from lobby.moderation import labels, spreadsheet
from lobby.moderation.admin.base import ActionOnlyAdmin, ChoiceFilter, Rows
from lobby.moderation.models import Flag
from lobby.moderation.review import review
from lobby.ratings import results

MOST_IDS = 10_000
"""That one query may be given."""
EXPORTED = (
    "id", "game", "preset", "status", "reason", "rated", "listed", "moves",
    "created_at", "started_at", "ended_at",
)  # fmt: skip


class GameFilter(admin.SimpleListFilter):
    title = gettext_lazy("game")
    parameter_name = "game"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(game.name, localize(game.title)) for game in site_games()]

    def queryset(self, request: HttpRequest, queryset: Rows) -> Rows:
        return queryset.filter(game=self.value()) if self.value() else queryset


class KindFilter(ChoiceFilter):
    title = gettext_lazy("kind")
    parameter_name = "kind"
    options = {
        "flagged": (
            gettext_lazy("Flagged"),
            lambda rows: rows.filter(id__in=Flag.objects.values("match")),
        ),
        "annulled": (gettext_lazy("Annulled"), lambda rows: rows.filter(reason=results.ANNULLED)),
        "uploaded": (gettext_lazy("Uploaded"), lambda rows: rows.filter(preset=UPLOADED)),
    }


@admin.register(Match)
class MatchAdmin(ActionOnlyAdmin):
    list_display = (
        "id",
        "game_title",
        "players",
        "status",
        "result",
        "ending",
        "moves",
        "created_at",
    )
    list_filter = (GameFilter, "status", KindFilter, "rated", "listed", "created_at")
    search_fields = ("id",)
    search_help_text = gettext_lazy("A match’s id, or part of a player’s name")
    ordering = ("-created_at",)
    actions = ("abort", "annul", "export", "export_records")
    fields = ("game",)
    change_form_template = "admin/moderation/review.html"

    def get_queryset(self, request: HttpRequest) -> Rows:
        return super().get_queryset(request).filter(is_installed()).prefetch_related("seats")

    def get_search_results(
        self, request: HttpRequest, queryset: Rows, search_term: str
    ) -> tuple[Rows, bool]:
        if not (term := search_term.strip()):
            return queryset, False
        if Match.objects.filter(id=term).exists():
            return queryset.filter(id=term), False
        seats = Search(name=term).seats_in(queryset).order_by("-created_at")
        found: Any = seats.values_list("match", flat=True)
        if request.method == "GET":  # An action may take every match, but a list need not.
            found = found[: self.count_limit(request)]
            if self.count_limit(request) <= MOST_IDS:
                found = list(found)  # As a subquery it would run for the count, and again to list.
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

    @admin.display(description=gettext_lazy("game"))
    def game_title(self, match: Match) -> str:
        return localize(match.rules.title)

    @admin.display(description=gettext_lazy("players"))
    def players(self, match: Match) -> str:
        return " | ".join(map(labels.marked_name, match.seats.all()))

    @admin.display(description=gettext_lazy("result"))
    def result(self, match: Match) -> str:
        return labels.match_result(match)

    @admin.display(description=gettext_lazy("ending"))
    def ending(self, match: Match) -> str:
        return labels.match_ending(match)

    @admin.action(description=gettext_lazy("Abort"), permissions=["act"])
    def abort(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        return self.confirm_and_apply(
            request, rows, lambda row: Text("Aborted") if call_off(row.id) else None
        )

    @admin.action(description=gettext_lazy("Annul the result"), permissions=["act"])
    def annul(self, request: HttpRequest, rows: Rows) -> HttpResponse | None:
        def annul_match(match: Match) -> str | None:
            was = {"result": labels.result_text(match), "ending": labels.ending_text(match)}
            done = Text("Annulled (%(result)s · %(ending)s)", **was)
            return done if results.annul(match.id) else None

        return self.confirm_and_apply(request, rows, annul_match)

    @admin.action(description=gettext_lazy("Export as CSV"), permissions=["view"])
    def export(self, request: HttpRequest, rows: Rows) -> HttpResponse:
        header = [*EXPORTED, "players", "winner", "guests"]
        return spreadsheet.download(request, Match, header, map(_exported, rows.iterator(500)))

    @admin.action(description=gettext_lazy("Export records as a zip"), permissions=["view"])
    def export_records(self, request: HttpRequest, rows: Rows) -> StreamingHttpResponse:
        return spreadsheet.download_records(request, rows)


def _exported(match: Match) -> list[object]:
    seats = list(match.seats.all())
    groups = (seats, winning_seats(match), [seat for seat in seats if seat.guest])
    names = (" | ".join(map(str, group)) for group in groups)
    return [*(getattr(match, name) for name in EXPORTED), *names]
