"""Sets a match up: several candidate layouts on one terrain, of which the fairest is played."""

import math
from collections import deque
from collections.abc import Iterable, Sequence

from games.engine import Rng
from games.xbattle import ending, fairness, fog, terrain
from games.xbattle.options import STARTS, Options
from games.xbattle.state import BASE_GROWTH, LEAST_TOWN_GROWTH, NOBODY, State, Town

GENERATION_WORK = 300_000
"""Bounds candidates times cells times things to place, so a small board gets more candidates."""
MOST_CANDIDATES = 16
CAUSEWAY_COST = 0.02
"""How much each cell raised from the sea counts against a candidate, as unfairness."""
BEARINGS = 24


def start(options: Options, seed: int, rules_version: int) -> State:
    # Under fog, whoever chose the map would know it.
    chosen = options.map_seed and not options.foggy
    state = _generate(options, Rng(options.map_seed if chosen else seed), rules_version)
    if chosen:
        state.rng = Rng(seed)
    fog.remember(state)
    ending.record_totals(state)
    return state


def _generate(options: Options, rng: Rng, rules_version: int) -> State:
    sides = options.by_seat
    even = len({tuple(getattr(side, name) for name in STARTS) for side in sides}) == 1
    # Under fog, a mirrored map would tell each side where the other's bases are.
    mirrored = options.sides == 2 and even and not options.foggy and not options.layout
    levels = options.layout.levels if options.layout else terrain.generate(options, rng, mirrored)
    placings = 10 + sum(side.starts for side in sides)
    count = 1 if mirrored else min(MOST_CANDIDATES, 1 + GENERATION_WORK // (len(levels) * placings))
    candidates = (
        _Candidate(State(options, rng, rules_version), levels, mirrored) for _ in range(count)
    )
    state = min(candidates, key=lambda it: fairness.gap(it.state) + CAUSEWAY_COST * it.raised).state
    # Moving towns to the poorer side would undo a handicap.
    if even and not mirrored and options.towns:
        fairness.share_out_towns(state)
    return state


def lay_out(state: State, levels: Sequence[int]) -> None:
    """Give a blank state its terrain, and whatever stands on the layout, if there is one."""
    layout = state.options.layout
    for cell, level in enumerate(levels):
        state.set_level(cell, level)
    for cell, growth, built in layout.towns if layout else ():
        segments = built * state.segments // 100
        state.set_town(cell, Town(growth, segments) if segments else None)
    for cell, seat, troops in layout.forces if layout else ():
        if seat < state.options.sides:
            state.hand_to(cell, seat, min(troops, state.capacity[seat][cell]))


class _Candidate:
    """One placing of bases, armies and towns. If mirrored, seat 1 gets seat 0's, half turned."""

    def __init__(self, state: State, levels: Sequence[int], mirrored: bool) -> None:
        self.state, self._grid, self._rng = state, state.grid, state.rng
        self._mirrored = mirrored
        self.raised = 0
        options, sides = state.options, state.sides
        self._keeps_terrain = options.layout is not None and state.rules_version >= 3
        lay_out(state, levels)
        if self._keeps_terrain and options.capital:
            self._choose_capitals()
        self._mainland = self._largest_island()
        if self._keeps_terrain and self._held():
            self._mainland = sorted(self._grid.distances(self._held(), state.level))

        seats = [0] if mirrored else sorted(range(options.sides), key=state.teams.__getitem__)
        turn = 0.25 * (options.boardy > options.boardx)
        turn = turn if mirrored else self._rng.below(BEARINGS) / BEARINGS
        for place, seat in enumerate(seats):
            needs_capital = options.capital and seat not in state.capitals.values()
            bases = sides[seat].bases or int(needs_capital and not sides[seat].rbases)
            self._row(seat, turn + place / options.sides, bases, base=True)
        for place, seat in enumerate(seats):
            self._row(seat, turn + place / options.sides, sides[seat].armies, base=False)
        for placed in range(max(side.rbases for side in sides)):
            self._rng.shuffle(seats)
            for seat in seats:
                if placed < sides[seat].rbases:
                    self._scatter_base(seat)
        self._connect()
        self._scatter_towns()
        if any(side.militia for side in sides):
            self._scatter_militia(seats)
            self._connect()

    def _choose_capitals(self) -> None:
        """A side that the layout arms has its best town for a capital, or its strongest cell."""
        state = self.state
        for seat in range(state.options.sides):
            own = [cell for cell in self._grid.cells if state.holds(seat, cell)]
            if own:
                best = max(own, key=lambda cell: (state.growth[cell], state.troops[cell]))
                state.capitals[best] = seat

    def _largest_island(self) -> list[int]:
        visited: set[int] = set()
        largest: list[int] = []
        for cell, level in enumerate(self.state.level):
            if level >= 0 and cell not in visited:
                island = self._grid.distances([cell], self.state.level)
                visited.update(island)
                largest = max(largest, sorted(island), key=len)
        return largest

    def _copies(self, cell: int) -> list[int]:
        twin = self._grid.half_turn(cell) if self._mirrored else None
        return [cell] if twin is None else [cell, twin]

    def _free(self, cells: Sequence[int]) -> list[int]:
        """Those of `cells` where a side can start, or failing that any on the board.

        On a layout, the sea is the last resort.
        """
        state, everywhere = self.state, self._grid.cells
        choices: list[Iterable[int]] = [cells, everywhere]
        if self._keeps_terrain:
            choices = [self._mainland, (c for c in everywhere if state.level[c] >= 0), everywhere]
        for choice in choices:
            free = [cell for cell in choice if state.owner[cell] == NOBODY]
            if self._mirrored:
                free = [cell for cell in free if self._grid.half_turn(cell) not in (None, cell)]
            roomy = [c for c in free if not self._grid.is_small(c) and c not in state.towns]
            if free:
                return roomy or free
        return []

    def _raise(self, cell: int) -> None:
        for copy in self._copies(cell):
            if self.state.level[copy] < 0:
                self.state.set_level(copy, 0)
                self.raised += 1

    def _place_troops(self, seat: int, cell: int, troops: int, base: bool = False) -> None:
        state = self.state
        self._raise(cell)
        for owner, copy in enumerate(self._copies(cell), seat):
            state.hand_to(copy, owner, min(troops, state.capacity[owner][copy]))
            if base:
                state.set_town(copy, Town(BASE_GROWTH, state.segments))
            if base and state.options.capital and owner not in state.capitals.values():
                state.capitals[copy] = owner

    def _row(self, seat: int, turns: float, count: int, base: bool) -> None:
        """Bases or armies on an ellipse, in a line that faces the middle of the board."""
        grid = self._grid
        # Rounded, because the last digits of a sine differ between machines.
        cos, sin = (round(wave(math.tau * turns), 6) for wave in (math.cos, math.sin))
        reaches = [(length - 1) / 2 for length in (grid.width, grid.height)]
        x, y = (
            reach - lean * max(reach - (2 if base else 3), reach * (0.7 if base else 0.4))
            for reach, lean in zip(reaches, (cos, sin), strict=True)
        )
        for index in range(count):
            along = index - (count - 1) / 2
            at_x, at_y = (x, y + along) if abs(cos) >= abs(sin) else (x + along, y)
            gaps = {
                cell: abs(cell % grid.width - at_x) + abs(cell // grid.width - at_y)
                for cell in self._free(grid.cells)
            }
            troops = 1 if base else self.state.sides[seat].maxval
            self._place_troops(seat, min(gaps, key=gaps.__getitem__), troops, base)

    def _scatter_base(self, seat: int) -> None:
        """Out of every enemy's sight, or as far off as the board allows."""
        state, grid = self.state, self._grid
        allies = state.members(state.teams[seat])
        enemies = [c for c, owner in enumerate(state.owner) if owner not in (NOBODY, *allies)]
        free = self._free(self._mainland)
        self._rng.shuffle(free)
        farthest = max(state.sides[seat].rbase_range, *(side.horizon for side in state.sides))
        for gap in range(farthest, -1, -1):
            near = grid.within(enemies, gap)
            for cell in free:
                if cell not in near and cell not in grid.within(self._copies(cell)[1:], gap):
                    self._place_troops(seat, cell, 1, base=True)
                    return

    def _held(self) -> list[int]:
        return [cell for cell, owner in enumerate(self.state.owner) if owner != NOBODY]

    def _connect(self) -> None:
        """Raise the shortest causeways that join every side's cells to each other."""
        level, held = self.state.level, self._held()
        if not held or self._keeps_terrain:
            return
        came_from, queue = {held[0]: held[0]}, deque([held[0]])
        while queue:
            cell = queue.popleft()
            for near in self._grid.neighbours[cell]:
                if near not in came_from:
                    came_from[near] = cell
                    (queue.append if level[near] < 0 else queue.appendleft)(near)
        steps = set()
        for cell in held:
            while cell != held[0]:
                self._raise(cell)
                steps.add((cell, came_from[cell]))
                cell = came_from[cell]
        self._cut_ramps(steps)
        self._mainland = sorted(self._grid.distances(held, level))

    def _cut_ramps(self, steps: set[tuple[int, int]]) -> None:
        """Lower the ground until none of these steps is a cliff, in either direction."""
        state, climb = self.state, self.state.options.highest_climb
        level = state.level
        while cliffs := [step for step in steps if abs(level[step[0]] - level[step[1]]) > climb]:
            for step in sorted(cliffs):
                low, high = sorted(step, key=level.__getitem__)
                for copy in self._copies(high):
                    state.set_level(copy, min(level[copy], level[low] + climb))

    def _scatter_towns(self) -> None:
        state = self.state
        for cell in self._grid.cells if state.options.towns else ():
            twin = self._grid.half_turn(cell) if self._mirrored else cell
            vacant = state.level[cell] >= 0 and state.owner[cell] == NOBODY
            if twin is None or twin < cell or not vacant or cell in state.towns:
                continue
            if self._rng.below(100) < 4 * state.options.towns + 1:
                town = Town(LEAST_TOWN_GROWTH + self._rng.below(50), state.segments)
                state.set_town(cell, town)
                state.set_town(twin, town)

    def _scatter_militia(self, seats: list[int]) -> None:
        """Every side gets the same groups until it has its share, or there is no room for all."""
        options = self.state.options
        share = max(1, int(0.0075 * len(self._grid.cells) * options.maxval))
        left = {seat: self.state.sides[seat].militia * share for seat in seats}
        free = self._free(self._mainland)
        if len(free) < options.sides and self._keeps_terrain:
            vacant = (c for c in self._grid.cells if self.state.owner[c] == NOBODY)
            free = sorted(vacant, key=lambda cell: self.state.level[cell] < 0)[: options.sides]
        elif len(free) < options.sides:
            free = self._free(self._grid.cells)
        self._rng.shuffle(free)
        free = [cell for cell in free if not self._mirrored or self._is_first_of_pair(cell)]
        while any(left.values()) and len(free) >= len(seats):
            size = 1 + self._rng.below(options.maxval)
            for seat in seats:
                if group := min(left[seat], size):
                    left[seat] -= group
                    self._place_troops(seat, self._rng.choice(self._copies(free.pop())), group)

    def _is_first_of_pair(self, cell: int) -> bool:
        return cell == min(self._copies(cell))
