"""Reads `.gsn`, the text that Gravon's viewer saves. Its field and squares are the XML's."""

import re

from games.engine import Record, RecordError, Text
from games.engine.record_text import numbered_lines, unexpected_line
from games.stratego import gravon

Lines = list[tuple[int, str]]

_HEADER = re.compile(rb"#X38FA11\s+Stratego-Notation", re.IGNORECASE)
_TYPES = {
    "0": "classic",
    "1": "barrage",
    "2": "classicfree",
    "3": "ultimate lightning",
    "4": "duell",
}
_MOVE = re.compile(r"(\w[\d:]0?) ?[-\u2013] ?(\w[\d:]0?)")
_RESULT = re.compile(r"(.{0,200}?) ?\bvs\b ?(.{0,200}?) ?\bresult (\S+) winner (\S+)", re.I)


def read(data: bytes) -> Record | None:
    """None if `data` is not this format. Raises `RecordError` if it is, but is broken."""
    if not _HEADER.search(data[:1000]) or data.lstrip().startswith((b"{", b"<")):
        return None
    gravon.check_size(data)
    lines = numbered_lines(data)
    if not re.fullmatch(r"#X38FA11 Stratego-Notation v[12]", lines[0][1], re.IGNORECASE):
        raise unexpected_line(*lines[0], "#X38FA11 Stratego-Notation v2")
    end = next((at for at, (_, line) in enumerate(lines) if line.upper() == "END"), None)
    if end is None:
        why = Text(
            "The file is cut short: it stops at line %(line)s, before END.", line=lines[-1][0]
        )
        raise RecordError("bad_record", why)
    record = gravon.new_record(_game_type(*lines[1]))
    if play := lines[2:end]:
        record.entries += gravon.setups(play[0][1], record.options["army"])
        record.entries += gravon.moves(_squares(play[1:]), record.notes)
    else:
        record.notes.append(gravon.ABANDONED_IN_SETUP)
    _read_result(lines[end + 1 :], record)
    return record


def _game_type(number: int, line: str) -> str:
    found = re.fullmatch(r"type (\d)", line, re.IGNORECASE)
    if not found or found[1] not in _TYPES:
        raise unexpected_line(number, line, "type 0")
    return _TYPES[found[1]]


def _squares(lines: Lines) -> list[tuple[str, str]]:
    """Each move's source and target. A line whose third character is a colon is no move."""
    moves: list[tuple[str, str]] = []
    for number, line in lines:
        if found := _MOVE.fullmatch(line):
            moves.append((found[1], found[2]))
        elif line[2:3] != ":":
            raise unexpected_line(number, line, "E4-E5", move=len(moves) + 1)
    return moves


def _read_result(lines: Lines, record: Record) -> None:
    if not lines:
        record.notes.append(Text("No line after END gives the players and the result."))
        return
    if not (found := _RESULT.fullmatch(lines[0][1])):
        raise unexpected_line(*lines[0], "Ann vs Bob result 1 winner 0")
    if lines[1:]:
        why = Text("A file holds one game, but this goes on at line %(line)s.", line=lines[1][0])
        raise RecordError("bad_record", why)
    record.players = [found[1], found[2]]
    record.recorded = gravon.result(found[3], found[4], record.notes, red=0)
