"""The conditions by which the lessons are judged."""

from collections.abc import Callable

from games.cathedral.board import INDEXES, STRIDE
from games.cathedral.buildings import DARK, LIGHT
from games.cathedral.state import State
from games.engine.lesson import Mark, Play

Condition = Callable[[Play[State]], bool]


def _squares(area: Mark) -> int:
    top, left = divmod(INDEXES[str(area.first)], STRIDE)
    bottom, right = divmod(INDEXES[str(area.last or area.first)], STRIDE)
    return sum(1 << y * STRIDE + x for y in range(top, bottom + 1) for x in range(left, right + 1))


def built_within(area: Mark) -> Condition:
    return lambda play: not play.state.position.pieces[-1].mask & ~_squares(area)


def covered(area: Mark) -> Condition:
    return lambda play: not _squares(area) & ~play.state.position.covered[LIGHT]


def claimed(area: Mark) -> Condition:
    """Some of the area is Light's territory."""
    return lambda play: bool(_squares(area) & play.state.position.territory[LIGHT])


def would_claim(area: Mark) -> Condition:
    """Light has built once, and that closed the area: any second building claims it."""

    def holds(play: Play[State]) -> bool:
        position = play.state.position._replace(turn=LIGHT)
        elsewhere = max(position.placements(), key=lambda piece: piece.mask)
        return play.moves == 1 and bool(position.after(elsewhere).territory[LIGHT] & _squares(area))

    return holds


def captured_by(seat: int) -> Condition:
    return lambda play: any(event["captured"] for event in play.told("place", seat=seat))


def dark_has_built(play: Play[State]) -> bool:
    return bool(play.told("place", seat=DARK))


def built_size(size: int) -> Condition:
    return lambda play: any(len(event["squares"]) == size for event in play.told("place"))


def won(play: Play[State]) -> bool:
    return play.state.outcome is not None and play.state.outcome.winners == (LIGHT,)
