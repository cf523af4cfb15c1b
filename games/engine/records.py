"""Records of matches: writing our own format, reading any, and replaying. See docs/records.md."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from games.engine.common import COMMON_ACTIONS, RULINGS, is_play_on
from games.engine.game import AnyGame
from games.engine.record_text import (
    encoding_problem,
    refuse_containers,
    why_unknown,
    with_plain_spaces,
)
from games.engine.registry import all_games, get_game
from games.engine.table import Table
from games.engine.text import Text
from games.engine.values import Entry, Event, Json, Outcome, Record, RecordError, Refused

FORMAT = "siegehall-record"
VERSION = 2
"""The newest. Version 2 adds the ruling `play_on`, and only a log that has one is written so."""
MAX_BYTES = 32 * 1024 * 1024
MAX_TICKS = 1_000_000

Tick = Annotated[int, Field(ge=0, le=MAX_TICKS)]


class _Part(BaseModel):
    model_config = ConfigDict(strict=True, extra="ignore")


class _Entry(_Part):
    seat: int | None
    action: Json
    tick: Tick = 0


class _Result(_Part):
    winners: list[int]
    reason: str


class _File(_Part):
    version: int = Field(ge=1)
    game: str
    rules_version: int = Field(ge=1)
    options: Json
    seed: str = Field(pattern="^[0-9a-fA-F]{1,64}$")
    players: list[str] = []
    log: list[_Entry] = Field(fail_fast=True)
    ticks: Tick = 0
    result: _Result | None = None


def write_record(record: Record) -> Json:
    return {
        "format": FORMAT,
        "version": 2 if any(map(is_play_on, record.entries)) else 1,
        "game": record.game,
        "rules_version": record.rules_version,
        "options": record.options,
        "seed": f"{record.seed:032x}",
        "players": list(record.players),
        "log": [
            {"seat": seat, "action": action, **({"tick": tick} if tick else {})}
            for seat, action, tick in record.entries
        ],
        "ticks": record.ticks,
        "result": record.recorded.as_json() if record.recorded else None,
    }


def read_record(data: bytes) -> Record:
    """Read our own format or any game's foreign one, or raise `RecordError`."""
    if len(data) > MAX_BYTES:
        raise RecordError(
            "too_large", Text("A record is at most %(limit)s MiB.", limit=MAX_BYTES // 2**20)
        )
    data = with_plain_spaces(data)
    refuse_containers(data)
    document: Any = None
    misencoded = encoding_problem(data)
    try:
        document = json.loads(data)
    except RecursionError:
        too_deep = Text("This is nested too deeply to be a record.")
        raise RecordError("unknown_format", too_deep) from None
    except ValueError as error:
        if FORMAT.encode() in data:
            invalid = Text("The record is not valid JSON: %(error)s.", error=str(error))
            raise RecordError("bad_record", misencoded or invalid) from None
    if isinstance(document, dict) and document.get("format") == FORMAT:
        return _read_own(document)
    for game in all_games():
        if record := game.read_record(data):
            return record
    for game in () if misencoded else all_games():
        if record := game.read_lone_setup(data.decode()):
            return record
    raise RecordError("unknown_format", why_unknown(data))


def _read_own(document: Json) -> Record:
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise RecordError(
            "newer_version",
            Text(
                "This needs version %(version)s of the record format, "
                "and this release knows up to %(known)s. Upgrade Siegehall.",
                version=version,
                known=VERSION,
            ),
        )
    try:
        file = _File.model_validate(document)
    except ValidationError as error:
        raise RecordError.invalid("bad_record", error) from None
    record = Record(
        game=file.game,
        options=file.options,
        entries=[Entry(entry.seat, entry.action, entry.tick) for entry in file.log],
        seed=int(file.seed, 16),
        rules_version=file.rules_version,
        ticks=file.ticks,
        players=file.players,
        recorded=Outcome(tuple(file.result.winners), file.result.reason) if file.result else None,
    )
    with suppress(KeyError, TypeError, ValueError):  # The format does not require it.
        record.started_at = datetime.fromisoformat(document["started_at"])
    with suppress(Refused):  # An unknown game is reported when the record is played.
        _drop_unknown_keys(record, get_game(record.game))
    return record


def _drop_unknown_keys(record: Record, game: AnyGame) -> None:
    """The table is as strict with a record as in live play, so it is given only what it knows."""
    options = _known_part(record.options, TypeAdapter(game.options_model))
    if unknown := sorted(record.options.keys() - options.keys()):
        names = ", ".join(map(repr, unknown))[:200]
        record.notes.append(Text("Unknown options were ignored: %(names)s.", names=names))
    record.options = options
    for index, entry in enumerate(record.entries):
        schemas = (RULINGS,) if entry.seat is None else (game.actions, COMMON_ACTIONS)
        action = _known_part(entry.action, *schemas)
        if is_play_on(entry) and game.position_model and action.get("position"):
            position = _known_part(action["position"], TypeAdapter(game.position_model))
            action = {**action, "position": position}
        record.entries[index] = entry._replace(action=action)


def _known_part(given: Json, *schemas: TypeAdapter[Any]) -> Json:
    """`given` without its unknown keys, at any depth. If more is wrong, playing it says what."""
    for schema in schemas:
        with suppress(ValidationError):
            schema.validate_python(given)
            return given
    for schema in schemas:
        with suppress(ValidationError):
            parsed = schema.validate_python(given, extra="ignore")
            known: Json = schema.dump_python(parsed, mode="json", by_alias=True, exclude_unset=True)
            return known
    return given


def _refuse_newer_rules(game: AnyGame, version: int) -> None:
    if version > game.rules_version:
        raise RecordError(
            "newer_version",
            Text(
                "This needs version %(version)s of the %(game)s rules, "
                "and this release knows up to %(known)s. Upgrade Siegehall.",
                version=version,
                game=game.title,
                known=game.rules_version,
            ),
        )


def replay(record: Record, overrides: Json | None = None) -> Table:
    """Play a record through, with `overrides` laid over its options, or raise `RecordError`."""
    table = opening(record, overrides)
    for _ in play_through(table, record):
        pass
    return table


def opening(record: Record, overrides: Json | None = None) -> Table:
    """The table before a record's first entry. Raises `RecordError`."""
    try:
        game = get_game(record.game)
        _refuse_newer_rules(game, record.rules_version)
        game = game.under_rules(record.rules_version)
        options = game.parse_options({**record.options, **(overrides or {})})
        return Table(game, options, record.seed)
    except Refused as refusal:
        raise RecordError(refusal.code, refusal.message) from None


def play_through(table: Table, record: Record) -> Iterator[tuple[Entry | None, list[Event]]]:
    """Play each entry and each tick, and yield its events. A tick has no entry."""

    def ticks_to(tick: int) -> Iterator[tuple[None, list[Event]]]:
        while table.game.realtime and table.ticks < tick and not table.outcome:
            yield None, table.tick()

    for entry in record.entries:
        yield from ticks_to(entry.tick)
        try:
            if entry.tick < table.ticks:
                raise Refused(
                    "bad_record",
                    Text(
                        "Tick %(tick)s comes after tick %(previous)s.",
                        tick=entry.tick,
                        previous=table.ticks,
                    ),
                )
            events = table.apply(entry.seat, entry.action)
        except Refused as refusal:
            move = None if table.game.preparing(table.state) else table.moves + 1
            raise RecordError(refusal.code, refusal.message, move) from None
        yield entry, events
    yield from ticks_to(record.ticks)
