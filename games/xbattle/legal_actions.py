"""A seat's choices, listed from its view."""

from collections.abc import Iterator

from games.engine import Json, Rng
from games.xbattle import works
from games.xbattle.options import Options
from games.xbattle.sampling import known_state
from games.xbattle.state import NOBODY, State


def legal_actions(options: Options, view: Json, seat: int) -> list[Json]:
    """The orders that take effect at once, on one cell and at most one of its sides.

    A view does not count the towns that a side has built, so `build_limit` may yet refuse one.
    """
    state = known_state(options, view, Rng(0))
    if options.by_seat[seat].rebuild_only:
        state.built[seat] = -1
    own = [cell for cell in state.grid.cells if state.owner[cell] == seat]
    return [
        *(order for cell in own for order in _steering(state, seat, cell)),
        *(order for cell in own if state.holds(seat, cell) for order in _works(state, seat, cell)),
        *(_attacks(state, seat, own) if state.sides[seat].attack else ()),
    ]


def _steering(state: State, seat: int, cell: int) -> Iterator[Json]:
    if state.sides[seat].disrupt and cell in state.attackers:
        return
    yield {"type": "aim", "cell": cell, "sides": []}
    for side in range(len(state.grid.neighbours[cell])):
        yield {"type": "aim", "cell": cell, "sides": [side]}
        yield {"type": "toggle", "cell": cell, "sides": [side]}


def _works(state: State, seat: int, cell: int) -> Iterator[Json]:
    reaches = {"gun": state.sides[seat].guns, "para": state.sides[seat].para}
    for work, cost in state.costs[seat].items():
        if state.troops[cell] <= cost:
            continue
        if work in reaches:
            targets = sorted(state.grid.within([cell], reaches[work]) - {cell})
            yield from ({"type": work, "cell": cell, "target": target} for target in targets)
        elif works.ground_allows(state, cell, work):
            yield {"type": work, "cell": cell}


def _attacks(state: State, seat: int, own: list[int]) -> Iterator[Json]:
    held = [cell for cell in own if state.holds(seat, cell)]
    for cell in sorted({near for base in held for near in state.grid.neighbours[base]}):
        owner = state.owner[cell]
        if cell in state.attackers or (owner != NOBODY and state.teams[owner] != state.teams[seat]):
            yield {"type": "attack", "cell": cell}
