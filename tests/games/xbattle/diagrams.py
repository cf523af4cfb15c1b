"""Boards drawn as text, in the marks of `draw_on`."""

import pytest

from games.engine import Refused, Rng
from games.engine.table import Table
from games.xbattle.game import XBattle
from games.xbattle.lessons.positions import draw_on
from games.xbattle.state import State

GAME = XBattle()
A, B, C, D = range(4)
N, W, S, E = range(4)
"""The sides of a square, which is the tiling that diagrams have unless told otherwise."""


def diagram(text):
    return [line.split() for line in text.strip().splitlines()]


def blank_state(rng, **options):
    """Unchecked options, since a test's board may be smaller than a match allows."""
    return State(GAME.options_model().model_copy(update=options), rng)


def new_table(preset=None, seed=0, **options):
    return Table(GAME, GAME.configure(preset, options), seed)


class Position:
    def __init__(self, text, seed=0, **options):
        rows = diagram(text)
        size = {"tiling": "square", "boardx": len(rows[0]), "boardy": len(rows)}
        self.state = blank_state(Rng(seed), **{**size, **options})
        draw_on(self.state, text)

    def order(self, kind, cell=None, seat=A, **fields):
        action = {"type": kind, **({} if cell is None else {"cell": cell}), **fields}
        return GAME.act(self.state, seat, GAME.actions.validate_python(action))

    def refusal(self, *arguments, **fields):
        """The code of the refusal that an order meets, which must leave the match as it was."""
        before = GAME.dump(self.state)
        with pytest.raises(Refused) as caught:
            self.order(*arguments, **fields)
        assert GAME.dump(self.state) == before
        return caught.value.code

    def tick(self, count=1):
        """Run on, even past the end, and return what the events said."""
        events = []
        for _ in range(count):
            self.state.outcome = None
            events += [event.data for event in GAME.tick(self.state)]
        return events

    def view(self, audience=A):
        return GAME.view(self.state, audience)

    def diagram(self):
        return diagram(GAME.diagram(self.state))

    def arrows(self):
        """The headings of each cell that has vectors."""
        headings = self.state.grid.headings
        return {
            cell: ",".join(way for side, way in enumerate(headings[cell]) if vectors >> side & 1)
            for cell, vectors in enumerate(self.state.vectors)
            if vectors
        }


def random_order(state, seat, rng):
    """Any order at all, usually on one of the seat's cells."""
    own = [cell for cell, owner in enumerate(state.owner) if owner == seat]
    cell = rng.choice(own if own and rng.below(5) else state.grid.cells)
    near = rng.choice(state.grid.neighbours[cell])
    sides = [rng.below(len(state.grid.neighbours[cell])) for _ in range(rng.below(3))]
    flag = not rng.below(3)
    at = {"cell": cell}
    return rng.choice(
        [
            *({"type": kind, **at, "sides": sides} for kind in ("toggle", "aim", "aim")),
            {"type": "aim", **at, "sides": sides, "corner": near},
            {"type": "march", **at, "sides": sides, "only": flag},
            {"type": "chain", "cells": [cell, near, rng.choice(state.grid.neighbours[near])]},
            {"type": rng.choice(["repeat", "cancel"]), **at},
            {"type": "attack", "cell": near},
            {"type": "reserve", **at, "tenths": rng.below(10)},
            {"type": rng.choice(["dig", "fill", "build", "scuttle"]), **at, "standing": flag},
            {
                "type": rng.choice(["gun", "para"]),
                **at,
                "target": rng.choice(state.grid.around(3)[cell]),
                "standing": flag,
            },
        ]
    )


def melee(seed, **options):
    """A small, crowded match with every order allowed."""
    crowded = {"boardx": 10, "boardy": 8, "rbases": 2, "militia": 6, "farms": 20, "hills": 4}
    cheap = {"build": 2, "build_cost": 4, "dig_cost": 4, "fill_cost": 4, "erode": 3, "nospigot": 4}
    return new_table("everything", seed, **{**crowded, **cheap, "towns": 2, **options})


def brawl(table, rng, ticks):
    """Give random orders between ticks. Yields each seat and order before it is tried."""
    while table.ticks < ticks and not table.outcome:
        for seat in table.to_act():
            order = random_order(table.state, seat, rng)
            yield seat, order
            try:
                table.apply(seat, order)
            except Refused:
                continue
        table.tick()
