"""A zip of matches' records with a CSV index, written as it is sent."""

import io
import shutil
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

import orjson
from django.db.models import QuerySet
from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone

from games.models import Match, Seat, Status
from games.storage import replays
from games.web.downloads import streamed_download
from lobby.history.rows import result_of, winning_seats
from lobby.models import Player
from lobby.spreadsheet import SheetWriter

INDEX = "index.csv"
COLUMNS = (
    "file", "id", "game", "preset", "started_at", "ended_at", "players", "results", "winner",
    "guests", "status", "reason", "moves", "rated", "withheld",
)  # fmt: skip
MATCHES_A_QUERY = 100


class IndexedFile(NamedTuple):
    name: str
    changed_at: datetime
    data: bytes
    row: list[object]
    """Its line in the index."""


def played_matches(players: "Iterable[Player] | None" = None) -> QuerySet[Match]:
    """Those that were played here and are over: everyone's, or those of any of `players`."""
    played = with_records(Match.objects.filter(started_at__isnull=False))
    if players is None:
        return played
    return played.filter(id__in=Seat.objects.filter(player__in=players).values("match"))


def with_records(matches: QuerySet[Match]) -> QuerySet[Match]:
    """A match has a record once it is over."""
    return matches.filter(status__in=(Status.FINISHED, Status.ABORTED))


def zip_download(
    request: HttpRequest, matches: QuerySet[Match], filename: str
) -> StreamingHttpResponse:
    """`zip_of_records` as the answer to a page's or the API's request, for whoever is asking."""
    chunks = zip_of_records(matches, request.user.pk)
    return streamed_download(request, chunks, filename, "application/zip")


def zip_of_records(matches: QuerySet[Match], viewer_id: int | None) -> Iterator[bytes]:
    """The zip's bytes, a match at a time and oldest first. A match with no record is left out.

    Each record is the one that `viewer_id` would get from the API. Whether they may know of these
    matches at all is for the caller to decide.
    """
    files = (_file_of(match, viewer_id) for match in _oldest_first(with_records(matches)))
    return zip_with_index(COLUMNS, files)


def _file_of(match: Match, viewer_id: int | None) -> IndexedFile:
    name, record = f"{match.game}-{match.id}.json", replays.record(match, viewer_id)
    row = _index_row(name, match, withheld="withheld" in record)
    return IndexedFile(name, match.ended_at or match.created_at, orjson.dumps(record), row)


def zip_with_index(columns: Iterable[str], files: Iterable[IndexedFile]) -> Iterator[bytes]:
    """A zip's bytes, a file at a time."""
    unsent = _Unsent()
    with (
        tempfile.TemporaryFile() as index_file,
        io.TextIOWrapper(index_file, "utf-8", newline="") as index_text,
        zipfile.ZipFile(unsent, "w") as archive,
    ):
        index = SheetWriter(index_text, columns)
        for file in files:
            archive.writestr(_entry(file.name, file.changed_at), file.data)
            index.add(file.row)
            yield unsent.take()
        index_text.seek(0)
        with archive.open(_entry(INDEX, timezone.now()), "w") as entry:
            shutil.copyfileobj(index_file, entry)
    yield unsent.take()


class _Unsent:
    """A file that cannot seek, so that `zipfile` never goes back to what has been sent."""

    def __init__(self) -> None:
        self._data = bytearray()

    def write(self, data: bytes, /) -> int:
        self._data += data
        return len(data)

    def flush(self) -> None:
        pass

    def close(self) -> None:
        pass

    def take(self) -> bytes:
        data, self._data = bytes(self._data), bytearray()
        return data


def _oldest_first(matches: QuerySet[Match]) -> Iterator[Match]:
    """In short queries, so that no cursor stays open while a slow client reads."""
    listed = matches.prefetch_related(None).order_by("created_at", "id")
    ids = list(dict.fromkeys(listed.values_list("id", flat=True)))
    for start in range(0, len(ids), MATCHES_A_QUERY):
        batch = Match.objects.filter(id__in=ids[start : start + MATCHES_A_QUERY])
        yield from batch.prefetch_related("seats").order_by("created_at", "id")


def _entry(name: str, changed_at: datetime) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, changed_at.timetuple()[:6])
    entry.compress_type = zipfile.ZIP_DEFLATED
    entry.external_attr = 0o644 << 16
    return entry


def _index_row(name: str, match: Match, withheld: bool) -> list[object]:
    seats = list(match.seats.all())
    times = (match.started_at, match.ended_at)
    lists = (
        [seat.name for seat in seats],
        [result_of(seat) or "none" for seat in seats],
        [seat.name for seat in winning_seats(match)],
        [seat.name for seat in seats if seat.guest],
    )
    return [
        *(name, match.id, match.game, match.preset),
        *(f"{time:%Y-%m-%d %H:%M:%S}" if time else "" for time in times),
        *map(" | ".join, lists),
        *(match.status, match.reason, match.moves, match.rated, withheld),
    ]
