"""The end of a game, when each side only has its own ground to fill."""

from functools import lru_cache
from typing import NamedTuple

from games.cathedral.board import TOWN, beside, regions
from games.cathedral.buildings import Piece, Stock
from games.cathedral.position import Position, lone_piece

MOST_TRIES = 6000
"""Bounds the search for a filling, which the server runs between moves."""


def reach(stock: Stock, room: int) -> int:
    """The squares of `room` that some building of `stock` could cover."""
    squares = 0
    for building in stock:
        squares |= building.reach(room)
        if squares == room:
            break
    return squares


def is_uncontested(position: Position) -> bool:
    """Whether no square is open to both sides, and neither can take anything from the other."""
    if position.opening or position.over:
        return False
    reaches = [reach(position.stock[seat], position.room(seat)) for seat in (0, 1)]
    if reaches[0] & reaches[1]:
        return False
    for seat in (0, 1):
        if not reaches[seat]:
            continue
        # Building only shrinks regions, so test the extreme: the side covers all it can reach.
        for region in regions(TOWN & ~(position.covered[seat] | reaches[seat])):
            foreign = region & ~position.empty
            if lone_piece(position.pieces, foreign) if foreign else region & reaches[1 - seat]:
                return False
    return True


class Filling(NamedTuple):
    pieces: tuple[Piece, ...]
    squares: int
    proven: bool
    """False if the search ran out of tries, so that a better filling may exist."""
    tries: int


def best_filling(position: Position, seat: int) -> Filling:
    """The buildings that cover the most of the room that a side has, largest first."""
    return fill_room(position.stock[seat], position.room(seat))


def fill_room(stock: Stock, room: int) -> Filling:
    stock = tuple(building for building in stock if building.fits(room))
    return _pack(stock, reach(stock, room))


@lru_cache(maxsize=1024)
def _pack(stock: Stock, room: int) -> Filling:
    """Branch and bound: place the largest building, tightest fit first, or leave it out.

    Cached, because every view of a position asks for the same filling.
    """
    best: tuple[Piece, ...] = ()
    most = tries = 0
    seen: set[tuple[Stock, int]] = set()

    def extend(hand: Stock, free: int, placed: tuple[Piece, ...], squares: int) -> None:
        nonlocal best, most, tries
        tries += 1
        if squares > most:
            best, most = placed, squares
        hand = tuple(building for building in hand if building.fits(free))
        if not hand or (hand, free) in seen:
            return
        seen.add((hand, free))
        limit = squares + upper_bound(hand, free)
        if limit <= most:
            return
        *rest, largest = hand
        pieces = sorted(largest.placements(free), key=lambda piece: _free_neighbours(piece, free))
        for piece in pieces:
            extend(tuple(rest), free ^ piece.mask, (*placed, piece), squares + largest.size)
            if limit <= most or tries >= MOST_TRIES:
                return
        extend(tuple(other for other in rest if other is not largest), free, placed, squares)

    extend(stock, room, (), 0)
    return Filling(best, most, tries < MOST_TRIES, tries)


def upper_bound(hand: Stock, free: int) -> int:
    """No filling covers more: each size of building is held to the squares that it can reach."""
    ceiling = squares = 0
    for building in reversed(hand):
        if building.size > 1:
            squares |= building.reach(free)
        else:
            squares = free
        ceiling = min(ceiling + building.size, squares.bit_count())
    return ceiling


def _free_neighbours(piece: Piece, free: int) -> int:
    return (beside(piece.mask) & free & ~piece.mask).bit_count()
