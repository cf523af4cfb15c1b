"""Towns drawn as text, and the opponent's moves in them."""

from collections.abc import Callable
from dataclasses import dataclass, field

from games.cathedral.actions import place_action
from games.cathedral.arranging import town_of
from games.cathedral.board import INDEXES, STRIDE
from games.cathedral.buildings import CATHEDRAL, DARK, LIGHT, STOCKS, Piece
from games.cathedral.options import Options
from games.cathedral.position import Position
from games.cathedral.state import State
from games.engine import Json

TERRITORY_MARKS = "12"


def read_town(drawing: str) -> Position:
    """The town from its top left corner, with Light to move and all other buildings in hand.

    Each letter is one building: a capital is Light's, a small letter Dark's, and `+` the Cathedral.
    `1` is Light's territory, and `2` Dark's.
    """
    masks: dict[str, int] = {}
    for y, row in enumerate(drawing.strip().splitlines()):
        for x, mark in enumerate(row.split()):
            masks[mark] = masks.get(mark, 0) | 1 << y * STRIDE + x
    masks.pop(".", None)
    light_land, dark_land = (masks.pop(mark, 0) for mark in TERRITORY_MARKS)
    pieces: list[Piece] = []
    for mark, mask in masks.items():
        seat = DARK if mark.islower() else LIGHT
        kinds = [CATHEDRAL] if mark == "+" else list(dict.fromkeys(STOCKS[seat]))
        (piece,) = (p for kind in kinds for p in kind.placements(mask) if p.mask == mask)
        pieces.append(piece)
    return town_of(pieces)._replace(territory=(light_land, dark_land))


@dataclass(frozen=True)
class Diagram:
    """A drawing for `read_town`."""

    drawing: str
    options: Options = field(default_factory=Options)

    def state(self) -> State:
        state = State(self.options)
        state.game.position = read_town(self.drawing)
        return state


def builds(written: str) -> list[Json]:
    """The actions for moves such as "INnA3 TAnB2"."""
    return [
        {"type": "place", "building": each[:2], "facing": each[2], "square": each[3:]}
        for each in written.split()
    ]


def keep_away(state: State) -> Json:
    """Dark builds something small, as far to the bottom right as it can."""
    pieces = state.position.placements()
    return place_action(max(pieces, key=lambda piece: (-piece.building.size, piece.mask)))


def capture_at(square: str) -> Callable[[State], Json]:
    """Dark captures the building on a square if it can, and otherwise keeps away."""

    def reply(state: State) -> Json:
        position = state.position
        for piece in position.placements():
            if position.after(piece).empty >> INDEXES[square] & 1:
                return place_action(piece)
        return keep_away(state)

    return reply
