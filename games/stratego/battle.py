"""Making a move, and the ways a battle ends."""

from games.engine import Event, Json, Outcome, Refused, Text
from games.stratego.board import BETWEEN, NAMES
from games.stratego.movement import check_move, has_mobile_piece, legal_moves
from games.stratego.pieces import SIDES, fight
from games.stratego.repetition import remember
from games.stratego.state import Piece, State


def begin(state: State) -> None:
    """Start from the pieces as they stand. A first player who is walled in loses at once."""
    state.ready = [True, True]
    state.identities = bytearray(
        square + 1 if piece else 0 for square, piece in enumerate(state.board)
    )
    state.outcome = _outcome(state)


def move(state: State, seat: int, source: int, target: int) -> list[Event]:
    if not state.in_battle:
        raise Refused("not_started", Text("The battle starts when both armies are ready."))
    if seat != state.turn:
        raise Refused("not_your_turn", Text("It is %(side)s's turn.", side=SIDES[state.turn]))
    piece = check_move(state, seat, source, target)

    state.moves += 1
    state.turn = 1 - seat
    event: Json = {
        "type": "move",
        "seat": seat,
        "from": NAMES[source],
        "to": NAMES[target],
        "number": state.moves,
    }
    piece.moved = True
    if BETWEEN[source, target]:
        piece.known = event["scout"] = True
    defender = state.board[target]
    if defender:
        state.quiet = 0
        event["fight"] = _attack(state, piece, defender, source, target)
    else:
        state.quiet += 1
        _advance(state, source, target)
    remember(state, seat, source, target, fought=defender is not None)

    if defender and defender.rank == "flag":
        state.outcome = Outcome((seat,), "flag")
    elif defender and not has_mobile_piece(state, seat):
        other_can = has_mobile_piece(state, 1 - seat)
        state.outcome = Outcome((1 - seat,), "no_moves") if other_can else Outcome((), "stalemate")
    else:
        state.outcome = _outcome(state)
    return [Event(event)]


def _attack(state: State, attacker: Piece, defender: Piece, source: int, target: int) -> Json:
    result = fight(attacker.rank, defender.rank)
    attacker.known = defender.known = True
    if result != "defender":
        state.lost[defender.seat].append(defender.rank)
        _clear(state, target)
    if result == "attacker":
        _advance(state, source, target)
    else:
        state.lost[attacker.seat].append(attacker.rank)
        _clear(state, source)
    return {"attacker": attacker.rank, "defender": defender.rank, "result": result}


def _advance(state: State, source: int, target: int) -> None:
    state.board[target] = state.board[source]
    state.identities[target] = state.identities[source]
    _clear(state, source)


def _clear(state: State, square: int) -> None:
    state.board[square] = None
    state.identities[square] = 0


def _outcome(state: State) -> Outcome | None:
    if next(legal_moves(state, state.turn), None) is None:
        return Outcome((1 - state.turn,), "no_moves")
    if 0 < state.options.quiet_limit <= state.quiet:
        return Outcome((), "quiet")
    return None
