"""The lobby's HTTP routes."""

from django.db import transaction
from django.http import HttpRequest
from ninja import Schema

from games.engine import Json
from games.site_games import site_game
from games.web.match_schemas import (
    Clock,
    MatchStatus,
)
from games.web.router import Answer, ApiRouter, Localized, Timestamp
from lobby.guests import create_guest
from lobby.listing import own_lists, people_online
from lobby.models import Player, Token

router = ApiRouter(tags=["lobby"])


class NewGuest(Schema):
    name: str | None = None


class Credentials(Answer):
    token: str


class Rules(Schema):
    preset: str | None = None
    options: Json | None = None


class Sides(Answer):
    sides: list[Localized]


class NamedSeat(Answer):
    side: Localized
    name: str
    """Empty while the seat is open."""
    guest: bool


class OwnMatch(Answer):
    id: str
    game: str
    rules: Localized
    status: MatchStatus
    clock: Clock | None
    listed: bool
    rated: bool
    seats: list[NamedSeat]
    your_seats: list[int]
    your_turn: bool
    present: bool
    """The caller has a socket open to it."""
    due_at: Timestamp | None
    invited: list[str]


class OwnMatches(Answer):
    matches: list[OwnMatch]
    challenges: list[OwnMatch]


class OnlinePlayer(Answer):
    handle: str
    """What a challenge is sent `to`."""
    name: str
    bot: bool
    guest: bool


class Online(Answer):
    online: list[OnlinePlayer]


@router.post("guests", response=Credentials)
def post_guest(request: HttpRequest, guest: NewGuest = NewGuest()) -> Credentials:  # noqa: B008
    """Make a guest, and the bearer token that signs them in."""
    with transaction.atomic():
        return Credentials(token=Token.issue(create_guest(request, guest.name or "")))


@router.get("lobby/yours", response=OwnMatches)
def your_matches(request: HttpRequest) -> Json:
    """The caller's unfinished matches, and the challenges that await their answer."""
    if isinstance(request.user, Player):
        return own_lists(request.user)
    return {"matches": [], "challenges": []}


@router.post("games/{name}/sides", response=Sides)
def sides(request: HttpRequest, name: str, rules: Rules) -> Json:
    """What each seat would be called under these rules."""
    game = site_game(name)
    return {"sides": game.seat_names(game.configure(rules.preset, rules.options))}


@router.get("lobby/online", response=Online)
def list_online(request: HttpRequest) -> Json:
    """The bots and people who are in the lobby now."""
    return {"online": people_online()}
