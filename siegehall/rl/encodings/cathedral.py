"""Cathedral, with A1 at row 0, column 0 for both seats."""

import numpy as np

from games.cathedral.actions import place_action
from games.cathedral.board import SIZE, STRIDE, TOWN
from games.cathedral.buildings import BUILDINGS, CATHEDRAL, DARK, LIGHT, STOCK_SQUARES, STOCKS
from games.cathedral.options import Options
from games.cathedral.state import State, state_in
from games.engine import Json
from games.engine.table import Table
from siegehall.rl.encodings.base import Choices, Encoding, Planes
from siegehall.rl.encodings.bitboards import unpack

POSES = [[(kind, pose) for kind in own.values() for pose in kind.poses] for own in BUILDINGS]
"""For each seat, every different outline of every building."""
KINDS = [tuple(dict.fromkeys(stock)) for stock in STOCKS]
COPIES = np.array([STOCKS[LIGHT].count(kind) for kind in KINDS[LIGHT]] * 2)
BOARDS = ("own", "enemy", "cathedral", "own_territory", "enemy_territory")


class CathedralEncoding(Encoding[Options]):
    planes = (
        *BOARDS,
        *(f"{side}_stock_{kind.code}" for side in ("own", "enemy") for kind in KINDS[LIGHT]),
        "own_turn",
        "dark",
        "second_game",
        "own_carried",
        "enemy_carried",
    )
    height = width = SIZE
    diagram_columns = 64
    action_count = len(POSES[LIGHT]) * SIZE * SIZE

    def read(self, view: Json) -> State:
        return state_in(self.options, view)

    def read_table(self, table: Table, seat: int) -> State:
        """Cathedral hides nothing, so this is what `read` would rebuild from the view."""
        state: State = table.state
        return state

    def observe(self, state: State, seat: int) -> Planes:
        town, other = state.position, 1 - seat
        second = len(state.games) > 1 or state.between_games
        carried = state.games[0].scores if second else (0, 0)
        planes = self._filled(
            {
                "own_turn": not state.outcome and town.turn == seat,
                "dark": seat == DARK,
                "second_game": second,
                "own_carried": carried[seat] / STOCK_SQUARES,
                "enemy_carried": carried[other] / STOCK_SQUARES,
            }
        )
        own, theirs = town.covered[seat], town.covered[other]
        cathedral = TOWN ^ town.empty ^ own ^ theirs
        boards = (own, theirs, cathedral, town.territory[seat], town.territory[other])
        planes[:, :, : len(BOARDS)] = unpack(boards, SIZE, SIZE).transpose(1, 2, 0)
        stock = [town.stock[side].count(kind) for side in (seat, other) for kind in KINDS[side]]
        planes[:, :, len(BOARDS) : len(BOARDS) + len(stock)] = stock / COPIES
        return planes

    def choices(self, state: State, seat: int) -> Choices:
        town = state.position
        room, in_hand = town.room(seat), {CATHEDRAL} if town.opening else set(town.stock[seat])
        starts = [pose.starts(room) if kind in in_hand else 0 for kind, pose in POSES[seat]]

        def actions(number: int) -> list[Json]:
            outline, square = divmod(number, SIZE * SIZE)
            row, column = divmod(square, SIZE)
            _, pose = POSES[seat][outline]
            return [place_action(pose.at_first[row * STRIDE + column])]

        return Choices(unpack(starts, SIZE, SIZE).astype(np.int8).ravel(), actions)
