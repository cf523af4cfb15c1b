"""One game of Cathedral, for any Python program: checked moves, and their history."""

from typing import NamedTuple

from games.cathedral.board import INDEXES, names_of
from games.cathedral.buildings import BUILDINGS, CATHEDRAL, FACINGS, LIGHT, SIDES, Building, Piece
from games.cathedral.position import Position
from games.engine import Refused, Text

COLOUR_LETTERS = "WB"


class InvalidMove(Refused):
    """A move that the rules do not allow. `code` names the cause, and `message` explains it."""


class Move(NamedTuple):
    """A move that was played. `str` gives its notation, such as `BINnA3*`."""

    seat: int
    piece: Piece
    captured: tuple[Piece, ...]
    last: bool

    @property
    def marks(self) -> str:
        return "*" * bool(self.captured) + "!" * self.last

    def __str__(self) -> str:
        return f"{COLOUR_LETTERS[self.seat]}{self.piece}{self.marks}"


class Engine:
    """A game from the empty town, where `opener` places the Cathedral, or else from `start`."""

    def __init__(self, opener: int = LIGHT, start: Position | None = None) -> None:
        self.opener = start.turn if start else opener
        self.start = start
        self.reset()

    def reset(self) -> None:
        self.position = self.start or Position(self.opener)
        self.history: tuple[Move, ...] = ()

    @property
    def turn(self) -> int | None:
        """The seat to move, or None at the end. A side with no placement is skipped."""
        return None if self.position.over else self.position.turn

    @property
    def scores(self) -> tuple[int, int]:
        """Light's and Dark's unplaced squares. Fewer wins."""
        return self.position.scores

    def is_over(self) -> bool:
        return self.position.over

    def available_pieces(self, seat: int) -> list[str]:
        """The codes of a side's unplaced buildings, whether or not they still fit."""
        cathedral = [CATHEDRAL] if self.position.opening and seat == self.opener else []
        return [building.code for building in (*cathedral, *self.position.stock[seat])]

    def territory(self, seat: int) -> list[str]:
        """The empty squares that a side has claimed."""
        return names_of(self.position.territory[seat])

    def legal_moves(self) -> list[tuple[str, str, str]]:
        """Every different placement, as the arguments of `move`."""
        return [(p.building.code, p.square, p.facing) for p in self.position.placements()]

    def notation(self) -> str:
        return ",".join(map(str, self.history))

    def is_valid_move(self, building: str, square: str, facing: str = "n") -> bool:
        """Whether `move` would accept this. Changes nothing."""
        try:
            check(self.position, building, square, facing)
        except InvalidMove:
            return False
        return True

    def move(self, building: str, square: str, facing: str = "n") -> tuple[Piece, ...]:
        """Build for the side to move, and return what that captured. Raises `InvalidMove`."""
        before = self.position
        piece = check(before, building, square, facing)
        after = self.position = before.after(piece)
        captured = tuple(standing for standing in before.pieces if standing.mask & after.empty)
        self.history += (Move(before.turn, piece, captured, after.over),)
        return captured


def look_up(seat: int, code: str, square: str, facing: str) -> tuple[Building, Piece | None]:
    """The building and the placement that these name. None if it would cross the wall."""
    if not (building := BUILDINGS[seat].get(code.upper())):
        raise InvalidMove(
            "bad_building", Text("The buildings are %(codes)s.", codes=", ".join(BUILDINGS[seat]))
        )
    if not (pose := building.facings.get(facing.lower())):
        raise InvalidMove(
            "bad_facing", Text("The facings are %(facings)s.", facings=", ".join(FACINGS))
        )
    if (square := square.upper()) not in INDEXES:
        raise InvalidMove("bad_square", Text("The squares are A1 to J10."))
    return building, pose.at_anchor.get(square)


def off_board(building: Building) -> InvalidMove:
    # Translators: building is a name with no article, of any gender. Put it in quotes.
    why = Text("The %(building)s would cross the town wall.", building=building.name)
    return InvalidMove("off_board", why)


def check(position: Position, code: str, square: str, facing: str) -> Piece:
    """The placement that these name, in either letter case. Raises `InvalidMove`."""
    if position.over:
        raise InvalidMove("game_over", Text("The game is over: neither side can build."))
    seat = position.turn
    building, piece = look_up(seat, code, square, facing)
    if position.opening:
        if building is not CATHEDRAL:
            raise InvalidMove(
                "cathedral_first", Text("The Cathedral is placed before any building.")
            )
    elif building is CATHEDRAL:
        raise InvalidMove("none_left", Text("The Cathedral has already been placed."))
    elif building not in position.stock[seat]:
        raise InvalidMove(
            "none_left",
            # Translators: building is a name with no article, of any gender. Put it in quotes.
            Text("%(side)s has no %(building)s left.", side=SIDES[seat], building=building.name),
        )
    if not piece:
        raise off_board(building)
    if taken := piece.mask & ~position.empty:
        raise InvalidMove(
            "occupied", Text("%(square)s is already built on.", square=names_of(taken)[0])
        )
    if barred := piece.mask & position.territory[1 - seat]:
        raise InvalidMove(
            "territory",
            Text(
                "%(square)s is %(side)s's territory.",
                square=names_of(barred)[0],
                side=SIDES[1 - seat],
            ),
        )
    return piece
