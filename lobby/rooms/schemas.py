"""What the rooms' routes answer."""

from typing import Literal

from games.engine import Json
from games.web.api_router import Localized, Number, ResponseSchema
from lobby.chat.api import ChatSettings, SentText


class RoomMember(ResponseSchema):
    id: int
    name: str
    guest: bool
    host: bool
    creator: bool
    away: bool
    """Nothing has been heard from them for 90 s."""
    sitting_out: bool
    may_take_over: bool


class RoomSeat(ResponseSchema):
    """It is open if it has neither `member` nor `bot`."""

    side: Localized
    team: int
    member: int = 0
    bot: str = ""


class NextMatch(ResponseSchema):
    game: str
    title: Localized
    preset: str
    rules: Localized
    options: Json
    """Those that were laid over the preset."""
    clock: Json = {}
    seats: list[RoomSeat]
    obstacle: Localized = ""
    """Why it cannot start yet."""


class ScoreRow(ResponseSchema):
    member: int
    name: str
    guest: bool
    rank: int
    points: Number
    played: int


class SeatResult(ResponseSchema):
    name: Localized
    result: Literal["win", "draw", "loss", ""]


class RoomResult(ResponseSchema):
    match: str
    game: str
    title: Localized
    seats: list[SeatResult]


class RoomLink(ResponseSchema):
    id: str
    title: Localized


class RoomLinks(ResponseSchema):
    rooms: list[RoomLink]


class RoomFacts(RoomLink):
    members: list[RoomMember]
    next: NextMatch | None = None
    """Left out if the site no longer has its game."""
    match: str = ""
    """The id of the match in play."""
    score: list[ScoreRow]
    results: list[RoomResult]
    """The latest ten, newest first."""
    you: int | None
    """The caller's id among the members."""


class PartyMessage(SentText):
    room: Literal["party"]


class PartyMessages(ChatSettings):
    rooms: list[Literal["party"]]
    messages: list[PartyMessage]
