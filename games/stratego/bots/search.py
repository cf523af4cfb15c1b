"""Looks ahead through the fights, threats and escapes that a move allows.

This is alpha-beta over expected gains, with a branch for each way that an uncertain fight can go.
After the first move only hunters and their prey move, and either side may pass, which stands for
all the moves elsewhere.
"""

from contextlib import suppress
from functools import partial
from math import inf

from games.engine.analyst import best_first
from games.stratego.bots.assessment import OWN_FLAG, Assessment
from games.stratego.bots.bitboards import BOARD, bits
from games.stratego.bots.history import NO_SHUTTLE
from games.stratego.bots.ranks import BOMB, FLAG
from games.stratego.bots.search_board import OURS, THEIRS, SearchBoard
from games.stratego.bots.units import EnemyPiece, OwnPiece
from games.stratego.state import Step

UNLIKELY = 0.12
"""A way for a fight to go that is rarer than this is not followed up."""
LIKELY = 0.6
"""A threat that is rarer than this is followed only to the end of its exchange."""
NEGLIGIBLE_LOSS = 0.5
"""An expected loss that is not worth a look."""
FUTILITY_MARGIN = 25.0
"""The most that later moves are expected to add to an attack on a hidden piece."""


class _OutOfBudget(Exception):
    """The budget has run out."""


def best_move(position: Assessment, scores: dict[Step, float], budget: float, depth: int) -> Step:
    """The move whose entry in `scores` plus its searched gain is highest.

    The captures in reply are always searched. After that it looks two moves deeper at a time, up
    to `depth`, until it has visited `budget` positions.
    """
    search = _Search(position)
    moves = _candidates(search.board, scores, most_distant=1)
    for horizon in range(0, depth + 1, 2):
        leaders, best = [], -inf
        try:
            for move in moves:
                score = scores[move] + search.after(move, horizon, best - scores[move])
                if score > best + 1e-9:
                    leaders.append(move)
                    best = score
        except _OutOfBudget:
            return leaders[-1] if leaders else moves[0]
        moves = list(dict.fromkeys([*reversed(leaders), *moves]))
        if len(moves) == 1 or not any(search.board.hunts):
            break
        search.budget = budget
    return moves[0]


def playable_moves(
    position: Assessment, scores: dict[Step, float], budget: float, depth: int, margin: float
) -> dict[Step, float]:
    """The searched gain of each move whose score and gain come within `margin` of the best.

    The gains are from the last depth that it finished. Moves far from any fight share a search.
    """
    search = _Search(position)
    moves, relevant = _candidates(search.board, scores, 1), search.board.relevant_squares()
    distant = next((move for move in moves if not relevant & bits(move)), moves[0])
    with suppress(_OutOfBudget):
        for horizon in range(0, depth + 1, 2):
            found, best = {}, -inf
            for move in moves:
                found[move] = search.after(move, horizon, best - margin - scores[move])
                best = max(best, scores[move] + found[move])
            gains = {move: found.get(move, found[distant]) for move in scores}
            floor = best - margin + 1e-6
            if len(moves) == 1 or not any(search.board.hunts):
                break
            moves.sort(key=lambda move: -scores[move] - gains[move])
            search.budget = budget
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
    search = _Search(position)
    moves = _candidates(search.board, scores, most_distant=most)

    def value_of(horizon: int, move: Step, floor: float) -> float:
        return scores[move] + search.after(move, horizon, floor - scores[move])

    with suppress(_OutOfBudget):
        for horizon in range(0, depth + 1, 2):
            ranked, finished = best_first(moves, partial(value_of, horizon), most), horizon
            moves = [move for move, _ in ranked]
            if not any(search.board.hunts):
                break
            search.budget = budget
    best = ranked[:most]
    if asked is None or asked in dict(best):
        return best, dict(best)[asked] if asked else None
    search = _Search(position)  # One that was cut short leaves its board mid-move.
    return best, value_of(finished, asked, -inf)


def _candidates(board: SearchBoard, scores: dict[Step, float], most_distant: int) -> list[Step]:
    """The moves by their scores. Of those far from any fighting, only the best are searched."""
    relevant = board.relevant_squares()
    moves = sorted(scores, key=lambda move: (-scores[move], move))
    dropped = set([move for move in moves if not relevant & bits(move)][most_distant:])
    return [move for move in moves if move not in dropped]


class _Search:
    """Gains are the bot's, and are multiplied by `weight`.

    `depth` is the moves left. At 0 there are only captures, and below it only those on `fought`,
    the square of the last fight as a bit. `idle` says that the other side has just passed.
    """

    def __init__(self, position: Assessment) -> None:
        self.board = SearchBoard(position)
        self.discount = position.weights.discount
        self.budget = inf
        self._visited = 0

    def after(self, move: Step, depth: int, alpha: float) -> float:
        if move[1] in self.board.enemy_pieces:
            return self._attack(*move, depth, alpha, inf, 1.0)
        piece = self.board.own_pieces[move[0]]
        if not piece.moved:
            self.board.own_pieces[move[0]] = piece.after_moving()
        last = self.board.step(OURS, *move)
        gain = self._theirs(depth, alpha, inf, self.discount)
        self.board.step_back(OURS, *move, last)
        self.board.own_pieces[move[0]] = piece
        return gain

    def _visit(self) -> None:
        self._visited += 1
        if self._visited > self.budget:
            raise _OutOfBudget

    def _ours(
        self,
        depth: int,
        alpha: float,
        beta: float,
        weight: float,
        fought: int = 0,
        idle: bool = False,
    ) -> float:
        self._visit()
        board, later = self.board, weight * self.discount
        best = 0.0 if depth <= 0 or idle else -inf
        for source, target in board.contacts(OURS, BOARD if depth >= 0 else fought):
            if best >= beta:
                return best
            piece, enemy_piece = board.own_pieces[source], board.enemy_pieces[target]
            if piece.rank < BOMB and (enemy_piece.moved or not enemy_piece.secrets):
                attack = enemy_piece.attacked_by(piece)
                if (attack.gain > 0 and attack.loss < 0.5) or attack.tie == 1:
                    gain = self._attack(source, target, depth - 1, max(alpha, best), beta, weight)
                    best = max(best, gain)
        if depth <= 0 or best >= beta:
            return best
        if not idle:
            last, board.shuttles[OURS] = board.shuttles[OURS], NO_SHUTTLE
            best = max(best, self._theirs(depth - 1, max(alpha, best), beta, later, idle=True))
            board.shuttles[OURS] = last
        for source, target in board.manoeuvres(OURS, depth) if best < beta else ():
            last = board.step(OURS, source, target)
            best = max(best, self._theirs(depth - 1, max(alpha, best), beta, later))
            board.step_back(OURS, source, target, last)
            if best >= beta:
                break
        return best

    def _theirs(
        self,
        depth: int,
        alpha: float,
        beta: float,
        weight: float,
        fought: int = 0,
        idle: bool = False,
    ) -> float:
        self._visit()
        board = self.board
        best, doubtful, at_risk = inf, [], 0.0
        for source, target in board.contacts(THEIRS, BOARD if depth >= 0 else fought):
            piece = board.own_pieces[target]
            chance, cost, _ = board.enemy_pieces[source].threat_to(piece)
            if chance > 0.99:
                gain = self._enemy_attack(source, target, depth - 1, alpha, min(beta, best), weight)
                best = min(best, gain)
                if best <= alpha:
                    return best
            elif chance * cost > NEGLIGIBLE_LOSS and (
                chance > LIKELY or weight == self.discount or fought >> target & 1 or piece.vital
            ):
                doubtful.append((chance, source, target))
                at_risk = max(at_risk, cost)
        best = self._their_manoeuvre(
            depth, alpha, beta + at_risk, weight * self.discount, best, idle
        )
        otherwise = best
        for chance, source, target in doubtful:
            if best <= alpha:
                break
            if chance < LIKELY:
                change = self._enemy_attack(source, target, -1, -inf, inf, weight)
            else:
                change = (
                    self._enemy_attack(source, target, depth - 1, -inf, inf, weight) - otherwise
                )
            best = min(best, otherwise + chance * change)
        return best

    def _their_manoeuvre(
        self, depth: int, alpha: float, beta: float, weight: float, best: float, idle: bool
    ) -> float:
        """The least of `best` and what the enemy's quiet moves leave."""
        board = self.board
        if depth <= 0 or idle:
            best = min(best, 0.0)
        else:
            last, board.shuttles[THEIRS] = board.shuttles[THEIRS], NO_SHUTTLE
            best = min(best, self._ours(depth - 1, alpha, min(beta, best), weight, idle=True))
            board.shuttles[THEIRS] = last
        for source, target in board.manoeuvres(THEIRS, depth) if depth > 0 and best > alpha else ():
            last = board.step(THEIRS, source, target)
            best = min(best, self._ours(depth - 1, alpha, min(beta, best), weight))
            board.step_back(THEIRS, source, target, last)
            if best <= alpha:
                break
        return best

    def _attack(
        self, source: int, target: int, depth: int, alpha: float, beta: float, weight: float
    ) -> float:
        piece, enemy_piece = self.board.own_pieces[source], self.board.enemy_pieces[target]
        attack = enemy_piece.attacked_by(piece)
        gain = weight * attack.gain
        if enemy_piece.odds[0][0] == FLAG:
            return weight * OWN_FLAG
        if enemy_piece.secrets and gain + FUTILITY_MARGIN < alpha:
            return gain
        outcomes: list[tuple[float, OwnPiece | EnemyPiece | None]] = []
        if attack.win > UNLIKELY:
            outcomes.append((attack.win, piece.shown()))
        if attack.tie > UNLIKELY:
            outcomes.append((attack.tie, None))
        if attack.loss > UNLIKELY:
            outcomes.append((attack.loss, enemy_piece.survivor(piece)))
        window = (alpha - gain, beta - gain) if len(outcomes) == 1 else (-inf, inf)
        follow_up = 0.0
        for chance, winner in outcomes:
            saved = self.board.fight(OURS, source, target, winner)
            follow_up += chance * self._theirs(depth, *window, weight * self.discount, 1 << target)
            self.board.restore(saved)
        return gain + follow_up / sum(chance for chance, _ in outcomes)

    def _enemy_attack(
        self, source: int, target: int, depth: int, alpha: float, beta: float, weight: float
    ) -> float:
        """The enemy attacks, and wins."""
        piece = self.board.own_pieces[target]
        threat = self.board.enemy_pieces[source].threat_to(piece)
        cost = weight * threat.cost
        if piece.rank == FLAG:
            return -cost
        if piece.vital:
            depth = max(depth, 1)  # Far enough to see whether the flag falls next.
        saved = self.board.fight(THEIRS, source, target, threat.winner)
        follow_up = self._ours(
            depth, alpha + cost, beta + cost, weight * self.discount, 1 << target
        )
        self.board.restore(saved)
        return follow_up - cost
