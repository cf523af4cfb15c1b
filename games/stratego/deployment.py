"""The setup phase, in which both sides place their armies at once."""

from collections import Counter
from collections.abc import Mapping

from games.engine import Event, PluralText, Refused, Text
from games.stratego import battle
from games.stratego.board import HOMES, parse_square
from games.stratego.pieces import ARMIES, Rank, counted
from games.stratego.state import Piece, State


def draft(state: State, seat: int, pieces: Mapping[str, Rank]) -> list[Event]:
    """Replace a seat's draft, which may be incomplete."""
    _check_open(state, seat)
    ranks = {parse_square(name): rank for name, rank in pieces.items()}
    if any(square not in HOMES[seat] for square in ranks):
        first, last = ((1, 4), (7, 10))[seat]
        raise Refused(
            "not_your_rows",
            Text(
                "Place your pieces on your own rows, %(first)s to %(last)s.", first=first, last=last
            ),
        )
    army = ARMIES[state.options.army]
    for rank, count in Counter(ranks.values()).items():
        if count > army.get(rank, 0):
            has = counted(army.get(rank, 0), rank)
            raise Refused(
                "too_many",
                Text("Your army has %(has)s, but this setup has %(count)s.", has=has, count=count),
            )
    for square in HOMES[seat]:
        state.board[square] = Piece(seat, ranks[square]) if square in ranks else None
    return []


def declare_ready(state: State, seat: int) -> list[Event]:
    _check_open(state, seat)
    missing = sum(ARMIES[state.options.army].values()) - placed(state, seat)
    if missing:
        raise Refused(
            "incomplete",
            PluralText(
                "You still have %(count)s piece to place.",
                "You still have %(count)s pieces to place.",
                missing,
            ),
        )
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
        raise Refused("setup_over", Text("The battle has begun."))
    if state.ready[seat]:
        raise Refused("already_ready", Text("Your setup is final. Your opponent is still placing."))
