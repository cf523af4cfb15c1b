"""What the API says of people, and of what passes between matches."""

from datetime import datetime
from typing import Literal

from config.openapi.match_shapes import MatchFacts, MatchStatus, Shape
from games.policy.time_control import Control

ChatRoom = Literal["players", "spectators"]


class Challenges(Shape):
    incoming: list[MatchFacts]
    outgoing: list[MatchFacts]


class NamedSeat(Shape):
    side: str
    name: str
    """Empty while the seat is open."""


class OwnMatch(Shape):
    id: str
    game: str
    rules: str
    status: MatchStatus
    clock: Control | None
    listed: bool
    rated: bool
    seats: list[NamedSeat]
    your_seats: list[int]
    your_turn: bool
    present: bool
    """The caller has a socket open to it."""
    due_at: datetime | None
    invited: list[str]


class OwnMatches(Shape):
    matches: list[OwnMatch]
    challenges: list[OwnMatch]


class Visitor(Shape):
    handle: str
    """What a challenge is sent `to`."""
    name: str
    bot: bool
    guest: bool


class Online(Shape):
    online: list[Visitor]


class Invite(Shape):
    url: str
    qr: str
    """An SVG data URL."""
    local: bool
    """The link works only on the server's machine."""


class ChatMessage(Shape):
    id: int
    room: ChatRoom
    name: str
    seat: int | None
    text: str
    sent_at: datetime
    yours: bool


class Chat(Shape):
    rooms: list[ChatRoom]
    messages: list[ChatMessage]


class Blocked(Shape):
    id: int
    name: str


class Blocks(Shape):
    blocks: list[Blocked]


class Reported(Shape):
    id: int


class SeatRating(Shape):
    rating: int
    provisional: bool
    change: int = 0


class SeatRatings(Shape):
    seats: dict[str, SeatRating]


class Standing(Shape):
    rating: int
    provisional: bool
    rated: int
    """The number of rated matches."""
    wins: int
    draws: int
    losses: int


class Leader(Standing):
    name: str
    bot: bool


class Leaderboard(Shape):
    players: list[Leader]


class Profile(Shape):
    name: str
    bot: bool
    games: dict[str, Standing]


class PastMatch(Shape):
    id: str
    game: str
    preset: str
    rated: bool
    listed: bool
    moves: int
    winners: list[int]
    reason: str
    created_at: datetime
    players: list[str]


class History(Shape):
    matches: list[PastMatch]
    older: str | None


class Uploaded(Shape):
    id: str
    notes: list[str]
    """What the reader corrected or passed over."""
