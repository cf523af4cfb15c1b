"""What each audience may know."""

from functools import cache

from games.engine import FULL, Audience, Json
from games.engine.common import ABORTED
from games.stratego.board import HOMES, NAMES
from games.stratego.deployment import placed
from games.stratego.movement import legal_moves
from games.stratego.pieces import ARMIES, RANKS, Rank
from games.stratego.state import State


def view(state: State, audience: Audience) -> Json:
    all_visible = audience == FULL or (
        state.outcome is not None and state.outcome.reason != ABORTED
    )
    sees = (all_visible or audience == 0, all_visible or audience == 1)
    shown: Json = {
        "phase": "over" if state.outcome else "battle" if state.in_battle else "setup",
        "army": ARMIES[state.options.army],
        "lakes": [NAMES[square] for square in sorted(state.lakes)],
        "board": _battle_board(state, sees) if state.in_battle else _drafts(state, sees),
        "ready": list(state.ready),
        "placed": [placed(state, 0), placed(state, 1)],
        "moves": state.moves,
        "captured": {
            str(seat): {rank: lost.count(rank) for rank in RANKS if rank in lost}
            for seat, lost in enumerate(state.lost)
        },
    }
    if state.moves:
        source, target = state.trails[1 - state.turn][-1]
        shown["last"] = {"from": NAMES[source], "to": NAMES[target]}
    if state.in_battle:
        shown["quiet"] = state.quiet
    if shown["phase"] == "battle":
        shown["turn"] = state.turn
        if audience == state.turn:
            shown["legal"] = _legal(state)
    return shown


def _drafts(state: State, sees: tuple[bool, bool]) -> Json:
    """A hidden draft is shown packed from its back corner: its true order could reveal ranks."""
    board: Json = {}
    for seat, home in enumerate(HOMES):
        if sees[seat]:
            for square in home:
                if piece := state.board[square]:
                    board[NAMES[square]] = _piece_view(seat, piece.rank, False, False)
        else:
            for square in home[: placed(state, seat)]:
                board[NAMES[square]] = _piece_view(seat, None, False, False)
    return board


def _battle_board(state: State, sees: tuple[bool, bool]) -> Json:
    stay_revealed = state.options.stay_revealed
    return {
        name: _piece_view(piece.seat, piece.rank, piece.moved, piece.known)
        if sees[piece.seat] or (piece.known and stay_revealed)
        else _piece_view(piece.seat, None, piece.moved, False)
        for name, piece in zip(NAMES, state.board, strict=True)
        if piece
    }


@cache
def _piece_view(seat: int, rank: Rank | None, moved: bool, known: bool) -> Json:
    """One object for each look of a piece, so that patches skip unchanged squares by identity."""
    shown: Json = {"seat": seat}
    if rank:
        shown["rank"] = rank
    if moved:
        shown["moved"] = True
    if known:
        shown["known"] = True
    return shown


def _legal(state: State) -> dict[str, list[str]]:
    legal: dict[str, list[str]] = {}
    for source, target in legal_moves(state, state.turn):
        legal.setdefault(NAMES[source], []).append(NAMES[target])
    return legal
