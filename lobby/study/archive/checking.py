"""Plays one imported file through the rules, and sums it up. It does not touch the database."""

import hashlib
import json
import time
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from games.engine import PluralText, Record, RecordError, Refused, Text
from games.engine.record_text import with_plain_spaces
from games.engine.records import read_record, write_record
from games.engine.setups import Pieces
from games.models import Match, Seat, Status
from games.models.search import fold
from lobby.history.conversion import ConvertedRecord, convert
from lobby.history.rows import NO_RESULT
from lobby.history.wording import UNFINISHED
from lobby.study.archive.dates import date_of
from lobby.study.archive.models import KeptGame, Side

MOST_NOTES = 3


@dataclass
class CheckedFile:
    name: str
    remarks: list[str]
    """With no `game`, why not."""
    game: KeptGame | None = None
    """Unsaved, and with no owner yet."""
    sides: list[Side] = field(default_factory=list)
    seconds: float = 0
    setup: Pieces | None = None
    """If the file is a typed setup."""


def check_file(name: str, changed_on: date | None, data: bytes) -> CheckedFile:
    began = time.process_time()
    try:
        record = read_record(data)
        if not record.entries and not record.ticks:
            raise RecordError("bad_record", Text("The record has no setup and no move to keep."))
        converted = convert(record)
    except RecordError as why:
        return CheckedFile(name, [why.message_with_move], seconds=time.process_time() - began)
    match = converted.match
    day, dated_by = date_of(record.started_at and record.started_at.date(), name, changed_on)
    game = KeptGame(
        file=name,
        compressed=zlib.compress(data),
        file_digest=hashlib.sha256(data).hexdigest(),
        game_digest=_game_digest(record, converted),
        game=match.game,
        variant=match.rules.rated_variant(match.options),
        moves=match.moves,
        reason=match.reason,
        date=day,
        dated_by=dated_by,
        seconds=time.process_time() - began,
    )
    sides = [
        Side(
            game_id=game.id,
            number=seat.number,
            name=seat.name,
            folded_name=fold(seat.name),
            result=_result(match, seat.number),
        )
        for seat in converted.seats
    ]
    if setup := _typed_setup(match, data):
        return CheckedFile(name, converted.notes, game, sides, game.seconds, setup)
    return CheckedFile(name, _notes(converted), game, sides, game.seconds)


def _typed_setup(match: Match, data: bytes) -> Pieces | None:
    if match.entries == 1 and (rules := match.rules.setup_rules()):
        with suppress(Refused, UnicodeDecodeError):
            return rules.read(with_plain_spaces(data).decode())
    return None


def _game_digest(record: Record, converted: ConvertedRecord) -> str:
    """Of the game as it was read, so that another layout or format of it is a duplicate."""
    match = converted.match
    read = write_record(record) | {
        "options": match.game_options().model_dump(mode="json", exclude_defaults=True),
        "players": [seat.name for seat in converted.seats],
        "result": [match.winners, match.reason],
        # Matches that were given up during setup can differ in nothing else.
        "started_at": None if match.moves else str(record.started_at),
    }
    return hashlib.sha256(json.dumps(read, sort_keys=True).encode()).hexdigest()


def _result(match: Match, seat: int) -> str:
    if match.status == Status.ABORTED or (not match.winners and match.reason in NO_RESULT):
        return ""
    if not match.winners:
        return Seat.Result.DRAW
    return Seat.Result.WIN if seat in match.winners else Seat.Result.LOSS


def _notes(converted: ConvertedRecord) -> list[str]:
    match, notes = converted.match, converted.notes[:MOST_NOTES]
    if more := len(converted.notes) - len(notes):
        notes.append(
            PluralText("There is %(count)s more note.", "There are %(count)s more notes.", more)
        )
    if not match.moves and not match.ticks:
        notes.append(Text("No move was played in this game."))
    elif match.reason == UNFINISHED:
        notes.append(
            Text("The record stops after move %(move)s, with no result.", move=match.moves)
        )
    return notes
