"""Bonus squares, which pay when a round ends with them enclosed, and then move."""

from games.engine import Event
from games.rampart import grid
from games.rampart.grid import Point
from games.rampart.state import Bonus, State

POINTS = (100, 500, 1000)
"""Each bank has one square of each value."""


def scatter(state: State) -> None:
    """They start clear of every castle's ring, so that choosing a castle earns none."""
    for seat in state.standing():
        for points in POINTS:
            if spot := _new_spot(state, seat, points, avoid=state.castle_plots()):
                state.bonuses[state.new_id()] = Bonus(seat, spot, points)


def collect(state: State) -> list[Event]:
    """A square that has paid moves away from the yards. With nowhere to go, it stays."""
    events = []
    near_yards = grid.grown(grid.grown(state.enclosed))
    for bonus in state.bonuses.values():
        seat, (x, y), points = bonus.seat, bonus.spot, bonus.points
        if grid.tile(x, y) & state.enclosed:
            state.players[seat].score += points
            bonus.spot = _new_spot(state, seat, points, avoid=near_yards) or bonus.spot
            events.append(Event({"type": "bonus", "seat": seat, "x": x, "y": y, "points": points}))
    return events


def _new_spot(state: State, seat: int, points: int, avoid: int) -> Point | None:
    """Open ground that a wall could enclose, and if possible not in `avoid`."""
    others = grid.union(grid.tile(*bonus.spot) for bonus in state.bonuses.values())
    usable = grid.inland(state.players[seat].land) & ~state.house_sites & ~others
    free = state.open_ground(seat) & usable
    sites = state.in_order(seat, free & ~avoid or free)
    return state.rng_for(f"bonus {points}").choice(sites) if sites else None
