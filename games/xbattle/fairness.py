"""How evenly a new map treats its sides, judged by what lies nearest to each."""

from games.xbattle.state import NOBODY, State

PLAIN_CELL_VALUE = 5
"""What a cell without a town adds to a region's value, in units of growth."""


def regions(state: State) -> list[list[int]]:
    """For each seat, the land that it reaches first."""
    nearest = {cell: seat for cell, seat in enumerate(state.owner) if seat != NOBODY}
    found: list[list[int]] = [[] for _ in state.teams]
    queue = list(nearest)
    for cell in queue:
        found[nearest[cell]].append(cell)
        for near in state.grid.neighbours[cell]:
            if near not in nearest and state.level[near] >= 0:
                nearest[near] = nearest[cell]
                queue.append(near)
    return found


def _region_value(state: State, region: list[int]) -> int:
    return sum(PLAIN_CELL_VALUE + state.growth[cell] for cell in region)


def gap(state: State) -> float:
    """How far the poorest side's region falls short of the richest's, as a share of its value."""
    values = [_region_value(state, region) for region in regions(state)]
    return 1 - min(values) / max(1, *values)


def share_out_towns(state: State) -> None:
    """Move scattered towns from the richest side's land to the poorest's, while that helps."""
    lands, layout = regions(state), state.options.layout
    fixed = {cell for cell, _, _ in layout.towns} if layout else set()
    for _ in range(len(state.towns)):
        ranked = sorted(lands, key=lambda land: _region_value(state, land))
        poorest, richest = ranked[0], ranked[-1]
        lead = _region_value(state, richest) - _region_value(state, poorest)
        spare = [
            cell
            for cell in richest
            if cell in state.towns and state.owner[cell] == NOBODY and cell not in fixed
            if state.growth[cell] < lead
        ]
        sites = [c for c in poorest if c not in state.towns and state.owner[c] == NOBODY]
        if not spare or not sites:
            return
        cell = state.rng.choice(spare)
        state.set_town(state.rng.choice(sites), state.towns[cell])
        state.set_town(cell, None)
