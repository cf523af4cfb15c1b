"""One update of the board. Random draws and arithmetic follow the original XBattle's order."""

from functools import cache

from games.engine import Event
from games.engine.parts import Parts, run_whole
from games.xbattle import battle, marks, works
from games.xbattle.grid import SIDES_IN
from games.xbattle.options import CLIFF
from games.xbattle.state import NOBODY, State

CELLS_A_PART = 200


def update(state: State) -> list[Event]:
    return run_whole(update_in_parts(state))


def update_in_parts(state: State) -> Parts[list[Event]]:
    events: list[Event] = []
    marks.advance(state)
    order = _shuffled(state)
    for first in range(0, len(order), CELLS_A_PART):
        yield
        events += _update_cells(state, order[first : first + CELLS_A_PART])
    if any(side.erode for side in state.sides):
        _erode(state)
    state.fired.clear()
    return events


def _update_cells(state: State, cells: list[int]) -> list[Event]:
    events: list[Event] = []
    below, owner, troops, vectors = state.rng.below, state.owner, state.troops, state.vectors
    attackers, growth, capacity = state.attackers, state.growth, state.capacity
    decay = [10 * side.decay / side.maxval for side in state.sides]
    for cell in cells:
        seat = owner[cell]
        if seat == NOBODY:
            continue
        if cell in attackers:
            events += battle.fight(state, cell)
        else:
            if growth[cell] and troops[cell] < (full := capacity[seat][cell]):
                sure, chance = (
                    divmod(growth[cell], 100) if growth[cell] > 100 else (0, growth[cell])
                )
                troops[cell] = min(full, troops[cell] + sure + (below(100) < chance))
            if cell in state.standing:
                events += works.run_standing_order(state, cell)
            if decay[seat] and below(100) < decay[seat] * troops[cell]:
                troops[cell] -= 1
        if vectors[cell]:
            _flow(state, cell)
    return events


def _shuffled(state: State) -> list[int]:
    below = state.rng.below
    left = list(state.grid.cells)
    order = []
    for count in range(len(left), 0, -1):
        drawn = below(count)
        order.append(left[drawn])
        left[drawn] = left[count - 1]
    return order


@cache
def _in_turn(vectors: int, rotor: int) -> tuple[int, ...]:
    return tuple(sorted(SIDES_IN[vectors], key=lambda side: (side < rotor, side)))


def _flow(state: State, cell: int) -> None:
    state.rotor = (state.rotor + 1) % state.grid.most_sides
    seat, sides = state.owner[cell], _in_turn(state.vectors[cell], state.rotor)
    options, troops, level, attackers = (
        state.sides[seat],
        state.troops,
        state.level,
        state.attackers,
    )
    for side in sides:
        surplus = troops[cell] - state.reserve[cell]
        if surplus <= 0:
            return
        target = state.grid.neighbours[cell][side]
        if level[target] < 0:
            continue
        holder = state.owner[target]
        host, present = (
            (seat, troops[target]) if holder == seat else battle.friends_in(state, seat, target)
        )
        if cell in attackers and (target in attackers or holder not in (NOBODY, host)):
            continue
        flow = (
            surplus
            * (1 / (options.move + options.forest * level[target]))
            * (1 / (options.digin * present / options.maxval + 1))
            * (1 / len(sides))
        )
        if state.top:
            flow *= 1 - options.hills * (level[target] - level[cell]) / state.top / CLIFF
        moved = min(int(flow), surplus)
        if moved == 0 and flow > 0 and state.rng.below(100) < 100 * flow:
            moved = 1
        moved = min(moved, state.capacity[host][target] - present)
        if moved > 0:
            troops[cell] -= moved
            battle.enter(state, host, target, moved)


def _erode(state: State) -> None:
    for cell, seat in enumerate(state.owner):
        if seat == NOBODY or not state.sides[seat].erode:
            continue
        working = cell in state.towns and state.growth[cell]
        if state.troops[cell] or working or cell in state.attackers:
            state.idle[cell] = 0
            continue
        state.idle[cell] += 1
        overdue = state.idle[cell] > state.sides[seat].erode
        if overdue and state.rng.below(100) < state.sides[seat].erode_thresh:
            state.hand_to(cell, NOBODY)
