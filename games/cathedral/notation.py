"""Reads a history as people type it, and draws the town as text."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate

from games.cathedral.actions import Placement, place_action
from games.cathedral.board import COLUMNS, SIZE, STRIDE, indexes
from games.cathedral.buildings import BUILDINGS, LIGHT, SIDES
from games.cathedral.engine import COLOUR_LETTERS, InvalidMove, Move
from games.cathedral.options import Options
from games.cathedral.position import Position
from games.cathedral.state import State
from games.engine import Entry, Record, RecordError, Text
from games.engine.record_text import encoding_problem
from games.engine.text import listed

MAX_BYTES = 64_000
"""A pair of games takes about 450."""

_CODES = "|".join(BUILDINGS[LIGHT])
_LOOKS_LIKE_HISTORY = re.compile(
    rf"(?<![a-z])[wb]?(?:{_CODES}) ?[nesw] ?[a-z]\d|^[wb]?CA ?[a-j]\d", re.IGNORECASE
)
"""Text with a move in it, or that opens with the Cathedral, is meant as a history."""
_NAMES = "|".join(each.name for each in BUILDINGS[LIGHT].values() if each.code != "SQ")
_BUILDING_NAME = re.compile(rf"\b(?:{_NAMES})\b", re.IGNORECASE)
"""The Square is left out, since any game has squares."""
_PLACE = re.compile(r"\b(?:[a-j] ?(?:10|[1-9])|\d ?, ?\d|north|east|south|west)\b", re.IGNORECASE)
_SEPARATOR = re.compile(r"""(?:[ ,;.'"“”\u2013\u2014-]|\d{1,3}[ .):])*""")
"""What may lie between moves: separators, quotes and move numbers."""
_MOVE = re.compile(
    rf"(?:(?P<colour>[wb]) ?)?(?P<building>{_CODES}) ?(?P<facing>[a-z]) ?(?P<square>[a-z]\d+)"
    r"(?P<marks>(?: ?[*!])*)",
    re.IGNORECASE | re.ASCII,
)
_MARKS = {"*": Text("a capture"), "!": Text("the end of the game")}


def _is_in_words(line: str) -> bool:
    return bool(_BUILDING_NAME.search(line) and _PLACE.search(line))


class _History:
    """A file's text on one line, without comments, and the line that each part came from."""

    def __init__(self, data: bytes) -> None:
        # A comment may be in any encoding, so bad bytes are kept until a move needs them.
        lines = data.decode("utf-8-sig", "surrogateescape").splitlines()
        self._lines = ["".join(f"{w} " for w in line.partition("#")[0].split()) for line in lines]
        self.text = "".join(self._lines).rstrip()

    def refuse_words(self) -> None:
        for number, line in enumerate(self._lines, 1):
            if _is_in_words(line):
                raise RecordError("bad_notation", self._problem(number, line.strip()))

    def problem_at(self, at: int) -> Text:
        number = bisect(list(accumulate(map(len, self._lines))), at) + 1
        return self._problem(number, re.split("[ ,;]", self.text[at:], maxsplit=1)[0][:20])

    def _problem(self, number: int, word: str) -> Text:
        line = self._lines[number - 1].strip()
        if misencoded := encoding_problem(line.encode(errors="surrogateescape"), number):
            return misencoded
        if _is_in_words(line):
            return Text(
                "Line %(line)s gives a move in words: “%(found)s”. Write the building's code "
                "(%(codes)s), its facing (n, e, s, w) and its square, as in CAnF5.",
                line=number,
                found=line[:60],
                codes=listed(
                    Text("%(code)s %(name)s", code=code, name=building.name)
                    for code, building in BUILDINGS[LIGHT].items()
                ),
            )
        return Text(
            "“%(word)s” is not a move, on line %(line)s. Write a building (%(codes)s), a facing "
            "(n, e, s, w) and a square, as in INnA3. Start a title or remark with #.",
            word=word,
            line=number,
            codes=", ".join(BUILDINGS[LIGHT]),
        )


def read(data: bytes) -> Record | None:
    """None if this is no Cathedral history. Raises `RecordError` at the first bad move."""
    history = _History(data[:MAX_BYTES])
    text = history.text
    if text.startswith(("<", "{")):
        return None
    if not _LOOKS_LIKE_HISTORY.search(text):
        history.refuse_words()
        return None
    if len(data) > MAX_BYTES:
        raise RecordError(
            "too_large",
            Text("A Cathedral history is at most %(limit)s bytes.", limit=f"{MAX_BYTES:,}"),
        )
    state = State(Options())
    record = Record("cathedral", {}, [])
    for number, written in _moves(history):
        if written["building"].upper() == "CA" and state.game.is_over():
            state.options = Options(pair=True)
        try:
            move = _play(state, written)
        except InvalidMove as refusal:
            message = Text("%(move)s: %(why)s", move=written[0][:20], why=refusal.message)
            raise RecordError(refusal.code, message, number) from None
        record.entries.append(Entry(move.seat, place_action(move.piece)))
        record.notes += _corrections(number, move, written["marks"])
    record.options = state.options.model_dump()
    return record


def _moves(history: _History) -> Iterator[tuple[int, re.Match[str]]]:
    text = history.text
    at = number = 0
    while (gap := _SEPARATOR.match(text, at)) and gap.end() < len(text):
        number += 1
        if not (written := _MOVE.match(text, gap.end())):
            raise RecordError("bad_notation", history.problem_at(gap.end()), number)
        yield number, written
        at = written.end()


def _play(state: State, written: re.Match[str]) -> Move:
    if written["colour"]:
        state.check_turn(COLOUR_LETTERS.index(written["colour"].upper()))
    square = written["square"][:8]
    state.place(Placement(building=written["building"], facing=written["facing"], square=square))
    return state.game.history[-1]


def _corrections(number: int, move: Move, marks: str) -> list[str]:
    return [
        _correction(number, move, mark, removed=mark in marks)
        for mark in _MARKS
        if (mark in marks) != (mark in move.marks)
    ]


def _correction(number: int, move: Move, mark: str, *, removed: bool) -> Text:
    values = {"number": number, "move": str(move), "mark": mark, "meaning": _MARKS[mark]}
    if removed:
        return Text(
            "Move %(number)s is %(move)s: the mark %(mark)s for %(meaning)s was removed.", **values
        )
    return Text(
        "Move %(number)s is %(move)s: the mark %(mark)s for %(meaning)s was added.", **values
    )


def grid(position: Position) -> list[str]:
    """Rows of `W` and `B` for buildings, `w` and `b` for territory, and `C` for the Cathedral."""
    marks = dict.fromkeys(indexes(position.empty), ".")
    for seat, letter in enumerate(COLOUR_LETTERS):
        marks |= dict.fromkeys(indexes(position.covered[seat]), letter)
        marks |= dict.fromkeys(indexes(position.territory[seat]), letter.lower())
    return [" ".join(marks.get(y * STRIDE + x, "C") for x in range(SIZE)) for y in range(SIZE)]


def diagram(state: State) -> str:
    scores = ", ".join(f"{side} {score}" for side, score in zip(SIDES, state.scores, strict=True))
    return "\n".join(
        [
            f"   {' '.join(COLUMNS)}",
            *(f"{number:2} {row}" for number, row in enumerate(grid(state.game.position), 1)),
            "W is Light, B Dark and C the Cathedral; w and b are territory.",
            f"Unplaced squares: {scores}",
            f"History: {state.notation()}",
        ]
    )
