"""Which of two players takes the first seat. These are FIDE's rules for allocating colours."""

from collections.abc import Sequence
from typing import NamedTuple

from lobby.tournaments.rules.event import Event


class Preference(NamedTuple):
    """The seat that a player is due. The greater of two preferences is the stronger."""

    absolute: bool
    """Otherwise they would have one seat three times in a row, or three more than the other."""
    imbalance: int
    seat: int | None


def preference(seats: Sequence[int]) -> Preference:
    if not seats:
        return Preference(False, 0, None)
    lead = seats.count(0) - seats.count(1)
    repeated = len(seats) > 1 and seats[-1] == seats[-2]
    by_balance = abs(lead) > 1 or (lead != 0 and not repeated)
    seat = int(lead > 0) if by_balance else 1 - seats[-1]
    return Preference(abs(lead) > 1 or repeated, abs(lead), seat)


def seat_order(event: Event, one: int, other: int, by_lot: int) -> tuple[int, int]:
    """`by_lot` is the seat of the higher placed of the two, if neither has played yet."""
    higher, lower = sorted((one, other), key=lambda player: (-event.points[player], player))
    seat = _seat_of_higher(event.seats(higher), event.seats(lower))
    return (higher, lower) if (by_lot if seat is None else seat) == 0 else (lower, higher)


def _seat_of_higher(higher: Sequence[int], lower: Sequence[int]) -> int | None:
    own, theirs = preference(higher), preference(lower)
    if theirs.seat is None or own[:2] > theirs[:2]:
        return own.seat
    if own.seat != theirs.seat or own[:2] < theirs[:2]:
        return 1 - theirs.seat
    for own_seat, their_seat in zip(reversed(higher), reversed(lower), strict=False):
        if own_seat != their_seat:
            return their_seat
    return own.seat
