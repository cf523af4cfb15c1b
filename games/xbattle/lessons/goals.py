"""The conditions by which the lessons are judged."""

from collections.abc import Callable

from games.engine import Outcome
from games.engine.lesson import Play
from games.xbattle import fog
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


def has_land(cells: int) -> Condition:
    return lambda play: play.state.owner.count(RED) >= cells


def repulsed(cell: int, troops_left: int) -> Condition:
    """Blue has the cell to itself, and Red is down to so many troops."""
    return lambda play: play.state.holds(BLUE, cell) and play.state.table[RED][1] <= troops_left


def sees(cell: int) -> Condition:
    return lambda play: fog.sees(play.state, play.state.teams[RED], cell)


def won(reason: str) -> Condition:
    return lambda play: play.state.outcome == Outcome((RED,), reason)
