"""The actions that every game has, and the rulings that only the server makes."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

Proposal = Literal["draw", "takeback", "pause", "resume"]


class StrictModel(BaseModel):
    """The base of actions and messages: exact types, and no unknown field."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False)


class Leave(StrictModel):
    """Resign at any time, or abort before the first move."""

    type: Literal["resign", "abort"]


class Offer(StrictModel):
    """Make, accept (by making it too) or decline a proposal."""

    type: Literal["offer", "decline"]
    what: Proposal


class Forfeit(StrictModel):
    """A seat ran out of time, or left."""

    type: Literal["forfeit"]
    seat: int
    reason: str = Field(max_length=32)


class End(StrictModel):
    """The match stops with no winner."""

    type: Literal["end"]
    reason: str = Field(max_length=32)


COMMON_TYPES = ("resign", "abort", "offer", "decline")
COMMON_ACTIONS: TypeAdapter[Leave | Offer] = TypeAdapter(
    Annotated[Leave | Offer, Field(discriminator="type")]
)
RULINGS: TypeAdapter[Forfeit | End] = TypeAdapter(
    Annotated[Forfeit | End, Field(discriminator="type")]
)
ABORTED = "aborted"
