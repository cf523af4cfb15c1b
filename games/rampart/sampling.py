"""Rebuilds a match from a view, with a new seed for all that is still to be drawn."""

from games.engine import Json, Rng, Situation
from games.rampart import building, fleet, grid
from games.rampart.grunts import REPAIR_ROUNDS
from games.rampart.maps import BANK_MARKS
from games.rampart.options import Options
from games.rampart.state import Ball, Balloon, Bonus, Cannon, Castle, Phase, Player, Ship, State
from games.rampart.weapons import BIG_GUN, CANNON

NUMBERED = ("cannons", "balls", "ships", "grunts", "balloons", "bonuses")


def sample_state(options: Options, situation: Situation, rng: Rng) -> State:
    """A wrecked castle is taken to need all its repairs, and a fallen house never to return."""
    view, phase = situation.view, situation.view["phase"]
    things = {name: {int(n): it for n, it in view.get(name, {}).items()} for name in NUMBERED}
    ground = [view["ground"][row] for row in grid.ROW_KEYS]
    houses = grid.union(grid.tile(*_point(key)) for key in view.get("houses", ()))
    state = State(
        options,
        rng.below(2**53),
        view["map"],
        [_player(situation, seat) for seat in range(options.players)],
        [_castle(view["castles"][str(number)]) for number in range(len(view["castles"]))],
        Phase(phase["number"], phase["kind"], phase["starts"], phase["ends"]),
        round=phase["round"],
        tick=view["tick"],
        changed_at=view["tick"],
        walls=grid.marked(ground, "#"),
        enclosed=grid.marked(ground, "+"),
        cannons={n: _cannon(cannon) for n, cannon in things["cannons"].items()},
        balls={n: _ball(ball, things["ships"]) for n, ball in things["balls"].items()},
        ships={n: ship_in(ship) for n, ship in things["ships"].items()},
        grunts={n: (grunt["x"], grunt["y"]) for n, grunt in things["grunts"].items()},
        balloons={n: Balloon(**balloon) for n, balloon in things["balloons"].items()},
        bonuses={n: _bonus(bonus) for n, bonus in things["bonuses"].items()},
        fires=[(_point(key), rounds) for key, rounds in view.get("fires", {}).items()],
        houses=houses,
        house_sites=houses,
        last_id=max((number for numbered in things.values() for number in numbered), default=0),
    )
    if "fleet" in view:
        state.level = view["fleet"]["level"]
        ships = fleet.ships_of_level(state.level)
        state.waiting = ships[len(ships) - view["fleet"]["waiting"] :]
    if phase["kind"] == "build":
        _deal_unseen_pieces(state, view)
    return state


def _deal_unseen_pieces(state: State, view: Json) -> None:
    building.deal_pieces(state)
    for seat, player in enumerate(state.players):
        shown = view["players"][str(seat)]
        player.piece = shown["piece"]
        state.pieces[player.piece : player.piece + len(shown["pieces"])] = shown["pieces"]


def _point(key: str) -> grid.Point:
    x, y = key.split(",")
    return int(x), int(y)


def _player(situation: Situation, seat: int) -> Player:
    shown = situation.view["players"][str(seat)]
    own = [event for event in situation.events if event.get("seat") == seat]
    castles_held = [event["castles"] for event in own if event["type"] == "settled"]
    return Player(
        grid.marked(situation.view["map"], BANK_MARKS[seat]),
        left=any(event["type"] == "withdrew" for event in own),
        starting=not (castles_held and castles_held[-1]),
        **{name: value for name, value in shown.items() if name != "pieces"},
    )


def _castle(shown: Json) -> Castle:
    return Castle(shown["seat"], shown["x"], shown["y"], REPAIR_ROUNDS if shown["wrecked"] else 0)


def _cannon(shown: Json) -> Cannon:
    captor = Balloon(shown["captor"], *shown["balloon"]) if "captor" in shown else None
    place, size = (shown["seat"], shown["x"], shown["y"]), shown.get("size", CANNON.size)
    return Cannon(*place, shown["hp"], shown["armed"], captor, size=size)


def _ball(shown: Json, ships: dict[int, Json]) -> Ball:
    size = shown.get("size", CANNON.size)
    burns = size == BIG_GUN.size or ships.get(shown["gun"], {}).get("kind") == "red"
    source, target = tuple(shown["from"]), tuple(shown["to"])
    flight = shown["launch"], shown["lands"]
    return Ball(shown["seat"], shown["gun"], source, target, *flight, burns, size)


def ship_in(shown: Json) -> Ship:
    fields = {name: value for name, value in shown.items() if name != "x"}
    return Ship(milli_x=round(shown["x"] * 1000), **fields)


def _bonus(shown: Json) -> Bonus:
    return Bonus(shown["seat"], (shown["x"], shown["y"]), shown["points"])
