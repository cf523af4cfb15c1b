"""What the evaluation knows of a position: counts of squares and of buildings, in lanes."""

from collections import defaultdict
from typing import NamedTuple

from games.cathedral.board import NAMES, SIZE, STRIDE, TOWN, beside, spread
from games.cathedral.bots.expert.lanes import Lanes, without
from games.cathedral.bots.expert.towns import Side, Towns

STEPS = 4
"""How far over open ground a building's influence is followed."""

_FROM_WALLS = {
    index: [min(along, SIZE - 1 - along) for along in divmod(index, STRIDE)] for index in NAMES
}
_RIM = sum(1 << index for index, steps in _FROM_WALLS.items() if min(steps) == 0)
_CORNERS = sum(1 << index for index, steps in _FROM_WALLS.items() if max(steps) < 3)


class _Outlook(NamedTuple):
    """One side's prospects."""

    side: Side
    within: list[int]
    """The open squares within one step of its buildings, within two, and so on."""
    reach: dict[int, int]
    """By size from 3 up, the squares that it could cover with a building at least that large."""
    stock: dict[str, int]
    """The features of its buildings in hand."""


def features(towns: Towns) -> dict[str, int]:
    """Each feature's count by name. Those of the side that has just built begin with `own`."""
    lanes = towns.lanes
    unclaimed = towns.empty ^ towns.mover.land ^ towns.other.land
    cathedral = TOWN * lanes.ones ^ towns.empty ^ towns.mover.covered ^ towns.other.covered
    own, other = (_outlook(side, unclaimed, lanes) for side in (towns.mover, towns.other))
    counts = {
        "beside both": lanes.size(own.within[0] & other.within[0]),
        "single holes": lanes.size(without(unclaimed, beside(unclaimed))),
    }
    for whose, outlook, rival in (("own", own, other), ("other", other, own)):
        for name, squares in _ground(outlook, rival, cathedral, lanes).items():
            counts[f"{whose} {name}"] = lanes.size(squares)
        counts |= {f"{whose} {name}": count for name, count in outlook.stock.items()}
    return counts


def _ground(own: _Outlook, rival: _Outlook, cathedral: int, lanes: Lanes) -> dict[str, int]:
    """Sets of squares. A side's zone is the open ground that it is nearer to."""
    covered, land, lone, _ = own.side
    nearer = list(map(without, own.within, rival.within))
    zone = 0
    for squares in nearer:
        zone |= squares
    rim = _RIM * lanes.ones
    round_lone = spread(lone & covered)
    return {
        "territory": land,
        "territory for size 3": land & own.reach[3],
        "territory for size 4": land & own.reach[4],
        "zone": zone,
        "zone within two steps": nearer[1],
        "zone out of reach": without(own.within[1], rival.within[2]),
        "zone safe from size 4": without(zone, rival.reach[4]),
        "zone on the rim": zone & rim,
        "zone in corners": zone & _CORNERS * lanes.ones,
        "zone by the Cathedral": zone & spread(cathedral),
        "built on the rim": covered & rim,
        "lone buildings": lone & covered,
        "lone Cathedral": lone & cathedral,
        "open round lone buildings": round_lone & own.within[0],
        "rivals round lone buildings": round_lone & rival.side.covered,
    }


def _outlook(side: Side, unclaimed: int, lanes: Lanes) -> _Outlook:
    within = [spread(side.covered) & unclaimed]
    while len(within) < STEPS:
        within.append(spread(within[-1]) & unclaimed)

    stock: dict[str, int] = defaultdict(int)
    reach = dict.fromkeys((3, 4, 5), 0)
    room = unclaimed | side.land
    for building, held in side.held.items():
        size = building.size
        stock[f"size {size} in hand"] += held
        if building.code == "IF":
            stock["Infirmary in hand"] = held
        if size > 2 and held:
            squares = building.reach(room) & lanes.any(held) * TOWN
            reach[size] |= squares
            stock[f"size {size} with no room"] += without(held, lanes.any(squares) * 0b11)
            if size > 3:
                stock[f"size {size} that fits territory"] += lanes.any(squares & side.land)
    reach[4] |= reach[5]
    reach[3] |= reach[4]
    return _Outlook(side, within, reach, stock)
