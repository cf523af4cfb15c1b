"""The lobby's HTTP routes."""

from typing import Annotated, Literal

from django.db import transaction
from django.http import HttpRequest
from ninja import Schema
from pydantic import Field

from games import matches
from games.engine import Json
from games.policy.seating import Cause, shows_secrets
from games.site_games import site_game
from games.web.api_router import ApiRouter, Empty, Localized, ResponseSchema, Timestamp
from games.web.lookups import find_match
from games.web.match_schemas import (
    Clock,
    MatchStatus,
)
from lobby.callers import signed_in
from lobby.guests import create_guest
from lobby.listing import hidden_from_one, own_lists, pairing_wait, people_online
from lobby.models import Player, Token
from lobby.pairing import notices

router = ApiRouter(tags=["lobby"])


class NewGuest(Schema):
    name: str | None = None


class Credentials(ResponseSchema):
    token: str


class Rules(Schema):
    preset: str | None = None
    options: Json | None = None


class Sides(ResponseSchema):
    sides: list[Localized]


class NamedSeat(ResponseSchema):
    side: Localized
    name: Localized
    """Empty while the seat is open."""
    guest: bool


class OwnMatch(ResponseSchema):
    id: str
    game: str
    rules: Localized
    status: MatchStatus
    clock: Clock | None
    listed: bool
    rated: bool
    spectators: Literal["full", "fair", "none"]
    shows_secrets: bool
    """Spectators see what the players hide from each other."""
    seats: list[NamedSeat]
    your_seats: list[int]
    your_turn: bool
    present: bool
    """The caller has a socket open to it."""
    due_at: Timestamp | None
    kept_for_you: int | None
    """The seat that the caller is invited to take."""
    invited: list[str]


class Notice(ResponseSchema):
    id: int
    match: str
    game: str
    kind: Literal["seat", "challenge", "rematch"]
    cause: Cause
    by: str | None
    """The name of the player who caused it."""
    message: Localized


class Wait(ResponseSchema):
    seconds: int
    """Until the caller may play strangers again. 0 if this is only a warning."""
    message: Localized


class SeatRefusal(ResponseSchema):
    code: str
    message: Localized


class Seating(ResponseSchema):
    refusal: SeatRefusal | None
    """What joining this waiting match, or offering a rematch of this finished one, would meet."""
    notice: Notice | None
    shows_secrets: bool
    wait: Wait | None


class NoticeIds(Schema):
    ids: list[Annotated[int, Field(ge=0, lt=2**63)]] = Field(max_length=100)


class OwnMatches(ResponseSchema):
    matches: list[OwnMatch]
    challenges: list[OwnMatch]
    notices: list[Notice]
    wait: Wait | None


class OnlinePlayer(ResponseSchema):
    handle: str
    """What a challenge is sent `to`."""
    name: str
    bot: bool
    guest: bool


class Online(ResponseSchema):
    online: list[OnlinePlayer]


@router.post("guests", response=Credentials, operation_id="lobby_api_create_guest")
def post_guest(request: HttpRequest, guest: NewGuest = NewGuest()) -> Credentials:  # noqa: B008
    """Make a guest, and the bearer token that signs them in."""
    with transaction.atomic():
        return Credentials(token=Token.issue(create_guest(request, guest.name or "")))


@router.get("lobby/yours", response=OwnMatches)
def your_matches(request: HttpRequest) -> Json:
    """The caller's unfinished matches, and the challenges that await their answer."""
    if isinstance(request.user, Player):
        return own_lists(request.user)
    return {"matches": [], "challenges": [], "notices": [], "wait": None}


@router.post("lobby/notices/dismiss", response=Empty)
def dismiss_notices(request: HttpRequest, seen: NoticeIds) -> Json:
    """Take these notices out of the caller's list."""
    notices.dismiss(signed_in(request), seen.ids)
    return {}


@router.get("matches/{match_id}/seating", response=Seating)
def get_seating(request: HttpRequest, match_id: str) -> Json:
    """What keeps the caller from a seat at this match or its rematch, and why they lost one."""
    person, match = signed_in(request), find_match(match_id)
    why = matches.seat_refusal(match, person)
    return {
        "refusal": {"code": why.code, "message": why.message} if why else None,
        "notice": notices.about(match, person),
        "shows_secrets": shows_secrets(match.policy),
        "wait": pairing_wait(person),
    }


@router.post("games/{name}/sides", response=Sides)
def sides(request: HttpRequest, name: str, rules: Rules) -> Json:
    """What each seat would be called under these rules."""
    game = site_game(name)
    return {"sides": game.seat_names(game.configure(rules.preset, rules.options))}


@router.get("lobby/online", response=Online, operation_id="lobby_pairing_api_list_online")
def list_online(request: HttpRequest) -> Json:
    """The bots and people who are in the lobby now, but for those whom a block keeps apart."""
    hidden = hidden_from_one(request.user.pk).handles
    return {"online": [each for each in people_online() if each["handle"] not in hidden]}
