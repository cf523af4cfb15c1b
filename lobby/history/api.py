"""The HTTP routes for past matches and uploaded records."""

from datetime import date
from typing import Literal

from django.http import HttpRequest
from ninja import File, Query, Router, Schema, UploadedFile

from games.engine import Json, Refused, Text
from games.translation import localize_all
from games.web.lookups import require_caller
from lobby.history import uploads
from lobby.history.forms import SearchForm

router = Router(tags=["history"])


class Filters(Schema):
    game: str | None = None
    player: str | None = None
    result: Literal["win", "draw", "loss"] | None = None
    since: date | None = None
    until: date | None = None
    mine: bool = False
    after: str | None = None


@router.get("history")
def history(request: HttpRequest, filters: Query[Filters]) -> Json:
    """Finished matches, newest first. Pass `older` as `after` for the next page."""
    form = SearchForm(filters.model_dump())
    for name, errors in form.errors.items():
        raise Refused("bad_request", Text("%(field)s: %(why)s", field=name, why=errors[0]))
    rows, older = form.search(request.user).run(request.user.pk)
    return {"matches": [row.as_json() for row in rows], "older": older}


@router.post("records")
def upload(request: HttpRequest, file: File[UploadedFile]) -> Json:
    """Check a record of any format, and keep it as a link-only match."""
    require_caller(request)
    read = uploads.import_record(request, file)
    return {"id": read.match.id, "notes": localize_all(read.notes)}
