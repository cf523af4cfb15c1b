"""The HTTP routes for tournaments."""

from typing import Annotated, Literal

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from ninja import Query, Schema
from pydantic import BaseModel, ConfigDict, Field

from games.engine import Json
from games.web.api_router import ApiRouter, file_answer
from lobby.callers import signed_in
from lobby.models import Player
from lobby.tournaments import entries, exports, facts, listing, organising, terms
from lobby.tournaments.changes import find
from lobby.tournaments.models import NOTE_LENGTH
from lobby.tournaments.rules.results import Result
from lobby.tournaments.schemas import (
    TournamentFacts,
    TournamentMade,
    TournamentRole,
    Tournaments,
)

router = ApiRouter(tags=["tournaments"])


class TournamentFilters(Schema):
    status: Literal["open", "running", "finished"] | None = None
    game: Annotated[str, Field(pattern=r"^\w*$")] | None = None
    yours: bool = Field(False, description="Only those that the caller organises or has entered.")
    limit: int = Field(50, ge=1, le=200)


class RoundsWanted(Schema):
    latest: int | None = Field(
        None, ge=0, description="Give only this many rounds, and any older match in play."
    )


class LogNote(BaseModel):
    model_config = ConfigDict(extra="forbid")

    note: terms.PlainText = Field("", max_length=NOTE_LENGTH, description="For the public log.")


NO_NOTE = LogNote()


class Forfeiture(LogNote):
    seats: list[Literal[0, 1]] = Field(min_length=1, max_length=2, description="Who forfeits.")


class Correction(LogNote):
    result: Literal[
        "first", "second", "draw", "first_by_forfeit", "second_by_forfeit", "both_forfeit"
    ]


class Bots(BaseModel):
    model_config = ConfigDict(extra="forbid")

    fill_to: int = Field(ge=0, le=terms.MOST_BOTS, description="Bots bring the field up to this.")
    bot: str = Field("easy", description="Their level.")


def _role(request: HttpRequest, tournament_id: str) -> Json:
    return facts.role(find(tournament_id), _caller(request))


def _caller(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


@router.post("tournaments", response=TournamentMade)
def create_tournament(request: HttpRequest, new: terms.NewTournament) -> Json:
    """Organise a tournament. The organiser plays only if they join."""
    tournament = terms.create(signed_in(request), new)
    return {"id": tournament.id, "warnings": terms.warnings(tournament, 0)}


@router.get("tournaments", response=Tournaments)
def list_tournaments(request: HttpRequest, filters: Query[TournamentFilters]) -> Json:
    """Listed tournaments and the caller's own, newest first."""
    wanted = filters.model_dump(include={"status", "game"}, exclude_none=True)
    return {
        "tournaments": listing.tournaments(request.user.pk, wanted, filters.yours, filters.limit)
    }


@router.get("tournaments/{tournament_id}", response=TournamentFacts)
def get_tournament(request: HttpRequest, tournament_id: str, rounds: Query[RoundsWanted]) -> Json:
    """A tournament's terms, standings, rounds and log, and the caller's part in it."""
    tournament = find(tournament_id)
    public = facts.public_facts(tournament, rounds.latest)
    return {**public, "you": facts.role(tournament, _caller(request))}


@router.get("tournaments/{tournament_id}/you", response=TournamentRole)
def get_role(request: HttpRequest, tournament_id: str) -> Json:
    """The caller's part alone: their match, and what they may do now."""
    return _role(request, tournament_id)


@router.post("tournaments/{tournament_id}/join", response=TournamentRole)
def join(request: HttpRequest, tournament_id: str) -> Json:
    """Enter a tournament, or come back to it."""
    entries.join(tournament_id, signed_in(request))
    return _role(request, tournament_id)


@router.post("tournaments/{tournament_id}/pause", response=TournamentRole)
def pause(request: HttpRequest, tournament_id: str) -> Json:
    """Sit out the pairings until you join again."""
    entries.pause(tournament_id, signed_in(request))
    return _role(request, tournament_id)


@router.post("tournaments/{tournament_id}/withdraw", response=TournamentRole)
def withdraw(request: HttpRequest, tournament_id: str) -> Json:
    """Leave a tournament. A match in play goes on."""
    entries.withdraw(tournament_id, signed_in(request))
    return _role(request, tournament_id)


@router.post("tournaments/{tournament_id}/bots", response=TournamentRole)
def fill_with_bots(request: HttpRequest, tournament_id: str, bots: Bots) -> Json:
    """Before the start, the organiser says how far bots fill the field."""
    organising.fill_with_bots(tournament_id, signed_in(request), bots.fill_to, bots.bot)
    return _role(request, tournament_id)


@router.post("tournaments/{tournament_id}/start", response=TournamentRole)
def start(request: HttpRequest, tournament_id: str) -> Json:
    """The organiser starts it now. The answer comes once the first round is paired."""
    organising.start(tournament_id, signed_in(request))
    return _role(request, tournament_id)


@router.post("tournaments/{tournament_id}/hold", response=TournamentRole)
def hold(request: HttpRequest, tournament_id: str) -> Json:
    """The organiser holds back the next round, or a scheduled start."""
    organising.hold(tournament_id, signed_in(request))
    return _role(request, tournament_id)


@router.post("tournaments/{tournament_id}/release", response=TournamentRole)
def release(request: HttpRequest, tournament_id: str) -> Json:
    """The organiser ends a hold."""
    organising.release(tournament_id, signed_in(request))
    return _role(request, tournament_id)


@router.post("tournaments/{tournament_id}/finish", response=TournamentRole)
def finish(request: HttpRequest, tournament_id: str) -> Json:
    """The organiser calls it off, or ends it once the matches in play are over."""
    organising.finish(tournament_id, signed_in(request))
    return _role(request, tournament_id)


@router.post(
    "tournaments/{tournament_id}/pairings/{int:pairing_id}/forfeit", response=TournamentRole
)
def forfeit(request: HttpRequest, tournament_id: str, pairing_id: int, what: Forfeiture) -> Json:
    """The organiser forfeits one player or both. Their match is aborted."""
    organising.forfeit(tournament_id, signed_in(request), pairing_id, what.seats, what.note)
    return _role(request, tournament_id)


@router.post(
    "tournaments/{tournament_id}/pairings/{int:pairing_id}/correct", response=TournamentRole
)
def correct(request: HttpRequest, tournament_id: str, pairing_id: int, what: Correction) -> Json:
    """The organiser changes a result."""
    organising.correct(
        tournament_id, signed_in(request), pairing_id, Result(what.result), what.note
    )
    return _role(request, tournament_id)


@router.post(
    "tournaments/{tournament_id}/entrants/{int:entrant_id}/remove", response=TournamentRole
)
def remove(
    request: HttpRequest, tournament_id: str, entrant_id: int, why: LogNote = NO_NOTE
) -> Json:
    """The organiser removes a player for good."""
    organising.remove(tournament_id, signed_in(request), entrant_id, why.note)
    return _role(request, tournament_id)


@router.get("tournaments/{tournament_id}/standings", **file_answer("text/csv"))
def get_standings(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """The standings, as CSV."""
    return exports.standings_csv(find(tournament_id))


@router.get("tournaments/{tournament_id}/trf", **file_answer("text/plain"))
def get_report(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """The players and results so far, in FIDE's report format."""
    return exports.report(find(tournament_id))


@router.get("tournaments/{tournament_id}/records", **file_answer("application/zip"))
def get_records(request: HttpRequest, tournament_id: str) -> StreamingHttpResponse:
    """A zip with the record of each match that is over."""
    return exports.records(request, find(tournament_id))
