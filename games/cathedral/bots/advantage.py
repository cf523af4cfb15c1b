"""Who is ahead, for the chart of a finished match."""

from math import tanh

from games.cathedral.board import SIZE
from games.cathedral.bots.endgame import solve
from games.cathedral.bots.evaluation import evaluate, margin
from games.cathedral.bots.search import Search
from games.cathedral.filling import best_filling, is_uncontested
from games.cathedral.position import Position
from games.cathedral.state import State

WORK = 800
CLEAR_LEAD = 8
"""The lead, in squares, that is shown as three quarters of the way to a win."""


def advantage(state: State) -> float:
    """From -1, a win for Dark, to 1, a win for Light. The same state always gives the same."""
    if state.outcome and state.position.over:
        return float((0 in state.outcome.winners) - (1 in state.outcome.winners))
    earlier = sum(margin(game.position) for game in state.games[:-1])
    return tanh((earlier + _lead(state.game.position)) / CLEAR_LEAD)


def _lead(position: Position) -> float:
    if position.opening or position.over:
        return margin(position)
    if is_uncontested(position):
        light, dark = (best_filling(position, seat).squares for seat in (0, 1))
        return margin(position) + light - dark
    sign = -1 if position.turn else 1
    if solved := solve(position, WORK):
        return sign * solved.value
    # The evaluation favours whoever built last, so average it with that after the best reply.
    guess = (evaluate(position) + sign * Search(WORK).best(position, 1).value) / 2
    # In the bots' own games, a fifth of an early lead survives to the end, and most of a late one.
    contested = position.empty ^ position.territory[0] ^ position.territory[1]
    return guess * (0.7 - 0.5 * contested.bit_count() / SIZE**2)
