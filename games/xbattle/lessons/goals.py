"""The conditions by which the lessons are judged."""

import math
from collections.abc import Callable

from games.engine import Outcome
from games.engine.lesson import Play
from games.xbattle import fog
from games.xbattle.grid import SIDES_IN
from games.xbattle.lessons.positions import BLUE, RED
from games.xbattle.state import State

Condition = Callable[[Play[State]], bool]


def holds_all(*cells: int) -> Condition:
    return lambda play: all(play.state.holds(RED, cell) for cell in cells)


def holds_any(*cells: int) -> Condition:
    return lambda play: any(play.state.holds(RED, cell) for cell in cells)


def filled(cell: int, troops: int) -> Condition:
    return lambda play: play.state.holds(RED, cell) and play.state.troops[cell] >= troops


def marched_to(cell: int) -> Condition:
    return lambda play: "march" in play.used and play.state.holds(RED, cell)


def _arrows(state: State) -> set[tuple[int, int]]:
    """Each cell and the one that it points at, for Red's vectors and Red's waiting orders."""
    own = [(cell, state.vectors[cell]) for cell in state.grid.cells if state.owner[cell] == RED]
    waiting = [(cell, mark.sides) for cell, mark in state.marks[RED].items()]
    return {
        (cell, state.grid.neighbours[cell][side])
        for cell, sides in own + waiting
        for side in SIDES_IN[sides]
    }


def _targets(state: State) -> set[int]:
    return {ahead for _, ahead in _arrows(state)}


def points_at(cell: int) -> Condition:
    return lambda play: cell in _targets(play.state)


def left_no_arrow(play: Play[State]) -> bool:
    """An order was given, but there is no arrow, as after a second tap on one."""
    return bool(play.used) and not _targets(play.state)


def points_away(*cells: int) -> Condition:
    """An arrow leads away from these cells, or into the sea, and no arrow leads nearer to them."""

    def holds(play: Play[State]) -> bool:
        steps = play.state.grid.distances(cells, play.state.level)
        changes = [
            steps.get(ahead, math.inf) - steps[cell]
            for cell, ahead in _arrows(play.state)
            if cell in steps
        ]
        return bool(changes) and min(changes) >= 0 and max(changes) > 0

    return holds


def stops_short(*cells: int) -> Condition:
    """There are arrows, but none points at any of these cells."""

    def holds(play: Play[State]) -> bool:
        targets = _targets(play.state)
        return bool(targets) and targets.isdisjoint(cells)

    return holds


def marched_astray(side: int) -> Condition:
    """A march was ordered, but no column is heading that way."""

    def holds(play: Play[State]) -> bool:
        heads = [mark for mark in play.state.marks[RED].values() if mark.kind == "march"]
        return "march" in play.used and not any(side in SIDES_IN[head.sides] for head in heads)

    return holds


def forgot_march(cell: int) -> Condition:
    """Other orders were given, and they do not lead to the cell either."""
    return lambda play: bool(play.used) and "march" not in play.used and not points_at(cell)(play)


def attacks_from_one_side(cell: int) -> Condition:
    """The battle has begun, and Red neither holds nor heads for a second cell beside it."""

    def holds(play: Play[State]) -> bool:
        state = play.state
        targets = _targets(state)
        sides = [n for n in state.grid.neighbours[cell] if state.owner[n] == RED or n in targets]
        return cell in state.attackers and len(sides) == 1

    return holds


def repulsed(cell: int, troops_left: int) -> Condition:
    """Blue has the cell to itself, and Red is down to so many troops."""
    return lambda play: play.state.holds(BLUE, cell) and play.state.table[RED][1] <= troops_left


def sees(cell: int) -> Condition:
    return lambda play: fog.sees(play.state, play.state.teams[RED], cell)


def won(reason: str) -> Condition:
    return lambda play: play.state.outcome == Outcome((RED,), reason)
