"""Positions drawn as text, and the opponent's moves in them."""

from dataclasses import dataclass, field

from games.engine import Json
from games.stratego import battle
from games.stratego.board import NAMES, SQUARES
from games.stratego.movement import legal_moves
from games.stratego.notation import SYMBOLS
from games.stratego.options import Options
from games.stratego.state import Piece, State

RED, BLUE = 0, 1
RANK_OF = {symbol: rank for rank, symbol in SYMBOLS.items()}


@dataclass(frozen=True)
class Diagram:
    """The board from row 10 down, in the symbols of `notation`, with Red to move.

    After a piece, `'` says that it has moved, and `!` that its enemy has seen its rank.
    """

    drawing: str
    options: Options = field(default_factory=Options)
    setup: bool = False
    """Blue is ready, and Red is still placing."""

    def state(self) -> State:
        state = State(self.options, ready=[False, True])
        for down, row in enumerate(self.drawing.strip().splitlines()):
            for file, word in enumerate(row.split()):
                if word not in ".~":
                    seat, rank = "rb".index(word[0]), RANK_OF[word[1:].rstrip("'!")]
                    piece = Piece(seat, rank, moved="'" in word, known="!" in word)
                    state.board[(9 - down) * 10 + file] = piece
        if not self.setup:
            battle.begin(state)
        return state


def move(written: str) -> Json:
    """The action for a move such as "E4-E5"."""
    source, target = written.split("-")
    return {"type": "move", "from": source, "to": target}


def moves(written: str) -> list[Json]:
    return [move(each) for each in written.split()]


def keep_away(state: State) -> Json:
    """Blue's move that ends furthest from Red's side of the board."""
    source, target = max(legal_moves(state, BLUE), key=lambda step: step[1])
    return move(f"{NAMES[source]}-{NAMES[target]}")


def dodge(state: State) -> Json:
    """Blue steps between A6 and B6 to avoid an attack, for as long as the rules allow."""
    for source, target in legal_moves(state, BLUE):
        if {source, target} == {SQUARES["A6"], SQUARES["B6"]} and state.board[source - 10]:
            return move(f"{NAMES[source]}-{NAMES[target]}")
    return keep_away(state)
