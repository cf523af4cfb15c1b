"""What a player may send."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from games.cathedral.buildings import LIGHT, STOCKS, Piece
from games.engine import Json
from games.engine.common import StrictModel


class Placement(StrictModel):
    """A building's code, its facing (n, e, s or w), and the square of its anchor."""

    building: str = Field(max_length=8)
    facing: str = Field(max_length=8)
    square: str = Field(max_length=8)


class Place(Placement):
    """Build."""

    type: Literal["place"]


class Fill(StrictModel):
    """Once no ground is contested: placements to be made for this seat, one on each turn."""

    type: Literal["fill"]
    moves: list[Placement] = Field(min_length=1, max_length=len(STOCKS[LIGHT]))


Action = Place | Fill
ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])


def placement_of(piece: Piece) -> Json:
    return {"building": piece.building.code, "facing": piece.facing, "square": piece.square}


def place_action(piece: Piece) -> Json:
    return {"type": "place", **placement_of(piece)}
