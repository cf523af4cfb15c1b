"""How a request names the player to block or report."""

from typing import NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from games.engine import Refused, Text
from games.models import Match
from games.web.lookups import find_match
from lobby.chat.models import Message
from lobby.chat.rooms import visible_messages
from lobby.models import Player


class Target(BaseModel):
    """Someone, named by their account, or by their seat or a message of theirs in a match."""

    model_config = ConfigDict(extra="forbid")

    player: str | None = Field(None, max_length=150)
    match: str | None = None
    seat: int | None = None
    message: int | None = Field(None, ge=0, lt=2**63)

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        ways = [way for way in (self.player, self.seat, self.message) if way is not None]
        if len(ways) != 1 or (self.player is None) == (self.match is None):
            raise ValueError(Text("give player, or match with seat or message"))
        return self


class FoundTarget(NamedTuple):
    player: Player
    match: Match | None
    message: Message | None


def find_target(asker: Player, target: Target) -> FoundTarget:
    """Raises `Refused` if there is no such player, or it is the asker."""
    match = None if target.match is None else find_match(target.match)
    message = None
    if match is None:
        other = Player.objects.named(target.player or "").first()
    elif target.message is not None:
        message = visible_messages(match, asker).filter(pk=target.message).first()
        other = message.author if message else None
    else:
        other = next((s.player for s in match.seats.all() if s.number == target.seat), None)
    if other is None:
        raise Refused("not_found", Text("There is no such player."))
    if other == asker:
        raise Refused("bad_request", Text("That is you."))
    return FoundTarget(other, match, message)
