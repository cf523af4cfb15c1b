"""A hosted match's table, and the entries that it has yet to store."""

from collections import Counter

import orjson

from games.engine import Event, Json
from games.models import Checkpoint
from games.storage.commit import Line, Write
from games.storage.restore import lasting, make_checkpoint, read_match, restore

CHECKPOINT_ENTRIES = 250
CHECKPOINT_SECONDS = 10


class MatchLog:
    """Made from the database, so off the event loop. After any failure, make another."""

    def __init__(self, match_id: str) -> None:
        self.match = read_match(match_id)
        restored = restore(self.match)
        self.table = restored.table
        self.history = restored.history
        self.entries = self.match.entries
        rows = list(self.match.log.values_list("seat", "action_id", "clocks"))
        self.done = {(seat, action_id) for seat, action_id, _ in rows if action_id}
        """The ids of the actions that were carried out, with their seats."""
        self.entries_by_seat = Counter(seat for seat, _, _ in rows)
        self.clocks: list[int] | None = orjson.loads(rows[-1][2] or "null") if rows else None
        """The time left after the last stored entry."""
        game = self.table.game
        self._checkpoint_gap = (
            round(CHECKPOINT_SECONDS / game.tick_seconds(self.table.options))
            if game.realtime
            else CHECKPOINT_ENTRIES
        )
        self._checkpointed = restored.checkpointed
        self._checkpoint_step = restored.checkpoint_step
        self._lines: list[Line] = []
        self._checkpoints: list[Checkpoint] = []

    @property
    def step(self) -> int:
        return self.table.ticks if self.table.game.realtime else self.entries

    def record(
        self, seat: int | None, action: Json, action_id: str, events: list[Event], clocks: str = ""
    ) -> None:
        """Note an action that the table has accepted."""
        self.entries += 1
        self.entries_by_seat[seat] += 1
        text = orjson.dumps(action).decode()
        self._lines.append(Line(self.entries, seat, text, action_id, self.table.ticks, clocks))
        if action_id:
            self.done.add((seat, action_id))
        self.history += lasting(events, self.step)
        if not self.table.game.realtime:
            self._checkpoint_if_due()

    def tick(self) -> list[Event]:
        events = self.table.tick()
        self.history += lasting(events, self.step)
        self._checkpoint_if_due()
        return events

    def _checkpoint_if_due(self) -> None:
        if self.step - self._checkpoint_step >= self._checkpoint_gap:
            events = self.history[self._checkpointed :]
            self._checkpoints.append(make_checkpoint(self.match, self.table, self.entries, events))
            self._checkpointed, self._checkpoint_step = len(self.history), self.step

    def take_write(self, epoch: int) -> Write:
        """All that has happened since the last call."""
        table = self.table
        to_act = sum(1 << seat for seat in table.to_act())
        write = Write(
            self.match.id,
            epoch,
            self.entries,
            table.moves,
            table.ticks,
            to_act,
            table.outcome,
            self._lines,
            checkpoints=self._checkpoints,
        )
        self._lines, self._checkpoints = [], []
        return write
