"""What a player may send."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from games.engine.common import StrictModel

LONGEST_CHAIN = 200


class Steer(StrictModel):
    """`toggle` turns these vectors on or off, and `aim` makes them the only ones."""

    type: Literal["toggle", "aim"]
    cell: int
    sides: list[int] = Field(max_length=8)
    corner: int | None = None


class March(StrictModel):
    """Start a column, or plant a mark that turns or halts one."""

    type: Literal["march"]
    cell: int
    sides: list[int] = Field(max_length=8)
    only: bool = False
    corner: int | None = None


class Chain(StrictModel):
    """Point each cell at the next, now or once it is taken."""

    type: Literal["chain"]
    cells: list[int] = Field(min_length=2, max_length=LONGEST_CHAIN)
    only: bool = False


class Point(StrictModel):
    """The orders that need only a cell."""

    type: Literal["repeat", "attack", "cancel"]
    cell: int


class Reserve(StrictModel):
    """Hold troops back from the flow."""

    type: Literal["reserve"]
    cell: int
    tenths: int = Field(ge=0, le=9)


class Work(StrictModel):
    """Spend troops on the ground, once or as a standing order."""

    type: Literal["dig", "fill", "build", "scuttle"]
    cell: int
    standing: bool = False


class Shoot(StrictModel):
    """Fire a shell or drop paratroops, once or as a standing order."""

    type: Literal["gun", "para"]
    cell: int
    target: int
    standing: bool = False


Action = Steer | March | Chain | Point | Reserve | Work | Shoot
ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])
