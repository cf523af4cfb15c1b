"""Reads the XML records of Gravon, the largest public archive of Stratego games."""

import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterable
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import errors

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from games.engine import Entry, Json, Outcome, PluralText, Record, RecordError, Text
from games.engine.record_text import encoding_problem
from games.stratego.board import HOMES, LAKES, NAMES
from games.stratego.pieces import ARMIES, RANKS, SIDES, Rank

MAX_BYTES = 2_000_000
"""A game of 2,000 moves takes about 100 KB."""
OPTIONS: Json = {"shuttle_limit": 5, "chase_rule": False, "quiet_limit": 0}
"""Where Gravon's rules differ from `classic`."""
ABANDONED_IN_SETUP = Text("The game was abandoned during setup.")

_ARMIES = {"classic": "classic", "barrage": "barrage", "duell": "duel"}
_LETTER_ORDER: tuple[Rank, ...] = ("bomb", *reversed(RANKS[:10]), "flag")
_PIECES = {
    letter: (seat, rank)
    for seat, letters in enumerate(("BCDEFGHIJKLM", "NOPQRSTUVWXY"))
    for letter, rank in zip(letters, _LETTER_ORDER, strict=True)
}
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
_ROOT = re.compile(rb"<stratego\b|\A\s*This XML file", re.IGNORECASE)
"""Or the notice that a browser shows in its place."""
_TEXT_FIRST = re.compile(rb"\s*+([^<].{0,39})")
_FOLD_MARK = re.compile("((?:-|\u2212|\u25bc) ?<stratego>)".encode(), re.IGNORECASE)
_OTHER_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["'](?!utf-?8)""", re.IGNORECASE)


def read(data: bytes) -> Record | None:
    """None if `data` is not Gravon's format. Raises `RecordError` if it is, but is broken."""
    data = data.removeprefix(BOM_UTF8)
    if data.lstrip().startswith(b"{") or not _ROOT.search(data):
        return None
    check_size(data)
    _refuse_rendering(data)
    game = _parse(data)
    record = new_record(_attribute(game, "type").lower())
    record.players = _players(game.findall("player"), record.notes)
    if (stated := game.find("result")) is not None:
        kind, winner = _attribute(stated, "type"), _attribute(stated, "winner")
        record.recorded = result(kind, winner, record.notes, red=1)
    field = game.find("field")
    written = [(_attribute(m, "source"), _attribute(m, "target")) for m in game.findall("move")]
    if field is not None:
        record.entries += setups(_attribute(field, "content"), record.options["army"])
        record.entries += moves(written, record.notes)
    elif written:
        raise RecordError("bad_record", Text("The record has moves, but no field to play them on."))
    else:
        record.notes.append(ABANDONED_IN_SETUP)
    return record


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise RecordError(
            "too_large",
            Text("A Gravon record may have at most %(limit)s bytes.", limit=f"{MAX_BYTES:,}"),
        )


def new_record(kind: str) -> Record:
    """An empty record under Gravon's rules, for one of its game types."""
    if kind not in _ARMIES:
        raise RecordError(
            "unsupported_variant",
            Text(
                "Gravon's game type %(type)s is not played here: only classic, barrage, duell.",
                type=repr(kind[:40]),
            ),
        )
    return Record("stratego", {"army": _ARMIES[kind], **OPTIONS}, [])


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


def _refuse_rendering(data: bytes) -> None:
    """A browser shows XML under a notice, and may put a dash before each element that folds."""
    if found := _TEXT_FIRST.match(data) or _FOLD_MARK.search(data):
        why = Text(
            "Line %(line)s (“%(found)s”) is not part of the XML. A browser adds such text when "
            "it shows a file: download the file itself, or copy it from View Source.",
            line=data.count(b"\n", 0, found.start(1)) + 1,
            found=found[1].decode(errors="replace").strip(),
        )
        raise RecordError("bad_xml", why)


def _parse(data: bytes) -> Element:
    # XML allows nothing before its declaration, but a pasted file often starts with a blank.
    document = data.lstrip()
    misencoded = encoding_problem(data)
    try:
        # Text that was pasted, or saved again as UTF-8, still declares its former encoding.
        root: Element = fromstring(document if misencoded else document.decode())
    except DefusedXmlException:
        raise RecordError("bad_xml", Text("A Gravon record may not define XML entities.")) from None
    except (ParseError, LookupError, ValueError) as error:
        if misencoded and not _OTHER_ENCODING.match(document):
            raise RecordError("bad_xml", misencoded) from None
        blank_lines = data.count(b"\n", 0, len(data) - len(document))
        raise RecordError("bad_xml", _why_broken(error, blank_lines)) from None
    for element in root.iter():
        element.tag = element.tag.lower()
        element.attrib = {name.lower(): value for name, value in element.attrib.items()}
    games = root.findall("game")
    if len(games) != 1:
        raise RecordError(
            "bad_record", Text("A Gravon record holds one game, not %(count)s.", count=len(games))
        )
    return games[0]


def _why_broken(error: Exception, lines_before: int) -> Text:
    if not isinstance(error, ParseError):
        return Text("The XML is broken: %(error)s.", error=str(error))
    line, why = lines_before + error.position[0], errors.messages[error.code]
    if why in (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN):
        return Text("The XML is broken: the file is cut short at line %(line)s.", line=line)
    return Text("The XML is broken at line %(line)s: %(error)s.", line=line, error=why)


def _attribute(element: Element, name: str) -> str:
    return element.get(name, "").strip()


def _square(name: str, number: int) -> str:
    if not re.fullmatch("[A-K]([1-9:]|10)", name.upper()):
        raise RecordError(
            "bad_square", Text("%(name)s is not a square.", name=repr(name[:20])), number
        )
    return name.upper().replace("K", "J").replace(":", "10")


def _players(players: list[Element], notes: list[str]) -> list[str]:
    """By seat. A player's `id` gives the colour, and only without usable ids does the order."""
    names = [(player.text or "").strip() for player in players]
    ids = [_attribute(player, "id") for player in players]
    if not any(ids):
        return names
    if len(set(ids)) < len(ids) or not set(ids) <= {"1", "2"}:
        notes.append(Text("The players' ids are not 1 and 2, so the first was taken as Red."))
        return names
    by_id = dict(zip(ids, names, strict=True))
    return [by_id.get("1", ""), by_id.get("2", "")]


def moves(squares: Iterable[tuple[str, str]], notes: list[str]) -> list[Entry]:
    """Two moves running cannot leave the same square, so a repeated one is an error in the file."""
    entries: list[Entry] = []
    for source, target in squares:
        entry = move_entry(len(entries) + 1, source, target)
        if entries and entry.action == entries[-1].action:
            notes.append(
                Text("Move %(number)s is written twice, and was played once.", number=len(entries))
            )
        else:
            entries.append(entry)
    return entries


def result(kind: str, winner: str, notes: list[str], *, red: int) -> Outcome | None:
    """`winner` is the number `red` for Red, the next for Blue, and the one after for nobody."""
    winners = {str(red): (0,), str(red + 1): (1,), str(red + 2): ()}
    if kind in _DRAWS:
        return Outcome((), _REASONS[kind])
    if kind not in _REASONS or winner not in winners:
        notes.append(
            Text(
                "The result (type %(type)s, winner %(winner)s) is not a known one.",
                type=repr(kind[:9]),
                winner=repr(winner[:9]),
            )
        )
        return None
    return Outcome(winners[winner], _REASONS[kind])
