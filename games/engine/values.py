"""The plain values that pass between a game and whatever runs it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Final, Literal, NamedTuple

from pydantic import ValidationError

from games.engine.text import Text, text_from_json, text_to_json
from games.engine.validation import reason_for

Json = dict[str, Any]

FULL: Final = "full"
FAIR: Final = "fair"

Audience = int | Literal["full", "fair"]
"""Who is looking: a seat, someone who sees everything, or one who sees what all players know."""


class Refused(Exception):
    """A request that was not carried out: a code for programs and a sentence for people.

    Give the sentence as a `Text`, so that each reader gets it in their own language.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message

    @classmethod
    def invalid(cls, code: str, error: ValidationError) -> "Refused":
        """Name the first field that failed validation, and why."""
        first = error.errors(include_url=False, include_input=False)[0]
        where = ".".join(str(part) for part in first["loc"])[:80]
        why = reason_for(first)
        return cls(code, Text("%(field)s: %(why)s", field=where, why=why) if where else why)

    def as_json(self) -> Json:
        """For another process, which can then still translate the message."""
        return {"code": self.code, "message": text_to_json(self.message)}

    @staticmethod
    def from_json(data: Json) -> "Refused":
        return Refused(data["code"], text_from_json(data["message"]))


class Outcome(NamedTuple):
    """How a match ended. No winners is a draw, unless the reason is `aborted`."""

    winners: tuple[int, ...]
    reason: str

    def as_json(self) -> Json:
        return {"winners": list(self.winners), "reason": self.reason}

    @classmethod
    def from_json(cls, data: Json) -> "Outcome":
        return cls(tuple(data["winners"]), data["reason"])


class Event(NamedTuple):
    """Something that happened. `data` has a `type`.

    `to` lists the audiences that are told (name `FULL` too); None tells everyone.
    A `fleeting` event only drives an animation, and is left out of the match's history.
    """

    data: Json
    to: Collection[Audience] | None = None
    fleeting: bool = False


def seen_by(events: Iterable[Event], audience: Audience) -> list[Json]:
    """The events as one audience is told them."""
    return [event.data for event in events if event.to is None or audience in event.to]


class Entry(NamedTuple):
    """One line of a match's log: a seat's action, or with no seat a ruling by the server.

    `tick` is how many ticks had run before it, and 0 in a turn-based game.
    """

    seat: int | None
    action: Json
    tick: int = 0


@dataclass
class Record:
    """A match as a file states it, not yet checked against the rules."""

    game: str
    options: Json
    entries: list[Entry]
    seed: int = 0
    rules_version: int = 1
    ticks: int = 0
    players: list[str] = field(default_factory=list)
    recorded: Outcome | None = None
    notes: list[str] = field(default_factory=list)
    """What the reader corrected or passed over, as sentences."""
    started_at: datetime | None = None


class RecordError(Refused):
    """A record that cannot be read or replayed. `move` counts from 1, where one is at fault."""

    def __init__(self, code: str, message: str, move: int | None = None) -> None:
        super().__init__(code, message)
        self.move = move

    @property
    def message_with_move(self) -> str:
        if not self.move:
            return self.message
        return Text("Move %(move)s: %(why)s", move=self.move, why=self.message)
