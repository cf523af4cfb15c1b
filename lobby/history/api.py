"""The HTTP routes for past matches and uploaded records."""

from datetime import date
from typing import Literal

from django.http import HttpRequest
from ninja import File, Query, Schema, UploadedFile

from games.engine import Json, Refused, Text
from games.web.api_router import ApiRouter, Localized, ResponseSchema, Timestamp
from games.web.lookups import require_caller
from lobby.history import uploads
from lobby.history.forms import SearchForm

router = ApiRouter(tags=["history"])


class Filters(Schema):
    game: str | None = None
    player: str | None = None
    result: Literal["win", "draw", "loss"] | None = None
    since: date | None = None
    until: date | None = None
    mine: bool = False
    after: str | None = None
    partial: bool = False


class PastSeat(ResponseSchema):
    name: str
    guest: bool
    result: Literal["win", "draw", "loss"] | None
    """Null if the match has no result."""


class PastMatch(ResponseSchema):
    id: str
    game: str
    preset: str
    rated: bool
    listed: bool
    moves: int
    winners: list[int]
    reason: str
    created_at: Timestamp
    players: list[str]
    seats: list[PastSeat]


class History(ResponseSchema):
    matches: list[PastMatch]
    older: str | None


class Uploaded(ResponseSchema):
    id: str
    notes: list[Localized]
    """What the reader corrected or passed over."""


@router.get("history", response=History)
def history(request: HttpRequest, filters: Query[Filters]) -> Json:
    """Finished matches, newest first. Pass `older` as `after` for the next page."""
    form = SearchForm(filters.model_dump())
    for name, errors in form.errors.items():
        raise Refused("bad_request", Text("%(field)s: %(why)s", field=name, why=errors[0]))
    rows, older = form.search(request.user).run(request.user.pk)
    return {"matches": [row.as_json() for row in rows], "older": older}


@router.post("records", response=Uploaded)
def upload(request: HttpRequest, file: File[UploadedFile]) -> Json:
    """Check a record of any format, and keep it as a link-only match."""
    require_caller(request)
    read = uploads.import_record(request, file)
    return {"id": read.match.id, "notes": read.notes}
