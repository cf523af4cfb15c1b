"""The network's inputs: for the whole position, for the piece that moves, and for its move.

The weights were fitted to exactly these numbers, so changing one needs a new fit.
"""

from math import copysign, log, log1p, sqrt
from typing import NamedTuple

from games.stratego.board import BETWEEN
from games.stratego.bots.assessment import Assessment
from games.stratego.bots.bitboards import distance_table
from games.stratego.bots.expert.surroundings import Features, Surroundings
from games.stratego.bots.ranks import BOMB, FLAG, MARSHAL, MINER, SCOUT, SPY
from games.stratego.pieces import RANKS
from games.stratego.state import Step

MOBILE_PIECES, ARMY_SIZE = 33, 40
VALUE_UNIT = 300.0
"""About what the bot's strongest piece is worth."""


class Merits(NamedTuple):
    """What the bot's other parts make of a move, in points."""

    plan: float
    placing: float
    defence: float
    search: float


class MoveFeatures:
    def __init__(self, position: Assessment, quiet: int) -> None:
        self._position, self._quiet = position, quiet
        self._steps = distance_table(position.lakes)
        self._surroundings = Surroundings(position)
        self._enemy, self._hidden = position.enemy_counts, position.hidden_counts
        self._around: dict[int, Features] = {}
        """Each piece's surroundings where it stands."""

    def of_position(self) -> Features:
        position, own, enemy = self._position, self._position.own_counts, self._enemy
        unmoved = sum(bool(e.secrets) and not e.moved for e in position.enemy_pieces.values())
        own_top, enemy_top = _strongest(own), _strongest(enemy)
        return {
            "bias": 1,
            "lead": max(-1.0, min(1.0, log(position.lead))),
            "own mobile pieces": sum(own[:BOMB]) / MOBILE_PIECES,
            "enemy mobile pieces": sum(enemy[:BOMB]) / MOBILE_PIECES,
            "quiet moves": min(self._quiet, 100) / 100,
            "enemy marshal": enemy[MARSHAL],
            "hidden enemy marshal": self._hidden[MARSHAL],
            "enemy spy": enemy[SPY],
            "own marshal": own[MARSHAL],
            "own spy": own[SPY],
            "hidden enemies": sum(self._hidden) / ARMY_SIZE,
            "unmoved hidden enemies": unmoved / ARMY_SIZE,
            "own miners": own[MINER] / 5,
            "enemy miners": enemy[MINER] / 5,
            "flag walled": position.walled,
            "has the top rank": (own_top < enemy_top) - (own_top > enemy_top),
            "enemy scouts": enemy[SCOUT] / 8,
        }

    def of_piece(self, source: int) -> Features:
        position, piece = self._position, self._position.own_pieces[source]
        stronger, hidden_stronger = sum(self._enemy[: piece.rank]), sum(self._hidden[: piece.rank])
        past = position.history.pieces.get(source)
        shown = {behaviour for behaviour, _ in past.behaviour} if past and piece.secret else set()
        return {
            RANKS[piece.rank]: 1,
            "hidden": bool(piece.secret),
            "unmoved": not piece.moved,
            "value": piece.value / VALUE_UNIT,
            "unbeatable": not stronger,
            "stronger enemies": stronger / max(1, sum(self._enemy[:BOMB])),
            "stronger hidden enemies": sqrt(hidden_stronger / max(1, sum(self._hidden[:BOMB]))),
            "moved last": position.history.shuttles[position.seat][1] == source,
            "has approached": "approached" in shown,
            "has fled": "fled" in shown,
        } | {f"now: {name}": value for name, value in self._around_now(source).items()}

    def of_move(self, move: Step, merits: Merits, best: Merits) -> Features:
        """`best` holds the merits of the move whose merits have the highest sum."""
        source, target = move
        before, after = self._around_now(source), self._surroundings.of(source, target)
        features = {
            f"change: {name}": after.get(name, 0) - before.get(name, 0) for name in before | after
        }
        features |= {
            "short of the best": _compressed(sum(merits) - sum(best), 5) / 2,
            "search": _compressed(merits.search - best.search, 10) / 2,
            "plan": _compressed(merits.plan, 5) / 2,
            "placing": _compressed(merits.placing, 5),
            "defence": _compressed(merits.defence, 5) / 2,
            "long move": bool(BETWEEN[move]),
        }
        features |= self._of_recent_moves(source, target)
        if target in self._position.enemy_pieces:
            features |= self._of_attack(source, target, after)
        return features

    def _around_now(self, source: int) -> Features:
        if source not in self._around:
            self._around[source] = self._surroundings.of(source, source)
        return self._around[source]

    def _of_recent_moves(self, source: int, target: int) -> Features:
        position, steps = self._position, self._steps
        history, origin = position.history, position.own_pieces[source].origin
        came_from, stopped_on, repeats = history.shuttles[position.seat]
        pursuits = (
            history.pursuits[origin, enemy.origin]
            for square, enemy in self._surroundings.enemies.items()
            if steps[target][square] <= 2
        )
        features = {
            "back again": min(repeats, 3) / 3 * ((source, target) == (stopped_on, came_from)),
            "visits": min(history.visits[origin, target], 4) / 4,
            "fruitless pursuit": min(max(pursuits, default=0), 16) / 16,
        }
        if (last := history.shuttles[1 - position.seat][1]) >= 0:
            features["towards their move"] = 0.7 ** steps[target][last] - 0.7 ** steps[source][last]
        return features

    def _of_attack(self, source: int, target: int, there: Features) -> Features:
        position = self._position
        piece, enemy = position.own_pieces[source], position.enemy_pieces[target]
        attack, stake = enemy.attacked_by(piece), piece.value / VALUE_UNIT
        threats = (there.get(f"{kind} threats beside", 0) for kind in ("known", "moved", "unmoved"))
        return {
            "attack": 1,
            "wins": attack.win,
            "ties": attack.tie,
            "loses": sqrt(attack.loss),
            "hits a bomb": sqrt(enemy.chance(BOMB)),
            "takes the flag": sqrt(enemy.chance(FLAG)),
            "expected gain": _compressed(attack.gain, 20) / 2,
            "target hidden": bool(enemy.secrets),
            "target moved": enemy.moved,
            "target moved last": position.history.shuttles[1 - position.seat][1] == target,
            "value shown": stake * bool(piece.secret),
            "value risked": stake * sqrt(attack.loss),
            "value exposed": stake * sum(threats),
        }


def _strongest(counts: list[int]) -> int:
    return next((rank for rank in range(SPY) if counts[rank]), SPY)


def _compressed(points: float, unit: float) -> float:
    """About `points / unit` while that is small, and its logarithm beyond."""
    return copysign(log1p(abs(points) / unit), points)
