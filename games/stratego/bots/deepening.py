"""Compares the moves of a position, searching them deeper and deeper until the budget runs out."""

from contextlib import suppress
from functools import partial
from math import inf

from games.engine.analyst import best_first
from games.stratego.bots.assessment import Assessment
from games.stratego.bots.bitboards import bits
from games.stratego.bots.search import OutOfBudget, Search
from games.stratego.bots.search_board import SearchBoard
from games.stratego.state import Step


def best_move(position: Assessment, scores: dict[Step, float], budget: float, depth: int) -> Step:
    """The move whose entry in `scores` plus its searched gain is highest."""
    search = Search(position)
    moves = _candidates(search.board, scores, most_distant=1)
    for horizon in search.horizons(depth, budget):
        leaders, best = [], -inf
        try:
            for move in moves:
                score = scores[move] + search.after(move, horizon, best - scores[move])
                if score > best + 1e-9:
                    leaders.append(move)
                    best = score
        except OutOfBudget:
            return leaders[-1] if leaders else moves[0]
        moves = list(dict.fromkeys([*reversed(leaders), *moves]))
        if len(moves) == 1:
            break
    return moves[0]


def playable_moves(
    position: Assessment, scores: dict[Step, float], budget: float, depth: int, margin: float
) -> dict[Step, float]:
    """The searched gain of each move whose score and gain come within `margin` of the best.

    The gains are from the last depth that it finished. Moves far from any fight share a search.
    """
    search = Search(position)
    moves, relevant = _candidates(search.board, scores, 1), search.board.relevant_squares()
    distant = next((move for move in moves if not relevant & bits(move)), moves[0])
    with suppress(OutOfBudget):
        for horizon in search.horizons(depth, budget):
            found, best = {}, -inf
            for move in moves:
                found[move] = search.after(move, horizon, best - margin - scores[move])
                best = max(best, scores[move] + found[move])
            gains = {move: found.get(move, found[distant]) for move in scores}
            floor = best - margin + 1e-6
            if len(moves) == 1:
                break
            moves.sort(key=lambda move: -scores[move] - gains[move])
    return {move: gain for move, gain in gains.items() if scores[move] + gain > floor}


def ranked_moves(
    position: Assessment,
    scores: dict[Step, float],
    budget: float,
    depth: int,
    most: int,
    asked: Step | None,
) -> tuple[list[tuple[Step, float]], float | None]:
    """The `most` best moves with their values, and the value of `asked`.

    It searches as `best_move` does, but takes every value from the last depth that it finished.
    """
    search = Search(position)
    moves = _candidates(search.board, scores, most_distant=most)

    def value_of(horizon: int, move: Step, floor: float) -> float:
        return scores[move] + search.after(move, horizon, floor - scores[move])

    with suppress(OutOfBudget):
        for horizon in search.horizons(depth, budget):
            ranked, finished = best_first(moves, partial(value_of, horizon), most), horizon
            moves = [move for move, _ in ranked]
    best = ranked[:most]
    if asked is None or asked in dict(best):
        return best, dict(best)[asked] if asked else None
    search = Search(position)  # One that was cut short leaves its board mid-move.
    return best, value_of(finished, asked, -inf)


def _candidates(board: SearchBoard, scores: dict[Step, float], most_distant: int) -> list[Step]:
    """The moves by their scores. Of those far from any fighting, only the best are searched."""
    relevant = board.relevant_squares()
    moves = sorted(scores, key=lambda move: (-scores[move], move))
    dropped = set([move for move in moves if not relevant & bits(move)][most_distant:])
    return [move for move in moves if move not in dropped]
