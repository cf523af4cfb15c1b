"""Positions drawn as text, in the symbols of `games.stratego.notation`."""

import pytest

from games.engine import Refused
from games.engine.table import Table
from games.engine.values import seen_by
from games.stratego import battle
from games.stratego.board import NAMES, SQUARES
from games.stratego.game import Stratego
from games.stratego.notation import SYMBOLS, cell
from games.stratego.state import Piece

GAME = Stratego()
RED, BLUE = 0, 1
RANK_OF = {symbol: rank for rank, symbol in SYMBOLS.items()}


def diagram(text):
    return [line.split() for line in text.strip().splitlines()]


def new_table(preset=None, **options):
    return Table(GAME, GAME.configure(preset, options), seed=0)


def move(source, target):
    return {"type": "move", "from": source, "to": target}


def refusal(table, seat, action):
    """The refusal that an action meets, which must leave the match as it was."""
    before = table.dump()
    with pytest.raises(Refused) as caught:
        table.apply(seat, action)
    assert table.dump() == before
    return caught.value


class Position:
    """A battle with Red to move. `corner` is the drawing's bottom left square."""

    def __init__(self, text, preset=None, corner="A1", **options):
        self.table = new_table(preset, **options)
        rows = diagram(text)
        self.window = [
            [SQUARES[corner] + 10 * height + file for file in range(len(rows[0]))]
            for height in reversed(range(len(rows)))
        ]
        for squares, row in zip(self.window, rows, strict=True):
            for square, drawn in zip(squares, row, strict=True):
                if drawn not in ".~":
                    self.table.state.board[square] = Piece("rb".index(drawn[0]), RANK_OF[drawn[1:]])
        assert self.diagram() == rows, "the lakes are drawn in the wrong place"
        battle.begin(self.table.state)

    @property
    def outcome(self):
        return self.table.outcome

    def diagram(self):
        return [[cell(self.table.state, square) for square in row] for row in self.window]

    def view(self, audience):
        return self.table.view(audience)

    def move(self, source, target):
        """Move for whoever has the turn, and return the event."""
        [event] = seen_by(self.table.apply(self.table.state.turn, move(source, target)), "fair")
        return event

    def play(self, moves):
        for written in moves.split():
            self.move(*written.split("-"))

    def refused(self, source, target):
        return refusal(self.table, self.table.state.turn, move(source, target)).code

    def targets(self, source):
        return set(self.view(self.table.state.turn)["legal"].get(source, ()))


position = Position


def full_draft(table, seat):
    """A whole army, with its marshal at the front and its flag furthest back."""
    ranks = [rank for rank, count in table.view(seat)["army"].items() for _ in range(count)]
    squares = NAMES[39::-1] if seat == RED else NAMES[60:]
    return dict(zip(squares, ranks, strict=False))


def deploy(table, seat, pieces=None):
    table.apply(seat, {"type": "setup", "pieces": pieces or full_draft(table, seat)})
    return table.apply(seat, {"type": "ready"})
