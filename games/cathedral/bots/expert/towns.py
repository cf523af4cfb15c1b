"""The positions after each of many placements, worked out together in lanes."""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from games.cathedral.board import TOWN, regions, spread
from games.cathedral.bots.expert.lanes import LANE_BITS, Lanes, flooded, joined, without
from games.cathedral.buildings import STOCKS, Building, Piece
from games.cathedral.position import Position, lone_piece


class Side(NamedTuple):
    covered: int
    land: int
    """Its territory."""
    lone: int
    """See `lone_squares`."""
    held: dict[Building, int]
    """The copies in hand of each building."""


class Towns(NamedTuple):
    """A position in each lane."""

    lanes: Lanes
    empty: int
    mover: Side
    """The side that has just built."""
    other: Side


def lone_squares(position: Position, seat: int) -> int:
    """Of a side's buildings and the Cathedral, those that touch no other of them.

    The other side can capture only these.
    """
    friends = TOWN ^ position.empty ^ position.covered[1 - seat]
    return sum(
        mask
        for piece in position.pieces
        if (mask := piece.mask) & friends and spread(mask) & friends == mask
    )


def towns_of(positions: list[Position], mover: int) -> Towns:
    def side(seat: int) -> Side:
        return Side(
            joined(position.covered[seat] for position in positions),
            joined(position.territory[seat] for position in positions),
            joined(lone_squares(position, seat) for position in positions),
            {
                building: joined(position.stock[seat].count(building) for position in positions)
                for building in dict.fromkeys(STOCKS[seat])
            },
        )

    empty = joined(position.empty for position in positions)
    return Towns(Lanes(len(positions)), empty, side(mover), side(1 - mover))


def towns_after(position: Position, pieces: list[Piece]) -> tuple[Towns, list[int]]:
    """A lane for each placement, and the numbers of the lanes that cannot be trusted.

    Lanes follow claims but not captures. A placement that parts the other side's pieces from each
    other may capture one, so it has to be made with `Position.after`.
    """
    seat, lanes = position.turn, Lanes(len(pieces))
    before = _copied(position, seat, lanes)
    other = _copied(position, 1 - seat, lanes)
    placed = joined([piece.mask for piece in pieces])
    was_empty, town = position.empty * lanes.ones, TOWN * lanes.ones
    empty = was_empty ^ placed
    covered, land = before.covered | placed, before.land & empty

    doubtful = []
    if position.started[seat]:
        unbuilt = town ^ covered ^ land
        cut_off = unbuilt ^ flooded(_anchors(position) * lanes.ones, unbuilt)
        land |= cut_off & empty
        parted = lanes.counts(lanes.any(without(cut_off, empty)))
        doubtful = [lane for lane, is_parted in enumerate(parted) if is_parted]

    friends, maybe_lone = town ^ was_empty ^ other.covered, before.lone | placed
    touching = placed & spread(friends) | before.lone & spread(placed)
    lone = maybe_lone ^ flooded(touching, maybe_lone)

    held, first = dict(before.held), 0
    for building, run in groupby(pieces, attrgetter("building")):
        count = len(list(run))
        held[building] -= lanes.ones >> (lanes.count - count) * LANE_BITS << first * LANE_BITS
        first += count
    return Towns(lanes, empty, Side(covered, land, lone, held), other), doubtful


def _copied(position: Position, seat: int, lanes: Lanes) -> Side:
    stock, ones = position.stock[seat], lanes.ones
    return Side(
        position.covered[seat] * ones,
        position.territory[seat] * ones,
        lone_squares(position, seat) * ones,
        {building: stock.count(building) * ones for building in dict.fromkeys(stock)},
    )


def _anchors(position: Position) -> int:
    """Foreign squares to flood from. If all foreign pieces are reached, none is captured."""
    seat, anchors = position.turn, 0
    lone = lone_squares(position, 1 - seat)
    for region in regions(TOWN ^ position.covered[seat] ^ position.territory[seat]):
        foreign = region & ~position.empty
        if not lone_piece(position.pieces, foreign):
            anchors |= foreign & ~lone or foreign & -foreign
    return anchors
