"""One phase on two small islands, on which a phone shows large tiles."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engine import Json
from games.rampart import cannons, castles, grid, phases
from games.rampart.actions import PhaseKind
from games.rampart.maps import Bank
from games.rampart.options import Options
from games.rampart.state import Cannon, Phase, State

BLUE, RED = 0, 1
WEST_CASTLE, EAST_CASTLE, RED_CASTLE = range(3)
DRAWING_CORNER = (4, 11)
"""The top left tile of the west castle's ring."""


def _island(x: int, y: int, width: int, height: int) -> int:
    return grid.union(
        grid.box(x + inset, y + 2 - inset, width - 2 * inset, height - 4 + 2 * inset)
        for inset in range(3)
    )


BANKS = [
    Bank(_island(1, 8, 20, 14), [(7, 14), (14, 14)]),
    Bank(_island(25, 8, 14, 14), [(31, 14)]),
]
RED_CANNON = (29, 12)


@dataclass(frozen=True)
class Diagram:
    """Blue's island as a phase opens. Red has its ring and one cannon, and does nothing.

    In the drawing, `#` is a wall and `O` the top left tile of a cannon. Other marks are ignored.
    """

    phase: PhaseKind
    seconds: int
    drawing: str = ""
    pieces: Sequence[str] = ()
    """Dealt first, in the build phase."""

    @property
    def options(self) -> Options:
        # With one life, a failed repair ends the match and leaves the board to be looked at.
        times = ("choose_seconds", "cannon_seconds", "battle_seconds", "build_seconds")
        return Options.model_validate(
            {"lives": 1, "banner_seconds": 0, **dict.fromkeys(times, self.seconds)}
        )

    def state(self) -> State:
        state = phases.start_on(BANKS, self.options, seed=0)
        castles.take_home(state, RED)
        state.cannons[state.new_id()] = Cannon(RED, *RED_CANNON)
        self._draw_on(state)
        state.players[RED].starting = False
        state.players[BLUE].starting = self.phase == "choose"
        state.phase = Phase()
        phases.begin(state, self.phase)
        if self.phase == "cannons":
            cannons.stop_placing(state, RED)
        state.pieces[: len(self.pieces)] = self.pieces
        return state

    def _draw_on(self, state: State) -> None:
        left, top = DRAWING_CORNER
        for y, row in enumerate(self.drawing.split(), top):
            for x, mark in enumerate(row, left):
                if mark == "#":
                    state.set_walls(state.walls | grid.tile(x, y))
                elif mark == "O":
                    state.cannons[state.new_id()] = Cannon(BLUE, x, y)


def order(kind: str, **fields: int) -> Json:
    return {"type": kind, "phase": 1, **fields}
