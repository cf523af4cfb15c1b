"""Best-first minimax: follows the line that looks best, and evaluates every move at its end."""

from dataclasses import dataclass, field
from heapq import nlargest
from math import log, sqrt

from games.cathedral.bots.evaluation import margin
from games.cathedral.bots.expert.ending import TRY_WORK
from games.cathedral.bots.expert.network import evaluate_all
from games.cathedral.bots.expert.towns import towns_after, towns_of
from games.cathedral.buildings import Piece
from games.cathedral.filling import best_filling, is_uncontested
from games.cathedral.position import Position
from games.engine import Rng

WIDTH = 24
ENOUGH_CANDIDATES = 60
"""Below the root, with this many placements of larger buildings, smaller ones are not looked at."""
EXPLORATION = 0.5
"""In squares: the bonus for a move that has been searched less than the others."""
DOUBT = 1.0
"""In squares: what a move loses in the final choice if it has not been searched."""
NOISE = 0.1
"""The most random error added to a move's value in the final choice, so that games vary."""
BATCH_WORK = 40
SINGLE_WORK = 4
"""What it costs, in evaluations, to start a set of lanes, and to make a move outside them."""


@dataclass(slots=True)
class _Node:
    """A move, and what is known of the position after it."""

    piece: Piece
    value: float
    """For the side that makes the move."""
    visits: int = 0
    finished: bool = False
    """Whether every line that is kept has been followed to the end."""
    position: Position | None = None
    replies: list["_Node"] = field(default_factory=list)


class Tree:
    """One decision's search. `work` is how many positions it may evaluate."""

    def __init__(self, work: float) -> None:
        self.work = work

    def best(self, position: Position, rng: Rng) -> Piece:
        """Each placement is evaluated once, however little work is allowed."""
        moves = self._ranked(position, list(position.placements()))
        visits = 1
        while self.work > 0 and len(moves) > 1 and not all(move.finished for move in moves):
            self._visit(_most_urgent(moves, visits), position)
            visits += 1

        def merit(move: _Node) -> float:
            doubt = 0 if move.finished else DOUBT / sqrt(1 + move.visits)
            return move.value - doubt + NOISE * rng.random()

        return max(moves, key=merit).piece

    def _visit(self, node: _Node, before: Position) -> None:
        """Evaluates the moves of one new position, at or below this node."""
        if node.position:
            self.work -= 1
            self._visit(_most_urgent(node.replies, node.visits), node.position)
        else:
            node.position = after = before.after(node.piece)
            self.work -= SINGLE_WORK
            if after.over or is_uncontested(after):
                node.value, node.finished = self._final_margin(after, before.turn), True
                return
            node.replies = self._ranked(after, _candidates(after))
        best = max(reply.value for reply in node.replies)
        node.value = best if node.position.turn == before.turn else -best
        node.visits += 1
        node.finished = all(reply.finished for reply in node.replies)

    def _ranked(self, position: Position, pieces: list[Piece]) -> list[_Node]:
        towns, doubtful = towns_after(position, pieces)
        values = evaluate_all(towns)
        self.work -= BATCH_WORK + len(pieces)
        if doubtful:
            made = towns_of([position.after(pieces[lane]) for lane in doubtful], position.turn)
            for lane, value in zip(doubtful, evaluate_all(made), strict=True):
                values[lane] = value
            self.work -= BATCH_WORK + SINGLE_WORK * len(doubtful)
        best = nlargest(WIDTH, range(len(pieces)), key=values.__getitem__)
        return [_Node(pieces[lane], values[lane]) for lane in best]

    def _final_margin(self, position: Position, seat: int) -> int:
        light, dark = (best_filling(position, side) for side in (0, 1))
        self.work -= TRY_WORK * (light.tries + dark.tries)
        lead = margin(position) + light.squares - dark.squares
        return -lead if seat else lead


def _most_urgent(moves: list[_Node], visits: int) -> _Node:
    bonus = EXPLORATION * sqrt(log(1 + visits))
    return max(
        (move for move in moves if not move.finished),
        key=lambda move: move.value + bonus / sqrt(1 + move.visits),
    )


def _candidates(position: Position) -> list[Piece]:
    """Large buildings first, and own territory only if there is no room elsewhere."""
    light, dark = position.territory
    unclaimed = position.empty ^ light ^ dark
    found: list[Piece] = []
    size = 0
    for building in reversed(position.playable()):
        if building.size != size and len(found) >= ENOUGH_CANDIDATES:
            break
        size = building.size
        found += building.placements(unclaimed)
    return found or list(position.placements())
