"""The actions that every game has, and the rulings that only the server makes."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from games.engine.values import Entry, Json, Refused

T = TypeVar("T")
Proposal = Literal["draw", "takeback", "pause", "resume"]


class StrictModel(BaseModel):
    """The base of actions and messages: exact types, and no unknown field."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False)


class Leave(StrictModel):
    """Resign at any time, or abort before one's own first move."""

    type: Literal["resign", "abort"]


class Offer(StrictModel):
    """Make, accept (by making it too) or decline a proposal.

    With `accept`, it is refused if the proposal is no longer open, and does not make a new one.
    """

    type: Literal["offer", "decline"]
    what: Proposal
    accept: bool = False


class Claim(StrictModel):
    """Claim the win from an opponent who has left.

    In a game that has a `claim` action of its own, `what` tells this one apart.
    """

    type: Literal["claim"]
    what: Literal["win"] = "win"


class Ready(StrictModel):
    """Say that one has seen the board, in a real-time match that waits for that.

    In a game that has a `ready` action of its own, `what` tells this one apart.
    """

    type: Literal["ready"]
    what: Literal["start"] = "start"


class Forfeit(StrictModel):
    """A seat ran out of time, or left."""

    type: Literal["forfeit"] = "forfeit"
    seat: int
    reason: str = Field(max_length=32)


class End(StrictModel):
    """The match stops with no winner."""

    type: Literal["end"] = "end"
    reason: str = Field(max_length=32)


class Readied(StrictModel):
    """The start no longer waits for these seats. It changes no state, and records leave it out."""

    type: Literal["readied"] = "readied"
    seats: list[int]


class PlayOn(StrictModel):
    """The log before this is another match's. This match's own players go on from here.

    With a `position`, which `Game.arrange` reads, they start from that.
    """

    type: Literal["play_on"] = "play_on"
    position: Json | None = None


CommonAction = Leave | Offer | Claim | Ready
Ruling = Forfeit | End | Readied | PlayOn

COMMON_ACTIONS: TypeAdapter[CommonAction] = TypeAdapter(
    Annotated[CommonAction, Field(discriminator="type")]
)
RULINGS: TypeAdapter[Ruling] = TypeAdapter(Annotated[Ruling, Field(discriminator="type")])
RESERVED_TYPES = ("resign", "abort", "offer", "decline")
"""No game's own action may have these names."""
SHARED_TYPES = ("claim", "ready")
"""Common actions whose names a game's own action may also have."""

# The reasons for an end that every game shares.
ABORTED = "aborted"
ABANDONED = "abandoned"
AGREED = "agreed"
FAULT = "fault"
RESIGNED = "resigned"
TIMEOUT = "timeout"
TOO_LONG = "too_long"


def is_readied(entry: Entry) -> bool:
    return entry.seat is None and entry.action.get("type") == "readied"


def is_play_on(entry: Entry) -> bool:
    return entry.seat is None and entry.action.get("type") == "play_on"


def parse(schema: TypeAdapter[T], action: Json) -> T:
    try:
        return schema.validate_python(action)
    except ValidationError as error:
        raise Refused.invalid("bad_action", error) from None


def parse_common_action(game_actions: TypeAdapter[Any], action: Json) -> CommonAction | None:
    """None for an action that is the game's to judge. Raises `Refused` for a malformed one."""
    kind = action.get("type")
    if kind in RESERVED_TYPES or (kind in SHARED_TYPES and _is_common(game_actions, action)):
        return parse(COMMON_ACTIONS, action)
    return None


def _is_common(game_actions: TypeAdapter[Any], action: Json) -> bool:
    try:
        game_actions.validate_python(action)
    except ValidationError as error:
        first = error.errors()[0]
        game_has_none = first["type"] == "union_tag_invalid" or first["loc"] == ("type",)
        return game_has_none or action.keys() <= {"type", "what"}
    return False
