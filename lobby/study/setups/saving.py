"""Adds and changes a player's setups. Adding one never replaces another."""

from itertools import count

from django.conf import settings
from django.db import transaction

from games.engine import Refused, Text
from games.engine.setups import Pieces, SetupRules
from games.models.installed import is_installed
from games.site_games import site_game
from lobby.callers import lock
from lobby.models import Player
from lobby.study.setups.models import NAME_LENGTH, Setup
from lobby.typed_text import clean_saved_name


def rules_of(game: str) -> SetupRules:
    """Raises `Refused` for a game that has no setups."""
    found = site_game(game)
    if rules := found.setup_rules():
        return rules
    raise Refused("no_setups", Text("%(game)s has no setups to save.", game=found.title))


def given_pieces(game: str, text: str | None, pieces: Pieces | None) -> Pieces:
    """A setup that came either typed or by square. Raises `Refused`."""
    rules = rules_of(game)
    if text is not None and pieces is None:
        pieces = rules.read(text)
    elif text is not None or pieces is None:
        raise Refused("bad_request", Text("Give either text or pieces."))
    if not pieces:
        raise Refused("bad_setup", Text("Place some pieces first."))
    rules.check(pieces)
    return pieces


@transaction.atomic
def add(owner: Player, game: str, name: str, pieces: Pieces) -> Setup:
    """A name that another setup has gets a number. Adding the very same again gives the first."""
    name = _clean_name(name)
    owned = lock(owner).setups
    by_name = {setup.name: setup for setup in owned.filter(game=game)}
    for free in (_numbered(name, number) for number in count(1)):
        if free not in by_name:
            break
        if by_name[free].pieces == pieces:
            return by_name[free]
    most = settings.LIMITS.saved_setups
    if owned.filter(is_installed()).count() >= most:
        why = Text("You may keep %(most)s setups. Delete one first.", most=most)
        raise Refused("too_many_setups", why)
    return owned.create(game=game, name=free, pieces=pieces)


@transaction.atomic
def change(
    owner: Player, setup_id: int, name: str | None, text: str | None, pieces: Pieces | None
) -> Setup:
    """What is None stays as it is."""
    setup = find(lock(owner), setup_id)
    if name is not None and name != setup.name:
        setup.name = _clean_name(name)
        if owner.setups.filter(game=setup.game, name=setup.name).exclude(id=setup.id).exists():
            raise Refused("bad_name", Text("Another of your setups has that name."))
    if text is not None or pieces is not None:
        setup.pieces = given_pieces(setup.game, text, pieces)
    setup.save()
    return setup


@transaction.atomic
def remove(owner: Player, setup_id: int) -> None:
    find(lock(owner), setup_id).delete()


def find(owner: Player, setup_id: int) -> Setup:
    if setup := owner.setups.filter(is_installed(), id=setup_id).first():
        return setup
    raise Refused("not_found", Text("You have no such setup."))


def _numbered(name: str, number: int) -> str:
    suffix = f" ({number})" if number > 1 else ""
    return name[: NAME_LENGTH - len(suffix)] + suffix


def _clean_name(typed: str) -> str:
    return clean_saved_name(typed, NAME_LENGTH, Text("Give the setup a name."))
