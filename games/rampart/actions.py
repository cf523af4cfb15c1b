"""What a player may send."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, TypeAdapter

from games.engine.common import StrictModel
from games.rampart.grid import HEIGHT, WIDTH
from games.rampart.weapons import WeaponKind

PhaseKind = Literal["choose", "cannons", "battle", "build"]


class Order(StrictModel):
    """Every action names the phase that it was meant for, so a late one cannot land in the next."""

    during: ClassVar[PhaseKind]
    phase: int


class Aimed(Order):
    x: int = Field(ge=0, lt=WIDTH)
    y: int = Field(ge=0, lt=HEIGHT)


class Choose(Order):
    """Take a castle, or highlight the one to be given when time runs out."""

    during = "choose"
    type: Literal["choose", "highlight"]
    castle: int


class PlaceCannon(Aimed):
    """Place a cannon, a big gun or a balloon by its top left tile."""

    during = "cannons"
    type: Literal["cannon"]
    kind: WeaponKind = "cannon"


class Done(Order):
    """Place no more cannons."""

    during = "cannons"
    type: Literal["done"]


class Fire(Aimed):
    """Fire the next ready cannon at a tile."""

    during = "battle"
    type: Literal["fire"]


class Place(Aimed):
    """Place the piece in hand by its middle square, after `rotation` turns anticlockwise."""

    during = "build"
    type: Literal["place"]
    piece: int
    rotation: int = Field(ge=0, le=3)


Action = Choose | PlaceCannon | Done | Fire | Place
ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])
