"""What differs between a match's chat and a tournament's: its rooms, and who reads them."""

from dataclasses import dataclass
from typing import NamedTuple

from games.models import Match
from games.models.match import UPLOADED
from lobby.chat.models import Room


class Readers(NamedTuple):
    only: list[int] | None
    """The ids of the players who may read a room, or None if anyone may."""
    barred: list[int]
    """The ids of those who may not."""


def match_topic(match_id: str) -> str:
    return f"chat.{match_id}"


@dataclass
class MatchChat:
    """It has a room for the players and one for the spectators."""

    match: Match

    @property
    def key(self) -> dict[str, str]:
        """The field and value that its messages have."""
        return {"match_id": self.match.id}

    @property
    def topic(self) -> str:
        return match_topic(self.match.id)

    def rooms_of(self, player_id: int | None) -> list[Room]:
        """The rooms open to a player, their own first. Raises `Refused` if they may not watch."""
        match = self.match
        if match.preset == UPLOADED:
            return []
        if match.policy.role_of(player_id).seats:
            return [Room.PLAYERS, Room.SPECTATORS] if match.over else [Room.PLAYERS]
        return [Room.SPECTATORS] if match.policy.open_to_spectators else []

    def seat_of(self, player_id: int | None) -> int | None:
        return next(iter(self.match.policy.seats_of(player_id)), None)

    def readers(self, room: Room) -> Readers:
        seated = [seat.player_id for seat in self.match.seats.all() if seat.player_id]
        if room == Room.PLAYERS:
            return Readers(seated, [])
        return Readers(None, [] if self.match.over else seated)


@dataclass
class TournamentChat:
    """It has one room, for everyone who can see its page."""

    tournament_id: str

    @property
    def key(self) -> dict[str, str]:
        return {"tournament_id": self.tournament_id}

    @property
    def topic(self) -> str:
        return f"chat.tournament.{self.tournament_id}"

    def rooms_of(self, player_id: int | None) -> list[Room]:
        return [Room.TOURNAMENT]

    def seat_of(self, player_id: int | None) -> int | None:
        return None

    def readers(self, room: Room) -> Readers:
        return Readers(None, [])


AnyChat = MatchChat | TournamentChat
