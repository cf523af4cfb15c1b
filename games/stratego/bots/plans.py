"""Where pieces should head, further off than the search can see."""

from collections import defaultdict, deque
from collections.abc import Iterator

from games.stratego.bots.front import Front
from games.stratego.bots.ranks import BOMB
from games.stratego.bots.terrain import BESIDE, BOARD, beside, bits, squares_in
from games.stratego.bots.units import Foe, Soldier
from games.stratego.state import Step

SHARE = 0.25
"""How much of a prize a step towards it earns, before the distance is counted."""
FADE = 0.88
"""A prize's pull falls by this factor with each step to it."""
FAINTEST = 0.2
DETOUR = 3
"""The steps lost in waiting for a friend to move aside."""
CATCH = 0.6
"""The chance of catching a piece that can be seen to move."""
PATIENCE = 8
"""The fruitless moves in pursuit that halve that chance."""
RETREAD = 0.4
"""The cost of stepping on to a square, for each time that the piece has done so to no end."""


def urge(front: Front, quiet: int) -> float:
    """What any fight is worth, after so many moves without one. The side ahead is the keener."""
    late = quiet * 200 / min(200, front.options.quiet_limit or 200)
    return (4 + late / 6 + late * late / 250) * (1.0 if front.lead > 0.9 else 0.4)


def plan(front: Front, moves: list[Step], quiet: int) -> dict[Step, float]:
    """What each move is worth for the attack that it makes or prepares."""
    planner = _Planner(front, moves, urge(front, quiet))
    kinds: dict[tuple[int, float], list[int]] = defaultdict(list)
    for square, soldier in front.soldiers.items():
        if soldier.rank < BOMB:
            kinds[soldier.rank, soldier.secret].append(square)
    for squares in kinds.values():
        planner.direct(squares)
    return {move: planner.merit(move) for move in moves}


class _Planner:
    def __init__(self, front: Front, moves: list[Step], urge: float) -> None:
        self.front = front
        self.urge = urge
        self.pulls = dict.fromkeys(moves, 0.0)
        self.friends = bits(s for s, soldier in front.soldiers.items() if soldier.rank < BOMB)
        self.empty = BOARD & ~(front.lakes | bits(front.soldiers) | bits(front.foes))
        exposed = beside(self.empty | self.friends)
        self.exposed = [(s, foe) for s, foe in front.foes.items() if exposed >> s & 1]

    def merit(self, move: Step) -> float:
        soldier, foe = self.front.soldiers[move[0]], self.front.foes.get(move[1])
        if foe:
            gain = foe.attacked_by(soldier).gain
            urge = self._urge(soldier, foe)
            return urge + SHARE * max(0.0, gain + urge)
        retreads = self.front.history.visits[soldier.origin, move[1]]
        return SHARE * self.pulls[move] - RETREAD * retreads

    def direct(self, squares: list[int]) -> None:
        """Pull pieces that are alike, each towards the best prize that it can walk to."""
        soldier = self.front.soldiers[squares[0]]
        origins = [self.front.soldiers[square].origin for square in squares]
        pursuits = self.front.history.pursuits
        prizes, perils = [], 0
        for square, foe in self.exposed:
            attack = foe.attacked_by(soldier)
            prize = attack.gain + self._urge(soldier, foe)
            if foe.moved and prize > 0:
                tries = sum(pursuits.get((origin, foe.origin), 0) for origin in origins) / PATIENCE
                prize *= CATCH / (1 + tries * tries * tries)
            if prize > FAINTEST:
                prizes.append((prize, square))
            elif foe.moved and attack.loss > 0.5:
                perils |= BESIDE[square]
        seekers = bits(squares)
        ways: dict[int, int] = {}
        walkable = (self.empty | self.friends) & ~perils | seekers
        for square, way, pull in self._flood(sorted(prizes), walkable, seekers):
            ways[square] = way
            if seekers >> square & 1:
                self._advance(square, ways, pull)

    def _urge(self, soldier: Soldier, foe: Foe) -> float:
        return self.urge if foe.secrets or not foe.attacked_by(soldier).loss else 0.0

    def _flood(
        self, prizes: list[tuple[float, int]], walkable: int, seekers: int
    ) -> Iterator[tuple[int, int, float]]:
        """Each friend that the prizes' pull reaches, the squares it came from, and its force."""
        pull = prizes[-1][0] if prizes else 0.0
        edge = 0
        held_up = deque([0] * DETOUR)
        while pull > FAINTEST and seekers & walkable:
            while prizes and prizes[-1][0] >= pull:
                edge |= 1 << prizes.pop()[1]
            ring = beside(edge) & walkable
            walkable ^= ring
            friends = ring & self.friends
            if friends:
                for square in squares_in(friends):
                    yield square, edge & BESIDE[square], pull
            held_up.append(friends)
            edge = ring ^ friends | held_up.popleft()
            pull *= FADE

    def _advance(self, square: int, ways: dict[int, int], pull: float) -> None:
        """Step along the way, or have the first friend in it that can move make room."""
        if ways[square] & ~self.friends:
            self._pull(square, ways[square], pull)
            return
        while blockers := ways[square] & self.friends:
            square = blockers.bit_length() - 1
            if room := BESIDE[square] & self.empty:
                self._pull(square, room & ~ways[square] or room, pull)
                return

    def _pull(self, source: int, targets: int, pull: float) -> None:
        for target in squares_in(targets):
            if self.pulls.get((source, target), pull) < pull:
                self.pulls[source, target] = pull
