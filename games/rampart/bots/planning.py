"""Which ground to wall in next."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine import Json
from games.rampart import grid
from games.rampart.bots.board import Board, size_of, tiles_of
from games.rampart.bots.cheapest_loop import cheapest_loop
from games.rampart.bots.skills import Skill
from games.rampart.scoring import round_points

SURVIVAL = 3000
CANNON = 120
ROOM = 60
WRECKED_CASTLE = 150
"""What a life, a cannon, a site for one and a castle under repair are worth, in points."""
ENOUGH_CANNONS = 8
"""More cannons than this add nothing, since the bot cannot fire them all."""
NEAR = 7
"""A cannon within this many steps of a castle is walled in with it."""
EXPANSION_TILES = 3
"""How far a closed yard is pushed out at a time."""


class Plan(NamedTuple):
    wall: int
    ground: int
    """All that is enclosed once the wall is closed."""


def make_plan(board: Board, skill: Skill, priced: dict[int, int], pieces_left: int) -> Plan | None:
    """The wall that gains most for its cost. One that may not be finished counts for less."""
    budget = max(1.0, pieces_left * skill.wall_per_piece)
    held = ground_value(board, board.enclosed)
    best, best_rate = None, 0.0
    areas = list(dict.fromkeys(candidate_areas(board, skill)))
    for area in areas[: max(3, round(len(areas) * board.situation.effort))]:
        loop = cheapest_loop(area, board.walls, priced, round(2 * budget) + 8)
        if not loop or not loop.cost:
            continue
        ground = grid.enclosed_by(board.walls | loop.tiles)
        chance = 1 / (1 + (loop.cost / budget) ** 4)
        rate = (ground_value(board, ground) - held) * chance / (loop.cost + budget)
        if rate > best_rate:
            best, best_rate = Plan(loop.tiles, ground), rate
    return best


def ground_value(board: Board, ground: int) -> int:
    castles = [number for number, castle in board.castles.items() if tiles_of(castle) & ground]
    cannons = sum(bool(tiles_of(cannon) & ground) for cannon in board.cannons)
    sites = grid.block_corners(ground & board.free).bit_count()
    castle_count = len(castles) + (board.player["home"] in castles)
    room = min((sites + 2) // 3, castle_count, max(ENOUGH_CANNONS - cannons, 0))
    points = round_points(ground.bit_count(), castle_count) + ground.bit_count()
    points += sum(worth for tile, worth in board.bonuses.items() if tile & ground)
    points += WRECKED_CASTLE * sum(bool(tiles_of(it) & ground) for it in board.wrecked_castles)
    return points + SURVIVAL * bool(castles) + CANNON * min(cannons, ENOUGH_CANNONS) + ROOM * room


def candidate_areas(board: Board, skill: Skill) -> Iterator[int]:
    """Connected patches of ground that would be good to hold, the likeliest first."""
    inland = grid.inland(board.land)
    home = board.view["castles"][str(board.player["home"])]
    castles = sorted(board.castles.values(), key=lambda castle: distance(castle, home))
    for castle in castles[: skill.max_castles]:
        guns = [gun for gun in board.cannons if _nearest(castles, gun) is castle]
        alone = tiles_of(castle)
        with_cannons = grid.union([alone, *(span(castle, gun) for gun in guns)]) & inland
        roomy = with_cannons | grid.yard(castle["x"], castle["y"])
        for area in (with_cannons, alone, roomy):
            if area & ~board.enclosed & ~board.walls:
                yield area
        if castle["enclosed"] and board.enclosed.bit_count() < skill.max_tiles:
            yield from _expansions(grid.flood(alone, board.enclosed), inland)
    if any(castle["enclosed"] for castle in castles):
        yield from (area for area in _extras(board, skill, home) if area & ~board.enclosed)


def _extras(board: Board, skill: Skill, home: Json) -> Iterator[int]:
    """What is worth walling in once a life is safe: bonus squares and wrecked castles."""
    for tile in board.bonuses:
        x, y = next(grid.points(tile))
        if not tile & board.walls and distance({"x": x, "y": y}, home) <= skill.bonus_reach:
            yield tile
    if len(board.castles) < skill.max_castles:
        yield from map(tiles_of, board.wrecked_castles)


def _expansions(yard: int, inland: int) -> Iterator[int]:
    """A yard pushed out to the east, the west, the south or the north."""
    for step in (1, -1, grid.STRIDE, -grid.STRIDE):
        wider = yard
        for _ in range(EXPANSION_TILES):
            wider |= (wider << step if step > 0 else wider >> -step) & inland
        if wider != yard:
            yield wider


def distance(one: Json, other: Json) -> int:
    steps: int = abs(one["x"] - other["x"]) + abs(one["y"] - other["y"])
    return steps


def _nearest(castles: list[Json], gun: Json) -> Json | None:
    castle = min(castles, key=lambda castle: distance(castle, gun))
    return castle if distance(castle, gun) <= NEAR else None


def span(one: Json, other: Json) -> int:
    """The smallest rectangle that holds two blocks."""
    left, top = (min(one[axis], other[axis]) for axis in "xy")
    right, bottom = (max(it[axis] + size_of(it) for it in (one, other)) for axis in "xy")
    return grid.box(left, top, right - left, bottom - top)
