"""What shots, ground and castles are worth."""

from bisect import bisect_left

from games.rampart.state import State

HIT_POINTS = {"wall": 2, "ship": 2, "destroyed": 16, "grunt": 16, "sunk": 16}
_TERRITORY_STEPS = (0, 9, 16, 25, 36, 49, 64, 81, 100, 121)
_CASTLE_POINTS = (0, 500, 700, 900, 1000, 1200, 1400)


def castle_count(state: State, seat: int) -> int:
    """The castles that a seat holds, with its home counted twice."""
    held = state.held_castles(seat)
    return len(held) + (state.players[seat].home in held)


def round_points(tiles: int, worth: int) -> int:
    return 100 * bisect_left(_TERRITORY_STEPS, tiles) + _CASTLE_POINTS[min(worth, 6)]
