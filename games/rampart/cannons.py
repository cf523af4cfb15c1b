"""Earning cannons, and placing them or the weapons that they buy."""

from games.engine import Event, Refused, Text
from games.rampart import grid
from games.rampart.scoring import castle_count
from games.rampart.state import Balloon, Block, Cannon, State
from games.rampart.weapons import WEAPONS, WeaponKind

MOST_CANNONS = 30
_NO_ROOM: dict[WeaponKind, Text] = {
    "cannon": Text("A cannon needs four empty tiles."),
    "big_gun": Text("A big gun needs nine empty tiles."),
    "balloon": Text("A balloon needs four empty tiles."),
}


def supply(state: State, seat: int) -> None:
    """Give a player this round's cannons."""
    player = state.players[seat]
    owned = sum(cannon.seat == seat and cannon.hp > 0 for cannon in state.cannons.values())
    player.to_place = min(_earned(state, seat), MOST_CANNONS - owned)
    _check_done(state, seat)


def _earned(state: State, seat: int) -> int:
    player, options = state.players[seat], state.options
    if options.supply == "arcade":
        return 3 + options.lives - player.lives if player.starting else castle_count(state, seat)
    if player.starting:
        return 2 if state.round == 1 else 4
    return len(state.held_castles(seat)) + 1


def _sites(state: State, seat: int) -> int:
    return grid.block_corners(state.territory(seat) & ~state.occupied())


def _check_done(state: State, seat: int) -> None:
    player = state.players[seat]
    player.done = not (player.to_place and _sites(state, seat))
    if player.done:
        player.to_place = 0


def _check_placing(state: State, seat: int) -> None:
    if state.players[seat].done:
        raise Refused("already_done", Text("You have no cannon left to place."))


def place(state: State, seat: int, x: int, y: int, kind: WeaponKind = "cannon") -> Event:
    _check_placing(state, seat)
    player, (size, cost) = state.players[seat], WEAPONS[kind]
    if kind not in state.options.weapons:
        raise Refused("not_offered", Text("This match is played without that weapon."))
    if cost > player.to_place:
        why = Text("That costs %(cost)s cannons, and you have fewer left.", cost=cost)
        raise Refused("too_costly", why)
    _check_site(state, Block(seat, x, y, size=size), kind)
    if kind == "balloon":
        state.balloons[state.new_id()] = Balloon(seat, x, y)
    else:
        state.cannons[state.new_id()] = Cannon(seat, x, y, size=size)
    player.to_place -= cost
    _check_done(state, seat)
    placed = {"type": "cannon", "seat": seat, "x": x, "y": y}
    return Event(placed, fleeting=True) if kind == "cannon" else Event({**placed, "kind": kind})


def _check_site(state: State, site: Block, kind: WeaponKind) -> None:
    if site.tiles & ~state.players[site.seat].land:
        raise Refused("not_your_land", Text("A cannon must stand on your own bank."))
    if site.tiles & state.occupied():
        raise Refused("occupied", _NO_ROOM[kind])
    if not state.encloses(site):
        raise Refused("not_enclosed", Text("A cannon must stand inside your walls."))


def stop_placing(state: State, seat: int) -> list[Event]:
    """Unused cannons are lost, except those of a new castle, which are placed facing the enemy."""
    _check_placing(state, seat)
    player, events = state.players[seat], []
    while player.starting and not player.done:
        site = min(grid.points(_sites(state, seat)), key=_from_the_middle)
        events.append(place(state, seat, *site))
    player.to_place, player.done = 0, True
    return events


def _from_the_middle(site: grid.Point) -> int:
    return (site[0] + 1 - grid.WIDTH // 2) ** 2 + (site[1] + 1 - grid.HEIGHT // 2) ** 2
