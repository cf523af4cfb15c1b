"""A zip of kept games, each as it was uploaded, with a CSV index."""

import re
from collections.abc import Iterator
from datetime import datetime, time

from django.db.models import QuerySet
from django.http import HttpRequest, StreamingHttpResponse

from games.engine import Text
from games.rate_limit import HOUR, Quota
from games.web.downloads import streamed_download
from lobby.history.export import IndexedFile, zip_with_index
from lobby.study.archive.models import KeptGame

COLUMNS = ("file", "id", "game", "date", "dated_by", "players", "results", "reason", "moves")
EXPORTS = Quota("archive-exports", most=20, seconds=HOUR)
GAMES_A_QUERY = 20


def zip_download(request: HttpRequest, games: QuerySet[KeptGame]) -> StreamingHttpResponse:
    too_many = Text(
        "You can download your archive %(most)s times an hour. Try later.", most=EXPORTS.most
    )
    EXPORTS.spend(request.user.pk, lambda _: too_many)
    chunks = zip_with_index(COLUMNS, _files(games))
    return streamed_download(request, chunks, "my-archive.zip", "application/zip")


def _files(games: QuerySet[KeptGame]) -> Iterator[IndexedFile]:
    """In short queries, so that no cursor stays open while a slow client reads."""
    ids = list(games.values_list("id", flat=True))
    for start in range(0, len(ids), GAMES_A_QUERY):
        batch = KeptGame.objects.filter(id__in=ids[start : start + GAMES_A_QUERY])
        yield from map(_file, batch.order_by(*games.query.order_by).prefetch_related("sides"))


def _file(game: KeptGame) -> IndexedFile:
    """The id keeps names apart. The rest of the name, and the file's date, keep the game's date."""
    plain_name = re.sub(r"[^\w.-]", "_", game.base_name)[-60:]
    name, sides = f"{game.id}-{plain_name}", game.sides.all()
    row = [
        *(name, game.id, game.game, game.date, game.dated_by),
        " | ".join(side.name for side in sides),
        " | ".join(side.result or "none" for side in sides),
        *(game.reason, game.moves),
    ]
    return IndexedFile(name, datetime.combine(game.date, time(12)), game.data, row)
