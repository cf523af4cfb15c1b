"""What a player may send."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from games.engine.common import StrictModel
from games.stratego.pieces import Rank


class Setup(StrictModel):
    """The whole draft so far, which replaces the previous one."""

    type: Literal["setup"]
    pieces: dict[str, Rank] = Field(max_length=100)


class Ready(StrictModel):
    """The draft is final."""

    type: Literal["ready"]


class Move(StrictModel):
    """A step, a slide or an attack."""

    type: Literal["move"]
    source: str = Field(alias="from")
    target: str = Field(alias="to")


Action = Setup | Ready | Move
ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])
