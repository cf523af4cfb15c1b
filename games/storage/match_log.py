"""A hosted match in memory: its row, its table, and the entries that are not stored yet."""

import asyncio

import orjson

from games.engine import Audience, Event, Json
from games.engine.parts import Parts
from games.models import Checkpoint, Match
from games.policy.results import SeatEnding
from games.policy.terms import Progress, Tally
from games.signals import match_ended
from games.storage.batch_writer import BatchWriter
from games.storage.checkpoints import lasting, make_checkpoint, steps_between_checkpoints
from games.storage.log_reader import read_log
from games.storage.match_rows import fetch_match
from games.storage.restore import restore
from games.storage.threads import BACKGROUND
from games.storage.writes import LeaseLost, LogRow, Schedule, Write, status_after


class MatchLog:
    """The constructor reads the database, so call it off the event loop.

    After any failure the table may be ahead of what is stored: throw this away and load another.
    """

    def __init__(
        self, match: Match, epoch: int, writer: BatchWriter, start: Json | None = None
    ) -> None:
        self._epoch = epoch
        self._writer = writer
        self.update_match(match)
        restored = restore(self.match, start)
        self.table = restored.table
        self.history = restored.history
        self.tally = Tally()
        self.action_ids: set[tuple[int | None, str]] = set()
        """The seat and id of each action that a client sent, so that a repeat does nothing."""
        stored = read_log(match)
        for row in stored:
            self._count(row.seat, orjson.loads(row.action), row.action_id)
        clocks = stored[-1].clocks if stored else ""
        self.stored_clocks: list[int] | None = orjson.loads(clocks) if clocks else None
        """Each seat's time left, in ms, after the last entry that was loaded."""
        self._checkpoint_gap = steps_between_checkpoints(self.table)
        self._checkpointed = restored.checkpointed
        self._checkpoint_step = restored.checkpoint_step
        self._rows: list[LogRow] = []
        self._checkpoints: list[Checkpoint] = []
        self._endings: list[SeatEnding] = []

    def update_match(self, match: Match) -> None:
        """Take in the match's row. Raises `LeaseLost` if it names a later host."""
        if match.epoch != self._epoch:
            raise LeaseLost
        self.match = match
        self.policy = match.policy

    async def confirm_lease(self) -> None:
        """Raises `LeaseLost` if the match has a later host."""
        if (await fetch_match(self.match.id)).epoch != self._epoch:
            raise LeaseLost

    @property
    def step(self) -> int:
        return self.table.ticks if self.table.game.realtime else self.tally.entries

    @property
    def has_unstored_entries(self) -> bool:
        return bool(self._rows)

    def view(self, audience: Audience) -> Json:
        return self.policy.view(self.table, audience)

    def append(
        self,
        seat: int | None,
        action: Json,
        action_id: str | None,
        events: list[Event],
        clocks: list[int] | None = None,
    ) -> None:
        """Add an action that the table has accepted. The next `store` writes it."""
        self._count(seat, action, action_id)
        text = orjson.dumps(action).decode()
        self._rows.append(
            LogRow(
                self.tally.entries, seat, text, action_id or "", self.table.ticks, str(clocks or "")
            )
        )
        self.history += lasting(events, self.step)
        if not self.table.game.realtime:
            self._checkpoint_if_due()

    def tick_in_parts(self) -> Parts[list[Event]]:
        events = yield from self.table.tick_in_parts()
        self.history += lasting(events, self.step)
        yield
        self._checkpoint_if_due()
        return events

    def store(self, schedule: Schedule, progress: Progress) -> asyncio.Future[None]:
        """Write all that has happened since the last call."""
        table, outcome = self.table, self.table.outcome
        self._endings = self.policy.seat_endings(outcome, progress) if outcome else []
        write = Write(
            self.match.id,
            self._epoch,
            self.tally.entries,
            table.moves,
            table.ticks,
            sum(1 << seat for seat in table.to_act()),
            outcome,
            self._endings,
            schedule,
            self._rows,
            self._checkpoints,
        )
        self._rows, self._checkpoints = [], []
        return self._writer.store(write)

    def finish(self) -> None:
        """The table's outcome is stored: copy it to the row in memory, and tell the site."""
        match, outcome = self.match, self.table.outcome
        assert outcome is not None
        match.status = status_after(outcome)
        match.winners, match.reason = list(outcome.winners), outcome.reason
        for seat, ending in zip(match.seats.all(), self._endings, strict=True):
            seat.result, seat.never_moved, seat.left, seat.no_show = ending
        self.update_match(match)
        BACKGROUND.start(lambda: match_ended.send_robust(Match, match_id=match.id))

    def _count(self, seat: int | None, action: Json, action_id: str | None) -> None:
        self.tally.count(seat, action, in_person=bool(action_id))
        if action_id:
            self.action_ids.add((seat, action_id))

    def _checkpoint_if_due(self) -> None:
        if self.step - self._checkpoint_step >= self._checkpoint_gap:
            events = self.history[self._checkpointed :]
            checkpoint = make_checkpoint(self.match, self.table, self.tally.entries, events)
            self._checkpoints.append(checkpoint)
            self._checkpointed, self._checkpoint_step = len(self.history), self.step
