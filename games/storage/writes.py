"""One match's progress as it is handed over for storing, and how storing it can fail."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import orjson

from games.engine import Entry, Outcome
from games.models import Checkpoint, Status
from games.policy.results import SeatEnding, is_aborted


class LeaseLost(Exception):
    """Another host has the match now, or this one has not seen all that is stored."""


class WriteFailed(Exception):
    """Unless `certain`, the connection broke during the commit, which may have gone through."""

    def __init__(self, certain: bool) -> None:
        self.certain = certain


class LogRow(NamedTuple):
    number: int
    seat: int | None
    action: str
    action_id: str
    tick: int
    clocks: str

    @property
    def entry(self) -> Entry:
        return Entry(self.seat, orjson.loads(self.action), self.tick)


class Schedule(NamedTuple):
    """These fields of a `Match`: when it next needs a host."""

    needs_host: bool
    due_at: datetime | None = None
    flag_at: datetime | None = None


@dataclass(slots=True)
class Write:
    """One match's progress: stored whole, or not at all."""

    match_id: str
    epoch: int
    entries: int
    moves: int
    ticks: int
    to_act: int
    outcome: Outcome | None
    endings: Sequence[SeatEnding]
    """Empty until there is an outcome."""
    schedule: Schedule
    rows: list[LogRow]
    checkpoints: list[Checkpoint]


class Probe:
    """Asks for a move to be stored and deleted again, to see whether moves can be stored."""


def status_after(outcome: Outcome) -> Status:
    return Status.ABORTED if is_aborted(outcome) else Status.FINISHED
