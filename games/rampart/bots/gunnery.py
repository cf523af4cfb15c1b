"""Where to shoot."""

from games.engine import Json
from games.rampart import grid
from games.rampart.balls import flight_ticks
from games.rampart.bots.fitting import prices, reachable
from games.rampart.bots.sight import Sight, tiles_of
from games.rampart.bots.skills import Skill
from games.rampart.bots.survey import cheapest_loop
from games.rampart.fleet import column
from games.rampart.grid import Point
from games.rampart.state import Ship

STRAY = 0.4
"""The share of a loose aim's shots that land a tile off."""
DEAREST_REPAIR = 60
AMIDSHIPS_TICKS = 10
"""Leading a ship by this much less puts the ball behind its bow, with room for error."""


def pick_target(sight: Sight, skill: Skill) -> Point | None:
    target = _invader(sight) if "fleet" in sight.view else _enemy_wall(sight, skill)
    if target and skill.aim == "loose" and sight.rng.random() < STRAY:
        return sight.any_of(grid.beside(grid.tile(*target)))
    return target


def _incoming(sight: Sight) -> int:
    return grid.union(grid.tile(*ball["to"]) for ball in sight.view["balls"].values())


def _enemy_wall(sight: Sight, skill: Skill) -> Point | None:
    enemy = Sight(sight.situation, _rival(sight, skill))
    doomed = _incoming(sight) & enemy.walls
    walls, free = enemy.walls ^ doomed, enemy.free | doomed
    if not walls:
        return sight.any_of(tiles_of(sight.rng.choice(enemy.cannons))) if enemy.cannons else None
    if skill.aim == "loose":
        return sight.any_of(walls)
    # The yards are remembered from the start of the battle, since the first hit drains them.
    yards = sight.situation.memory.setdefault(f"yards {enemy.seat}", enemy.enclosed)
    needed = walls & grid.grown(yards) or walls
    if skill.aim == "cruel":
        needed = _breaches(walls) or _easiest_repair(enemy, yards, walls, free) or needed
    # A hole of its own takes a piece of its own; widening one adds little.
    needed = needed & ~grid.loose(walls) or needed
    if skill.aim == "cruel":
        needed = next(filter(None, (needed & ~easy for easy in reachable(free)[1:])), needed)
    return sight.any_of(needed)


def _rival(sight: Sight, skill: Skill) -> int:
    """The leader among the others, or for a loose aim any of them."""
    players = sight.view["players"].items()
    scores = {int(s): p["score"] for s, p in players if int(s) != sight.seat and not p["out"]}
    seats = list(scores)
    if len(seats) > 1:
        sight.rng.shuffle(seats)
    return seats[0] if skill.aim == "loose" else max(seats, key=scores.__getitem__)


def _breaches(walls: int) -> int:
    """The walls that alone keep the flood out of some yard."""
    enclosed = grid.enclosed_by(walls)
    return walls & grid.grown(enclosed) & grid.grown(grid.EVERYWHERE ^ walls ^ enclosed)


def _easiest_repair(enemy: Sight, yards: int, walls: int, free: int) -> int:
    """The standing walls that the enemy would count on, to close one of its castles' yards."""
    held = [tiles for castle in enemy.castles.values() if (tiles := tiles_of(castle) & yards)]
    if not held:
        return 0
    yard = grid.flood(held[enemy.situation.memory["decisions"] % len(held)], yards)
    loop = cheapest_loop(yard, walls, prices(free), DEAREST_REPAIR)
    return loop.tiles & walls if loop else 0


def _invader(sight: Sight) -> Point | None:
    """The ship that is soonest sunk, landing ships first; but before those, a grunt near a wall."""
    grunts = sight.grunts & ~_incoming(sight)
    if close := grunts & grid.grown(grid.grown(sight.walls)):
        return sight.any_of(close)
    ships = [ship for ship in sight.view["ships"].values() if ship["hp"] > _aimed_at(sight, ship)]
    if not ships:
        return sight.any_of(grunts) if grunts else None
    return _lead(sight, min(ships, key=lambda ship: (ship["kind"] == "plain", ship["hp"])))


def _aimed_at(sight: Sight, ship: Json) -> int:
    mine = [ball["to"] for ball in sight.view["balls"].values() if ball["seat"] == sight.seat]
    return sum(x >= ship["shore"] and 0 <= y - ship["y"] < 2 for x, y in mine)


def _lead(sight: Sight, seen: Json) -> Point:
    """Where a ship will be when a ball from a typical cannon would get there."""
    course = {key: seen[key] for key in ("kind", "hp", "y", "shore", "since", "until")}
    ship, now = Ship(milli_x=round(seen["x"] * 1000), **course), sight.view["tick"]
    here = (column(ship, now), ship.y)
    flights = [flight_ticks((c["x"], c["y"]), here) for c in sight.cannons if c["armed"]]
    return column(ship, now + sum(flights) // len(flights) - AMIDSHIPS_TICKS), ship.y
