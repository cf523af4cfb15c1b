"""The setup phase, in which both sides place their armies at once."""

from collections import Counter
from collections.abc import Mapping

from games.engine import Event, Refused
from games.stratego import battle
from games.stratego.board import HOMES, parse_square
from games.stratego.pieces import ARMIES, Rank, counted
from games.stratego.state import Piece, State


def draft(state: State, seat: int, pieces: Mapping[str, Rank]) -> list[Event]:
    """Replace a seat's draft, which may be incomplete."""
    _check_open(state, seat)
    ranks = {parse_square(name): rank for name, rank in pieces.items()}
    if any(square not in HOMES[seat] for square in ranks):
        rows = ("1 to 4", "7 to 10")[seat]
        raise Refused("not_your_rows", f"Place your pieces on your own rows, {rows}.")
    army = ARMIES[state.options.army]
    for rank, count in Counter(ranks.values()).items():
        if count > army.get(rank, 0):
            has = counted(army.get(rank, 0), rank)
            raise Refused("too_many", f"Your army has {has}, but this setup has {count}.")
    for square in HOMES[seat]:
        state.board[square] = Piece(seat, ranks[square]) if square in ranks else None
    return []


def declare_ready(state: State, seat: int) -> list[Event]:
    _check_open(state, seat)
    missing = sum(ARMIES[state.options.army].values()) - placed(state, seat)
    if missing:
        raise Refused("incomplete", f"You still have {counted(missing, 'piece')} to place.")
    state.ready[seat] = True
    events = [Event({"type": "ready", "seat": seat})]
    if state.in_battle:
        battle.begin(state)
        events.append(Event({"type": "battle"}))
    return events


def placed(state: State, seat: int) -> int:
    """How many pieces a seat has put on the board, fallen ones included."""
    if state.in_battle:
        return sum(ARMIES[state.options.army].values())
    return sum(state.board[square] is not None for square in HOMES[seat])


def _check_open(state: State, seat: int) -> None:
    if state.in_battle:
        raise Refused("setup_over", "The battle has begun.")
    if state.ready[seat]:
        raise Refused("already_ready", "Your setup is final. Your opponent is still placing.")
