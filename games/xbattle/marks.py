"""Orders that wait in a cell: marching columns, and chains over land not yet taken."""

from games.xbattle import fog
from games.xbattle.grid import SIDES_IN
from games.xbattle.state import NOBODY, Mark, State

_LEFT, _RIGHT, _LEVEL = range(3)
"""The sides of a triangle."""


def advance(state: State) -> None:
    for seat, marks in enumerate(state.marks):
        steps = []
        for cell, mark in sorted(marks.items()):
            if not state.holds(seat, cell):
                if _blocked(state, seat, cell, mark):
                    del marks[cell]
            elif _ready(state, seat, cell, mark):
                del marks[cell]
                state.steer(cell, mark.sides | (0 if mark.only else state.vectors[cell]))
                if mark.kind == "march":
                    steps += [(cell, side, mark) for side in SIDES_IN[mark.sides]]
        # Only now, so that no column takes two steps in one update.
        for cell, side, mark in steps:
            _step(state, seat, cell, side, mark)


def _ready(state: State, seat: int, cell: int, mark: Mark) -> bool:
    """Count one update for a mark on its own side's cell. True when it is time to obey it."""
    if mark.kind == "turn" and state.troops[cell]:
        state.marks[seat][cell] = mark._replace(kind="march")
    elif mark.kind == "march":
        state.marks[seat][cell] = mark._replace(waited=mark.waited + 1)
        return mark.waited + 1 >= state.sides[seat].march and state.troops[cell] > 0
    return mark.kind == "chain"


def _blocked(state: State, seat: int, cell: int, mark: Mark) -> bool:
    """Only an obstacle in sight removes a mark, or the removal would reveal what fog hides."""
    in_the_way = state.level[cell] < 0 or (mark.kind == "march" and state.owner[cell] != NOBODY)
    return in_the_way and fog.sees(state, state.teams[seat], cell)


def _step(state: State, seat: int, cell: int, side: int, mark: Mark) -> None:
    marks, ahead = state.marks[seat], state.grid.neighbours[cell][side]
    clear = state.owner[ahead] == NOBODY or state.holds(seat, ahead)
    if ahead == cell or state.level[ahead] < 0 or not clear:
        return
    planted = marks.get(ahead)
    if planted and planted.kind in ("turn", "halt"):
        marks[ahead] = planted._replace(kind="march")
    elif mark.sidestep:
        marks[ahead] = Mark("march", 1 << _LEVEL, mark.only)
    elif onward := state.grid.carried(1 << side, cell, ahead):
        marks[ahead] = Mark("march", onward, mark.only)
    else:
        # This triangle has a corner that way. Left and right by turns keep the column straight.
        x, _ = state.grid.place(ahead)
        aside = _LEFT if x % 2 or x == state.grid.width - 1 else _RIGHT
        marks[ahead] = Mark("march", 1 << aside, mark.only, sidestep=True)
