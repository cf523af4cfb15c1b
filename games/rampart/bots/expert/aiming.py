"""Choosing the shot that costs the enemy most."""

from typing import NamedTuple

from games.rampart import grid
from games.rampart.bots.board import Board, tiles_of
from games.rampart.bots.cheapest_loop import Loop, cheapest_loop
from games.rampart.bots.expert.costs import allowance
from games.rampart.bots.expert.cursor import Cursor
from games.rampart.bots.fitting import price_of, prices
from games.rampart.bots.targeting import incoming
from games.rampart.grid import Point

MOST_REPAIR_COST = 24
"""A castle that costs more than this to wall in is not worth a shot."""
MOST_ADDED_COST = 8
HALF_HOPE_COST = 4
"""A castle that costs this much to wall in is worth half the shots of one that is closed."""
WALLS_TRIED = 6


class Repair(NamedTuple):
    """The enemy's cheapest wall round a castle."""

    castle: int
    loop: Loop
    worth: int

    def harm(self, cost: int) -> float:
        """What the enemy loses if the wall comes to `cost`."""
        return self.worth * (1 / (self.loop.cost + HALF_HOPE_COST) - 1 / (cost + HALF_HOPE_COST))


def weakest_gun(enemy: Board, cursor: Cursor) -> Point | None:
    """A tile of the armed gun that is soonest destroyed, counting the balls in the air."""
    balls = [grid.tile(*ball["to"]) for ball in enemy.view["balls"].values()]

    def shots_missed(spot: Point) -> int:
        """While the cursor travels there."""
        return max(cursor.steps_to(spot) - 1, 0) // cursor.steps

    targets = [
        (hits + shots_missed(spot), cursor.steps_to(spot), spot)
        for gun in enemy.armed
        if (hits := gun["hp"] - sum(bool(ball & tiles_of(gun)) for ball in balls)) > 0
        for spot in grid.points(tiles_of(gun))
    ]
    return min(targets)[-1] if targets else None


def costliest_wall(enemy: Board, within: int) -> Point | None:
    """The wall in that area whose loss adds most to the cost of walling in the enemy's castles."""
    targeted = incoming(enemy) & enemy.walls
    walls, free = enemy.walls ^ targeted, enemy.free | targeted
    priced = prices(free)
    repairs = [
        Repair(tiles_of(castle), loop, 2 if number == enemy.player["home"] else 1)
        for number, castle in enemy.castles.items()
        if (loop := cheapest_loop(tiles_of(castle), walls, priced, MOST_REPAIR_COST))
    ]
    hole_prices, loose = prices(free, among=walls), grid.loose(walls)

    def likely_harm(spot: Point) -> float:
        """A guess. A thick wall has a way round the hole, and a loose one is beside a hole."""
        tile = grid.tile(*spot)
        thinness = max(8 - (grid.grown(tile) & walls).bit_count(), 1)
        at_stake = sum(it.harm(it.loop.cost + 2) for it in repairs if it.loop.tiles & tile)
        return price_of(tile, hole_prices) * at_stake * thinness * (0.5 if tile & loose else 1)

    def harm(spot: Point) -> float:
        tile = grid.tile(*spot)
        after, total = prices(free | tile), 0.0
        for repair in repairs:
            if repair.loop.tiles & tile:
                limit = repair.loop.cost + MOST_ADDED_COST
                loop = cheapest_loop(repair.castle, walls ^ tile, after, limit)
                total += repair.harm(loop.cost if loop else limit)
        return total

    spots = list(grid.points(grid.union(repair.loop.tiles for repair in repairs) & walls & within))
    enemy.rng.shuffle(spots)
    spots.sort(key=likely_harm, reverse=True)
    return max(spots[: allowance(enemy, WALLS_TRIED)], key=harm, default=None)
