"""The conditions by which the lessons are judged."""

from collections.abc import Callable

from games.engine.lesson import Play
from games.stratego.board import NEIGHBOURS, SQUARES
from games.stratego.lessons.positions import BLUE, RED
from games.stratego.pieces import Rank
from games.stratego.state import State

Condition = Callable[[Play[State]], bool]


def stands_on(square: str) -> Condition:
    def holds(play: Play[State]) -> bool:
        piece = play.state.board[SQUARES[square]]
        return piece is not None and piece.seat == RED

    return holds


def took(rank: Rank) -> Condition:
    return lambda play: rank in play.state.lost[BLUE]


def lost(rank: Rank) -> Condition:
    return lambda play: rank in play.state.lost[RED]


def attacked(rank: Rank) -> Condition:
    return lambda play: any(
        event.get("fight", {}).get("defender") == rank for event in play.told("move", seat=RED)
    )


def dodged(times: int) -> Condition:
    """Blue's latest moves are at least so many steps between A6 and B6."""
    steps = {SQUARES["A6"], SQUARES["B6"]}
    return lambda play: sum(set(step) == steps for step in play.state.trails[BLUE]) >= times


def is_cornered(play: Play[State]) -> bool:
    """Blue dodged as often as the two-squares rule allows, and then had to stand still."""
    theirs = [event["to"] in ("A6", "B6") for event in play.told("move", seat=BLUE)]
    return theirs[-4:] == [True, True, True, False]


def is_ready(play: Play[State]) -> bool:
    return play.state.in_battle


def flag_is_sealed(play: Play[State]) -> bool:
    """The setup is final, and only bombs stand beside Red's flag."""
    board = play.state.board
    return is_ready(play) and all(
        (guard := board[near]) is not None and guard.rank == "bomb"
        for square, piece in enumerate(board)
        if piece and (piece.seat, piece.rank) == (RED, "flag")
        for near in NEIGHBOURS[square]
    )
