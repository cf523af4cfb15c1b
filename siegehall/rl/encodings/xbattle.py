"""XBattle, with cell `row * width + column` at that row and column for every seat."""

import numpy as np

from games.engine import Json
from games.xbattle.grid import SIDES_IN
from games.xbattle.legal_actions import legal_actions
from games.xbattle.options import Options
from games.xbattle.state import BASE_GROWTH
from siegehall.rl.encodings.base import Choices, Encoding, Planes

PARTIES = ("own", "ally", "enemy")
OTHER_ORDERS = ("clear", "attack", "dig", "fill", "build", "scuttle", "gun", "para")


class XBattleEncoding(Encoding[Options]):
    def __init__(self, options: Options) -> None:
        grid = options.grid
        sides = range(grid.most_sides)
        self.planes = (
            *PARTIES,
            *(f"{party}_troops" for party in PARTIES),
            "battle",
            "in_sight",
            "explored",
            "sea",
            "level",
            "town",
            "town_built",
            "capital",
            "time",
            *(f"vector_{side}" for side in sides),
        )
        super().__init__(options)
        self.height, self.width = grid.height, grid.width
        self.diagram_columns = 6 * grid.width
        self._orders = (
            *(f"{kind}_{s}" for kind in ("aim", "toggle") for s in sides),
            *OTHER_ORDERS,
        )
        self.action_count = 1 + len(self._orders) * len(grid.cells)
        self._most_troops = max(side.maxval for side in options.by_seat)

    def observe(self, view: Json, seat: int) -> Planes:
        plane, board = self.plane, view["board"]
        planes = self._filled(
            {"time": view["tick"] / board["last_tick"], "in_sight": "sight" not in view}
        )
        for row, flags in view.get("sight", {}).items():
            planes[int(row), :, plane["in_sight"]] = list(map(int, flags))
        cells = planes.reshape(-1, len(self.planes))
        explored, levels = list(map(int, view["terrain"])), np.array(list(view["terrain"].values()))
        cells[explored, plane["explored"]] = 1
        cells[explored, plane["sea"]] = levels < 0
        span = max(board["top"] - board["deepest"], 1)
        cells[explored, plane["level"]] = (levels - board["deepest"]) / span
        for name, (growth, built) in view["towns"].items():
            cells[int(name), plane["town"]] = growth / BASE_GROWTH
            cells[int(name), plane["town_built"]] = built / 100
        cells[list(map(int, view["capitals"])), plane["capital"]] = 1
        cells[list(map(int, view["battles"])), plane["battle"]] = 1
        self._add_forces(cells, view, seat)
        return planes.clip(0, 1)

    def _add_forces(self, cells: Planes, view: Json, seat: int) -> None:
        plane, teams = self.plane, view["board"]["teams"]
        parties = ["ally" if team == teams[seat] else "enemy" for team in teams]
        parties[seat] = "own"
        for name, (owner, troops, vectors) in view["cells"].items():
            cell = cells[int(name)]
            cell[plane[parties[owner]]] = 1
            for side in SIDES_IN[vectors]:
                cell[plane["vector_0"] + side] = 1
            for present, count in view["battles"].get(name, {owner: troops}).items():
                cell[plane[f"{parties[int(present)]}_troops"]] += count / self._most_troops

    def choices(self, view: Json, seat: int) -> Choices:
        def troops(order: Json) -> int:
            return int(view["cells"][str(order["cell"])][1]) if "target" in order else 0

        # Shots at one target share a number. The last one stays: that from the fullest cell.
        orders = sorted(legal_actions(self.options, view, seat), key=troops)
        return self._wait_or({self._number(order): order for order in orders})

    def _number(self, order: Json) -> int:
        kind = order["type"]
        if "sides" in order:
            kind = f"{kind}_{order['sides'][0]}" if order["sides"] else "clear"
        cell: int = order["target" if "target" in order else "cell"]
        return 1 + self._orders.index(kind) * self.height * self.width + cell
