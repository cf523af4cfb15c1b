"""Turns a record into the rows of a finished match, without touching the database."""

import time
import unicodedata
from dataclasses import dataclass, field

import orjson
from django.utils import timezone

from games.engine import Outcome, Record, RecordError, Refused, Text
from games.engine.records import opening, play_through, read_record
from games.engine.table import Table
from games.models import Checkpoint, Match, Move, Seat
from games.models.match import UPLOADED
from games.storage.checkpoints import PastEvent, lasting, make_checkpoint, steps_between_checkpoints
from games.storage.writes import status_after
from lobby import names
from lobby.history import length
from lobby.history.wording import UNFINISHED
from lobby.ratings.results import ANNULLED

CPU_SECONDS = 120


@dataclass
class ConvertedRecord:
    match: Match
    notes: list[str]
    seats: list[Seat] = field(default_factory=list)
    log: list[Move] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)


def convert_record(data: bytes) -> ConvertedRecord:
    """Raises `RecordError`, naming the cause and any move at fault."""
    return convert(read_record(data))


def convert(record: Record) -> ConvertedRecord:
    if record.seed.bit_length() > 128:
        raise RecordError("bad_record", Text("seed: A seed has at most 32 hexadecimal digits."))
    table = opening(record)
    length.check_unplayed(record, table)
    match = Match(
        game=record.game,
        rules_version=record.rules_version,
        preset=UPLOADED,
        options=table.options.model_dump(mode="json"),
        seed=f"{record.seed:032x}",
        listed=False,
        settled=True,
        ended_at=timezone.now(),
    )
    converted = ConvertedRecord(match, list(record.notes))
    _play(converted, table, record)
    outcome = _outcome(table, record, converted.notes)
    match.status = status_after(outcome)
    match.winners, match.reason = list(outcome.winners), outcome.reason
    match.entries, match.moves, match.ticks = len(converted.log), table.moves, table.ticks
    players = dict(enumerate(record.players))
    converted.seats = [
        Seat(match=match, number=number, name=_label(players.get(number, ""), side))
        for number, side in enumerate(table.game.seat_names(table.options))
    ]
    return converted


def _play(converted: ConvertedRecord, table: Table, record: Record) -> None:
    """Fill in the log, and the checkpoints that make seeking quick."""
    match, log, game = converted.match, converted.log, table.game
    gap = steps_between_checkpoints(table)
    history: list[PastEvent] = []
    deadline = time.process_time() + CPU_SECONDS
    for entry, events in play_through(table, record):
        if entry:
            action = orjson.dumps(entry.action).decode()
            move = Move(match=match, number=len(log) + 1, seat=entry.seat, action=action)
            move.tick, move.played_at = table.ticks, match.created_at
            log.append(move)
        step = table.ticks if game.realtime else len(log)
        history += lasting(events, step)
        if step % gap == 0 and not (game.realtime and entry):
            converted.checkpoints.append(make_checkpoint(match, table, len(log), history))
            history = []
        length.check_moves(table)
        if time.process_time() > deadline:
            raise RecordError(
                "too_large",
                Text("This takes over %(most)s seconds to play through.", most=CPU_SECONDS),
            )


def _outcome(table: Table, record: Record, notes: list[str]) -> Outcome:
    """The outcome that the moves lead to, or else the file's own, such as a resignation."""
    stated = record.recorded
    if stated and not set(stated.winners) <= set(range(table.seats)):
        raise RecordError(
            "bad_record", Text("result: The seats are 0 to %(last)s.", last=table.seats - 1)
        )
    if stated and stated.reason == ANNULLED:
        return stated
    if stated and table.outcome and set(stated.winners) != set(table.outcome.winners):
        notes.append(
            Text("The file states another result than its moves lead to. The moves count.")
        )
    winners, reason = table.outcome or stated or Outcome((), UNFINISHED)
    return Outcome(winners, _label(reason, "unknown"))


def _label(text: str, otherwise: str) -> str:
    """Text from the file, if it can be shown as a name can."""
    try:
        return names.clean_name(unicodedata.normalize("NFC", text)[: names.MAX_LENGTH]) or otherwise
    except Refused:
        return otherwise
