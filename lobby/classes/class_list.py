"""Reads pupils' names from a pasted list, or from a spreadsheet's CSV."""

import csv
import io
import unicodedata
from collections.abc import Iterator
from statistics import median_low
from typing import NamedTuple

import regex

from games.engine import Text
from games.models.search import fold
from lobby.classes.models import LONGEST_REAL_NAME

MOST_PUPILS = 60
MOST_BYTES = 200_000
MOST_PROBLEMS = 10
TITLE_ROWS = 10
"""The header row may come after this many others."""

HEADINGS = {
    "first": "first firstname givenname forename voornaam roepnaam vorname rufname prenom",
    "infix": "tussenvoegsel tussenvoegsels voorvoegsel",
    "last": "last lastname surname familyname achternaam nachname familienname nomdefamille",
    "whole": "name names fullname pupil pupils student students naam leerling schuler nom",
}
"""For each part of a name, its columns' headings, without case, accents or spaces."""
_ROLES = {heading: role for role, headings in HEADINGS.items() for heading in headings.split()}
_HEADING_NOISE = regex.compile(r"\(.*\)|^(?:pupil|student)(?:['’]s)?(?=.*name)|\P{L}")
_LIST_MARK = regex.compile(r"^(?:\d+[.):]?\s+|\d+[.)]|[-–*•·]\s*)")
_INVISIBLE = regex.compile(r"[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_NOT_IN_A_NAME = regex.compile(r"""[^\p{L}\p{M}\p{Pd}\d .,'’‘`\u00b4"“”()·・\u200c\u200d]""")
_LETTER = regex.compile(r"\p{L}")
_OTHER_DATA = regex.compile(r"[\d@]")


class ListError(Exception):
    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class Name(NamedTuple):
    first: str
    last: str

    def __str__(self) -> str:
        return f"{self.first} {self.last}".strip()


class Row(NamedTuple):
    line: int
    cells: list[str]


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise ListError(Text("A class list is at most %(most)s kB.", most=MOST_BYTES // 1000))
    try:
        if b"\0" not in data:
            return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        pass
    raise ListError(
        Text(
            "This file is not UTF-8 text, so names could come out wrong. In Excel, choose Save As "
            "and the type “CSV UTF-8”. In LibreOffice, choose “Text CSV” and “Unicode (UTF-8)”. "
            "Or copy the names from the spreadsheet, and paste them."
        )
    )


def read_names(text: str, last_name_first: bool = False) -> list[Name]:
    """Raises `ListError`. `last_name_first` matters only where no header row tells the order."""
    rows = list(_rows(text))
    header = next((row for row in rows[:TITLE_ROWS] if _columns(row)), None)
    if header:
        rows = [row for row in rows if row.line > header.line and row.cells != header.cells]
    if len(rows) > MOST_PUPILS:
        why = Text(
            "Give at most %(most)s names at a time, not %(count)s.",
            most=MOST_PUPILS,
            count=len(rows),
        )
        raise ListError(why)
    if not rows:
        raise ListError(Text("There are no names. Give one on each line."))
    if not header:
        _check_for_title(rows)
    names, problems = [], []
    for row in rows:
        try:
            parts = _under_header(row, header) if header else _without_header(row, last_name_first)
            names.append(_name(parts, last_name_first))
        except ListError as error:
            problems.append(Text("Line %(line)s: %(why)s", line=row.line, why=error.problems[0]))
    if problems:
        raise ListError(*problems[:MOST_PROBLEMS])
    return names


def _rows(text: str) -> Iterator[Row]:
    """Those that hold anything, split at whichever separator is on the most lines."""
    lines = io.StringIO(_INVISIBLE.sub("", text), newline=None).readlines()
    separator = max("\t;,", key=lambda each: sum(each in line for line in lines))
    reader, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for raw in reader:
            _check_quotes(lines[start - 1 : reader.line_num], start)
            cells = [unicodedata.normalize("NFC", " ".join(cell.split())) for cell in raw]
            if any(cells) and cells[0] != "sep=":
                yield Row(start, cells)
            start = reader.line_num + 1
    except csv.Error:
        raise ListError(Text("Line %(line)s is too long.", line=start)) from None


def _check_quotes(lines: list[str], start: int) -> None:
    """A quotation mark that is never closed would join all later names into one."""
    if len(lines) > 1 and "".join(lines).count('"') % 2:
        raise ListError(Text("Line %(line)s has a quotation mark that is not closed.", line=start))


def _check_for_title(rows: list[Row]) -> None:
    """With no header row, a lone cell above a table may be its title or a pupil."""
    widths = [sum(map(bool, row.cells)) for row in rows]
    if widths[0] == 1 and median_low(widths) > 1:
        why = Text(
            "Line %(line)s has one column, and most lines have more. If it is a title, remove it. "
            "If it is a pupil, move it to the end.",
            line=rows[0].line,
        )
        raise ListError(why)


def _columns(row: Row) -> dict[str, int]:
    """Where each part of a name is, if this is a header row. Otherwise empty."""
    columns: dict[str, int] = {}
    for index, cell in enumerate(row.cells):
        if role := _ROLES.get(_HEADING_NOISE.sub("", fold(cell))):
            columns.setdefault(role, index)
    if "first" in columns and "whole" in columns:  # As in the German "Name; Vorname".
        columns.setdefault("last", columns.pop("whole"))
    return columns if columns.keys() & {"first", "whole"} else {}


def _under_header(row: Row, header: Row) -> list[str]:
    """The whole name alone, or the first name and the last."""
    columns = _columns(header)
    if any(row.cells[len(header.cells) :]):
        if len(header.cells) > 1:
            raise ListError(Text("It has more columns than the header row."))
        return [", ".join(filter(None, row.cells))]
    cell = {role: "".join(row.cells[index : index + 1]) for role, index in columns.items()}
    first = cell.get("first") or cell.get("whole", "")
    if len(columns) == 1:
        return [first]
    return [first, f"{cell.get('infix', '')} {cell.get('last', '')}".strip()]


def _without_header(row: Row, last_name_first: bool) -> list[str]:
    """Numbers, dates, class codes and email addresses beside a name are passed over."""
    cells = [_LIST_MARK.sub("", cell) for cell in row.cells if _LETTER.search(cell)]
    cells = [cell for cell in cells if not _OTHER_DATA.search(cell)] or cells[:1]
    if len(cells) > 2:
        raise ListError(
            Text(
                "It has more than two columns of text. Give one name on each line, or add a "
                "header row that says “First name” and “Last name”."
            )
        )
    return cells[::-1] if last_name_first else cells


def _name(parts: list[str], last_name_first: bool) -> Name:
    whole = " ".join(parts)
    if not _LETTER.search(whole):
        raise ListError(Text("It has no name."))
    if len(whole) > LONGEST_REAL_NAME:
        raise ListError(Text("A name has at most %(most)s characters.", most=LONGEST_REAL_NAME))
    if odd := _NOT_IN_A_NAME.search(whole):
        sign = odd[0] if odd[0].isprintable() else f"U+{ord(odd[0]):04X}"
        raise ListError(
            Text("“%(name)s” is not a name, since it has “%(sign)s”.", name=whole, sign=sign)
        )
    if len(parts) == 2:
        return Name(*parts) if parts[0] else Name(parts[1], "")
    if "," in whole:
        last, _, first = whole.partition(",")
    elif last_name_first:
        last, _, first = whole.rpartition(" ")
    else:
        first, _, last = whole.partition(" ")
    return Name(first.strip(), last.strip())
