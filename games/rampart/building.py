"""Mending walls with pieces."""

from games.engine import Event, Refused, Text
from games.rampart import grid, grunts, houses
from games.rampart.actions import Place
from games.rampart.pieces import SHAPES, deal
from games.rampart.state import State

PIECE_TICKS = 5
BURST = 3
"""Pieces that may arrive together, as they do after a stall on a slow link."""
PIECES_SHOWN = 4


def deal_pieces(state: State) -> None:
    most = (state.phase.ends - state.phase.starts) // PIECE_TICKS + BURST + PIECES_SHOWN
    state.pieces = deal(state.options.pieces, state.round, most, state.rng_for("pieces"))
    for player in state.players:
        player.piece = player.rested_at = 0


def place(state: State, seat: int, order: Place) -> list[Event]:
    player = state.players[seat]
    if order.piece != player.piece:
        raise Refused("wrong_piece", Text("That is not the piece in your hand."))
    if player.rested_at - state.tick > (BURST - 1) * PIECE_TICKS:
        raise Refused("too_fast", Text("You can place four pieces a second at most."))
    shape = SHAPES[state.pieces[player.piece]][order.rotation]
    squares = [(order.x + dx, order.y + dy) for dx, dy in shape]
    if not all(grid.on_map(*square) and grid.tile(*square) & player.land for square in squares):
        raise Refused("not_your_land", Text("The whole piece must lie on your own bank."))
    tiles = sum(grid.tile(*square) for square in squares)
    if tiles & state.occupied() & ~state.houses:
        raise Refused("occupied", Text("Something is in the way."))

    before = state.enclosed
    state.set_walls(state.walls | tiles)
    player.piece += 1
    player.rested_at = max(player.rested_at, state.tick) + PIECE_TICKS
    placed = {"type": "placed", "seat": seat, "tiles": [list(square) for square in squares]}
    events = [Event(placed, fleeting=True), *houses.build_over(state, seat, tiles)]
    if state.enclosed & ~before:
        totals = {
            "tiles": state.territory(seat).bit_count(),
            "castles": len(state.held_castles(seat)),
        }
        events.append(Event({"type": "enclosed", "seat": seat, **totals}, fleeting=True))
        events += grunts.trap(state)
    return events


def sweep(state: State) -> list[Event]:
    """Remove the loose walls, all together and once."""
    swept = grid.loose(state.walls) if state.options.sweep else 0
    if not swept:
        return []
    state.set_walls(state.walls ^ swept)
    tiles = [list(point) for point in grid.points(swept)]
    return [Event({"type": "swept", "tiles": tiles}, fleeting=True)]
