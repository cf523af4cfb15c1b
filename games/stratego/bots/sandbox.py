"""The board that the search plays on, and the few moves on it that are worth trying."""

from math import inf

from games.stratego.board import NEIGHBOURS
from games.stratego.bots.front import Front
from games.stratego.bots.history import Shuttle
from games.stratego.bots.ranks import BOMB
from games.stratego.bots.terrain import BESIDE, BOARD, beside, bits, distance_table, squares_in
from games.stratego.bots.units import Foe, Soldier
from games.stratego.state import Step

OURS, THEIRS = 0, 1
RANGE = 4
"""The most steps between a hunter and its prey."""
BELIEVED = 0.7
"""A foe hunts only what it would this surely take: fear of every shadow costs more."""
SUSPECTED = 0.1
"""The same, for the flag and its bombs."""
STAKE = 9.0
"""The least expected gain that makes one piece hunt another."""

Hunt = tuple[int, int]
"""The origins of a hunter and of its prey."""
Saved = tuple[dict[int, Soldier], dict[int, Foe], dict[int, int], list[int], list[Shuttle]]


class Sandbox:
    """Lists are by side: `OURS`, then `THEIRS`."""

    def __init__(self, front: Front) -> None:
        self.soldiers, self.foes = dict(front.soldiers), dict(front.foes)
        self.armies = [bits(front.soldiers), bits(front.foes)]
        self.shuttles = [front.history.shuttles[seat] for seat in (front.seat, 1 - front.seat)]
        self._squares = {soldier.origin: square for square, soldier in self.soldiers.items()}
        self._squares |= {foe.origin: square for square, foe in self.foes.items()}
        self._lakes = front.lakes
        self._steps = distance_table(front.lakes)
        self._shuttle_limit = front.options.shuttle_limit or inf
        self.hunts = self._find_hunts()

    def _find_hunts(self) -> tuple[list[Hunt], list[Hunt]]:
        ours, theirs = [], []
        exposed = beside(~(self.armies[OURS] | self._lakes) & BOARD)
        posts = list(squares_in(self.armies[OURS] & exposed))
        for square, foe in self.foes.items():
            if not foe.moved and foe.secrets:
                continue
            for post in posts:
                steps = self._steps[square][post]
                if steps > RANGE:
                    continue
                soldier = self.soldiers[post]
                threat = foe.threat_to(soldier)
                if (
                    threat.chance > (SUSPECTED if soldier.vital else BELIEVED)
                    and threat.cost > STAKE
                ):
                    theirs.append((steps - threat.cost, foe.origin, soldier.origin))
                if soldier.rank < BOMB:
                    attack = foe.attacked_by(soldier)
                    if attack.gain > STAKE and attack.loss < 0.3:
                        ours.append((steps - attack.gain, soldier.origin, foe.origin))
        return [hunt[1:] for hunt in sorted(ours)], [hunt[1:] for hunt in sorted(theirs)]

    def hot_spots(self) -> int:
        """The squares on which a move could change what the search finds."""
        near = beside(self.armies[THEIRS]) | self.armies[THEIRS]
        for hunt in (*self.hunts[OURS], *self.hunts[THEIRS]):
            for origin in hunt:
                near |= BESIDE[self._squares[origin]] | 1 << self._squares[origin]
        return near

    def contacts(self, side: int, targets: int) -> list[Step]:
        """A side's pieces that stand next to an opposing piece in `targets`, with that piece."""
        army = self.armies[side]
        return [
            (source, target)
            for target in squares_in(targets & self.armies[1 - side] & beside(army))
            for source in NEIGHBOURS[target]
            if army >> source & 1 and (source, target) != self._barred(side)
        ]

    def manoeuvres(self, side: int, depth: int) -> list[Step]:
        """Escapes, then steps towards a prey: those that can tell within `depth` moves."""
        squares, steps = self._squares, self._steps
        taken = self.armies[OURS] | self.armies[THEIRS] | self._lakes
        moves: list[Step] = []
        menaces = set()
        wary = 1 if depth < 3 else 2
        for hunter, prey in self.hunts[1 - side]:
            if hunter in squares and prey in squares:
                post, away = squares[prey], steps[squares[hunter]]
                if away[post] <= wary and (side == THEIRS or self.soldiers[post].rank < BOMB):
                    menaces.add(hunter)
                    if side == OURS or self.foes[post].odds[0][0] < BOMB:
                        moves += [(post, s) for s in NEIGHBOURS[post] if away[s] > 1]
        reach = 0 if depth < 2 else 2 if depth < 4 else 3
        for hunter, prey in self.hunts[side] if reach or menaces else ():
            if hunter in squares and prey in squares:
                post, away = squares[hunter], steps[squares[prey]]
                if 1 < away[post] <= (3 if prey in menaces else reach):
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
            soldier = self.soldiers[target] = self.soldiers.pop(source)
            self._squares[soldier.origin] = target
        else:
            foe = self.foes[target] = self.foes.pop(source)
            self._squares[foe.origin] = target

    def fight(self, side: int, source: int, target: int, winner: Soldier | Foe | None) -> Saved:
        """Make an attack that leaves `winner` on `target`. Returns what `restore` needs."""
        saved = self.soldiers, self.foes, self._squares, self.armies, self.shuttles
        self.soldiers, self.foes = self.soldiers.copy(), self.foes.copy()
        self._squares, self.shuttles = self._squares.copy(), self.shuttles.copy()
        self.armies = [army & ~(1 << source | 1 << target) for army in self.armies]
        self.shuttles[side] = source, target, 1
        own, other = (source, target) if side == OURS else (target, source)
        del self._squares[self.soldiers.pop(own).origin], self._squares[self.foes.pop(other).origin]
        if isinstance(winner, Soldier):
            self.soldiers[target] = winner
        elif winner:
            self.foes[target] = winner
        if winner:
            self.armies[isinstance(winner, Foe)] |= 1 << target
            self._squares[winner.origin] = target
        return saved

    def restore(self, saved: Saved) -> None:
        self.soldiers, self.foes, self._squares, self.armies, self.shuttles = saved
