"""How a request names the player to block or report."""

from typing import NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from games.engine import Refused, Text
from games.models import Match
from games.web.lookups import find_match
from lobby.chat.chats import Chat, MatchChat, PartyChat, TournamentChat
from lobby.chat.models import Message
from lobby.chat.rooms import visible_messages
from lobby.models import Player

WAYS = (
    {"player"},
    {"match", "seat"},
    {"match", "message"},
    {"tournament", "message"},
    {"room", "message"},
)


class Target(BaseModel):
    """Someone, named by their account, or by their seat in a match, or by a message of theirs."""

    model_config = ConfigDict(extra="forbid")

    player: str | None = Field(None, max_length=150)
    match: str | None = None
    tournament: str | None = Field(None, pattern=r"^[\w-]+$")
    room: str | None = Field(None, pattern=r"^[\w-]+$", description="The id of a room of friends.")
    seat: int | None = None
    message: int | None = Field(None, ge=0, lt=2**63)

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if {name for name in Target.model_fields if getattr(self, name) is not None} not in WAYS:
            raise ValueError(
                Text("give player, match with seat, or match, tournament or room with message")
            )
        return self


class FoundTarget(NamedTuple):
    player: Player
    match: Match | None
    message: Message | None


def find_target(asker: Player, target: Target) -> FoundTarget:
    """Raises `Refused` if there is no such player, or it is the asker."""
    match = None if target.match is None else find_match(target.match)
    message = None
    if target.message is not None:
        message = visible_messages(_chat(target, match), asker).filter(pk=target.message).first()
        other = message.author if message else None
    elif match is None:
        other = Player.objects.named(target.player or "").first()
    else:
        other = next((s.player for s in match.seats.all() if s.number == target.seat), None)
    if other is None:
        raise Refused("not_found", Text("There is no such player."))
    if other == asker:
        raise Refused("bad_request", Text("That is you."))
    return FoundTarget(other, match, message)


def _chat(target: Target, match: Match | None) -> Chat:
    if match:
        return MatchChat(match)
    return PartyChat(target.room) if target.room else TournamentChat(target.tournament or "")
