"""Positions drawn as text, in the marks of `Rampart.diagram`."""

from textwrap import dedent

import pytest

from games.engine import Refused
from games.engine.table import Table
from games.rampart import grid, phases
from games.rampart.game import Rampart
from games.rampart.maps import Bank
from games.rampart.state import Cannon

GAME = Rampart()
BLUE, RED, GOLD, VIOLET = range(4)
BANKS = [
    Bank(grid.box(0, 0, 19, 30), [(4, 4), (12, 4), (4, 22)]),
    Bank(grid.box(23, 0, 19, 14), [(28, 4), (36, 4)]),
    Bank(grid.box(23, 17, 19, 13), [(28, 22)]),
]
"""Straight banks. Castles 0 to 2 are Blue's, 3 and 4 Red's, and 5 Gold's."""
QUARTERS = [
    Bank(grid.box(x, y, 19, 14), [(x + 4, y + 4), (x + 12, y + 4)])
    for y in (0, 16)
    for x in (0, 23)
]
"""The banks of four players."""


def tiles(drawing, mark, x=0, y=0):
    rows = dedent(drawing).strip("\n").splitlines()
    return sum(
        grid.tile(x + dx, y + dy)
        for dy, row in enumerate(rows)
        for dx, drawn in enumerate(row)
        if drawn == mark
    )


class Match:
    """A match on straight banks, whose actions are meant for the current phase."""

    def __init__(self, preset=None, seed=1, **options):
        options = GAME.configure(preset, options)
        self.table = Table(GAME, options, seed)
        banks = QUARTERS if options.players == 4 else BANKS[: options.players]
        self.state = self.table.state = phases.start_on(banks, options, seed)
        self.players = self.state.players
        self.events = []

    @property
    def kind(self):
        return self.state.phase.kind

    def act(self, seat, kind, /, **fields):
        action = {"type": kind, "phase": self.state.phase.number, **fields}
        self.events += [event.data for event in self.table.apply(seat, action)]

    def refused(self, seat, kind, /, **fields):
        """The code of a refusal, which must have changed nothing."""
        before = self.table.dump()
        with pytest.raises(Refused) as caught:
            self.act(seat, kind, **fields)
        assert self.table.dump() == before
        return caught.value.code

    def resign(self, seat):
        self.table.apply(seat, {"type": "resign"})

    def wait(self, ticks=1):
        self.events += [event.data for event in self.table.run_to(self.table.ticks + ticks)]
        return self

    def wait_until(self, tick):
        return self.wait(tick - self.state.tick)

    def finish_phase(self):
        number = self.state.phase.number
        while self.state.phase.number == number and not self.table.outcome:
            self.wait()
        return self

    def go_to(self, kind):
        """Let time pass until a phase of this kind is open."""
        while self.kind != kind:
            assert not self.table.outcome
            self.finish_phase()
        return self.wait_until(self.state.phase.starts)

    def finish_round(self):
        return self.go_to("build").finish_phase()

    def told(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def build(self, walls):
        self.state.set_walls(self.state.walls | walls)

    def ring(self, castle):
        self.build(grid.ring(self.state.castles[castle].x, self.state.castles[castle].y))

    def breach(self, seat):
        home = self.state.castles[self.players[seat].home]
        self.state.set_walls(self.state.walls & ~grid.tile(home.x, home.y - 3))

    def fail_to_rebuild(self, *seats):
        self.go_to("build")
        for seat in seats:
            self.breach(seat)
        return self.finish_phase()

    def add_cannon(self, seat, x, y, size=2):
        number = self.state.new_id()
        self.state.cannons[number] = Cannon(seat, x, y, size=size)
        return number

    def cannons(self, seat):
        return {n: cannon for n, cannon in self.state.cannons.items() if cannon.seat == seat}

    def shoot(self, seat, x, y):
        """Fire, wait for the ball, and say what it hit."""
        self.act(seat, "fire", x=x, y=y)
        self.wait_until(self.state.balls[self.state.last_id].lands)
        return next(e["hit"] for e in reversed(self.told("impact")) if e["seat"] == seat)

    def holding(self, seat, piece, x, y, rotation=0):
        """Put a piece in a player's hand, and give the fields that would place it."""
        self.state.pieces[self.players[seat].piece] = piece
        return {"piece": self.players[seat].piece, "x": x, "y": y, "rotation": rotation}

    def place(self, seat, piece, x, y, rotation=0):
        self.act(seat, "place", **self.holding(seat, piece, x, y, rotation))

    def shows(self, drawing, x=0, y=0):
        rows = dedent(drawing).strip("\n").splitlines()
        board = GAME.diagram(self.state).splitlines()[y : y + len(rows)]
        assert [row[x : x + len(rows[0])] for row in board] == rows
