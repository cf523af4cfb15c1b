"""Which moves are legal, and why the others are not."""

from collections.abc import Iterator

from games.engine import PluralText, Refused, Text
from games.stratego.board import BETWEEN, NAMES, RAYS
from games.stratego.pieces import IMMOBILE
from games.stratego.repetition import repeats_chase, shuttles
from games.stratego.state import Piece, State, Step

_NEVER_MOVES = {"bomb": Text("A bomb never moves."), "flag": Text("A flag never moves.")}
_FAR_SIDE_FIRST = (range(99, -1, -1), range(100))
"""Pieces at the front are the likeliest to have a move."""


def check_move(state: State, seat: int, source: int, target: int) -> Piece:
    """The piece that would move. Raises `Refused`, on grounds that `seat` can see for itself."""
    piece, occupant = state.board[source], state.board[target]
    if piece is None:
        raise Refused("no_piece", Text("There is no piece on %(square)s.", square=NAMES[source]))
    if piece.seat != seat:
        raise Refused(
            "not_your_piece",
            Text("The piece on %(square)s is your opponent's.", square=NAMES[source]),
        )
    if piece.rank in IMMOBILE:
        raise Refused("immobile", _NEVER_MOVES[piece.rank])
    if source == target:
        raise Refused("no_pass", Text("A piece must leave its square: there is no passing."))
    between = BETWEEN.get((source, target))
    if between is None:
        raise Refused("not_straight", Text("Pieces move along a row or a file, never diagonally."))
    if between and piece.rank != "scout":
        raise Refused("too_far", Text("Only a scout moves more than one square."))
    if target in state.lakes or not state.lakes.isdisjoint(between):
        raise Refused("lake", Text("No piece can enter or cross a lake."))
    for square in between:
        if state.board[square]:
            raise Refused(
                "blocked",
                Text("A scout cannot jump the piece on %(square)s.", square=NAMES[square]),
            )
    if occupant and occupant.seat == seat:
        raise Refused("own_piece", Text("Your own piece is on %(square)s.", square=NAMES[target]))
    if occupant and between and not state.options.scout_strike:
        raise Refused(
            "no_strike", Text("In this match a scout attacks only the square next to it.")
        )
    if shuttles(state, seat, source, target):
        raise Refused(
            "shuttle",
            PluralText(
                "A piece may go back and forth for only %(count)s move in a row.",
                "A piece may go back and forth for only %(count)s moves in a row.",
                state.options.shuttle_limit,
            ),
        )
    if repeats_chase(state, seat, source, target):
        raise Refused("chase", Text("You may not keep up a chase by repeating a position."))
    return piece


def legal_moves(state: State, seat: int) -> Iterator[Step]:
    """Every move that `check_move` allows, in an order that depends on the squares alone."""
    board, lakes, strike = state.board, state.lakes, state.options.scout_strike
    for source in _FAR_SIDE_FIRST[seat]:
        piece = board[source]
        if piece is None or piece.seat != seat or piece.rank in IMMOBILE:
            continue
        for ray in RAYS[source]:
            for target in ray:
                occupant = board[target]
                if occupant and (occupant.seat == seat or not (strike or target == ray[0])):
                    break
                if target in lakes:
                    break
                if not (
                    shuttles(state, seat, source, target)
                    or repeats_chase(state, seat, source, target)
                ):
                    yield source, target
                if occupant or piece.rank != "scout":
                    break


def has_mobile_piece(state: State, seat: int) -> bool:
    return any(piece and piece.seat == seat and piece.rank not in IMMOBILE for piece in state.board)
