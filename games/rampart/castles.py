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
    """Houses and bonus squares stay, unless the player is out."""
    player = state.players[seat]
    state.cannons = {n: cannon for n, cannon in state.cannons.items() if cannon.seat != seat}
    state.balloons = {n: balloon for n, balloon in state.balloons.items() if balloon.seat != seat}
    state.grunts = {n: spot for n, spot in state.grunts.items() if state.owner(spot) != seat}
    state.fires = [(spot, rounds) for spot, rounds in state.fires if state.owner(spot) != seat]
    for castle in state.castles:
        if castle.seat == seat:
            castle.repairs = 0
    for cannon in state.cannons.values():
        if cannon.gunner == seat:
            cannon.captor = None
    if player.out:
        state.houses &= ~player.land
        state.bonuses = {n: bonus for n, bonus in state.bonuses.items() if bonus.seat != seat}
    state.set_walls(state.walls & ~player.land)
