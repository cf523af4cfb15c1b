"""Pairs of states that one side cannot tell apart."""

from functools import cache

from games.engine import Rng
from games.xbattle import battle
from games.xbattle.state import NOBODY, Mark, Standing, Town
from tests.games.xbattle.diagrams import GAME, brawl, melee

FOGS = (
    {"tiling": "hex", "basemap": True, "hidden": True},
    {"tiling": "square", "map": True, "wrap": True},
    {"tiling": "diamond", "localmap": True, "capital": True},
    {"tiling": "triangle", "hidden": True, "horizon": 2},
    {"tiling": "octagon", "map": True, "sides": 4, "teams": 2},
)


@cache
def fogged_states():
    """From the early and the middle part of a random match under each kind of fog."""
    states = []
    for seed, fog in enumerate(FOGS):
        table = melee(seed, **{"boardx": 14, "horizon": 1, "sides": 3, "militia": 2, **fog})
        for ticks in (5, 30, 60):
            list(brawl(table, Rng(seed + ticks), ticks))
            states.append(GAME.load(table.options, GAME.dump(table.state)))
    return states


def twin_of(state, seat, rng):
    """The state with all that `seat` may not know drawn afresh. Sight is worked out anew here."""
    twin = GAME.load(state.options, GAME.dump(state))
    twin.rng = Rng(rng.below(2**32))
    friends = state.members(state.teams[seat])
    foes = [other for other in state.in_play() if other not in friends]
    lookouts = [c for c in state.grid.cells if not state.forces(c).keys().isdisjoint(friends)]
    seen = state.grid.within(lookouts, state.options.horizon)
    for cell in state.grid.cells:
        if state.owner[cell] in friends:
            continue
        if cell not in seen:
            _redraw(twin, cell, foes, rng)
        if twin.owner[cell] != NOBODY:
            twin.reserve[cell] = rng.below(10)
            twin.standing[cell] = Standing("gun", rng.choice(state.grid.cells))
            if state.options.hidden or cell not in seen:
                twin.vectors[cell] = rng.below(8)
        twin.marks[rng.choice(foes)][cell] = Mark("turn", 1 + rng.below(7), False)
    twin.table = twin.totals()
    return twin


def _redraw(state, cell, foes, rng):
    state.attackers.pop(cell, None)
    state.capitals.pop(cell, None)
    state.hand_to(cell, NOBODY)
    if state.options.unexplored:
        state.set_level(cell, rng.below(4) - 1)
    if state.level[cell] < 0:
        return
    state.set_town(cell, Town(50 + rng.below(50), state.segments) if rng.below(2) else None)
    for _ in range(rng.below(3)):
        battle.enter(state, battle.friends_in(state, rng.choice(foes), cell)[0], cell, 3)
    if state.owner[cell] != NOBODY and not rng.below(9):
        state.capitals[cell] = state.owner[cell]
