"""Where pieces should head, further off than the search can see."""

from collections import defaultdict, deque
from collections.abc import Iterator

from games.stratego.bots.assessment import Assessment
from games.stratego.bots.bitboards import BESIDE, BOARD, beside, bits, squares_in
from games.stratego.bots.ranks import BOMB
from games.stratego.bots.units import EnemyPiece, OwnPiece
from games.stratego.state import Step

DECAY = 0.88
"""A prize is an attack's expected gain. Its pull on a piece falls by this factor each step."""
MIN_PULL = 0.2
DETOUR = 3
"""The steps lost in waiting for a friend to move aside."""
PURSUIT_HALF_LIFE = 8
"""The fruitless moves in pursuit that halve the chance of a catch."""


def fight_bonus(position: Assessment, quiet: int) -> float:
    """What any fight is worth, after so many moves without one. It is less for a side behind."""
    late = quiet * 200 / min(200, position.options.quiet_limit or 200)
    return (4 + late / 6 + late * late / 250) * (1.0 if position.lead > 0.9 else 0.4)


def pursuit_fatigue(tries: int) -> float:
    """What the chance of a catch is divided by, after so many fruitless moves in pursuit."""
    lives = tries / PURSUIT_HALF_LIFE
    return 1 + lives * lives * lives


def plan(position: Assessment, moves: list[Step], quiet: int) -> dict[Step, float]:
    """What each move is worth for the attack that it makes or prepares."""
    planner = _Planner(position, moves, fight_bonus(position, quiet))
    kinds: dict[tuple[int, float], list[int]] = defaultdict(list)
    for square, piece in position.own_pieces.items():
        if piece.rank < BOMB:
            kinds[piece.rank, piece.secret].append(square)
    for squares in kinds.values():
        planner.direct(squares)
    return {move: planner.move_score(move) for move in moves}


class _Planner:
    def __init__(self, position: Assessment, moves: list[Step], fight_bonus: float) -> None:
        self.position = position
        self.weights = weights = position.weights
        self.fight_bonus = fight_bonus
        ahead = min(1.0, max(0.0, position.lead - 1))
        self.caution = weights.caution + weights.caution_when_ahead * ahead
        self.pulls = dict.fromkeys(moves, 0.0)
        self.friends = bits(s for s, piece in position.own_pieces.items() if piece.rank < BOMB)
        self.empty = BOARD & ~(
            position.lakes | bits(position.own_pieces) | bits(position.enemy_pieces)
        )
        exposed = beside(self.empty | self.friends)
        self.exposed = [
            (s, enemy_piece) for s, enemy_piece in position.enemy_pieces.items() if exposed >> s & 1
        ]

    def move_score(self, move: Step) -> float:
        piece, enemy_piece = (
            self.position.own_pieces[move[0]],
            self.position.enemy_pieces.get(move[1]),
        )
        if enemy_piece:
            gain = enemy_piece.attacked_by(piece).gain
            bonus = self._attack_bonus(piece, enemy_piece)
            return bonus + self.weights.attack_share * max(0.0, gain + bonus)
        revisits = self.position.history.visits[piece.origin, move[1]]
        return self.weights.step_share * self.pulls[move] - self.weights.revisit_cost * revisits

    def direct(self, squares: list[int]) -> None:
        """Pull pieces that are alike, each towards the best prize that it can walk to."""
        piece = self.position.own_pieces[squares[0]]
        origins = [self.position.own_pieces[square].origin for square in squares]
        pursuits = self.position.history.pursuits
        prizes, unsafe = [], 0
        for square, enemy_piece in self.exposed:
            attack = enemy_piece.attacked_by(piece)
            prize = attack.gain + self._attack_bonus(piece, enemy_piece)
            if enemy_piece.moved and prize > 0:
                tries = sum(pursuits.get((origin, enemy_piece.origin), 0) for origin in origins)
                prize *= self.weights.catch_chance / pursuit_fatigue(tries)
            if prize > MIN_PULL:
                prizes.append((prize, square))
            elif enemy_piece.moved and attack.loss > 0.5:
                unsafe |= BESIDE[square]
        movers = bits(squares)
        ways: dict[int, int] = {}
        walkable = (self.empty | self.friends) & ~unsafe | movers
        for square, way, pull in self._flood(sorted(prizes), walkable, movers):
            ways[square] = way
            if movers >> square & 1:
                self._advance(square, ways, pull)

    def _attack_bonus(self, piece: OwnPiece, enemy_piece: EnemyPiece) -> float:
        """What an attack is worth besides its expected gain."""
        loss = enemy_piece.attacked_by(piece).loss
        bonus = self.fight_bonus if enemy_piece.secrets or not loss else 0.0
        return bonus - self.caution * loss * piece.value

    def _flood(
        self, prizes: list[tuple[float, int]], walkable: int, movers: int
    ) -> Iterator[tuple[int, int, float]]:
        """Each friend that the prizes' pull reaches, the squares it came from, and its force."""
        pull = prizes[-1][0] if prizes else 0.0
        edge = 0
        held_up = deque([0] * DETOUR)
        while pull > MIN_PULL and movers & walkable:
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
            pull *= DECAY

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
