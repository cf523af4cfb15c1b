"""Looks ahead through the fights, threats and escapes that a move allows.

This is alpha-beta over expected gains, with a branch for each way that an uncertain fight can go.
After the first move only hunters and their prey move, and either side may pass, which stands for
all the moves elsewhere.
"""

from collections.abc import Iterator
from math import inf

from games.stratego.bots.assessment import OWN_FLAG, Assessment
from games.stratego.bots.bitboards import BOARD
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


class OutOfBudget(Exception):
    """The budget has run out."""


class Search:
    """Gains are the bot's, and are multiplied by `weight`.

    `depth` is the moves left. At 0 there are only captures, and below it only those on `fought`,
    the square of the last fight as a bit. `idle` says that the other side has just passed.
    """

    def __init__(self, position: Assessment) -> None:
        self.board = SearchBoard(position)
        self.discount = position.weights.discount
        self._budget = inf
        self._visited = 0

    def horizons(self, depth: int, budget: float) -> Iterator[int]:
        """The depths to search in turn: two moves more each time, while any piece hunts another.

        The first has only the captures in reply, and is always finished. At a later one, `after`
        raises `OutOfBudget` once `budget` positions have been visited.
        """
        for horizon in range(0, depth + 1, 2):
            yield horizon
            if not any(self.board.hunts):
                return
            self._budget = budget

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
        if self._visited > self._budget:
            raise OutOfBudget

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
