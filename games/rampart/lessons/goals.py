"""The conditions by which the lessons are judged."""

from collections.abc import Callable

from games.engine.lesson import Play
from games.rampart.lessons.positions import BLUE
from games.rampart.state import State

Condition = Callable[[Play[State]], bool]


def chose(castle: int) -> Condition:
    return lambda play: bool(play.told("chose", seat=BLUE, castle=castle))


def placed_cannons(count: int) -> Condition:
    return lambda play: len(play.told("cannon", seat=BLUE)) >= count


def is_done(play: Play[State]) -> bool:
    return play.state.players[BLUE].done


def hit(what: str, times: int = 1) -> Condition:
    return lambda play: len(play.told("impact", hit=what)) >= times


def breached(times: int) -> Condition:
    """Only an enemy's wall gives points."""
    return lambda play: sum(shot["points"] > 0 for shot in play.told("impact", hit="wall")) >= times


def breached_own_wall(play: Play[State]) -> bool:
    return bool(play.told("impact", hit="wall", points=0))


def missed(what: str, times: int) -> Condition:
    return lambda play: sum(shot["hit"] != what for shot in play.told("impact")) >= times


def last_missed(what: str) -> Condition:
    return lambda play: any(shot["hit"] != what for shot in play.told("impact")[-1:])


def holds_castles(count: int) -> Condition:
    return lambda play: len(play.state.held_castles(BLUE)) >= count


def placed_pieces(count: int) -> Condition:
    return lambda play: play.state.players[BLUE].piece >= count
