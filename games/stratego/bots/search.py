"""Looks ahead through the fights, threats and escapes that a move allows.

This is alpha-beta over expected gains, with a branch for each way that an uncertain fight can go.
After the first move only hunters and their prey move, and either side may pass, which stands for
all the moves elsewhere.
"""

from math import inf

from games.stratego.bots.front import OWN_FLAG, Front
from games.stratego.bots.history import NO_SHUTTLE
from games.stratego.bots.ranks import BOMB, FLAG
from games.stratego.bots.sandbox import OURS, THEIRS, Sandbox
from games.stratego.bots.terrain import BOARD, bits
from games.stratego.bots.units import Foe, Soldier
from games.stratego.state import Step

DELAY = 0.96
"""What is left of a gain that comes one move later."""
UNLIKELY = 0.12
"""A way for a fight to go that is rarer than this is not followed up."""
LIKELY = 0.6
"""A threat that is rarer than this is followed only to the end of its exchange."""
TRIFLE = 0.5
"""An expected loss that is not worth a look."""
HOPE = 25.0
"""The most that the sequel is expected to add to an attack on a hidden piece."""


class _Spent(Exception):
    """The budget has run out."""


def best_move(front: Front, merits: dict[Step, float], budget: float, depth: int) -> Step:
    """The move with the most merit and gain together.

    The captures in reply are always searched. After that it looks two moves deeper at a time, up
    to `depth`, until it has visited `budget` positions.
    """
    search = _Search(Sandbox(front))
    hot = search.box.hot_spots()
    moves = sorted(merits, key=lambda move: (-merits[move], move))
    # Of the moves that are far from any fighting, the best stands for all.
    aloof = {move for move in moves if not hot & bits(move)}
    aloof -= {next((move for move in moves if move in aloof), None)}
    moves = [move for move in moves if move not in aloof]
    for horizon in range(0, depth + 1, 2):
        leaders, best = [], -inf
        try:
            for move in moves:
                score = merits[move] + search.after(move, horizon, best - merits[move])
                if score > best + 1e-9:
                    leaders.append(move)
                    best = score
        except _Spent:
            return leaders[-1] if leaders else moves[0]
        moves = list(dict.fromkeys([*reversed(leaders), *moves]))
        if len(moves) == 1 or not any(search.box.hunts):
            break
        search.budget = budget
    return moves[0]


class _Search:
    """Gains are the bot's, and are multiplied by `weight`.

    `depth` is the moves left. At 0 there are only captures, and below it only those on `fought`,
    the square of the last fight as a bit. `idle` says that the other side has just passed.
    """

    def __init__(self, box: Sandbox) -> None:
        self.box = box
        self.budget = inf
        self._visited = 0

    def after(self, move: Step, depth: int, alpha: float) -> float:
        if move[1] in self.box.foes:
            return self._attack(*move, depth, alpha, inf, 1.0)
        soldier = self.box.soldiers[move[0]]
        if not soldier.moved:
            self.box.soldiers[move[0]] = soldier.afoot()
        last = self.box.step(OURS, *move)
        gain = self._theirs(depth, alpha, inf, DELAY)
        self.box.step_back(OURS, *move, last)
        self.box.soldiers[move[0]] = soldier
        return gain

    def _visit(self) -> None:
        self._visited += 1
        if self._visited > self.budget:
            raise _Spent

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
        box, later = self.box, weight * DELAY
        best = 0.0 if depth <= 0 or idle else -inf
        for source, target in box.contacts(OURS, BOARD if depth >= 0 else fought):
            if best >= beta:
                return best
            soldier, foe = box.soldiers[source], box.foes[target]
            if soldier.rank < BOMB and (foe.moved or not foe.secrets):
                attack = foe.attacked_by(soldier)
                if (attack.gain > 0 and attack.loss < 0.5) or attack.tie == 1:
                    gain = self._attack(source, target, depth - 1, max(alpha, best), beta, weight)
                    best = max(best, gain)
        if depth <= 0 or best >= beta:
            return best
        if not idle:
            last, box.shuttles[OURS] = box.shuttles[OURS], NO_SHUTTLE
            best = max(best, self._theirs(depth - 1, max(alpha, best), beta, later, idle=True))
            box.shuttles[OURS] = last
        for source, target in box.manoeuvres(OURS, depth) if best < beta else ():
            last = box.step(OURS, source, target)
            best = max(best, self._theirs(depth - 1, max(alpha, best), beta, later))
            box.step_back(OURS, source, target, last)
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
        box = self.box
        best, doubtful, at_risk = inf, [], 0.0
        for source, target in box.contacts(THEIRS, BOARD if depth >= 0 else fought):
            soldier = box.soldiers[target]
            chance, cost, _ = box.foes[source].threat_to(soldier)
            if chance > 0.99:
                gain = self._suffer(source, target, depth - 1, alpha, min(beta, best), weight)
                best = min(best, gain)
                if best <= alpha:
                    return best
            elif chance * cost > TRIFLE and (
                chance > LIKELY or weight == DELAY or fought >> target & 1 or soldier.vital
            ):
                doubtful.append((chance, source, target))
                at_risk = max(at_risk, cost)
        best = self._their_manoeuvre(depth, alpha, beta + at_risk, weight * DELAY, best, idle)
        otherwise = best
        for chance, source, target in doubtful:
            if best <= alpha:
                break
            if chance < LIKELY:
                change = self._suffer(source, target, -1, -inf, inf, weight)
            else:
                change = self._suffer(source, target, depth - 1, -inf, inf, weight) - otherwise
            best = min(best, otherwise + chance * change)
        return best

    def _their_manoeuvre(
        self, depth: int, alpha: float, beta: float, weight: float, best: float, idle: bool
    ) -> float:
        """The least of `best` and what the enemy's quiet moves leave."""
        box = self.box
        if depth <= 0 or idle:
            best = min(best, 0.0)
        else:
            last, box.shuttles[THEIRS] = box.shuttles[THEIRS], NO_SHUTTLE
            best = min(best, self._ours(depth - 1, alpha, min(beta, best), weight, idle=True))
            box.shuttles[THEIRS] = last
        for source, target in box.manoeuvres(THEIRS, depth) if depth > 0 and best > alpha else ():
            last = box.step(THEIRS, source, target)
            best = min(best, self._ours(depth - 1, alpha, min(beta, best), weight))
            box.step_back(THEIRS, source, target, last)
            if best <= alpha:
                break
        return best

    def _attack(
        self, source: int, target: int, depth: int, alpha: float, beta: float, weight: float
    ) -> float:
        soldier, foe = self.box.soldiers[source], self.box.foes[target]
        attack = foe.attacked_by(soldier)
        gain = weight * attack.gain
        if foe.odds[0][0] == FLAG:
            return weight * OWN_FLAG
        if foe.secrets and gain + HOPE < alpha:
            return gain
        fates: list[tuple[float, Soldier | Foe | None]] = []
        if attack.win > UNLIKELY:
            fates.append((attack.win, soldier.shown()))
        if attack.tie > UNLIKELY:
            fates.append((attack.tie, None))
        if attack.loss > UNLIKELY:
            fates.append((attack.loss, foe.survivor(soldier)))
        window = (alpha - gain, beta - gain) if len(fates) == 1 else (-inf, inf)
        sequel = 0.0
        for chance, winner in fates:
            saved = self.box.fight(OURS, source, target, winner)
            sequel += chance * self._theirs(depth, *window, weight * DELAY, 1 << target)
            self.box.restore(saved)
        return gain + sequel / sum(chance for chance, _ in fates)

    def _suffer(
        self, source: int, target: int, depth: int, alpha: float, beta: float, weight: float
    ) -> float:
        """The enemy attacks, and wins."""
        soldier = self.box.soldiers[target]
        threat = self.box.foes[source].threat_to(soldier)
        cost = weight * threat.cost
        if soldier.rank == FLAG:
            return -cost
        if soldier.vital:
            depth = max(depth, 1)  # Far enough to see whether the flag falls next.
        saved = self.box.fight(THEIRS, source, target, threat.winner)
        sequel = self._ours(depth, alpha + cost, beta + cost, weight * DELAY, 1 << target)
        self.box.restore(saved)
        return sequel - cost
