"""Choosing a castle, and losing everything round it."""

from games.engine import Event, Refused, Text
from games.rampart import grid
from games.rampart.state import State


def highlight(state: State, seat: int, castle: int) -> None:
    player = state.players[seat]
    if player.done:
        raise Refused("already_done", Text("You already have your castle."))
    if not 0 <= castle < len(state.castles) or state.castles[castle].seat != seat:
        raise Refused("bad_castle", Text("Choose a castle on your own bank."))
    player.home = castle


def take_home(state: State, seat: int) -> Event:
    """Build the ring round the highlighted castle."""
    player = state.players[seat]
    home = state.castles[player.home]
    state.set_walls(state.walls | grid.ring(home.x, home.y))
    player.done = True
    return Event({"type": "chose", "seat": seat, "castle": player.home})


def clear_bank(state: State, seat: int) -> None:
    state.cannons = {n: cannon for n, cannon in state.cannons.items() if cannon.seat != seat}
    state.grunts, state.fires = {}, []
    for castle in state.castles:
        castle.repairs = 0
    state.set_walls(state.walls & ~state.players[seat].land)
