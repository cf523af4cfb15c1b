"""How evenly a new map treats its sides, judged by what lies nearest to each."""

from games.xbattle.state import NOBODY, State

LAND_WORTH = 5
"""What a plain cell adds to a side's prospects, as growth."""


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


def _prospects(state: State, region: list[int]) -> int:
    return sum(LAND_WORTH + state.growth[cell] for cell in region)


def gap(state: State) -> float:
    """The share of the best-placed side's prospects that the worst-placed lacks."""
    prospects = [_prospects(state, region) for region in regions(state)]
    return 1 - min(prospects) / max(1, *prospects)


def share_out_towns(state: State) -> None:
    """Move scattered towns from the richest side's land to the poorest's, while that helps."""
    lands, layout = regions(state), state.options.layout
    fixed = {cell for cell, _, _ in layout.towns} if layout else set()
    for _ in range(len(state.towns)):
        ranked = sorted(lands, key=lambda land: _prospects(state, land))
        poorest, richest = ranked[0], ranked[-1]
        lead = _prospects(state, richest) - _prospects(state, poorest)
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
