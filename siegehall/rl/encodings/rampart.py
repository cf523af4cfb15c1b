"""Rampart, with tile `x, y` at row `y`, column `x` for every seat."""

from collections.abc import Iterator
from typing import get_args

from games.engine import Json
from games.rampart import fleet, grid
from games.rampart.actions import PhaseKind
from games.rampart.bots.board import size_of
from games.rampart.building import PIECE_TICKS
from games.rampart.cannons import MOST_CANNONS
from games.rampart.grid import HEIGHT, WIDTH
from games.rampart.legal_actions import legal_actions
from games.rampart.maps import BANK_MARKS
from games.rampart.options import Options
from games.rampart.pieces import SHAPES
from games.rampart.sampling import ship_in
from games.rampart.state import CANNON_HP
from siegehall.rl.encodings.base import Choices, Encoding, Planes
from siegehall.rl.encodings.bitboards import unpack

BOARDS = ("own_land", "ally_land", "enemy_land", "wall", "enclosed")
DONE = 1
ORDERS = ("choose", "cannon", "big_gun", "balloon", "fire", *(f"place_{n}" for n in range(4)))
PIECE_SQUARES = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
SCORE_SCALE = 10_000
"""A score of this many points is shown as a half. Any score stays below 1."""


class RampartEncoding(Encoding[Options]):
    planes = (
        *BOARDS,
        "castle",
        "home",
        "wrecked_castle",
        "cannon",
        "cannon_health",
        "armed",
        "captured",
        "balloon",
        "ship",
        "target",
        "grunt",
        "bonus",
        "fire",
        "house",
        *(f"phase_{kind}" for kind in get_args(PhaseKind)),
        "time_left",
        "banner",
        "round",
        "to_place",
        "own_lives",
        "enemy_lives",
        "own_score",
        "enemy_score",
        *(f"piece_{number}" for number in range(len(PIECE_SQUARES))),
    )
    height, width = HEIGHT, WIDTH
    action_count = DONE + 1 + len(ORDERS) * HEIGHT * WIDTH
    diagram_columns = WIDTH
    ticks_per_step = PIECE_TICKS

    def observe(self, view: Json, seat: int) -> Planes:
        team = next(team for team in self.options.lineup if seat in team)
        enemies = [other for other in range(self.options.players) if other not in team]
        planes = self._filled(self._constants(view, seat, enemies))
        banks = ([seat], [ally for ally in team if ally != seat], enemies)
        lands = [
            grid.union(grid.marked(view["map"], BANK_MARKS[s]) for s in bank) for bank in banks
        ]
        ground = [view["ground"][row] for row in grid.ROW_KEYS]
        boards = [*lands, grid.marked(ground, "#"), grid.marked(ground, "+")]
        planes[:, :, : len(BOARDS)] = unpack(boards, HEIGHT, WIDTH).transpose(1, 2, 0)
        for name, block, value in _blocks(view):
            x, y, size = block["x"], block["y"], size_of(block)
            planes[y : y + size, x : x + size, self.plane[name]] = value
        for name, x, y in _tiles(view):
            planes[y, x, self.plane[name]] = 1
        return planes

    def _constants(self, view: Json, seat: int, enemies: list[int]) -> dict[str, float]:
        phase, player = view["phase"], view["players"][str(seat)]
        values = {
            f"phase_{phase['kind']}": 1,
            "time_left": (phase["ends"] - view["tick"]) / (phase["ends"] - phase["starts"]),
            "banner": view["tick"] < phase["starts"],
            "round": 1 - 1 / phase["round"],
            "to_place": player["to_place"] / MOST_CANNONS,
        }
        for party, seats in (("own", [seat]), ("enemy", enemies)):
            players = [view["players"][str(other)] for other in seats]
            lives, score = (max((p[key] for p in players), default=0) for key in ("lives", "score"))
            values[f"{party}_lives"] = lives / self.options.lives
            values[f"{party}_score"] = score / (score + SCORE_SCALE)
        for square in SHAPES[player["pieces"][0]][0] if player["pieces"] else ():
            values[f"piece_{PIECE_SQUARES.index(square)}"] = 1
        return values

    def choices(self, view: Json, seat: int) -> Choices:
        return self._wait_or({_number(view, order): order for order in legal_actions(view, seat)})


def _number(view: Json, order: Json) -> int:
    if order["type"] == "done":
        return DONE
    kind = f"place_{order['rotation']}" if "rotation" in order else order.get("kind", order["type"])
    tile = view["castles"][str(order["castle"])] if kind == "choose" else order
    return int(DONE + 1 + (ORDERS.index(kind) * HEIGHT + tile["y"]) * WIDTH + tile["x"])


def _blocks(view: Json) -> Iterator[tuple[str, Json, float]]:
    """For all that covers several tiles: a plane, the thing, and its value there."""
    homes = {str(player["home"]) for player in view["players"].values()}
    for number, castle in view["castles"].items():
        yield "castle", castle, 1
        yield "home", castle, number in homes
        yield "wrecked_castle", castle, castle["wrecked"]
    for cannon in view["cannons"].values():
        yield "cannon", cannon, 1
        yield "cannon_health", cannon, min(cannon["hp"] / CANNON_HP, 1)
        yield "armed", cannon, cannon["armed"]
        yield "captured", cannon, "captor" in cannon
    for balloon in view.get("balloons", {}).values():
        yield "balloon", balloon, 1
    for ship in view.get("ships", {}).values():
        yield "ship", {**ship, "x": fleet.column(ship_in(ship), view["tick"])}, 1


def _tiles(view: Json) -> Iterator[tuple[str, int, int]]:
    """For all that covers one tile: a plane, and the tile."""
    for ball in view["balls"].values():
        yield "target", ball["to"][0], ball["to"][1]
    for name, field in (("grunt", "grunts"), ("bonus", "bonuses")):
        for thing in view.get(field, {}).values():
            yield name, thing["x"], thing["y"]
    for name, field in (("fire", "fires"), ("house", "houses")):
        for key in view.get(field, ()):
            x, y = map(int, key.split(","))
            yield name, x, y
