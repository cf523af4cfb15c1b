"""The troops that come from landing ships and houses, and the castles that they wreck."""

from games.engine import Event
from games.rampart import fleet, grid
from games.rampart.grid import Point
from games.rampart.options import TICKS_PER_SECOND
from games.rampart.scoring import HIT_POINTS
from games.rampart.state import Castle, State

PER_LANDING = 2
MOST_GRUNTS = 40
"""On one bank."""
SIEGE_TICKS = 3 * TICKS_PER_SECOND
REPAIR_ROUNDS = 2


def _on_bank(state: State, seat: int) -> dict[int, Point]:
    return {n: spot for n, spot in state.grunts.items() if state.owner(spot) == seat}


def come_ashore(state: State) -> list[Event]:
    """Each landing ship that has reached the shore puts grunts on the nearest free beach."""
    events = []
    beach = grid.beside(grid.EVERYWHERE ^ state.players[0].land)
    for ship in state.ships.values():
        if ship.kind != "landing" or fleet.milli_x(ship, state.tick) > ship.shore * 1000:
            continue
        free = grid.points(beach & state.open_ground(0))
        nearest = sorted((abs(2 * (y - ship.y) - 1), x, y) for x, y in free)
        for _, x, y in nearest[: min(PER_LANDING, MOST_GRUNTS - len(state.grunts))]:
            state.grunts[state.new_id()] = (x, y)
            events.append(Event({"type": "landed", "x": x, "y": y}, fleeting=True))
    return events


def release(state: State, house: Point) -> list[Event]:
    """A grunt leaves a ruined house, for the nearest empty tile that is not enclosed."""
    seat = state.owner(house)
    free, near = state.open_ground(seat), grid.tile(*house)
    if not free or len(_on_bank(state, seat)) >= MOST_GRUNTS:
        return []
    while not near & free:
        near |= grid.beside(near)
    x, y = state.rng_for("release").choice(state.in_order(seat, near & free))
    state.grunts[state.new_id()] = (x, y)
    released = {"type": "released", "seat": seat, "x": x, "y": y, "house": list(house)}
    return [Event(released, fleeting=True)]


def _steps_to(castle: Castle, spot: Point) -> int:
    x, y = spot
    return max(castle.x - x, x - castle.x - 1, 0) + max(castle.y - y, y - castle.y - 1, 0)


def march(state: State) -> None:
    """Each grunt steps toward the nearest whole castle of its bank, if a step that way is free."""
    for seat in state.standing():
        _march_on_bank(state, seat)


def _march_on_bank(state: State, seat: int) -> None:
    whole = [castle for castle in state.castles if castle.seat == seat and not castle.repairs]

    def distance(spot: Point) -> int:
        return min((_steps_to(castle, spot) for castle in whole), default=0)

    free = state.open_ground(seat)
    for number, spot in _on_bank(state, seat).items():
        steps = state.in_order(seat, grid.beside(grid.tile(*spot)) & free)
        step = min([spot, *steps], key=distance)
        state.grunts[number] = step
        free ^= grid.tile(*spot) ^ grid.tile(*step)


def trap(state: State) -> list[Event]:
    """Grunts that have been walled in die."""
    events = []
    for number in [n for n, spot in state.grunts.items() if grid.tile(*spot) & state.enclosed]:
        x, y = state.grunts.pop(number)
        seat = state.owner((x, y))
        state.players[seat].score += HIT_POINTS["grunt"]
        events.append(Event({"type": "trapped", "seat": seat, "x": x, "y": y}, fleeting=True))
    return events


def wreck_castles(state: State) -> list[Event]:
    events = []
    for number, castle in enumerate(state.castles):
        if not castle.repairs and any(_steps_to(castle, s) == 1 for s in state.grunts.values()):
            castle.repairs = REPAIR_ROUNDS
            events.append(_castle_changed(number, castle))
    return events


def repair_castles(state: State) -> list[Event]:
    events = []
    for number, castle in enumerate(state.castles):
        if castle.repairs and state.encloses(castle):
            castle.repairs -= 1
            if not castle.repairs:
                events.append(_castle_changed(number, castle))
    return events


def _castle_changed(number: int, castle: Castle) -> Event:
    wrecked = castle.repairs > 0
    return Event({"type": "castle", "seat": castle.seat, "castle": number, "wrecked": wrecked})
