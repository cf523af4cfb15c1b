"""Reads the XML records of Gravon, the largest public archive of Stratego games."""

import re
from codecs import BOM_UTF8
from collections import Counter
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from games.engine import Entry, Json, Outcome, PluralText, Record, RecordError, Text
from games.stratego.board import HOMES, LAKES, NAMES
from games.stratego.pieces import ARMIES, RANKS, SIDES, Rank

MAX_BYTES = 2_000_000
"""A game of 2,000 moves takes about 100 KB."""
OPTIONS: Json = {"shuttle_limit": 5, "chase_rule": False, "quiet_limit": 0}
"""Where Gravon's rules differ from `classic`."""

_ARMIES = {"classic": "classic", "barrage": "barrage", "duell": "duel"}
_LETTER_ORDER: tuple[Rank, ...] = ("bomb", *reversed(RANKS[:10]), "flag")
_PIECES = {
    letter: (seat, rank)
    for seat, letters in enumerate(("BCDEFGHIJKLM", "NOPQRSTUVWXY"))
    for letter, rank in zip(letters, _LETTER_ORDER, strict=True)
}
_WINNERS = {"1": (0,), "2": (1,), "3": ()}
_REASONS = {
    "0": "no_moves",
    "1": "flag",
    "2": "stalemate",
    "3": "resigned",
    "4": "agreed",
    "10": "abandoned",
    "11": "time",
    "12": "time",
    "13": "time",
    "14": "abandoned",
}
_DRAWS = ("2", "4")
"""Results that are draws even when the file names a winner."""


def read(data: bytes) -> Record | None:
    """None if `data` is not Gravon's format. Raises `RecordError` if it is, but is broken."""
    # XML allows nothing before its declaration, but a pasted file often starts with a blank.
    data = data.removeprefix(BOM_UTF8).lstrip()
    if not (data.startswith(b"<") and re.search(rb"<stratego\b", data, re.IGNORECASE)):
        return None
    game = _parse(data)
    kind = _attribute(game, "type").lower()
    if kind not in _ARMIES:
        raise RecordError(
            "unsupported_variant",
            Text(
                "Gravon's game type %(type)s is not played here: only classic, barrage, duell.",
                type=repr(kind[:40]),
            ),
        )
    record = Record("stratego", {"army": _ARMIES[kind], **OPTIONS}, [])
    record.players = [(player.text or "").strip() for player in game.findall("player")]
    record.recorded = _result(game.find("result"), record.notes)
    field = game.find("field")
    if field is not None:
        record.entries += setups(_attribute(field, "content"), _ARMIES[kind])
        record.entries += _moves(game, record.notes)
    elif game.find("move") is not None:
        raise RecordError("bad_record", Text("The record has moves, but no field to play them on."))
    else:
        record.notes.append(Text("The game was abandoned during setup."))
    return record


def setups(field: str, army: str) -> list[Entry]:
    """The actions that lay out a field of 100 letters and start the battle."""
    if len(field) != 100:
        raise RecordError(
            "bad_field",
            PluralText(
                "The field has %(count)s squares instead of 100.",
                "The field has %(count)s squares instead of 100.",
                len(field),
            ),
        )
    drafts: tuple[dict[str, Rank], ...] = ({}, {})
    for square, letter in enumerate(field):
        seat, rank = _PIECES.get(letter.upper(), (0, None))
        if rank and square in HOMES[seat]:
            drafts[seat][NAMES[square]] = rank
        elif letter.upper() != ("_" if square in LAKES else "A"):
            raise RecordError(
                "bad_field",
                Text(
                    "The field cannot have %(letter)s on %(square)s.",
                    letter=repr(letter),
                    square=NAMES[square],
                ),
            )
    entries = []
    for seat, pieces in enumerate(drafts):
        if Counter(pieces.values()) != ARMIES[army]:
            raise RecordError(
                "bad_field",
                Text("%(side)s's pieces are not a %(army)s army.", side=SIDES[seat], army=army),
            )
        entries += [
            Entry(seat, {"type": "setup", "pieces": pieces}),
            Entry(seat, {"type": "ready"}),
        ]
    return entries


def move_entry(number: int, source: str, target: str) -> Entry:
    """A game's `number`th move, counting from 1, between two of Gravon's squares."""
    action = {"type": "move", "from": _square(source, number), "to": _square(target, number)}
    return Entry((number - 1) % 2, action)


def _parse(data: bytes) -> Element:
    if len(data) > MAX_BYTES:
        raise RecordError(
            "too_large",
            Text("A Gravon record may have at most %(limit)s bytes.", limit=f"{MAX_BYTES:,}"),
        )
    try:
        root: Element = fromstring(data)
    except DefusedXmlException:
        raise RecordError("bad_xml", Text("A Gravon record may not define XML entities.")) from None
    except (ParseError, LookupError, ValueError) as error:
        raise RecordError(
            "bad_xml", Text("The XML is broken: %(error)s.", error=str(error))
        ) from None
    for element in root.iter():
        element.tag = element.tag.lower()
        element.attrib = {name.lower(): value for name, value in element.attrib.items()}
    games = root.findall("game")
    if len(games) != 1:
        raise RecordError(
            "bad_record", Text("A Gravon record holds one game, not %(count)s.", count=len(games))
        )
    return games[0]


def _attribute(element: Element, name: str) -> str:
    return element.get(name, "").strip()


def _square(name: str, number: int) -> str:
    if not re.fullmatch("[A-K]([1-9:]|10)", name.upper()):
        raise RecordError(
            "bad_square", Text("%(name)s is not a square.", name=repr(name[:20])), number
        )
    return name.upper().replace("K", "J").replace(":", "10")


def _moves(game: Element, notes: list[str]) -> list[Entry]:
    """Two moves running cannot leave the same square, so a repeated one is an error in the file."""
    entries: list[Entry] = []
    for move in game.findall("move"):
        entry = move_entry(len(entries) + 1, _attribute(move, "source"), _attribute(move, "target"))
        if entries and entry.action == entries[-1].action:
            notes.append(
                Text("Move %(number)s is written twice, and was played once.", number=len(entries))
            )
        else:
            entries.append(entry)
    return entries


def _result(result: Element | None, notes: list[str]) -> Outcome | None:
    if result is None:
        return None
    kind, winner = _attribute(result, "type"), _attribute(result, "winner")
    if kind in _DRAWS:
        return Outcome((), _REASONS[kind])
    if kind not in _REASONS or winner not in _WINNERS:
        notes.append(
            Text(
                "The result (type %(type)s, winner %(winner)s) is not a known one.",
                type=repr(kind[:9]),
                winner=repr(winner[:9]),
            )
        )
        return None
    return Outcome(_WINNERS[winner], _REASONS[kind])
