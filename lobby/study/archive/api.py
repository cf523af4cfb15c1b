"""The HTTP routes for imports and kept games. Each caller reaches only their own."""

from datetime import date
from typing import Literal

from django.http import HttpRequest, StreamingHttpResponse
from ninja import File, Query, Schema, UploadedFile

from games.engine import Json, Refused, Text
from games.web.api_router import ApiRouter, Empty, Localized, ResponseSchema, file_answer
from lobby.callers import signed_in
from lobby.study.archive import export, imports, kept
from lobby.study.archive.forms import ArchiveForm
from lobby.study.archive.models import KeptGame
from lobby.study.archive.search import page_of

router = ApiRouter(tags=["archive"], id_prefix="archive")

Result = Literal["win", "draw", "loss"]


class ArchiveFilters(Schema):
    game: str | None = None
    player: str | None = None
    result: Result | None = None
    since: date | None = None
    until: date | None = None
    import_id: str | None = None
    page: int | None = None


class ImportStarted(ResponseSchema):
    id: str


class FileRemark(ResponseSchema):
    file: str
    message: Localized


class ImportReport(ResponseSchema):
    id: str
    name: str
    status: Literal["queued", "running", "done"]
    total: int
    """The files in the upload, hidden ones aside."""
    read: int
    imported: int
    duplicates: int
    failed: list[FileRemark] = []
    notes: list[FileRemark] = []
    """On files that were imported: what was corrected, and which games stop early."""


class KeptSide(ResponseSchema):
    name: str
    result: Result | None


class KeptGameFacts(ResponseSchema):
    id: str
    game: str
    file: str
    date: date
    dated_by: Literal["day", "month", "file", "upload"]
    """The day or the month that it was played, or else the date of its file or its upload."""
    moves: int
    reason: str
    seats: list[KeptSide]


class KeptGames(ResponseSchema):
    games: list[KeptGameFacts]
    count: int
    pages: int


class OpenedGame(ResponseSchema):
    match: str


@router.post("imports", response=ImportStarted)
def start_import(request: HttpRequest, file: File[UploadedFile]) -> Json:
    """Import a zip of records, or one record, in the background."""
    assert file.file
    return {"id": imports.start(request, signed_in(request), file.file, file.name or "").id}


@router.get("imports/{import_id}", response=ImportReport)
def get_import(request: HttpRequest, import_id: str, brief: bool = False) -> Json:
    """How far an import has come, and what failed. `brief` leaves out the two lists."""
    job = imports.find(signed_in(request), import_id)
    fields = ("id", "name", "status", "total", "read", "imported", "duplicates")
    report = {name: getattr(job, name) for name in fields}
    if not brief:
        report |= {"failed": [], "notes": []}
        for remark in job.remarks.all():
            told = {"file": remark.file, "message": remark.message}
            report["failed" if remark.failed else "notes"].append(told)
    return report


@router.post("imports/{import_id}/stop", response=Empty)
def stop_import(request: HttpRequest, import_id: str) -> Json:
    """End an import early. What it has imported stays."""
    imports.finish(imports.find(signed_in(request), import_id))
    return {}


@router.get("archive", response=KeptGames)
def list_games(request: HttpRequest, filters: Query[ArchiveFilters]) -> Json:
    """The caller's imported games, newest first."""
    page = page_of(_valid(filters).games(signed_in(request)), filters.page)
    games = [_facts(game) for game in page]
    return {"games": games, "count": page.paginator.count, "pages": page.paginator.num_pages}


@router.get("archive/records", **file_answer("application/zip"))
def export_games(request: HttpRequest, filters: Query[ArchiveFilters]) -> StreamingHttpResponse:
    """A zip of the games that pass the filters, as they were uploaded."""
    return export.zip_download(request, _valid(filters).games(signed_in(request)))


@router.post("archive/{game_id}/open", response=OpenedGame)
def open_game(request: HttpRequest, game_id: str) -> Json:
    """The finished, link-only match that replays a kept game."""
    return {"match": kept.match_of(kept.find(signed_in(request), game_id)).id}


@router.post("archive/{game_id}/remove", response=Empty)
def remove_game(request: HttpRequest, game_id: str) -> Json:
    """Delete a kept game, and its match."""
    game = kept.find(signed_in(request), game_id)
    kept.delete(KeptGame.objects.filter(id=game.id))
    return {}


def _valid(filters: ArchiveFilters) -> ArchiveForm:
    form = ArchiveForm(filters.model_dump())
    for name, errors in form.errors.items():
        raise Refused("bad_request", Text("%(field)s: %(why)s", field=name, why=errors[0]))
    return form


def _facts(game: KeptGame) -> Json:
    fields = ("id", "game", "file", "date", "dated_by", "moves", "reason")
    seats = [{"name": side.name, "result": side.result or None} for side in game.sides.all()]
    return {**{name: getattr(game, name) for name in fields}, "seats": seats}
