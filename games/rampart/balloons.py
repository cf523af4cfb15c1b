"""Balloons, each of which takes over an enemy cannon for one battle."""

from games.engine import Event
from games.rampart.state import Block, State


def capture_cannons(state: State) -> list[Event]:
    """In order of placing, each takes the nearest cannon. One that finds none stays for later."""
    events = []
    for number, balloon in list(state.balloons.items()):
        distances = {
            gun: _squared_distance(balloon, cannon)
            for gun, cannon in state.cannons.items()
            if cannon.armed and not cannon.captor and not state.allied(cannon.seat, balloon.seat)
        }
        if not distances:
            continue
        gun = min(distances, key=distances.__getitem__)
        cannon = state.cannons[gun]
        cannon.captor = state.balloons.pop(number)
        taken = {"owner": cannon.seat, "cannon": gun, "kind": cannon.kind}
        events.append(Event({"type": "captured", "seat": balloon.seat, **taken}))
    return events


def _squared_distance(one: Block, other: Block) -> int:
    """Between their middles, in half tiles, which keeps it exact."""
    extra = one.size - other.size
    return (2 * (one.x - other.x) + extra) ** 2 + (2 * (one.y - other.y) + extra) ** 2


def return_cannons(state: State) -> None:
    for cannon in state.cannons.values():
        cannon.captor = None
