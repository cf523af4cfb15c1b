"""Pieces as a bot sees them, and what a fight between two of them should bring."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.stratego.bots.ranks import BOMB, RESULTS

DARING_KNOWN, DARING_MOVED, DARING_UNMOVED = 1.0, 0.85, 0.4
"""How often an enemy that would win dares attack a piece, by what it knows of the piece."""
WARINESS = 0.6
"""How much likelier than its odds an unlikely threat is: traps are laid on purpose."""


@dataclass(slots=True, eq=False)
class Soldier:
    """One of the bot's own pieces."""

    origin: int
    rank: int
    worth: float
    secret: float
    """What it would cost to show its rank: 0 once it has been shown."""
    moved: bool
    vital: bool
    """The flag, or a bomb beside it."""

    def afoot(self) -> "Soldier":
        """This piece once it has moved, and so cannot be taken for a bomb."""
        return Soldier(self.origin, self.rank, self.worth, self.secret, True, False)

    def shown(self) -> "Soldier":
        return Soldier(self.origin, self.rank, self.worth, 0, True, False) if self.secret else self


class Threat(NamedTuple):
    chance: float
    """That the foe would attack, and win."""
    cost: float
    winner: "Foe"
    """The foe, with what the fight would tell of it."""


class Attack(NamedTuple):
    gain: float
    """On average."""
    win: float
    tie: float
    loss: float


@dataclass(slots=True, eq=False)
class Foe:
    """An enemy piece."""

    origin: int
    odds: list[tuple[int, float]]
    """Its possible ranks, with their chances."""
    worths: list[float]
    secrets: list[float] | None
    """What it is worth to learn that it has each rank. None once its rank is known."""
    moved: bool
    _attacks: dict[tuple[int, float], Attack] = field(default_factory=dict)
    _threats: dict[Soldier, Threat] = field(default_factory=dict)

    def chance(self, rank: int) -> float:
        return next((chance for possible, chance in self.odds if possible == rank), 0.0)

    def attacked_by(self, soldier: Soldier) -> Attack:
        attack = self._attacks.get((soldier.rank, soldier.secret))
        if attack is None:
            attack = self._attacks[soldier.rank, soldier.secret] = self._weigh_attack(soldier)
        return attack

    def _weigh_attack(self, soldier: Soldier) -> Attack:
        results, worths, secrets = RESULTS[soldier.rank], self.worths, self.secrets
        win = tie = loss = gain = 0.0
        for rank, chance in self.odds:
            if secrets:
                gain += chance * secrets[rank]
            result = results[rank]
            if result == "attacker":
                win += chance
                gain += chance * worths[rank]
            elif result == "both":
                tie += chance
                gain += chance * worths[rank]
            else:
                loss += chance
        return Attack(gain - soldier.secret - (tie + loss) * soldier.worth, win, tie, loss)

    def threat_to(self, soldier: Soldier) -> Threat:
        threat = self._threats.get(soldier)
        if threat is None:
            threat = self._threats[soldier] = self._weigh_threat(soldier)
        return threat

    def _weigh_threat(self, soldier: Soldier) -> Threat:
        odds = [(r, p) for r, p in self.odds if r < BOMB and RESULTS[r][soldier.rank] == "attacker"]
        chance = sum(p for _, p in odds)
        if not chance:
            return Threat(0.0, 0.0, self)
        learnt = sum(p * self.secrets[r] for r, p in odds) / chance if self.secrets else 0.0
        daring = (
            DARING_KNOWN
            if not soldier.secret or soldier.vital
            else DARING_MOVED
            if soldier.moved
            else DARING_UNMOVED
        )
        cost = soldier.worth + soldier.secret - learnt / 2
        chance *= 1 + WARINESS * (1 - chance)
        return Threat(chance * daring, cost, self._shown(odds))

    def survivor(self, soldier: Soldier) -> "Foe":
        """This piece, once it has beaten off a soldier."""
        results = RESULTS[soldier.rank]
        return self._shown([(r, p) for r, p in self.odds if results[r] == "defender"])

    def _shown(self, odds: list[tuple[int, float]]) -> "Foe":
        if not self.secrets:
            return self
        total = sum(chance for _, chance in odds)
        return Foe(self.origin, [(r, p / total) for r, p in odds], self.worths, None, self.moved)
