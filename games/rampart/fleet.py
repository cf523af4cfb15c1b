"""The ships of solo play, which sail west along lanes two tiles wide."""

from games.engine import Event
from games.rampart import balls, grid
from games.rampart.maps import WATER
from games.rampart.state import FLEET_SEAT, Ship, ShipKind, State

LEVELS = 6
MOST_AFLOAT = 7
SHIP_HP: dict[ShipKind, int] = {"plain": 2, "landing": 3, "red": 5}
SPEED = 35
"""Thousandths of a tile a tick."""
RELOAD_TICKS = (80, 80, 70, 60, 50, 40)
"""By level."""


def ships_of_level(level: int) -> list[ShipKind]:
    """A level's ships, in the order in which they appear."""
    kinds: list[ShipKind] = ["plain"] * (4 + 2 * level)
    for place in range(len(kinds)):
        if level >= 4 and place % 4 == 3:
            kinds[place] = "red"
        elif level >= 2 and place % 3 == 1:
            kinds[place] = "landing"
    return kinds


def next_level(state: State) -> Event:
    state.level += 1
    state.waiting = ships_of_level(state.level)
    return Event({"type": "level", "level": state.level})


def is_sunk(state: State) -> bool:
    return not state.ships and not state.waiting


def start_battle(state: State) -> None:
    """Bring in new ships, and set them all moving for the battle that is about to begin."""
    taken = {ship.y for ship in state.ships.values()}
    lanes = [y for y in range(0, grid.HEIGHT, 2) if y not in taken]
    state.rng_for("lanes").shuffle(lanes)
    while state.waiting and len(state.ships) < MOST_AFLOAT:
        kind, y = state.waiting.pop(0), lanes.pop()
        shore = max(row.index(WATER) for row in state.map[y : y + 2])
        state.ships[state.new_id()] = Ship(kind, SHIP_HP[kind], (grid.WIDTH - 2) * 1000, y, shore)
    for ship in state.ships.values():
        ship.milli_x = milli_x(ship, state.tick)
        ship.since, ship.until = state.phase.starts, state.phase.ends


def milli_x(ship: Ship, tick: int) -> int:
    sailed = min(max(tick, ship.since), ship.until) - ship.since
    return max(ship.shore * 1000, ship.milli_x - SPEED * sailed)


def column(ship: Ship, tick: int) -> int:
    """The westernmost column whose middle a ship covers."""
    return (milli_x(ship, tick) + 499) // 1000


def bombard(state: State) -> list[Event]:
    """Each ship fires at a wall whenever it has reloaded. Their lanes stagger the volley."""
    events, reload = [], RELOAD_TICKS[state.level - 1]
    for number, ship in state.ships.items():
        if (state.tick - ship.since) % reload == (3 * ship.y + 1) % reload and state.walls:
            target = grid.pick(state.walls, state.rng_for(f"aim {number}"))
            source = (column(ship, state.tick), ship.y)
            burns = ship.kind == "red"
            events.append(balls.launch(state, FLEET_SEAT, number, source, target, burns=burns))
    return events


def strike(state: State, x: int, y: int) -> str:
    """A ball that comes down on water hits any ship that covers the middle of its tile."""
    for number, ship in state.ships.items():
        if 0 <= y - ship.y < 2 and 0 <= x - column(ship, state.tick) < 2:
            ship.hp -= 1
            if ship.hp:
                return "ship"
            del state.ships[number]
            return "sunk"
    return "water"
