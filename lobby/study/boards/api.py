"""The HTTP routes for a person's variations and comments."""

from django.http import HttpRequest
from ninja import Schema
from pydantic import Field

from games.analysis.paths import Path
from games.analysis.sources import check_board
from games.engine import Json
from games.models import Match
from games.web.api_router import ApiRouter, Empty, ResponseSchema
from games.web.lookups import find_match
from lobby.callers import signed_in
from lobby.study.boards import notes

router = ApiRouter(tags=["analysis"])


class NewNote(Schema):
    path: str
    comment: str | None = Field(None, pattern=r"^[^\x00]*$")


class KeptNote(ResponseSchema):
    path: str
    """A step, then a variation's moves: `12/E4-E5/E7-E6`."""
    comment: str


class KeptNotes(ResponseSchema):
    notes: list[KeptNote]


@router.get("matches/{match_id}/notes", response=KeptNotes)
def list_notes(request: HttpRequest, match_id: str) -> Json:
    """The caller's variations and comments on a finished match, oldest first."""
    return {"notes": notes.notes_of(signed_in(request).pk, _analysable(match_id))}


@router.post("matches/{match_id}/notes", response=Empty)
def keep_note(request: HttpRequest, match_id: str, note: NewNote) -> Json:
    """Keep a position. A `comment` replaces the one that it has."""
    notes.keep(signed_in(request), _analysable(match_id), Path.parse(note.path), note.comment)
    return {}


@router.delete("matches/{match_id}/notes", response=Empty)
def forget_notes(request: HttpRequest, match_id: str, path: str) -> Json:
    """Delete the last move of the variation `path`, with all that follows it."""
    notes.forget(signed_in(request), _analysable(match_id), Path.parse(path))
    return {}


def _analysable(match_id: str) -> Match:
    match = find_match(match_id)
    check_board(match)
    return match
