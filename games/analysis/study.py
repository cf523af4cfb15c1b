"""A finished match as the analysis board walks it. Free of Django, so that a worker can hold it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.analysis.paths import Path
from games.engine import FULL, Event, Json, Record, Refused, Situation, Text
from games.engine.analyst import Analyst
from games.engine.common import parse
from games.engine.game import AnyGame
from games.engine.table import Table
from games.engine.values import seen_by


class Move(NamedTuple):
    step: int
    """The log entry that it is, or that its variation starts after."""
    name: str
    seat: int
    number: int
    """The moves played so far, this one included."""
    events: list[Json]


@dataclass
class Cursor:
    """A table at some position, with all that happened on the way there."""

    table: Table
    step: int
    events: list[Event]
    variation: list[Move] = field(default_factory=list)
    actions: list[Json] = field(default_factory=list)
    """The variation's, each with its seat."""

    def mover(self) -> int:
        """Raises `Refused` at the end of the game."""
        if not (seats := self.table.to_act()):
            raise Refused("match_over", Text("The game is over in this position."))
        return seats[0]

    def situation(self, seat: int) -> Situation:
        options = self.table.options.model_dump(mode="json")
        view, events = self.table.view(seat), seen_by(self.events, seat)
        return Situation(seat, options, view, events, seed=0, game=self.table.game.name)

    def position(self) -> Json:
        """Each audience's view, and apart from those what only the mover is sent: its choices."""
        table, full = self.table, self.table.view(FULL)
        views = {seat: table.view(seat) for seat in range(table.seats)}
        shown: Json = {"views": {FULL: full}}
        if table.game.has_secrets(table.options):
            shown["views"] |= {
                str(seat): {key: view[key] for key in full} for seat, view in views.items()
            }
        if table.outcome:
            return shown | {"result": table.outcome.as_json()}
        turn = self.mover()
        choices = {key: part for key, part in views[turn].items() if key not in full}
        return shown | {"turn": turn, "choices": choices}


class Study:
    """`moves` are those that were not taken back, and `start` is the step before the first."""

    def __init__(self, game: AnyGame, record: Record) -> None:
        analyst = game.analyst()
        assert analyst is not None
        self.analyst: Analyst[Any] = analyst
        self._game, self._record = game, record
        self.moves: list[Move] = []
        cursor = self._opening()
        table = cursor.table
        start = None if table.preparing else 0
        for step, (seat, action, _) in enumerate(record.entries, 1):
            preparing, before = table.preparing, table.moves
            events = table.apply(seat, action)
            if seat is not None and table.moves > before:
                self.moves.append(self._move(table, step, seat, events))
            while self.moves and self.moves[-1].number > table.moves:
                self.moves.pop()
            # Play starts when setup ends, or from a position that a ruling lays out.
            if not (self.moves or table.preparing or table.outcome) and (preparing or seat is None):
                start = step
        if start is None:
            raise Refused("no_analysis", Text("This match ended before play began."))
        self.start = start
        self.steps = [start, *(move.step for move in self.moves)]

    def at(self, path: Path) -> Cursor:
        """Raises `Refused` if the match has no such step, or a move is illegal."""
        if path.step not in self.steps:
            raise Refused("bad_path", Text("No move stands at step %(step)s.", step=path.step))
        cursor = self._opening()
        self.advance(cursor, path.step)
        for name in path.moves:
            self.play(cursor, self.analyst.read_move(cursor.table.state, name))
        return cursor

    def advance(self, cursor: Cursor, step: int) -> None:
        """Follow the match on to a later step."""
        for entry in self._record.entries[cursor.step : step]:
            cursor.events += cursor.table.replay(entry)
        cursor.step = step

    def play(self, cursor: Cursor, action: Json) -> Move:
        """Add a move of the side to move to the cursor's variation. Raises `Refused`."""
        table, seat = cursor.table, cursor.mover()
        # Not through the table, which would also take a resignation or an offer.
        events = self._game.act(table.state, seat, parse(self._game.actions, action))
        cursor.events += events
        cursor.actions.append({"seat": seat, "action": action})
        cursor.variation.append(self._move(table, cursor.step, seat, events))
        return cursor.variation[-1]

    def _opening(self) -> Cursor:
        options = self._game.parse_options(self._record.options)
        return Cursor(Table(self._game, options, self._record.seed), 0, [])

    def _move(self, table: Table, step: int, seat: int, events: list[Event]) -> Move:
        told = seen_by(events, FULL)
        return Move(step, self.analyst.write_move(told), seat, table.moves, told)
