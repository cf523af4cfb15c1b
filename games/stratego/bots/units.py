"""Pieces as a bot sees them, and what a fight between two of them should bring."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.stratego.bots.ranks import BOMB, COLONEL, RESULTS

THREAT_INFLATION = 0.6
"""How much likelier than its odds an unlikely threat is: traps are laid on purpose."""
MOST_FEARED = 0.55
"""`officer_fear` raises no threat's chance above this."""


@dataclass(slots=True, eq=False)
class OwnPiece:
    """One of the bot's own pieces."""

    origin: int
    rank: int
    value: float
    secret: float
    """What it would cost to show its rank: 0 once it has been shown."""
    moved: bool
    vital: bool
    """The flag, or a bomb beside it."""

    def after_moving(self) -> "OwnPiece":
        """This piece once it has moved, and so cannot be taken for a bomb."""
        return OwnPiece(self.origin, self.rank, self.value, self.secret, True, False)

    def shown(self) -> "OwnPiece":
        return OwnPiece(self.origin, self.rank, self.value, 0, True, False) if self.secret else self


class AttackRates(NamedTuple):
    """How often an enemy that would win does attack a hidden piece. It always takes a known one."""

    unmoved: float
    moved: float
    by_rank: list[float]
    """Added to `moved`, by the enemy's rank."""
    officer_fear: float


class Threat(NamedTuple):
    chance: float
    """That the enemy would attack, and win."""
    cost: float
    winner: "EnemyPiece"
    """The enemy piece, with its odds narrowed by the fight."""


class Attack(NamedTuple):
    gain: float
    """On average."""
    win: float
    tie: float
    loss: float


@dataclass(slots=True, eq=False)
class EnemyPiece:
    """An enemy piece."""

    origin: int
    odds: list[tuple[int, float]]
    """Its possible ranks, with their chances."""
    values: list[float]
    secrets: list[float] | None
    """What it is worth to learn that it has each rank. None once its rank is known."""
    moved: bool
    rates: AttackRates
    _attacks: dict[tuple[int, float], Attack] = field(default_factory=dict)
    _threats: dict[OwnPiece, Threat] = field(default_factory=dict)

    def chance(self, rank: int) -> float:
        return next((chance for possible, chance in self.odds if possible == rank), 0.0)

    def attacked_by(self, piece: OwnPiece) -> Attack:
        attack = self._attacks.get((piece.rank, piece.secret))
        if attack is None:
            attack = self._attacks[piece.rank, piece.secret] = self._weigh_attack(piece)
        return attack

    def _weigh_attack(self, piece: OwnPiece) -> Attack:
        results, values, secrets = RESULTS[piece.rank], self.values, self.secrets
        win = tie = loss = gain = 0.0
        for rank, chance in self.odds:
            if secrets:
                gain += chance * secrets[rank]
            result = results[rank]
            if result == "attacker":
                win += chance
                gain += chance * values[rank]
            elif result == "both":
                tie += chance
                gain += chance * values[rank]
            else:
                loss += chance
        return Attack(gain - piece.secret - (tie + loss) * piece.value, win, tie, loss)

    def threat_to(self, piece: OwnPiece) -> Threat:
        threat = self._threats.get(piece)
        if threat is None:
            threat = self._threats[piece] = self._weigh_threat(piece)
        return threat

    def _weigh_threat(self, piece: OwnPiece) -> Threat:
        odds = [(r, p) for r, p in self.odds if r < BOMB and RESULTS[r][piece.rank] == "attacker"]
        chance = sum(p for _, p in odds)
        if not chance:
            return Threat(0.0, 0.0, self)
        learnt = sum(p * self.secrets[r] for r, p in odds) / chance if self.secrets else 0.0
        if not piece.secret or piece.vital:
            attack_rate = 1.0
        elif piece.moved:
            by_rank = self.rates.by_rank
            attack_rate = self.rates.moved + sum(p * by_rank[r] for r, p in odds) / chance
        else:
            attack_rate = self.rates.unmoved
        cost = piece.value + piece.secret - learnt / 2
        fear = self.rates.officer_fear if piece.rank <= COLONEL and not piece.secret else 1.0
        chance = max(
            chance * (1 + THREAT_INFLATION * (1 - chance)), min(MOST_FEARED, chance * fear)
        )
        return Threat(chance * attack_rate, cost, self._shown(odds))

    def survivor(self, piece: OwnPiece) -> "EnemyPiece":
        """This piece, once it has survived an attack by `piece`."""
        results = RESULTS[piece.rank]
        return self._shown([(r, p) for r, p in self.odds if results[r] == "defender"])

    def _shown(self, odds: list[tuple[int, float]]) -> "EnemyPiece":
        if not self.secrets:
            return self
        total = sum(chance for _, chance in odds)
        scaled = [(r, p / total) for r, p in odds]
        return EnemyPiece(self.origin, scaled, self.values, None, self.moved, self.rates)
