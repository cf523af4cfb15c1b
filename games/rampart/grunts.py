"""The troops that landing ships put ashore, and the castles that they wreck."""

from games.engine import Event
from games.rampart import fleet, grid
from games.rampart.grid import Point
from games.rampart.options import TICKS_PER_SECOND
from games.rampart.scoring import HIT_POINTS
from games.rampart.state import Castle, State

PER_LANDING = 2
MOST_GRUNTS = 40
SIEGE_TICKS = 3 * TICKS_PER_SECOND
REPAIR_ROUNDS = 2


def _open_ground(state: State) -> int:
    return state.players[0].land & ~state.occupied() & ~state.enclosed


def come_ashore(state: State) -> list[Event]:
    """Each landing ship that has reached the shore puts grunts on the nearest free beach."""
    events = []
    beach = grid.beside(grid.EVERYWHERE ^ state.players[0].land)
    for ship in state.ships.values():
        if ship.kind != "landing" or fleet.milli_x(ship, state.tick) > ship.shore * 1000:
            continue
        free = grid.points(beach & _open_ground(state))
        nearest = sorted((abs(2 * (y - ship.y) - 1), x, y) for x, y in free)
        for _, x, y in nearest[: min(PER_LANDING, MOST_GRUNTS - len(state.grunts))]:
            state.grunts[state.new_id()] = (x, y)
            events.append(Event({"type": "landed", "x": x, "y": y}, fleeting=True))
    return events


def _steps_to(castle: Castle, spot: Point) -> int:
    x, y = spot
    return max(castle.x - x, x - castle.x - 1, 0) + max(castle.y - y, y - castle.y - 1, 0)


def march(state: State) -> None:
    """Each grunt steps toward the nearest whole castle, if a step that way is free."""
    whole = [castle for castle in state.castles if not castle.repairs]

    def distance(spot: Point) -> int:
        return min((_steps_to(castle, spot) for castle in whole), default=0)

    free = _open_ground(state)
    for number, spot in state.grunts.items():
        steps = grid.points(grid.beside(grid.tile(*spot)) & free)
        step = min([spot, *steps], key=distance)
        state.grunts[number] = step
        free ^= grid.tile(*spot) ^ grid.tile(*step)


def trap(state: State) -> list[Event]:
    """Grunts that have been walled in die."""
    caught = {n: spot for n, spot in state.grunts.items() if grid.tile(*spot) & state.enclosed}
    for number in caught:
        del state.grunts[number]
    state.players[0].score += HIT_POINTS["grunt"] * len(caught)
    return [Event({"type": "trapped", "x": x, "y": y}, fleeting=True) for x, y in caught.values()]


def wreck_castles(state: State) -> list[Event]:
    events = []
    for number, castle in enumerate(state.castles):
        if not castle.repairs and any(_steps_to(castle, s) == 1 for s in state.grunts.values()):
            castle.repairs = REPAIR_ROUNDS
            events.append(Event({"type": "castle", "castle": number, "wrecked": True}))
    return events


def repair_castles(state: State) -> list[Event]:
    events = []
    for number, castle in enumerate(state.castles):
        if castle.repairs and state.encloses(castle):
            castle.repairs -= 1
            if not castle.repairs:
                events.append(Event({"type": "castle", "castle": number, "wrecked": False}))
    return events
