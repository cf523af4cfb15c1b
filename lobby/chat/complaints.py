"""Blocking and reporting someone. Both raise `Refused` with the cause."""

from datetime import timedelta
from typing import Any, NamedTuple, Self

from django.db import transaction
from django.db.models import Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone
from pydantic import BaseModel, ConfigDict, Field, model_validator

from games.engine import Refused
from games.models import Match
from games.signals import seat_asked
from games.web.match_routes import find
from lobby.callers import lock
from lobby.chat.models import Block, Message, Report
from lobby.chat.rooms import heard_by
from lobby.models import Player

MOST_BLOCKS = 500
REPORTS_A_DAY = 20
NO_NUL = r"^[^\x00]*$"


class Target(BaseModel):
    """Someone, named by their account, or by their seat or a message of theirs in a match."""

    model_config = ConfigDict(extra="forbid")

    player: str | None = Field(None, max_length=150, pattern=NO_NUL)
    match: str | None = None
    seat: int | None = None
    message: int | None = Field(None, ge=0, lt=2**63)

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        ways = [way for way in (self.player, self.seat, self.message) if way is not None]
        if len(ways) != 1 or (self.player is None) == (self.match is None):
            raise ValueError("give player, or match with seat or message")
        return self


class Found(NamedTuple):
    player: Player
    match: Match | None
    message: Message | None


def _find(asker: Player, target: Target) -> Found:
    match = None if target.match is None else find(target.match)
    message = None
    if match is None:
        other = Player.objects.named(target.player or "").first()
    elif target.message is not None:
        message = heard_by(match, asker).filter(pk=target.message).first()
        other = message.author if message else None
    else:
        other = next((s.player for s in match.seats.all() if s.number == target.seat), None)
    if other is None:
        raise Refused("not_found", "There is no such player.")
    if other == asker:
        raise Refused("bad_request", "That is you.")
    return Found(other, match, message)


@transaction.atomic
def block(asker: Player, target: Target) -> Block:
    other = _find(asker, target).player
    if lock(asker).blocks.exclude(blocked=other).count() >= MOST_BLOCKS:
        raise Refused("rate_limited", f"You may block {MOST_BLOCKS} players. Unblock someone.")
    return Block.objects.get_or_create(player=asker, blocked=other)[0]


@transaction.atomic
def report(asker: Player, target: Target, reason: Report.Reason, note: str) -> Report:
    """The same complaint, sent again while it is open, is stored once."""
    found = _find(asker, target)._asdict()
    own = Report.objects.filter(reporter=lock(asker))
    if same := own.filter(**found, reason=reason, note=note, resolved_at=None).first():
        return same
    if own.filter(created_at__gt=timezone.now() - timedelta(days=1)).count() >= REPORTS_A_DAY:
        raise Refused("rate_limited", f"You may send {REPORTS_A_DAY} reports a day.")
    return Report.objects.create(reporter=asker, **found, reason=reason, note=note)


def estranged_from(person: Player) -> QuerySet[Player]:
    """Whom they block, and who blocks them."""
    return Player.objects.filter(
        Q(pk__in=person.blocks.values("blocked")) | Q(pk__in=person.blocked_by.values("player"))
    )


@receiver(seat_asked)
def _keep_the_blocked_out(match: Match, player_id: int, **_: Any) -> None:
    """Whoever has blocked someone may still choose to sit down with them."""
    if Block.objects.filter(blocked=player_id, player__in=match.seats.values("player")).exists():
        raise Refused("forbidden", "This seat is not open to you.")
