"""Finds games in one player's archive."""

from datetime import date

from django.core.paginator import Page, Paginator
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models.search import fold
from lobby.models import Player
from lobby.study.archive.kept import games_of
from lobby.study.archive.models import KeptGame, Side

PAGE_LENGTH = 30


def search(
    owner: Player,
    *,
    player: str = "",
    game: str = "",
    result: str = "",
    since: date | None = None,
    until: date | None = None,
    import_id: str = "",
) -> QuerySet[KeptGame]:
    """Newest first. `result` is that of `player`, or with none named of the first seat."""
    found = games_of(owner)
    if game:
        found = found.filter(game=game)
    if import_id:
        found = found.filter(job=import_id)
    if since:
        in_its_month = Q(dated_by=KeptGame.DatedBy.MONTH_PLAYED, date=since.replace(day=1))
        found = found.filter(Q(date__gte=since) | in_its_month)
    if until:
        found = found.filter(date__lte=until)
    if player or result:
        sides = Side.objects.filter(_named(owner, player) if player else Q(number=0))
        sides = sides.filter(result=result) if result else sides
        found = found.filter(Exists(sides.filter(game=OuterRef("id"))))
    return found.order_by("-date", "file", "id")


def _named(owner: Player, name: str) -> Q:
    """A whole name if anyone in the archive has it, so that Ann's wins are not also Joanna's."""
    whole = Q(folded_name=fold(name))
    known = Side.objects.filter(whole, game__owner=owner).exists()
    return whole if known else Q(folded_name__icontains=name)


def page_of(games: QuerySet[KeptGame], number: int | None) -> Page[KeptGame]:
    listed = games.defer("compressed").prefetch_related("sides")
    return Paginator(listed, PAGE_LENGTH).get_page(number)
