"""One phase on two small islands, on which a phone shows large tiles."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engine import Json
from games.engine.lesson import Script
from games.rampart import cannons, castles, grid, phases
from games.rampart.actions import PhaseKind
from games.rampart.building import PIECE_TICKS
from games.rampart.grid import Point
from games.rampart.maps import Bank
from games.rampart.options import TICKS_PER_SECOND, Options
from games.rampart.state import Cannon, Phase, State

BLUE, RED = 0, 1
WEST_CASTLE, EAST_CASTLE = 0, 1
PIECE_SECONDS = PIECE_TICKS / TICKS_PER_SECOND


def _island(x: int, y: int, width: int, height: int) -> int:
    return grid.union(
        grid.box(x + inset, y + 2 - inset, width - 2 * inset, height - 4 + 2 * inset)
        for inset in range(3)
    )


BANKS = [
    Bank(_island(1, 8, 20, 14), [(7, 14), (14, 14)]),
    Bank(_island(25, 8, 14, 14), [(31, 14)]),
]
BATTLE_BANKS = [
    Bank(_island(10, 8, 10, 14), [(14, 14)]),
    Bank(_island(22, 8, 10, 14), [(26, 14)]),
]
"""A battle shows both sides' walls at once, so its islands are narrow and close together."""


@dataclass(frozen=True)
class Diagram:
    """Blue's island as a phase opens. Red has its ring and one cannon, and does nothing.

    The drawing begins at the top left tile of the west castle's ring. `#` is a wall and `O` the top
    left tile of a cannon. Other marks are ignored.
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
        banks = BATTLE_BANKS if self.phase == "battle" else BANKS
        state = phases.start_on(banks, self.options, seed=0)
        castles.take_home(state, RED)
        x, y = banks[RED].castles[0]
        state.cannons[state.new_id()] = Cannon(RED, x - 2, y - 2)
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
        castle = state.castles[WEST_CASTLE]
        for y, row in enumerate(self.drawing.split(), castle.y - 3):
            for x, mark in enumerate(row, castle.x - 3):
                if mark == "#":
                    state.set_walls(state.walls | grid.tile(x, y))
                elif mark == "O":
                    state.cannons[state.new_id()] = Cannon(BLUE, x, y)


def order(kind: str, **fields: int) -> Json:
    return {"type": kind, "phase": 1, **fields}


def placing(*tiles: Point, rotation: int = 0) -> Script:
    """Puts the pieces on these tiles in turn, as fast as the rules allow."""
    script: list[Json | float] = []
    for piece, (x, y) in enumerate(tiles):
        script += [order("place", piece=piece, x=x, y=y, rotation=rotation), PIECE_SECONDS]
    return script
