"""A tournament as files: its standings, its report and its records."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header

from games.models import Match
from lobby.history.export import zip_download
from lobby.spreadsheet import csv_download
from lobby.tournaments.facts import standing_facts
from lobby.tournaments.models import Tournament
from lobby.tournaments.rules import trf
from lobby.tournaments.rules.results import Mark
from lobby.tournaments.snapshot import Snapshot


def standings_csv(tournament: Tournament) -> HttpResponse:
    columns = ("rank", "name", "account", "rating", "state", "points")
    tie_breaks = [each.name for each in tournament.format_rules.tie_breaks]
    rows = (
        [
            *(row[column] for column in columns),
            *row["tie_breaks"].values(),
            *(row["marks"].count(mark) for mark in Mark),
        ]
        for row in standing_facts(Snapshot(tournament))
    )
    header = [*columns, *tie_breaks, *(f"{mark}_count" for mark in Mark)]
    return csv_download(_filename(tournament, "csv"), header, rows)


def report(tournament: Tournament) -> HttpResponse:
    def day(at: datetime | None) -> date | None:
        return at.astimezone(ZoneInfo(tournament.time_zone)).date() if at else None

    snapshot = Snapshot(tournament)
    heading = trf.Heading(
        tournament.name,
        tournament.format,
        organiser=tournament.organiser.display_name if tournament.organiser else "",
        began=day(tournament.started_at),
        ended=day(tournament.finished_at),
    )
    players = {seed: trf.Player(str(each), each.rating) for seed, each in snapshot.entrants.items()}
    disposition = content_disposition_header(True, _filename(tournament, "trf"))
    return HttpResponse(
        trf.write(heading, snapshot.event, players),
        content_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


def records(request: HttpRequest, tournament: Tournament) -> StreamingHttpResponse:
    """Only matches that are over, each as the caller could get it alone."""
    matches = Match.objects.filter(pairing__tournament=tournament)
    return zip_download(request, matches, _filename(tournament, "zip"))


def _filename(tournament: Tournament, ending: str) -> str:
    return f"tournament-{tournament.id}.{ending}"
