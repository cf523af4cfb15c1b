"""Positions put to a bot."""

from collections import Counter

from games.engine import Situation
from games.stratego.board import SQUARES
from games.stratego.bots.assessment import assess
from games.stratego.bots.ranks import NUMBERS
from games.stratego.pieces import ARMIES
from tests.games.stratego.diagrams import GAME, Position


class BotPosition(Position):
    """The pieces that are not drawn have fallen. Those on `known` squares have moved and fought."""

    def __init__(self, text, known="", moved="", **options):
        super().__init__(text, **options)
        state = self.table.state
        for name in (known + " " + moved).split():
            state.board[SQUARES[name]].moved = True
        for name in known.split():
            state.board[SQUARES[name]].known = True
        for seat, lost in enumerate(state.lost):
            left = Counter(piece.rank for piece in state.board if piece and piece.seat == seat)
            lost += (Counter(ARMIES[self.table.options.army]) - left).elements()
        self.events = []

    def move(self, source, target):
        self.events.append(super().move(source, target))

    def situation(self, seed=1, effort=1.0):
        seat = self.table.state.turn
        options = self.table.options.model_dump()
        return Situation(seat, options, self.view(seat), self.events, seed, effort)

    def choice(self, level, **given):
        [action] = GAME.bots()[level].decide(self.situation(**given))
        return f"{action['from']}-{action['to']}"

    def belief(self, square, rank, advanced=True):
        return (
            assess(self.situation(), advanced).enemy_pieces[SQUARES[square]].chance(NUMBERS[rank])
        )

    def play_out(self, levels, moves):
        for number in range(moves):
            if not self.outcome:
                self.play(self.choice(levels[self.table.state.turn], seed=number))
