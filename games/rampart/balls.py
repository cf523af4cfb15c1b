"""Firing, and how long a ball is in the air."""

import math

from games.engine import Event, Refused, Text
from games.rampart.grid import Point
from games.rampart.state import Ball, State

SHORTEST_FLIGHT = 8


def flight_ticks(source: Point, target: Point, size: int = 2) -> int:
    """From the middle of a gun to the middle of a tile, at half a tile a tick, rounded up."""
    across, down = (2 * (to - start) + 1 - size for start, to in zip(source, target, strict=True))
    return max(SHORTEST_FLIGHT, math.isqrt(max(across**2 + down**2 - 1, 0)) + 1)


def fire(state: State, seat: int, target: Point) -> Event:
    """Fire a seat's next ready cannon, taking them in rotation."""
    player = state.players[seat]
    busy = {ball.gun for ball in state.balls.values()}
    armed = [n for n, cannon in state.cannons.items() if cannon.gunner == seat and cannon.armed]
    ready = [number for number in armed if number not in busy]
    if not armed:
        raise Refused("no_cannon", Text("You have no cannon that can fire."))
    if not ready:
        raise Refused("no_cannon", Text("Your cannons are waiting for their balls to land."))
    gun = player.last_fired = min(ready, key=lambda number: (number <= player.last_fired, number))
    cannon = state.cannons[gun]
    source, burns = (cannon.x, cannon.y), cannon.kind == "big_gun"
    return launch(state, seat, gun, source, target, burns=burns, size=cannon.size)


def launch(
    state: State, seat: int, gun: int, source: Point, target: Point, *, burns: bool, size: int = 2
) -> Event:
    number, lands = state.new_id(), state.tick + flight_ticks(source, target, size)
    state.balls[number] = Ball(seat, gun, source, target, state.tick, lands, burns, size)
    return Event({"type": "fired", "seat": seat, "ball": number}, fleeting=True)
