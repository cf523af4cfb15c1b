"""What a piece gains by where it stands, before there is a fight for the search to see."""

from dataclasses import dataclass

from games.stratego.bots.assessment import Assessment
from games.stratego.bots.bitboards import distance_table
from games.stratego.bots.plans import pursuit_fatigue
from games.stratego.bots.search_board import MAX_HUNT_LOSS, RANGE
from games.stratego.bots.units import EnemyPiece, OwnPiece
from games.stratego.state import Step

DECAY = 0.7
"""An enemy matters less by this factor for each step that it is further off."""


@dataclass(frozen=True)
class Placing:
    first_move_cost: float
    """The cost of showing that a piece is no bomb."""
    follow_up_bonus: float
    """For going on with the piece that moved last, so that one plan is finished before the next."""
    pressure_share: float
    """The share of an attack's gain earned by standing beside the prey. Several hunters earn it."""
    danger_share: float
    """The share of a threat that a known piece pays for standing beside the enemy that makes it."""
    advance_bonuses: tuple[float, ...]
    """By rank, the worth of a step towards the enemy's back row."""

    def scores(self, position: Assessment, moves: list[Step]) -> dict[Step, float]:
        return {
            move: self._attack(position, *move)
            if move[1] in position.enemy_pieces
            else self._step(position, *move)
            for move in moves
        }

    def _attack(self, position: Assessment, source: int, target: int) -> float:
        """A winner stands exposed. The search already counts the enemies right beside it."""
        piece = position.own_pieces[source]
        winner = piece.shown()
        danger = sum(
            _danger(enemy_piece, winner) * DECAY ** (steps - 1)
            for enemy_piece, steps in _movers_near(position, target)
            if steps > 1
        )
        return -self.danger_share * position.enemy_pieces[target].attacked_by(piece).win * danger

    def _step(self, position: Assessment, source: int, target: int) -> float:
        piece = position.own_pieces[source]
        rows = (target // 10 - source // 10) * (-1 if position.seat else 1)
        score = rows * self.advance_bonuses[piece.rank]
        if not piece.moved:
            score -= self.first_move_cost
        came_from, stopped_on, _ = position.history.shuttles[position.seat]
        if source == stopped_on and target != came_from:
            score += self.follow_up_bonus
        return score + self._worth(position, piece, target) - self._worth(position, piece, source)

    def _worth(self, position: Assessment, piece: OwnPiece, square: int) -> float:
        worth = 0.0
        for enemy_piece, steps in _movers_near(position, square):
            attack, nearness = enemy_piece.attacked_by(piece), DECAY ** (steps - 1)
            if attack.gain > 0 and attack.loss < MAX_HUNT_LOSS:
                tries = position.history.pursuits[piece.origin, enemy_piece.origin]
                worth += nearness * self.pressure_share * attack.gain / pursuit_fatigue(tries)
            if not piece.secret:
                worth -= nearness * self.danger_share * _danger(enemy_piece, piece)
        return worth


def _movers_near(position: Assessment, square: int) -> list[tuple[EnemyPiece, int]]:
    """The enemies in range that have moved, with the steps to each."""
    steps = distance_table(position.lakes)[square]
    return [
        (enemy_piece, steps[post])
        for post, enemy_piece in position.enemy_pieces.items()
        if enemy_piece.moved and steps[post] <= RANGE
    ]


def _danger(enemy_piece: EnemyPiece, piece: OwnPiece) -> float:
    threat = enemy_piece.threat_to(piece)
    return threat.chance * threat.cost
