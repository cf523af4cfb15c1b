"""What a move plainly loses beside another: pieces in the captures that follow, or the flag.

The analysis board grades moves by this, and no bot plays by it. Plans count for nothing, so two
quiet moves are equal. Doubts go in favour of the move that is graded: it is charged only for near
certain threats, while the move that it is compared with gets no credit for a gamble.
"""

from collections import Counter
from collections.abc import Iterator
from math import prod
from operator import mul
from typing import Literal, NamedTuple

from games.engine import Json
from games.stratego.board import NEIGHBOURS, RAYS
from games.stratego.bots.assessment import Assessment
from games.stratego.bots.bitboards import bits, distances
from games.stratego.bots.piece_values import rank_values
from games.stratego.bots.ranks import BOMB, FLAG, MINER, RESULTS, SCOUT, SPY, by_number
from games.stratego.bots.weights import STANDARD
from games.stratego.state import Step

FLAG_VALUE = 600.0
NEAR_CERTAIN = 0.8
"""The least chance that an enemy is the stronger piece, for it to count as a threat."""
SAFE_CHANCE = 0.9
"""The least chance of winning a fight, for the attack to count as a safe capture."""
HIDDEN_RISK = 0.5
"""The share of a threat that counts against a piece that the enemy has not seen."""
SECRET_SHARE = 0.25
"""The share of its value that a hidden piece gives up by capturing."""
DISCOVERY = 20.0
"""What it is worth to learn a piece's rank by attacking it."""
CAPTURES = 3
"""How many captures are followed after the move."""
RACE_STEPS = 3
"""An intruder this near to the flag must be covered by a defender."""
RACE_DECAY = 0.7
"""The cost of an uncovered intruder falls by this factor with each step that it has to go."""

Odds = list[tuple[int, float]]


class Piece(NamedTuple):
    ours: bool
    odds: Odds
    seen: bool
    """The other side knows its rank."""
    moved: bool

    @property
    def rank(self) -> int:
        """Of one of our own pieces."""
        return self.odds[0][0]


Board = dict[int, Piece]


class Loss(NamedTuple):
    points: float
    cause: Literal["exposed", "bad_attack", "missed_capture", "open_flag"]
    square: int
    """Of the piece that is exposed, attacked or spared, or of the flag."""


class Exchanges:
    def __init__(self, position: Assessment, view: Json) -> None:
        self._flag, self._lakes = position.flag, position.lakes
        self._scouts_strike = position.options.scout_strike
        self._board = {
            square: Piece(True, [(piece.rank, 1.0)], not piece.secret, piece.moved)
            for square, piece in position.own_pieces.items()
        } | {
            square: Piece(False, piece.odds, not piece.secrets, piece.moved)
            for square, piece in position.enemy_pieces.items()
        }
        self._ours, self._theirs = _piece_values(view, position.seat)

    def loss(self, move: Step, better: Step) -> Loss:
        """How far `move` falls short of `better`, and the largest part of that."""
        gain, (danger, exposed) = self._hoped_gain(move), self._danger(move, wary=False)
        sure_gain, (other_danger, _) = self._sure_gain(better), self._danger(better, wary=True)
        at_flag = exposed == self._flag
        parts = [
            Loss(danger - other_danger, "open_flag" if at_flag else "exposed", exposed),
            Loss(-gain, "bad_attack", move[1]),
            Loss(sure_gain - max(0.0, gain), "missed_capture", better[1]),
        ]
        points = max(0.0, (sure_gain - other_danger) - (gain - danger))
        return max(parts)._replace(points=points)

    def _hoped_gain(self, move: Step) -> float:
        """From the move's own fight. A scout is there to be spent on unseen pieces."""
        piece, enemy = self._board[move[0]], self._board.get(move[1])
        if enemy is None:
            return 0.0
        gain = self._average_gain(piece, enemy)
        if enemy.seen:
            return gain
        return max(0.0, gain) if piece.rank == SCOUT else gain + DISCOVERY

    def _sure_gain(self, move: Step) -> float:
        piece, enemy = self._board[move[0]], self._board.get(move[1])
        if enemy is None or not _is_safe(piece, enemy):
            return min(0.0, self._hoped_gain(move))
        secret = 0.0 if piece.seen else SECRET_SHARE * self._ours[piece.rank]
        return max(0.0, self._average_gain(piece, enemy) - secret)

    def _average_gain(self, piece: Piece, enemy: Piece) -> float:
        gain = 0.0
        for rank, chance in enemy.odds:
            result = RESULTS[piece.rank][rank]
            if result != "defender":
                gain += chance * self._theirs[rank]
            if result != "attacker":
                gain -= chance * self._ours[piece.rank]
        return gain

    def _danger(self, move: Step, wary: bool) -> tuple[float, int]:
        """What the enemy's best reply takes on average, and the square most at risk.

        With `wary`, every threat to the piece that moved counts, however doubtful.
        """
        dangers = []
        for chance, board in _outcomes(self._board, move):
            capture = self._their_capture(board, CAPTURES, move[1] if wary else None)
            cost, square = max(capture, (self._flag_race(board), self._flag))
            dangers.append((chance * cost, square))
        return sum(cost for cost, _ in dangers), max(dangers, default=(0.0, move[1]))[1]

    def _their_capture(self, board: Board, left: int, wary_of: int | None) -> tuple[float, int]:
        """The most that the enemy wins by capturing, less what we take back, and on what square."""
        worst = 0.0, self._flag
        for source, target, odds in self._threats(board) if left else ():
            piece, chance = board[target], _total(odds)
            if target != wary_of:
                # A piece that has neither moved nor been seen may be a bomb, for all they know.
                if chance < NEAR_CERTAIN or not (piece.seen or piece.moved or piece.rank == FLAG):
                    continue
                chance *= 1.0 if piece.seen else HIDDEN_RISK
            cost = self._ours[piece.rank]
            if piece.rank != FLAG:
                after = _moved(board, (source, target), Piece(False, _scaled(odds), True, True))
                cost -= self._our_capture(after, left - 1)
            worst = max(worst, (chance * cost, target))
        return worst

    def _our_capture(self, board: Board, left: int) -> float:
        """The most that we win by a safe capture, less what the enemy takes back."""
        best = 0.0
        for source, piece in board.items() if left else ():
            for target in NEIGHBOURS[source] if piece.ours and piece.rank < BOMB else ():
                enemy = board.get(target)
                if enemy and not enemy.ours and _is_safe(piece, enemy):
                    taken_back = sum(
                        chance * self._their_capture(after, left - 1, None)[0]
                        for chance, after in _outcomes(board, (source, target))
                    )
                    best = max(best, self._average_gain(piece, enemy) - taken_back)
        return best

    def _threats(self, board: Board) -> Iterator[tuple[int, int, Odds]]:
        """Each attack that the enemy could win, with the ranks that would win it."""
        for source, enemy in board.items():
            for ray in () if enemy.ours else RAYS[source]:
                reach = ray if self._scouts_strike else ray[:1]
                target = next((s for s in reach if s in board or self._lakes >> s & 1), ray[0])
                if target in board and board[target].ours:
                    able = range(BOMB) if target == ray[0] else (SCOUT,)
                    odds = [
                        (rank, chance)
                        for rank, chance in enemy.odds
                        if rank in able and RESULTS[rank][board[target].rank] == "attacker"
                    ]
                    if odds:
                        yield source, target, odds

    def _flag_race(self, board: Board) -> float:
        """The cost of an intruder that no defender can stop."""
        worst = 0.0
        for square, enemy in board.items():
            if not enemy.ours and enemy.moved and distances(self._flag, 0)[square] <= RACE_STEPS:
                runs = [(self._free_run(board, square, rank), p) for rank, p in enemy.odds]
                share = sum(chance * RACE_DECAY**steps for steps, chance in runs if steps)
                worst = max(worst, FLAG_VALUE * share)
        return worst

    def _free_run(self, board: Board, intruder: int, rank: int) -> int | None:
        """The steps in which an intruder of this rank takes the flag, if nobody can stop it."""
        own = {square: piece.rank for square, piece in board.items() if piece.ours}
        fixed = self._lakes | bits(square for square in own if own[square] >= BOMB)
        walls = self._lakes | bits(s for s in own if (rank, own[s]) != (MINER, BOMB))
        defenders = [s for s in own if own[s] < BOMB and RESULTS[own[s]][rank] != "defender"]
        runs = []
        for entrance in NEIGHBOURS[self._flag]:
            steps = distances(entrance, walls)[intruder]
            covered = any(distances(entrance, fixed)[post] <= steps for post in defenders)
            if steps < RACE_STEPS and not covered and not walls >> entrance & 1:
                runs.append(steps + 1)
        return min(runs, default=None)


def _piece_values(view: Json, seat: int) -> tuple[list[float], list[float]]:
    """Our pieces' and the enemy's, by rank. They are those of a full army, as people count them."""
    army, sides = by_number(view["army"]), (str(seat), str(1 - seat))
    values, strengths = [], []
    for side, other in (sides, sides[::-1]):
        value = rank_values(army, army)
        if "marshal" in view["captured"][other]:
            value[SPY] -= STANDARD.spy_bonus
        left = by_number(Counter(view["army"]) - Counter(view["captured"][side]))
        values.append(value)
        strengths.append(sum(map(mul, value, left)))
    # Pieces matter less the more one-sided the match is, whichever side leads.
    closeness = (4 * prod(strengths) / sum(strengths) ** 2) ** 2
    ours, theirs = ([closeness * each for each in value[:FLAG]] + [FLAG_VALUE] for value in values)
    return ours, theirs


def _is_safe(piece: Piece, enemy: Piece) -> bool:
    return _total(_ranks_that_give("attacker", piece, enemy)) >= SAFE_CHANCE


def _outcomes(board: Board, move: Step) -> Iterator[tuple[float, Board]]:
    """Each board that a move of ours may lead to, with its chance. Taking the flag leaves none."""
    piece, enemy = board[move[0]], board.get(move[1])
    if enemy is None:
        yield 1.0, _moved(board, move, piece._replace(moved=True))
        return
    if beaten := [each for each in _ranks_that_give("attacker", piece, enemy) if each[0] != FLAG]:
        yield _total(beaten), _moved(board, move, piece._replace(seen=True, moved=True))
    if equal := _ranks_that_give("both", piece, enemy):
        yield _total(equal), _moved(board, move, None)
    if stronger := _ranks_that_give("defender", piece, enemy):
        survivor = enemy._replace(odds=_scaled(stronger), seen=True)
        yield _total(stronger), _moved(board, move, survivor)


def _moved(board: Board, move: Step, survivor: Piece | None) -> Board:
    after = {square: piece for square, piece in board.items() if square not in move}
    return after | {move[1]: survivor} if survivor else after


def _ranks_that_give(result: str, piece: Piece, enemy: Piece) -> Odds:
    return [(rank, chance) for rank, chance in enemy.odds if RESULTS[piece.rank][rank] == result]


def _total(odds: Odds) -> float:
    return sum(chance for _, chance in odds)


def _scaled(odds: Odds) -> Odds:
    total = _total(odds)
    return [(rank, chance / total) for rank, chance in odds]
