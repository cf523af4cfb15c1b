"""The board that the search plays on, and the few moves on it that are worth trying."""

from math import inf

from games.stratego.board import NEIGHBOURS
from games.stratego.bots.assessment import Assessment
from games.stratego.bots.bitboards import BESIDE, BOARD, beside, bits, distance_table, squares_in
from games.stratego.bots.history import Shuttle
from games.stratego.bots.ranks import BOMB
from games.stratego.bots.units import EnemyPiece, OwnPiece
from games.stratego.state import Step

OURS, THEIRS = 0, 1
RANGE = 4
"""The most steps between a piece (the hunter) and one that it could gain by taking (its prey)."""
MIN_FLAG_THREAT_CHANCE = 0.1
"""A threat to the flag or its bombs is searched if it is at least this likely to succeed."""
MIN_GAIN = 9.0
"""The least expected gain that makes one piece hunt another."""
MAX_HUNT_LOSS = 0.3
"""A piece hunts only those that are less likely than this to beat it."""

Hunt = tuple[int, int]
"""The origins of a hunter and of its prey."""
Saved = tuple[dict[int, OwnPiece], dict[int, EnemyPiece], dict[int, int], list[int], list[Shuttle]]


class SearchBoard:
    """Lists are by side: `OURS`, then `THEIRS`."""

    def __init__(self, position: Assessment) -> None:
        self.own_pieces, self.enemy_pieces = dict(position.own_pieces), dict(position.enemy_pieces)
        self.armies = [bits(position.own_pieces), bits(position.enemy_pieces)]
        self.shuttles = [
            position.history.shuttles[seat] for seat in (position.seat, 1 - position.seat)
        ]
        self._squares = {piece.origin: square for square, piece in self.own_pieces.items()}
        self._squares |= {
            enemy_piece.origin: square for square, enemy_piece in self.enemy_pieces.items()
        }
        self._lakes = position.lakes
        self._steps = distance_table(position.lakes)
        self._shuttle_limit = position.options.shuttle_limit or inf
        self.hunts = self._find_hunts(position.weights.min_threat_chance)

    def _find_hunts(self, min_chance: float) -> tuple[list[Hunt], list[Hunt]]:
        ours, theirs = [], []
        exposed = beside(~(self.armies[OURS] | self._lakes) & BOARD)
        posts = list(squares_in(self.armies[OURS] & exposed))
        for square, enemy_piece in self.enemy_pieces.items():
            if not enemy_piece.moved and enemy_piece.secrets:
                continue
            for post in posts:
                steps = self._steps[square][post]
                if steps > RANGE:
                    continue
                piece = self.own_pieces[post]
                threat = enemy_piece.threat_to(piece)
                if (
                    threat.chance > (MIN_FLAG_THREAT_CHANCE if piece.vital else min_chance)
                    and threat.cost > MIN_GAIN
                ):
                    theirs.append((steps - threat.cost, enemy_piece.origin, piece.origin))
                if piece.rank < BOMB:
                    attack = enemy_piece.attacked_by(piece)
                    if attack.gain > MIN_GAIN and attack.loss < MAX_HUNT_LOSS:
                        ours.append((steps - attack.gain, piece.origin, enemy_piece.origin))
        return [hunt[1:] for hunt in sorted(ours)], [hunt[1:] for hunt in sorted(theirs)]

    def relevant_squares(self) -> int:
        """The squares on which a move could change what the search finds."""
        near = beside(self.armies[THEIRS]) | self.armies[THEIRS]
        for hunt in (*self.hunts[OURS], *self.hunts[THEIRS]):
            for origin in hunt:
                near |= BESIDE[self._squares[origin]] | 1 << self._squares[origin]
        return near

    def contacts(self, side: int, targets: int) -> list[Step]:
        """A side's pieces that stand next to an opposing piece in `targets`, with that piece."""
        army = self.armies[side]
        touched = targets & self.armies[1 - side] & beside(army)
        if not touched:
            return []
        barred = self._barred(side)
        return [
            (source, target)
            for target in squares_in(touched)
            for source in NEIGHBOURS[target]
            if army >> source & 1 and (source, target) != barred
        ]

    def manoeuvres(self, side: int, depth: int) -> list[Step]:
        """Escapes, then steps towards a prey: those that can matter within `depth` moves."""
        squares, steps = self._squares, self._steps
        taken = self.armies[OURS] | self.armies[THEIRS] | self._lakes
        moves: list[Step] = []
        threats = set()
        wary = 1 if depth < 3 else 2
        for hunter, prey in self.hunts[1 - side]:
            if hunter in squares and prey in squares:
                post, away = squares[prey], steps[squares[hunter]]
                if away[post] <= wary and (side == THEIRS or self.own_pieces[post].rank < BOMB):
                    threats.add(hunter)
                    if side == OURS or self.enemy_pieces[post].odds[0][0] < BOMB:
                        moves += [(post, s) for s in NEIGHBOURS[post] if away[s] > 1]
        reach = 0 if depth < 2 else 2 if depth < 4 else 3
        for hunter, prey in self.hunts[side] if reach or threats else ():
            if hunter in squares and prey in squares:
                post, away = squares[hunter], steps[squares[prey]]
                if 1 < away[post] <= (3 if prey in threats else reach):
                    moves += [(post, s) for s in NEIGHBOURS[post] if away[s] < away[post]]
        barred = self._barred(side)
        return [m for m in dict.fromkeys(moves) if not taken >> m[1] & 1 and m != barred]

    def _barred(self, side: int) -> Step | None:
        source, target, count = self.shuttles[side]
        return (target, source) if count >= self._shuttle_limit else None

    def step(self, side: int, source: int, target: int) -> Shuttle:
        """Make a quiet move. Returns what `step_back` needs."""
        last = self.shuttles[side]
        back = last[0] == target and last[1] == source
        self.shuttles[side] = source, target, last[2] + 1 if back else 1
        self._shift(side, source, target)
        return last

    def step_back(self, side: int, source: int, target: int, last: Shuttle) -> None:
        self.shuttles[side] = last
        self._shift(side, target, source)

    def _shift(self, side: int, source: int, target: int) -> None:
        self.armies[side] ^= 1 << source | 1 << target
        if side == OURS:
            piece = self.own_pieces[target] = self.own_pieces.pop(source)
            self._squares[piece.origin] = target
        else:
            enemy_piece = self.enemy_pieces[target] = self.enemy_pieces.pop(source)
            self._squares[enemy_piece.origin] = target

    def fight(
        self, side: int, source: int, target: int, winner: OwnPiece | EnemyPiece | None
    ) -> Saved:
        """Make an attack that leaves `winner` on `target`. Returns what `restore` needs."""
        saved = self.own_pieces, self.enemy_pieces, self._squares, self.armies, self.shuttles
        self.own_pieces, self.enemy_pieces = self.own_pieces.copy(), self.enemy_pieces.copy()
        self._squares, self.shuttles = self._squares.copy(), self.shuttles.copy()
        self.armies = [army & ~(1 << source | 1 << target) for army in self.armies]
        self.shuttles[side] = source, target, 1
        own, other = (source, target) if side == OURS else (target, source)
        del (
            self._squares[self.own_pieces.pop(own).origin],
            self._squares[self.enemy_pieces.pop(other).origin],
        )
        if isinstance(winner, OwnPiece):
            self.own_pieces[target] = winner
        elif winner:
            self.enemy_pieces[target] = winner
        if winner:
            self.armies[isinstance(winner, EnemyPiece)] |= 1 << target
            self._squares[winner.origin] = target
        return saved

    def restore(self, saved: Saved) -> None:
        self.own_pieces, self.enemy_pieces, self._squares, self.armies, self.shuttles = saved
