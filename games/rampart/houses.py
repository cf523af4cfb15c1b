"""Houses, and the grunts that come out when they fall."""

from games.engine import Event
from games.rampart import grid, grunts
from games.rampart.grid import Point
from games.rampart.state import State


def scatter(state: State) -> None:
    """Each bank gets one more house than it has castles, clear of their rings."""
    for seat, player in enumerate(state.players):
        rng = state.rng_for("houses")  # Every bank gets the same draws.
        land = player.land & ~state.castle_plots() & ~grid.BORDER
        for _ in range(1 + sum(castle.seat == seat for castle in state.castles)):
            if sites := state.in_order(seat, land & ~grid.grown(state.houses)):
                state.houses |= grid.tile(*rng.choice(sites))
    state.house_sites = state.houses


def build_over(state: State, seat: int, tiles: int) -> list[Event]:
    """Each house under a new wall lets out a grunt."""
    crushed = state.in_order(seat, state.houses & tiles)
    state.houses &= ~tiles
    return [event for house in crushed for event in grunts.release(state, house)]


def shoot_down(state: State, house: Point, ball: int) -> list[Event]:
    """A house that is shot lets out a grunt half the time."""
    state.houses ^= grid.tile(*house)
    return grunts.release(state, house) if state.rng_for(f"house {ball}").below(2) else []


def rebuild(state: State) -> None:
    """One house returns on each bank, if a site is empty and not enclosed."""
    for seat in state.standing():
        if sites := state.in_order(seat, state.house_sites & state.open_ground(seat)):
            state.houses |= grid.tile(*state.rng_for("houses").choice(sites))
