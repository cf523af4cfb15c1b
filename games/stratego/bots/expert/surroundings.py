"""What one of the bot's pieces would have around it on a square, as inputs to the network."""

from collections import defaultdict
from math import sqrt
from typing import NamedTuple

from games.stratego.board import NEIGHBOURS, RAYS, own_row
from games.stratego.bots.assessment import Assessment
from games.stratego.bots.bitboards import BESIDE, bits, distance_table
from games.stratego.bots.ranks import BOMB, FLAG, GENERAL, RESULTS, SCOUT, SPY
from games.stratego.bots.units import EnemyPiece, OwnPiece

Features = dict[str, float]

POINTS = 200.0
"""The value that counts as 1."""
BANDS = {1: "beside", 2: "two away", 3: "near", 4: "near"}
"""By the steps to another piece."""
LIKELY_THREAT = 0.3
_BEATEN_BY = [{k for k in range(BOMB) if RESULTS[rank][k] == "attacker"} for rank in range(BOMB)]
"""By attacker, the mobile ranks that it beats."""


class Matchup(NamedTuple):
    """How an enemy piece compares with one of the bot's ranks."""

    square: int
    piece: EnemyPiece
    kind: str
    """`known`, or else `moved` or `unmoved`."""
    threat: float
    """The chance that it wins by attacking."""
    prey: float
    """The chance that it is a mobile piece, and loses when attacked."""
    prize: float
    """What such a win is worth on average, in units of `POINTS`."""
    equal: float
    """The chance that it has the same rank."""


class Surroundings:
    def __init__(self, position: Assessment) -> None:
        self._position = position
        self._steps = distance_table(position.lakes)
        self._occupied = position.lakes | bits(position.own_pieces) | bits(position.enemy_pieces)
        self._friends = {s: piece for s, piece in position.own_pieces.items() if piece.rank < BOMB}
        self.enemies = {
            square: piece
            for square, piece in position.enemy_pieces.items()
            if piece.secrets or not piece.chance(BOMB)
        }
        """All but the known bombs."""
        self._attackers = {square: self._attackers_of(square) for square in self._friends}
        self._matchups = {
            rank: [_matchup(square, piece, rank) for square, piece in self.enemies.items()]
            for rank in {friend.rank for friend in self._friends.values()}
        }

    def _attackers_of(self, square: int) -> dict[int, float]:
        """By rank, the value of the enemies that could soon take the friend on a square."""
        values: dict[int, float] = defaultdict(float)
        for post, enemy in self.enemies.items():
            steps = self._steps[square][post]
            if steps <= 3 and _kind(enemy) != "unmoved":
                for rank, chance in enemy.odds:
                    if rank < BOMB and self._friends[square].rank in _BEATEN_BY[rank]:
                        values[rank] += 0.7 ** (steps - 1) * chance * enemy.values[rank] / POINTS
        return values

    def of(self, source: int, square: int) -> Features:
        """For the piece on `source`, were it on `square`. An enemy there counts as taken."""
        piece, occupied = self._friends[source], self._occupied ^ 1 << source
        sums: Features = defaultdict(float)
        avenged = self._add_friends(sums, piece, source, square)
        self._add_enemies(sums, piece.rank, square, avenged)
        for ray in RAYS[square]:
            post = next((s for s in ray if occupied >> s & 1), ray[0])
            if post != ray[0] and post in self.enemies:
                sums["scout in line"] += self.enemies[post].chance(SCOUT)
        # The root makes a small chance count for more, and a crowd for less.
        features = {name: sqrt(total) for name, total in sums.items()}
        return features | self._exits(piece.rank, square, occupied) | self._location(square)

    def _add_friends(self, sums: Features, piece: OwnPiece, source: int, square: int) -> set[int]:
        """Returns the ranks that a friend beside the square could take."""
        avenged: set[int] = set()
        for post, friend in self._friends.items():
            band = BANDS.get(self._steps[square][post])
            if not band or post == source:
                continue
            sums[f"friends {band}"] += 0.25
            if friend.secret and _protects(friend.rank, piece.rank):
                sums[f"hidden protectors {band}"] += 1
            if not friend.secret and _protects(piece.rank, friend.rank):
                sums[f"known friends to protect {band}"] += friend.value / POINTS
            for rank, value in self._attackers[post].items():
                if rank in _BEATEN_BY[piece.rank]:
                    sums[f"revenge for friends {band}"] += value
            if band == "beside":
                avenged |= _BEATEN_BY[friend.rank]
        return avenged

    def _add_enemies(self, sums: Features, rank: int, square: int, avenged: set[int]) -> None:
        for post, enemy, kind, threat, prey, prize, equal in self._matchups[rank]:
            steps = self._steps[square][post]
            if not steps:
                continue
            nearness = 0.85**steps
            if kind == "known":
                sums["known prizes anywhere"] += nearness * prize
                sums["known threats anywhere"] += nearness * threat
            elif kind == "moved":
                sums["moved enemies anywhere"] += nearness
            else:
                sums["enemy flag anywhere"] += nearness * enemy.chance(FLAG)
            if band := BANDS.get(steps):
                sums[f"{kind} threats {band}"] += threat
                sums[f"{kind} prey {band}"] += prey
                sums[f"{kind} prizes {band}"] += prize
            if steps <= 2 and kind != "unmoved":
                sums["equals within two"] += equal
                sums["threats that a friend would avenge"] += sum(
                    chance for k, chance in enemy.odds if k in avenged and rank in _BEATEN_BY[k]
                )
                if post % 10 != square % 10 and post // 10 != square // 10:
                    sums["diagonal threats"] += threat
                    sums["diagonal prizes"] += prize

    def _exits(self, rank: int, square: int, occupied: int) -> Features:
        threats = bits(
            each.square
            for each in self._matchups[rank]
            if each.threat > LIKELY_THREAT and each.kind != "unmoved"
        )
        exits = [s for s in NEIGHBOURS[square] if not occupied >> s & 1]
        safe = sum(not BESIDE[s] & threats for s in exits)
        return {"exits": len(exits) / 4, "safe exits": safe / 4, "no safe exit": not safe}

    def _location(self, square: int) -> Features:
        row = own_row(self._position.seat, square)
        return {
            "row": row / 9,
            "in the enemy's rows": row >= 6,
            "in the middle rows": row in (4, 5),
            "at an edge": square % 10 in (0, 9),
            "near own flag": 0.8 ** self._steps[square][self._position.flag],
        }


def _kind(enemy: EnemyPiece) -> str:
    return "known" if not enemy.secrets else "moved" if enemy.moved else "unmoved"


def _protects(guard: int, ward: int) -> bool:
    """Whether one rank beats a rank that beats the other."""
    return guard <= ward - 2 or (guard, ward) == (SPY, GENERAL)


def _matchup(square: int, enemy: EnemyPiece, rank: int) -> Matchup:
    threat = sum(chance for k, chance in enemy.odds if k < BOMB and rank in _BEATEN_BY[k])
    beaten = [(k, chance) for k, chance in enemy.odds if k in _BEATEN_BY[rank]]
    prey = sum(chance for _, chance in beaten)
    prize = sum(chance * enemy.values[k] for k, chance in beaten) / POINTS
    return Matchup(square, enemy, _kind(enemy), threat, prey, prize, enemy.chance(rank))
