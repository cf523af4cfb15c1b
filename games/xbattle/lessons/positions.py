"""Boards drawn as text."""

import re
from dataclasses import dataclass

from games.engine import Json, Rng
from games.xbattle import ending, fog
from games.xbattle.grid import mask_of
from games.xbattle.options import Options
from games.xbattle.state import BASE_GROWTH, State, Town

RED, BLUE = 0, 1
_CELL = re.compile(r"(?:([a-k])(\d+)|[.~])?(\*)?(?:\^(-?\d+))?(?:>([NSEW,]+))?")


def draw_on(state: State, drawing: str) -> None:
    """Fill a blank state's cells, row by row.

    `.` is land, `~` sea, `*` a town and `^2` ground of level 2. `a20` is twenty of the first seat's
    troops, `b5*` five of the second's in a base, and `a20>S,SE` has vectors south and south-east.
    """
    for cell, word in enumerate(drawing.split()):
        if not (parts := _CELL.fullmatch(word)):
            raise ValueError(f"{word} is not a cell.")
        seat, troops, town, level, headings = parts.groups()
        state.set_level(cell, int(level or -word.startswith("~")))
        if seat:
            state.hand_to(cell, ord(seat) - ord("a"), int(troops))
        if town:
            state.set_town(cell, Town(BASE_GROWTH, state.segments))
        if headings:
            state.steer(cell, mask_of(map(state.grid.headings[cell].index, headings.split(","))))
    fog.remember(state)
    ending.record_totals(state)


@dataclass(frozen=True)
class Diagram:
    """Hexes, for `draw_on`. On the board, every second column lies half a cell lower."""

    drawing: str
    horizon: int = 0
    march: int = 0
    seed: int = 0

    @property
    def options(self) -> Options:
        rows = self.drawing.strip().splitlines()
        return Options(
            boardx=len(rows[0].split()),
            boardy=len(rows),
            speed=8,
            attack=True,
            repeat=False,
            march=self.march,
            horizon=self.horizon,
            map=self.horizon > 0,
        )

    def state(self) -> State:
        state = State(self.options, Rng(self.seed))
        draw_on(state, self.drawing)
        return state


def chain(*cells: int) -> Json:
    return {"type": "chain", "cells": list(cells)}


def attack(cell: int) -> Json:
    return {"type": "attack", "cell": cell}
