"""Where to shoot."""

from games.engine import Json
from games.rampart import grid
from games.rampart.balls import flight_ticks
from games.rampart.bots.board import Board, size_of, tiles_of
from games.rampart.bots.cheapest_loop import cheapest_loop
from games.rampart.bots.fitting import prices, reachable
from games.rampart.bots.skills import Skill
from games.rampart.fleet import column
from games.rampart.grid import Point
from games.rampart.state import Ship

MISS_SHARE = 0.4
"""With the aim "random", the share of shots that land a tile off."""
MAX_REPAIR_COST = 60
HOUSE_SHARE = 0.1
"""With any other aim, the share of shots that go to the enemy's houses."""
LEAD_MARGIN_TICKS = 10
"""Leading a ship by this much less puts the ball behind its bow, with room for error."""


def pick_target(board: Board, skill: Skill) -> Point | None:
    if "fleet" in board.view:
        target = _fleet_target(board)
    else:
        target = threatening_grunt(board, skill) or _enemy_target(board, skill)
    if target and skill.aim == "random" and board.rng.random() < MISS_SHARE:
        return board.any_of(grid.beside(grid.tile(*target)))
    return target


def incoming(board: Board) -> int:
    return grid.union(grid.tile(*ball["to"]) for ball in board.view["balls"].values())


def threatening_grunt(board: Board, skill: Skill) -> Point | None:
    """One that is about to wreck a castle or, with a better aim, could soon get into a yard."""
    grunts = board.grunts & ~incoming(board)
    if not grunts:
        return None
    threats = grunts & grid.beside(grid.union(map(tiles_of, board.castles.values())))
    if skill.aim != "random":
        threats = threats or grunts & grid.grown(grid.grown(board.walls))
    return board.any_of(threats) if threats else None


def _enemy_target(board: Board, skill: Skill) -> Point | None:
    enemy = Board(board.situation, pick_rival(board, skill))
    houses = enemy.houses & ~incoming(board)
    if houses and skill.aim != "random" and board.rng.random() < HOUSE_SHARE:
        return board.any_of(houses)
    return _enemy_wall(board, enemy, skill)


def _enemy_wall(board: Board, enemy: Board, skill: Skill) -> Point | None:
    targeted = incoming(board) & enemy.walls
    walls, free = enemy.walls ^ targeted, enemy.free | targeted
    if not walls:
        return board.any_of(tiles_of(board.rng.choice(enemy.cannons))) if enemy.cannons else None
    if skill.aim == "random":
        return board.any_of(walls)
    # The yards are remembered from the start of the battle, since one hit unencloses them.
    yards = board.situation.memory.setdefault(f"yards {enemy.seat}", enemy.enclosed)
    needed = walls & grid.grown(yards) or walls
    if skill.aim == "hardest_to_mend":
        needed = _critical_walls(walls) or _easiest_repair(enemy, yards, walls, free) or needed
    # Prefer a new hole to widening one: each separate hole costs the enemy a piece.
    needed = needed & ~grid.loose(walls) or needed
    if skill.aim == "hardest_to_mend":
        needed = next(filter(None, (needed & ~easy for easy in reachable(free)[1:])), needed)
    return board.any_of(needed)


def pick_rival(board: Board, skill: Skill) -> int:
    """The leader among the enemies, or with the aim "random" any of them."""
    scores = {seat: board.view["players"][str(seat)]["score"] for seat in board.enemies()}
    seats = list(scores)
    if len(seats) > 1:
        board.rng.shuffle(seats)
    return seats[0] if skill.aim == "random" else max(seats, key=scores.__getitem__)


def _critical_walls(walls: int) -> int:
    """The walls between a yard and the outside, where one hit opens the yard."""
    enclosed = grid.enclosed_by(walls)
    return walls & grid.grown(enclosed) & grid.grown(grid.EVERYWHERE ^ walls ^ enclosed)


def _easiest_repair(enemy: Board, yards: int, walls: int, free: int) -> int:
    """The standing walls that the enemy would count on, to close one of its castles' yards."""
    held = [tiles for castle in enemy.castles.values() if (tiles := tiles_of(castle) & yards)]
    if not held:
        return 0
    yard = grid.flood(held[enemy.situation.memory["decisions"] % len(held)], yards)
    loop = cheapest_loop(yard, walls, prices(free), MAX_REPAIR_COST)
    return loop.tiles & walls if loop else 0


def _fleet_target(board: Board) -> Point | None:
    """The ship that is soonest sunk, landing ships first; but before those, a grunt near a wall."""
    grunts = board.grunts & ~incoming(board)
    if close := grunts & grid.grown(grid.grown(board.walls)):
        return board.any_of(close)
    ships = [ship for ship in board.view["ships"].values() if ship["hp"] > _aimed_at(board, ship)]
    if not ships:
        return board.any_of(grunts) if grunts else None
    return _predicted_position(
        board, min(ships, key=lambda ship: (ship["kind"] == "plain", ship["hp"]))
    )


def _aimed_at(board: Board, ship: Json) -> int:
    mine = [ball["to"] for ball in board.view["balls"].values() if ball["seat"] == board.seat]
    return sum(x >= ship["shore"] and 0 <= y - ship["y"] < 2 for x, y in mine)


def _predicted_position(board: Board, seen: Json) -> Point:
    """Where a ship will be when a ball from a typical cannon would get there."""
    course = {key: seen[key] for key in ("kind", "hp", "y", "shore", "since", "until")}
    ship, now = Ship(milli_x=round(seen["x"] * 1000), **course), board.view["tick"]
    here = (column(ship, now), ship.y)
    flights = [flight_ticks((c["x"], c["y"]), here, size_of(c)) for c in board.armed]
    return column(ship, now + sum(flights) // len(flights) - LEAD_MARGIN_TICKS), ship.y
