"""`siegehall replay`."""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.engine import Json, Outcome, Record, RecordError
from games.engine.records import MAX_BYTES, read_record, replay
from games.engine.table import Table
from games.management.arguments import add_option_and_json


class Command(BaseCommand):
    help = "Check records of matches against the rules, and show how each ends."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", metavar="FILE", nargs="+")
        add_option_and_json(parser)

    def handle(self, *args: Any, files: list[str], as_json: bool, **options: Any) -> None:
        failures = 0
        for name in files:
            try:
                record = _read(name)
                table = replay(record, dict(options["overrides"]))
            except RecordError as error:
                failures += 1
                facts = {"error": error.code, "move": error.move, "message": error.message}
                text = f"move {error.move}: {error}" if error.move else str(error)
            else:
                facts, text = _facts(record, table), _summary(record, table)
            line = json.dumps({"file": name, **facts}) if as_json else _printable(f"{name}: {text}")
            self.stdout.write(line)
        if failures:
            raise CommandError(f"{failures} of {len(files)} files did not replay.")


def _read(name: str) -> Record:
    try:
        with Path(name).open("rb") as file:
            return read_record(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise RecordError("unreadable", f"{error.strerror}.") from None


def _facts(record: Record, table: Table) -> Json:
    return {
        "game": record.game,
        "moves": table.moves,
        "finished": table.outcome is not None,
        **(table.outcome.as_json() if table.outcome else {"winners": [], "reason": None}),
        "recorded": record.recorded.as_json() if record.recorded else None,
        "notes": record.notes,
        **table.game.report(table.state),
    }


def _summary(record: Record, table: Table) -> str:
    sides = table.game.seat_names(table.options)
    players = [
        f"{name} ({side})" for name, side in zip(record.players, sides, strict=False) if name
    ]
    lines = [
        ", ".join([table.game.title, *players]),
        table.game.diagram(table.state),
        f"Moves: {table.moves}",
        f"By the rules: {_result(table.outcome, sides) or 'not finished'}",
        f"The file says: {_result(record.recorded, sides) or 'no result'}",
        *(f"Note: {note}" for note in record.notes),
    ]
    return "\n".join(lines) + "\n\n"


def _result(outcome: Outcome | None, sides: list[str]) -> str | None:
    if outcome is None:
        return None
    winners = " and ".join(side for seat, side in enumerate(sides) if seat in outcome.winners)
    return f"{winners or 'nobody'} won ({outcome.reason.replace('_', ' ')})"


def _printable(text: str) -> str:
    """Names come from the file, and must not send commands to the terminal."""
    return "".join(char if char.isprintable() or char == "\n" else "?" for char in text)
