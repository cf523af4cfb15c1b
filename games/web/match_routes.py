"""The HTTP routes for games and matches."""

from typing import Annotated

import orjson
from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils.translation import get_language
from ninja import File, Form, Query, Schema, UploadedFile
from pydantic import Field

from games import matches
from games.engine import Json, Refused, Text
from games.matches import NewMatch
from games.models import Match, Seat, Status
from games.site_games import offered_games, site_game
from games.storage import replays
from games.storage.giving_way import giving_way
from games.web.api_router import ApiRouter, Empty
from games.web.catalogue import encoded
from games.web.lookups import find_match, optional_caller, require_caller
from games.web.map_worker import in_map_worker
from games.web.match_schemas import (
    Events,
    Frames,
    Games,
    ImportedOptions,
    Matches,
    MatchFacts,
    MatchRecord,
    Preview,
    Seated,
)

JSON_TYPE = "application/json; charset=utf-8"

router = ApiRouter(tags=["matches"], id_prefix="games_api")


class SeatChoice(Schema):
    seat: int | None = None


class BotChoice(Schema):
    level: str = "easy"


class MatchFilters(Schema):
    status: Status | None = None
    game: Annotated[str, Field(pattern=r"^\w*$")] | None = None
    limit: int = Field(50, ge=1, le=200)


class FrameRange(Schema):
    start: int = Field(0, ge=0)
    count: int | None = Field(None, ge=0)
    audience: str | None = None


def _seated(seat: Seat) -> Seated:
    return Seated(id=seat.match_id, seat=seat.number)


def read_upload(file: UploadedFile) -> bytes:
    """The bytes of an option or board file. Raises `Refused` if it is over the limit."""
    most = settings.LIMITS.upload_bytes
    if (file.size or 0) > most:
        raise Refused("too_large", Text("A file may be %(most)s bytes at most.", most=most))
    return bytes(file.read())


@router.get("games", response=Games)
def list_games(request: HttpRequest) -> HttpResponse:
    """Each game's presets, bots, and the JSON Schemas of its options and actions."""
    plain, zipped = encoded(tuple(offered_games()), get_language())
    if not re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        return HttpResponse(plain, JSON_TYPE)
    headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return HttpResponse(zipped, JSON_TYPE, headers=headers)


@router.post("games/{name}/options", response=ImportedOptions)
def read_options(
    request: HttpRequest,
    name: str,
    file: File[UploadedFile],
    preset: Form[str] = "",
    options: Form[str] = "{}",
) -> Json:
    """Lay an option or board file over a preset, and say what was ignored or changed."""
    require_caller(request)
    data = read_upload(file)
    try:
        given = dict(orjson.loads(options))
    except (ValueError, TypeError):
        raise Refused("bad_options", Text("The options are not a JSON object.")) from None
    game = site_game(name)
    read = in_map_worker(
        game.read_option_file, game.configure(preset, given), file.name or "", data
    )
    options_read = read.options.model_dump(mode="json")
    return {"options": options_read, "ignored": read.ignored, "notes": read.notes}


@router.post("matches", response=Seated)
def create_match(request: HttpRequest, new_match: NewMatch) -> Seated:
    """Open a match, and take a seat in it."""
    return _seated(matches.create(require_caller(request), new_match))


@router.get("matches", response=Matches)
def list_matches(request: HttpRequest, filters: Query[MatchFilters]) -> Json:
    """Listed matches and the caller's own, newest first."""
    person = optional_caller(request)
    visible = Q(listed=True)
    if person:
        mine = Seat.objects.filter(Q(player=person.pk) | Q(reserved_for=person.pk))
        visible |= Q(id__in=mine.values("match"))
    wanted = filters.model_dump(include={"status", "game"}, exclude_none=True)
    found = Match.objects.filter(visible, **wanted).select_related("rematch")
    found = found.prefetch_related("seats").order_by("-created_at")[: filters.limit]
    return {"matches": [matches.facts(match, person) for match in found]}


@router.get("matches/{match_id}", response=MatchFacts)
def get_match(request: HttpRequest, match_id: str) -> Json:
    """A match's facts, and never its secrets."""
    return matches.facts(find_match(match_id), optional_caller(request))


@router.post("matches/{match_id}/join", response=Seated)
def join_match(request: HttpRequest, match_id: str, choice: SeatChoice = SeatChoice()) -> Seated:  # noqa: B008
    """Take an open seat: 409 if there is none. Play begins when the last is taken."""
    return _seated(matches.join(find_match(match_id).id, require_caller(request), choice.seat))


@router.post("matches/{match_id}/leave", response=Empty)
def leave_match(request: HttpRequest, match_id: str) -> Json:
    """Give up or decline a seat before play. The creator's leaving calls the match off."""
    matches.leave(find_match(match_id).id, require_caller(request))
    return {}


@router.post("matches/{match_id}/seats/{int:number}/bot", response=Empty)
def fill_seat(request: HttpRequest, match_id: str, number: int, choice: BotChoice) -> Json:
    """The creator gives an open seat to the computer."""
    matches.add_bot(find_match(match_id).id, require_caller(request), number, choice.level)
    return {}


@router.post("matches/{match_id}/seats/{int:number}/close", response=Empty)
def close_seat(request: HttpRequest, match_id: str, number: int) -> Json:
    """The creator removes an open seat."""
    matches.close_seat(find_match(match_id).id, require_caller(request), number)
    return {}


@router.post("matches/{match_id}/rematch", response=Seated)
def rematch(request: HttpRequest, match_id: str) -> Seated:
    """Offer a rematch, or accept one."""
    return _seated(matches.rematch(find_match(match_id).id, require_caller(request)))


@router.get("matches/{match_id}/events", response=Events)
def get_events(request: HttpRequest, match_id: str, audience: str | None = None) -> Json:
    """The lasting events so far, as the caller's audience saw them, and the step of each."""
    match = find_match(match_id)
    return replays.events(match, match.policy.audience_for(request.user.pk, audience))


@router.get("matches/{match_id}/frames", response=Frames)
def get_frames(request: HttpRequest, match_id: str, steps: Query[FrameRange]) -> Json:
    """A range of the match's steps, as a view and patches."""
    match = find_match(match_id)
    audience = match.policy.audience_for(request.user.pk, steps.audience)
    return replays.frames(match, audience, steps.start, steps.count)


@router.get("matches/{match_id}/preview", response=Preview)
def get_preview(request: HttpRequest, match_id: str) -> Json:
    """What every player knows of the position now."""
    return replays.preview(find_match(match_id), request.user.pk)


@router.get("matches/{match_id}/record", response=MatchRecord)
def get_record(request: HttpRequest, response: HttpResponse, match_id: str) -> Json:
    """A finished match, in the format that `siegehall replay` reads."""
    match = find_match(match_id)
    with giving_way():
        record = replays.record(match, request.user.pk)
    response["Content-Disposition"] = f'attachment; filename="{match.game}-{match.id}.json"'
    return record
