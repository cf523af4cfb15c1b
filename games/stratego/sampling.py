"""Draws an enemy army that fits all that a seat has seen."""

from collections import Counter

from games.engine import Json, Rng, Situation
from games.stratego import battle
from games.stratego.board import HOMES, SQUARES
from games.stratego.legal_actions import draft_in
from games.stratego.options import Options
from games.stratego.pieces import ARMIES, IMMOBILE, Rank
from games.stratego.state import Piece, State

MOST_DRAWS = 1000


def sample_state(options: Options, situation: Situation, rng: Rng) -> State:
    """Each army that fits is as likely as another.

    It draws the two setups and plays the moves again, so the repetition rules keep their history.
    """
    view = situation.view
    if view["phase"] == "setup":
        return _sample_drafts(options, view, situation.seat, rng)
    moves = [event for event in situation.events if event["type"] == "move"]
    if len(moves) != view["moves"]:
        raise ValueError("Sampling needs the events of the whole match.")
    ranks, moved = _known_setups(view, moves)
    for _ in range(MOST_DRAWS):
        state = State(options)
        for seat, home in enumerate(HOMES):
            setup = {square: ranks[square] for square in home if square in ranks}
            for square, rank in _completed(setup, moved, ARMIES[options.army], rng).items():
                state.board[square] = Piece(seat, rank)
        battle.begin(state)
        for move in moves:
            battle.move(state, move["seat"], SQUARES[move["from"]], SQUARES[move["to"]])
        # An army that is walled in by its bombs would have lost already, so it does not fit.
        if state.outcome is None or view["phase"] == "over":
            break
    return state


def _sample_drafts(options: Options, view: Json, seat: int, rng: Rng) -> State:
    state = State(options, ready=list(view["ready"]))
    for name, rank in draft_in(view, seat).items():
        state.board[SQUARES[name]] = Piece(seat, rank)
    squares, army = list(HOMES[1 - seat]), list(Counter(ARMIES[options.army]).elements())
    rng.shuffle(squares)
    rng.shuffle(army)
    for square, rank in zip(squares, army[: view["placed"][1 - seat]], strict=False):
        state.board[square] = Piece(1 - seat, rank)
    return state


def _known_setups(view: Json, moves: list[Json]) -> tuple[dict[int, Rank | None], set[int]]:
    """By each piece's first square: its rank if it has been seen, and those that have moved."""
    first_square = list(range(100))
    ranks: dict[int, Rank | None] = {}
    moved = set()
    for move in moves:
        source, target = SQUARES[move["from"]], SQUARES[move["to"]]
        mover = first_square[source]
        moved.add(mover)
        if move.get("scout"):
            ranks[mover] = "scout"
        if fight := move.get("fight"):
            ranks[mover], ranks[first_square[target]] = fight["attacker"], fight["defender"]
        if not fight or fight["result"] == "attacker":
            first_square[target] = mover
    for name, piece in view["board"].items():
        ranks.setdefault(first_square[SQUARES[name]], piece.get("rank"))
    return ranks, moved


def _completed(
    setup: dict[int, Rank | None], moved: set[int], army: dict[Rank, int], rng: Rng
) -> dict[int, Rank]:
    """Unseen bombs and the flag go on pieces that never moved, and the other ranks on the rest."""
    known = {square: rank for square, rank in setup.items() if rank}
    unseen = list((Counter(army) - Counter(known.values())).elements())
    still = [square for square in setup if square not in known and square not in moved]
    rng.shuffle(still)
    known.update(zip(still, (rank for rank in unseen if rank in IMMOBILE), strict=False))
    mobile = [rank for rank in unseen if rank not in IMMOBILE]
    rng.shuffle(mobile)
    known.update(zip([square for square in setup if square not in known], mobile, strict=True))
    return known
