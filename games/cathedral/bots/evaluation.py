"""A guess at how a position will end."""

from games.cathedral.board import STRIDE, TOWN, beside, spread
from games.cathedral.buildings import BUILDINGS, STOCK_SQUARES
from games.cathedral.position import Position

# Weights, in squares of the final score.
TERRITORY = 0.9
NEAR = 0.2
FURTHER = 0.12
ALONG_WALL = 0.3
UNPLACEABLE = 0.6
HOLDING_COST = {1: -0.5, 2: -0.4, 3: 0.0, 4: 0.5, 5: 1.2, 6: 0.0}
"""What it costs to be still holding a building of each size. Small ones are worth keeping."""

_COST_BY_BUILDING = {b: HOLDING_COST[b.size] for buildings in BUILDINGS for b in buildings.values()}
_INNER = TOWN & TOWN << 1 & TOWN >> 1 & TOWN << STRIDE & TOWN >> STRIDE
_BY_THE_WALL = TOWN & spread(TOWN ^ _INNER)


def margin(position: Position) -> int:
    """By how many squares Light leads."""
    light, dark = position.covered
    return light.bit_count() - dark.bit_count()


def evaluate(position: Position) -> float:
    """By how many squares Light can expect to win."""
    if position.over:
        return margin(position)
    light, dark = position.covered
    light_land, dark_land = position.territory
    contested = position.empty ^ light_land ^ dark_land
    # Open ground counts for the side whose buildings are nearer, and more along the town wall.
    by_light, by_dark = spread(light) & contested, spread(dark) & contested
    near_light, near_dark = by_light & ~by_dark, by_dark & ~by_light
    rest = contested & ~(by_light | by_dark)
    past_light, past_dark = beside(near_light) & rest, beside(near_dark) & rest
    far_light, far_dark = past_light & ~past_dark, past_dark & ~past_light
    return _expected_squares(position, 0, contested, near_light, far_light) - _expected_squares(
        position, 1, contested, near_dark, far_dark
    )


def _expected_squares(position: Position, seat: int, contested: int, near: int, far: int) -> float:
    """The squares that a side has built on or can count on, less the cost of its unplaced stock."""
    land = position.territory[seat]
    room = contested | land
    built = position.covered[seat].bit_count()
    holding_cost, unplaceable = 0.0, 0
    for building in position.stock[seat]:
        if building.size > 2 and not building.fits(room):
            unplaceable += building.size
        else:
            holding_cost += _COST_BY_BUILDING[building]
    ground = (
        TERRITORY * land.bit_count()
        + NEAR * near.bit_count()
        + FURTHER * far.bit_count()
        + ALONG_WALL * ((near | far) & _BY_THE_WALL).bit_count()
    )
    usable = min(ground, STOCK_SQUARES - built - unplaceable)
    return built + usable - holding_cost - UNPLACEABLE * unplaceable
