"""What the analysis board may ask on its socket. docs/analysis.md describes the answers."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from games.engine.common import StrictModel
from games.sockets.messages import PingMessage

SeatNumber = Annotated[int, Field(ge=0, le=99)]


class _Question(StrictModel):
    id: str = Field(min_length=1, max_length=64)


class AskMoves(_Question):
    type: Literal["moves"]


class AskPositions(_Question):
    type: Literal["positions"]
    first: int = Field(ge=0, le=10**6)


class AskVariation(_Question):
    type: Literal["variation"]
    path: str
    action: dict[str, Any] | None = None


class AskOdds(_Question):
    type: Literal["odds"]
    path: str
    seat: SeatNumber


class AskAdvice(_Question):
    type: Literal["advice"]
    path: str
    move: str | None = Field(None, max_length=10)


class AskReview(_Question):
    type: Literal["review"]
    seat: SeatNumber


Question = AskMoves | AskPositions | AskVariation | AskOdds | AskAdvice | AskReview
BOARD_MESSAGES: TypeAdapter[Question | PingMessage] = TypeAdapter(
    Annotated[Question | PingMessage, Field(discriminator="type")]
)
