"""The board as text."""

from games.stratego.board import FILES
from games.stratego.pieces import STRENGTH, Rank
from games.stratego.state import State

SYMBOLS: dict[Rank, str] = {rank: str(strength) for rank, strength in STRENGTH.items()}
SYMBOLS.update({"spy": "S", "bomb": "B", "flag": "F"})


def cell(state: State, square: int) -> str:
    """`r10` is Red's marshal and `bB` a Blue bomb; `~` is water and `.` an empty square."""
    if piece := state.board[square]:
        return "rb"[piece.seat] + SYMBOLS[piece.rank]
    return "~" if square in state.lakes else "."


def diagram(state: State) -> str:
    """Every rank, with Red at the bottom."""
    rows = [
        [str(row + 1), *(cell(state, row * 10 + file) for file in range(10))]
        for row in reversed(range(10))
    ]
    return "\n".join(" ".join(f"{text:>3}" for text in row) for row in [*rows, ["", *FILES]])
