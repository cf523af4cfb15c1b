"""Which ground to wall in next."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine import Json
from games.rampart import grid
from games.rampart.bots.sight import Sight, tiles_of
from games.rampart.bots.skills import Skill
from games.rampart.bots.survey import cheapest_loop
from games.rampart.scoring import round_points

SURVIVAL = 3000
CANNON = 120
ROOM = 60
ENOUGH_CANNONS = 8
"""What a life, a cannon and a site for one are worth in points; and how many guns keep it busy."""
NEAR = 7
"""A cannon within this many steps of a castle is walled in with it."""
ANNEX = 3
"""How far a closed yard is pushed out at a time."""


class Plan(NamedTuple):
    wall: int
    ground: int
    """All that is enclosed once the wall is closed."""


def make_plan(sight: Sight, skill: Skill, priced: dict[int, int], pieces_left: int) -> Plan | None:
    """The wall that gains most for its cost. One that time may not allow counts for much less."""
    budget = max(1.0, pieces_left * skill.ambition)
    held = _worth(sight, sight.enclosed)
    best, best_rate = None, 0.0
    wishes = list(dict.fromkeys(_wishes(sight, skill)))
    for keep in wishes[: max(3, round(len(wishes) * sight.situation.effort))]:
        loop = cheapest_loop(keep, sight.walls, priced, round(2 * budget) + 8)
        if not loop or not loop.cost:
            continue
        ground = grid.enclosed_by(sight.walls | loop.tiles)
        chance = 1 / (1 + (loop.cost / budget) ** 4)
        rate = (_worth(sight, ground) - held) * chance / (loop.cost + budget)
        if rate > best_rate:
            best, best_rate = Plan(loop.tiles, ground), rate
    return best


def _worth(sight: Sight, ground: int) -> int:
    castles = [number for number, castle in sight.castles.items() if tiles_of(castle) & ground]
    cannons = sum(bool(tiles_of(cannon) & ground) for cannon in sight.cannons)
    sites = grid.block_corners(ground & sight.free).bit_count()
    worth = len(castles) + (sight.player["home"] in castles)
    room = min((sites + 2) // 3, worth, max(ENOUGH_CANNONS - cannons, 0))
    points = round_points(ground.bit_count(), worth) + ground.bit_count()
    return points + SURVIVAL * bool(castles) + CANNON * min(cannons, ENOUGH_CANNONS) + ROOM * room


def _wishes(sight: Sight, skill: Skill) -> Iterator[int]:
    """Connected patches of ground that would be good to hold, the likeliest first."""
    inland = sight.land & ~(grid.grown(grid.EVERYWHERE ^ sight.land) | grid.BORDER)
    home = sight.view["castles"][str(sight.player["home"])]
    castles = sorted(sight.castles.values(), key=lambda castle: _apart(castle, home))
    for castle in castles[: skill.reach]:
        guns = [gun for gun in sight.cannons if _nearest(castles, gun) is castle]
        keep = tiles_of(castle)
        battery = grid.union([keep, *(_span(castle, gun) for gun in guns)]) & inland
        roomy = battery | grid.yard(castle["x"], castle["y"])
        for wish in (battery, keep, roomy):
            if wish & ~sight.enclosed & ~sight.walls:
                yield wish
        if castle["enclosed"] and sight.enclosed.bit_count() < skill.sprawl:
            yield from _annexes(grid.flood(keep, sight.enclosed), inland)


def _annexes(yard: int, inland: int) -> Iterator[int]:
    """A yard pushed out to the east, the west, the south or the north."""
    for step in (1, -1, grid.STRIDE, -grid.STRIDE):
        wider = yard
        for _ in range(ANNEX):
            wider |= (wider << step if step > 0 else wider >> -step) & inland
        if wider != yard:
            yield wider


def _apart(one: Json, other: Json) -> int:
    steps: int = abs(one["x"] - other["x"]) + abs(one["y"] - other["y"])
    return steps


def _nearest(castles: list[Json], gun: Json) -> Json | None:
    castle = min(castles, key=lambda castle: _apart(castle, gun))
    return castle if _apart(castle, gun) <= NEAR else None


def _span(one: Json, other: Json) -> int:
    """The smallest rectangle that holds two blocks."""
    across, down = abs(one["x"] - other["x"]), abs(one["y"] - other["y"])
    return grid.box(min(one["x"], other["x"]), min(one["y"], other["y"]), across + 2, down + 2)
