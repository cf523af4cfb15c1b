"""What differs from one kind of chat to another: its rooms, and who reads and writes in them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from games.engine import Json
from games.models import Match
from games.models.match import UPLOADED
from lobby.chat.models import Room
from lobby.models import Player


class Readers(NamedTuple):
    only: list[int] | None
    """The ids of the players who may read a room, or None if anyone may."""
    barred: list[int]
    """The ids of those who may not."""


class Chat(ABC):
    @property
    @abstractmethod
    def key(self) -> Json:
        """The field and value that its messages have."""

    @property
    @abstractmethod
    def topic(self) -> str: ...

    @abstractmethod
    def rooms_of(self, player_id: int) -> list[Room]:
        """The rooms that a player may read, their usual one first."""

    def may_write(self, room: Room, player_id: int) -> bool:
        """For a room that the player may read."""
        return True

    def room_key(self, room: Room, player_id: int) -> Json:
        """The fields and values of the messages in a room that this player may read."""
        return {**self.key, "room": room}

    def readers(self, room: Room, author_id: int) -> Readers:
        return Readers(None, [])

    def seat_of(self, player_id: int | None) -> int | None:
        return None


def match_topic(match_id: str) -> str:
    return f"chat.{match_id}"


@dataclass
class MatchChat(Chat):
    """It has a room for the players, one for the spectators, and one for each team."""

    match: Match

    @property
    def key(self) -> Json:
        return {"match_id": self.match.id}

    @property
    def topic(self) -> str:
        return match_topic(self.match.id)

    def rooms_of(self, player_id: int) -> list[Room]:
        """Raises `Refused` for someone who may not watch."""
        match, policy = self.match, self.match.policy
        if match.preset == UPLOADED:
            return []
        if not policy.role_of(player_id).seats:
            return [Room.SPECTATORS] if policy.open_to_spectators else []
        team = [Room.TEAM] if policy.team_of(player_id) else []
        return [Room.PLAYERS, *team, *([Room.SPECTATORS] if match.over else [])]

    def may_write(self, room: Room, player_id: int) -> bool:
        """Whoever is out only watches, and does not advise their team."""
        own = (seat for seat in self.match.seats.all() if seat.player_id == player_id)
        return room != Room.TEAM or not all(seat.is_out() for seat in own)

    def room_key(self, room: Room, player_id: int) -> Json:
        key = super().room_key(room, player_id)
        team = self.match.policy.team_of(player_id) if room == Room.TEAM else None
        return {**key, "team": team.number if team else None}

    def readers(self, room: Room, author_id: int) -> Readers:
        seated = [seat.player_id for seat in self.match.seats.all() if seat.player_id]
        if room == Room.TEAM:
            team_of = self.match.policy.team_of
            return Readers([each for each in seated if team_of(each) == team_of(author_id)], [])
        if room == Room.PLAYERS:
            return Readers(seated, [])
        return Readers(None, [] if self.match.over else seated)

    def seat_of(self, player_id: int | None) -> int | None:
        return next(iter(self.match.policy.seats_of(player_id)), None)


@dataclass
class TournamentChat(Chat):
    """It has one room, for everyone who can see its page."""

    tournament_id: str

    @property
    def key(self) -> Json:
        return {"tournament_id": self.tournament_id}

    @property
    def topic(self) -> str:
        return f"chat.tournament.{self.tournament_id}"

    def rooms_of(self, player_id: int) -> list[Room]:
        return [Room.TOURNAMENT]


@dataclass
class PartyChat(Chat):
    """It has one room, for those who are now in a room of friends."""

    party_id: str

    @property
    def key(self) -> Json:
        return {"party_id": self.party_id}

    @property
    def topic(self) -> str:
        return f"chat.party.{self.party_id}"

    def rooms_of(self, player_id: int) -> list[Room]:
        return [Room.PARTY] if player_id in self._members() else []

    def readers(self, room: Room, author_id: int) -> Readers:
        return Readers(self._members(), [])

    def _members(self) -> list[int]:
        inside = Player.objects.filter(memberships__room=self.party_id, memberships__status="in")
        return list(inside.values_list("pk", flat=True))
