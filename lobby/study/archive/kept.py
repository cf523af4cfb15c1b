"""Finding, opening and deleting kept games."""

from django.db import transaction
from django.db.models import QuerySet

from games.engine import Refused, Text
from games.models import Match
from games.models.installed import is_installed
from games.rate_limit import HOUR, Quota
from lobby.history import uploads
from lobby.models import Player
from lobby.study.archive.models import KeptGame

FIRST_OPENINGS = Quota("archive-openings", most=600, seconds=HOUR)
"""For one player. Each whole second that a game takes to play through counts as one more."""
QUICK_SECONDS = 0.15
"""A game that plays through in this time is not worth the second that starting a process takes."""
GAMES_A_COMMIT = 50


def games_of(owner: Player) -> QuerySet[KeptGame]:
    """A game that the site has dropped is left out."""
    return KeptGame.objects.filter(is_installed(), owner=owner)


def find(owner: Player, game_id: str) -> KeptGame:
    if game := games_of(owner).filter(id=game_id).first():
        return game
    raise Refused("not_found", Text("Your archive has no such game."))


def match_of(game: KeptGame) -> Match:
    """A finished, link-only match that lasts as long as `game`. Raises `Refused`."""
    if game.match:
        return game.match
    too_many = Text(
        "You can open %(most)s games for the first time in an hour. Try later.",
        most=FIRST_OPENINGS.most,
    )
    FIRST_OPENINGS.spend(game.owner_id, lambda _: too_many, cost=1 + int(game.seconds))
    quick = game.seconds < QUICK_SECONDS
    match = uploads.store_record(game.data, own_name=game.owner.display_name, quick=quick).match
    with transaction.atomic():
        if KeptGame.objects.filter(id=game.id, match=None).update(match=match):
            Match.stored.filter(id=match.id).update(creator=game.owner)
            return match
    match.delete()  # Another request was quicker, or has deleted the game.
    return match_of(find(game.owner, game.id))


def delete(games: QuerySet[KeptGame]) -> int:
    """With their matches, in short commits. Returns how many there were."""
    found = list(games.values_list("id", "match"))
    for _, match_id in found:
        if match_id:
            Match.stored.filter(id=match_id).delete()
    ids = [game_id for game_id, _ in found]
    for start in range(0, len(ids), GAMES_A_COMMIT):
        KeptGame.objects.filter(id__in=ids[start : start + GAMES_A_COMMIT]).only("id").delete()
    return len(ids)
