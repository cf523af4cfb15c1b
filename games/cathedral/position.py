"""The rules, as functions from one position to the next. Nothing here is ever changed in place."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from games.cathedral.board import TOWN, regions
from games.cathedral.buildings import (
    CATHEDRAL,
    LIGHT,
    STOCK_SQUARES,
    STOCKS,
    Building,
    Piece,
    Stock,
)
from games.engine import Rng

T = TypeVar("T")


def _by_seat(seat: int, own: T, other: T) -> tuple[T, T]:
    return (other, own) if seat else (own, other)


class Position(NamedTuple):
    """The town between two moves. Pairs are by seat, and sets of squares are bitboards."""

    turn: int = LIGHT
    over: bool = False
    empty: int = TOWN
    covered: tuple[int, int] = (0, 0)
    territory: tuple[int, int] = (0, 0)
    """Claimed squares that are still empty."""
    stock: tuple[Stock, Stock] = STOCKS
    started: tuple[bool, bool] = (False, False)
    """Whether a side's first building, which claims nothing, has been placed."""
    pieces: tuple[Piece, ...] = ()

    @property
    def opening(self) -> bool:
        """Whether the Cathedral is still to be placed."""
        return not self.pieces

    @property
    def scores(self) -> tuple[int, int]:
        """Each side's unplaced squares. Fewer is better."""
        light, dark = self.covered
        return STOCK_SQUARES - light.bit_count(), STOCK_SQUARES - dark.bit_count()

    def room(self, seat: int) -> int:
        return self.empty & ~self.territory[1 - seat]

    def playable(self) -> tuple[Building, ...]:
        """The kinds of building in the hand of the side to move."""
        return (CATHEDRAL,) if self.opening else tuple(dict.fromkeys(self.stock[self.turn]))

    def placements(self) -> Iterator[Piece]:
        """Every different move. Copies of a building, and facings that look alike, count once."""
        room = self.room(self.turn)
        for building in self.playable():
            yield from building.placements(room)

    def count_placements(self) -> int:
        room = self.room(self.turn)
        return sum(
            pose.starts(room).bit_count() for building in self.playable() for pose in building.poses
        )

    def random_placement(self, rng: Rng) -> Piece:
        """One of `placements`, each as likely as another, without listing them."""
        room = self.room(self.turn)
        options = [
            (pose, starts)
            for building in self.playable()
            for pose in building.poses
            if (starts := pose.starts(room))
        ]
        pose, starts = rng.weighted(options, [starts.bit_count() for _, starts in options])
        for _ in range(rng.below(starts.bit_count())):
            starts &= starts - 1
        return pose.at_first[(starts & -starts).bit_length() - 1]

    def after(self, piece: Piece) -> "Position":
        """The position once the side to move has made this placement, which must be legal."""
        seat, _, empty, covered, territory, stock, started, pieces = self
        other, mask = 1 - seat, piece.mask
        empty ^= mask
        if not pieces:
            return Position(other, empty=empty, pieces=(piece,))
        own, theirs = covered[seat] | mask, covered[other]
        land, their_land = territory[seat] & empty, territory[other]
        used = stock[seat].index(piece.building)
        hand, their_hand = stock[seat][:used] + stock[seat][used + 1 :], stock[other]
        pieces += (piece,)

        if started[seat]:
            for region in regions(TOWN ^ own ^ land):
                if foreign := region & ~empty:
                    if not (captive := lone_piece(pieces, foreign)):
                        continue
                    pieces = tuple(standing for standing in pieces if standing is not captive)
                    empty |= foreign
                    if captive.building is not CATHEDRAL:
                        theirs ^= foreign
                        their_hand = _returned(their_hand, captive.building)
                land |= region
                their_land &= ~region
        else:
            started = _by_seat(seat, True, started[other])

        other_can_build = _can_build(their_hand, empty & ~land)
        return Position(
            other if other_can_build else seat,
            not other_can_build and not _can_build(hand, empty & ~their_land),
            empty,
            _by_seat(seat, own, theirs),
            _by_seat(seat, land, their_land),
            _by_seat(seat, hand, their_hand),
            started,
            pieces,
        )


def lone_piece(pieces: tuple[Piece, ...], squares: int) -> Piece | None:
    """The piece that covers exactly these squares, if they are not those of several."""
    if squares.bit_count() <= CATHEDRAL.size:
        for piece in pieces:
            if piece.mask == squares:
                return piece
    return None


def _returned(stock: Stock, building: Building) -> Stock:
    return tuple(sorted((*stock, building), key=STOCKS[building.seat or LIGHT].index))


def _can_build(stock: Stock, room: int) -> bool:
    for building in stock:  # noqa: SIM110 (`any` is slower, and this runs for every move tried)
        if building.fits(room):
            return True
    return False
