"""The two-squares and chase rules. Neither looks at a rank, so a refusal cannot reveal one."""

from games.stratego.board import BOUNDARIES, NEIGHBOURS
from games.stratego.state import State


def shuttles(state: State, seat: int, source: int, target: int) -> bool:
    """Whether this move would cross one boundary once too often."""
    trail = state.trails[seat]
    if not 0 < state.options.shuttle_limit <= len(trail) or trail[-1][1] != source:
        return False
    common = BOUNDARIES[source, target]
    for step in trail:
        common &= BOUNDARIES[step]
    return common != 0


def repeats_chase(state: State, seat: int, source: int, target: int) -> bool:
    """Whether this move would keep up a chase by bringing back one of its positions."""
    chase = state.chases[seat]
    if not chase or state.board[target] or not _beside_enemy(state, seat, target):
        return False
    position = state.identities.copy()
    position[source], position[target] = 0, position[source]
    return bytes(position) in chase and state.trails[seat][-1] != (target, source)


def remember(state: State, seat: int, source: int, target: int, *, fought: bool) -> None:
    """Note a move that has just been made on the board."""
    if state.options.chase_rule:
        _follow_chases(state, seat, source, target, fought)
    trail = state.trails[seat]
    if trail and trail[-1][1] != source:
        trail.clear()
    trail.append((source, target))
    if len(trail) > max(state.options.shuttle_limit, 1):
        del trail[0]


def _follow_chases(state: State, seat: int, source: int, target: int, fought: bool) -> None:
    own, theirs = state.chases[seat], state.chases[1 - seat]
    position = bytes(state.identities)
    if fought:
        own.clear()
        theirs.clear()
    elif theirs and source in NEIGHBOURS[state.trails[1 - seat][-1][1]]:
        theirs.add(position)
    else:
        theirs.clear()
    piece = state.board[target]
    if piece and piece.seat == seat and _beside_enemy(state, seat, target):
        own.add(position)
    else:
        own.clear()


def _beside_enemy(state: State, seat: int, square: int) -> bool:
    for neighbour in NEIGHBOURS[square]:
        piece = state.board[neighbour]
        if piece and piece.seat != seat:
            return True
    return False
