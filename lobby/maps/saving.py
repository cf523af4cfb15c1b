"""Finds, adds and changes saved maps."""

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from games.engine import Json, Refused, Text
from games.engine.maps import MapRules
from games.models.installed import is_installed
from games.site_games import offered_game, offered_games
from lobby.callers import lock
from lobby.maps.models import NAME_LENGTH, SavedMap
from lobby.models import Player
from lobby.typed_text import clean_saved_name


def rules_of(game: str) -> MapRules:
    """Raises `Refused` for a game that has no maps, or that the site does not offer."""
    found = offered_game(game)
    if rules := found.map_rules():
        return rules
    raise Refused("no_maps", Text("%(game)s has no map editor.", game=found.title))


def visible() -> QuerySet[SavedMap]:
    """A banned player's maps are hidden, and so are those of a game that is not offered."""
    games = [game.name for game in offered_games()]
    return SavedMap.objects.filter(owner__is_active=True, game__in=games)


def find(map_id: str) -> SavedMap:
    if map_id.isalnum() and (saved := visible().filter(id=map_id).first()):
        return saved
    raise Refused("not_found", Text("There is no such map. Its owner may have deleted it."))


@transaction.atomic
def add(owner: Player, game: str, name: str, given: Json) -> SavedMap:
    """Adding the very same again gives the first."""
    name, cleaned = _clean_name(name), rules_of(game).clean(given)
    owned = lock(owner).maps
    for saved in owned.filter(game=game, name=name):
        if saved.map == cleaned:
            return saved
    most = settings.LIMITS.guest_maps if owner.is_guest else settings.LIMITS.saved_maps
    if owned.filter(is_installed()).count() >= most:
        why = (
            Text("A guest may keep %(most)s maps. Register, or delete one first.", most=most)
            if owner.is_guest
            else Text("You may keep %(most)s maps. Delete one first.", most=most)
        )
        raise Refused("too_many_maps", why)
    return owned.create(game=game, name=name, map=cleaned)


@transaction.atomic
def change(owner: Player, map_id: str, name: str | None, given: Json | None) -> SavedMap:
    """What is None stays as it is."""
    saved = _own(lock(owner), map_id)
    if name is not None:
        saved.name = _clean_name(name)
    if given is not None:
        saved.map = rules_of(saved.game).clean(given)
    saved.save()
    return saved


@transaction.atomic
def remove(owner: Player, map_id: str) -> None:
    _own(lock(owner), map_id).delete()


def _own(owner: Player, map_id: str) -> SavedMap:
    saved = find(map_id)
    if saved.owner_id != owner.pk:
        raise Refused("forbidden", Text("That map is someone else’s. Save a copy of your own."))
    return saved


def _clean_name(typed: str) -> str:
    return clean_saved_name(typed, NAME_LENGTH, Text("Give the map a name."))
