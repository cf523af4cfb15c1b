"""Setups as people write them: four rows of ten, front row first."""

import re
from collections import Counter

from games.engine import Entry, PluralText, Record, RecordError, Text
from games.engine.text import listed
from games.stratego.notation import SYMBOLS
from games.stratego.pieces import ARMIES, RANKS, Rank, counted
from games.stratego.setups.layout import FRONT_FIRST, SQUARE_COUNT, WIDTH, Layout, army_of, named

MAX_CHARACTERS = 4_000
EMPTY = "."

_LETTERS: dict[str, Rank] = {"S": "spy", "B": "bomb", "F": "flag"}
_NUMBERINGS: dict[str, dict[str, Rank]] = {
    "10": {**{str(10 - place): rank for place, rank in enumerate(RANKS[:10])}, **_LETTERS},
    "1": {**{str(1 + place): rank for place, rank in enumerate(RANKS[:9])}, **_LETTERS},
}
"""By the marshal's number."""
_PIECE = re.compile("10|[1-9SBF]")
_STATED_NUMBERING = re.compile(r"\W*MARSHAL\W*(10|1)\W*")
_ROW_LABEL = re.compile(r"\A\s*(?:ROW ?\d\d?[.:)]?|\d\d?[.:)])\s")
_EMPTY_MARKS = ".-_·*"
_CELL_SEPARATORS = "\t,;"


def read_record(text: str) -> Record | None:
    """A match in which Red has placed the setup, or None if the text does not resemble one.

    Raises `RecordError` if it does, but is not one.
    """
    if len(text) > MAX_CHARACTERS or sum(map(_pieces_if_row_like, _lines(text))) < 5:
        return None
    layout = read(text)
    entries = [Entry(0, {"type": "setup", "pieces": named(layout)})]
    notes: list[str] = [Text("This is a setup, not a game. It is shown as Red's.")]
    return Record("stratego", {"army": army_of(layout) or "classic"}, entries, notes=notes)


def read(text: str) -> Layout:
    """Raises `RecordError`, naming the line or the pieces that are wrong.

    Only a whole army shows which numbering it uses. Part of one needs a line such as `marshal 10`.
    """
    if len(text) > MAX_CHARACTERS:
        why = Text("A setup may have at most %(limit)s characters.", limit=f"{MAX_CHARACTERS:,}")
        raise RecordError("too_large", why)
    lines = _lines(text)
    squares = [square for row in FRONT_FIRST for square in row]
    symbols = {s: symbol for s, symbol in zip(squares, _symbols(lines), strict=True) if symbol}
    stated = [found[1] for line in lines if (found := _STATED_NUMBERING.fullmatch(line))]
    readings = {
        marshal: {square: ranks[symbol] for square, symbol in symbols.items()}
        for marshal, ranks in _NUMBERINGS.items()
        if marshal in (stated[:1] or _NUMBERINGS) and set(symbols.values()) <= set(ranks)
    }
    if not readings:
        raise _bad(Text("The setup has a 10, but says that the marshal is 1."))
    marshal, army = min(
        ((marshal, army) for marshal in readings for army in ARMIES),
        key=lambda pair: sum(each.total() for each in _differences(readings[pair[0]], pair[1])),
    )
    layout = readings[marshal]
    if army_of(layout) or (stated and not _differences(layout, "classic")[0]):
        return layout
    raise _bad(_wrong_counts(layout, marshal, army))


def write(layout: Layout) -> str:
    """With the marshal as 10. `read` gives the layout back."""
    rows = [
        " ".join(f"{SYMBOLS[layout[s]] if s in layout else EMPTY:>2}" for s in row)
        for row in FRONT_FIRST
    ]
    return "\n".join(rows if army_of(layout) else [*rows, "marshal 10"])


def _lines(text: str) -> list[str]:
    """In capitals, and without the rows' numbers if all four have one, as in `1.` or `Row 1:`."""
    lines = text.upper().splitlines()
    bare = [line if _row(line, WIDTH) else _ROW_LABEL.sub("", line) for line in lines]
    labelled = sum(a != b and _row(b, WIDTH) is not None for a, b in zip(lines, bare, strict=True))
    return bare if labelled == len(FRONT_FIRST) else lines


def _symbols(lines: list[str]) -> list[str]:
    """The forty squares, with "" for an empty one. Titles and rules around them are passed over."""
    for width in (WIDTH, SQUARE_COUNT):
        rows = [row for line in lines if (row := _row(line, width))]
        if len(rows) * width > SQUARE_COUNT:
            rows = [row for row in rows if any(row)]  # A spreadsheet's blank rows.
        if len(rows) * width == SQUARE_COUNT:
            return [symbol for row in rows for symbol in row]
    raise _bad(_why_not_four_rows(lines))


def _row(line: str, width: int) -> list[str] | None:
    """Punctuation separates pieces, unless it takes one of its marks to fill the row."""
    if _stray_character(line):
        return None
    readings = [_PIECE.findall(line)]
    for mark in _EMPTY_MARKS:
        readings.append(re.findall(f"({_PIECE.pattern})|{re.escape(mark)}", line))
    for separator in _CELL_SEPARATORS:  # A spreadsheet leaves an empty square's cell empty.
        cells = [_PIECE.findall(cell) or [""] for cell in line.split(separator)]
        readings.append([symbol for cell in cells for symbol in cell])
    return next((row for row in readings if len(row) == width), None)


def _stray_character(line: str) -> str | None:
    return next((char for char in _PIECE.sub("", line) if char.isalnum()), None)


def _pieces_if_row_like(line: str) -> int:
    """How many pieces a line names, or 0 if it has too many other letters to be meant as a row."""
    pieces, others = len(_PIECE.findall(line)), sum(map(str.isalnum, _PIECE.sub("", line)))
    return pieces if others * 4 <= pieces else 0


def _why_not_four_rows(lines: list[str]) -> Text:
    rows = sum(_row(line, WIDTH) is not None for line in lines)
    broken = [(n, line) for n, line in enumerate(lines, 1) if _row(line, WIDTH) is None]
    number, line = max(broken, key=lambda each: len(_PIECE.findall(each[1])), default=(0, ""))
    if rows > 4 or not _PIECE.search(line):
        return PluralText(
            "A setup is four rows of ten squares, but this has %(count)s such row.",
            "A setup is four rows of ten squares, but this has %(count)s such rows.",
            rows,
        )
    if stray := _stray_character(line):
        return Text(
            "Line %(line)s has “%(character)s”, which is no piece. "
            "Write 1 to 10, S for the spy, B for a bomb and F for the flag.",
            line=number,
            character=stray,
        )
    return PluralText(
        "Line %(line)s has %(count)s piece, but a row has ten squares. "
        "Write a dot for an empty one.",
        "Line %(line)s has %(count)s pieces, but a row has ten squares. "
        "Write a dot for an empty one.",
        len(_PIECE.findall(line)),
        line=number,
    )


def _differences(layout: Layout, army: str) -> tuple[Counter[Rank], Counter[Rank]]:
    """The pieces that are too many, and those that are missing."""
    placed, wanted = Counter(layout.values()), Counter(ARMIES[army])
    return placed - wanted, wanted - placed


def _wrong_counts(layout: Layout, marshal: str, army: str) -> Text:
    extra, missing = map(_listed, _differences(layout, army))
    return Text(
        "With the marshal as %(marshal)s, this is not a whole %(army)s army. "
        "Too many: %(extra)s. Missing: %(missing)s.",
        marshal=marshal,
        army=army,
        extra=extra,
        missing=missing,
    )


def _listed(counts: Counter[Rank]) -> str:
    parts = [counted(counts[rank], rank) for rank in RANKS if counts[rank]]
    return listed(parts) if parts else Text("nothing")


def _bad(why: Text) -> RecordError:
    return RecordError("bad_setup", why)
