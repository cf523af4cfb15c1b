"""Files as people have them: in another program's wrapping, another encoding, or copied."""

import pytest

from games.engine import RecordError
from games.engine.records import read_record, replay
from tests.games.stratego.test_gravon import CLEAN as XML
from tests.games.stratego.test_gsn import GSN
from tests.support.setups import BARRAGE, CLASSIC

HISTORY = "WCAwF5 BINnA3\nWBRwE1"
LATIN = XML.replace("UTF-8", "ISO-8859-1").replace(">Red<", ">Jürgen<")
NOTICE = "This XML file does not appear to have any style information associated with it.\n"
BODY = XML.partition("\n")[2]


def test_xml_that_declares_an_encoding_keeps_its_names_as_a_file_pasted_or_saved_again():
    for data in (LATIN.encode("latin-1"), LATIN.encode(), f"\ufeff\r\n{LATIN}".encode()):
        assert read_record(data).players == ["Jürgen", "Blue"]


@pytest.mark.parametrize("space", ["\u00a0", "\u202f", " \u200b", " \ufeff"])
@pytest.mark.parametrize("text", [HISTORY, XML, GSN, CLASSIC], ids=["town", "xml", "gsn", "setup"])
def test_special_spaces_read_as_plain_ones(text, space):
    assert read_record(text.replace(" ", space).encode()) == read_record(text.encode())


def test_a_remark_may_be_in_any_encoding():
    assert len(read_record(f"# Café\n{HISTORY}".encode("cp1252")).entries) == 3


def test_a_typed_setup_is_shown_as_reds_and_said_to_be_no_game():
    record = read_record(BARRAGE.encode())
    assert replay(record).view("full")["board"]["E4"]["rank"] == "marshal"
    assert "not a game" in record.notes[0]


@pytest.mark.parametrize("label", ["{}. ", "{}) ", "Row {}: ", "row {}\t"])
@pytest.mark.parametrize("text", [CLASSIC, BARRAGE], ids=["classic", "barrage"])
def test_a_setups_rows_may_be_numbered(text, label):
    rows = (label.format(n) + row for n, row in enumerate(text.strip("\n").splitlines(), 1))
    assert read_record("\n".join(rows).encode()) == read_record(text.encode())


def test_a_move_made_of_the_letters_of_a_setup_is_still_a_move():
    assert read_record(b"WCAnB1\nBSTsF5").game == "cathedral"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Our game\nLight: Cathedral facing north at F5", "Line 2 gives a move in words: “Light"),
        (b"WCAwF5\n\nDark puts an inn on A3", "Line 3 gives a move in words.*IN Inn"),
        (b"F5: the Cathedral", "Line 1 gives a move in words"),
        (b"Cathedral 5,6", "Line 1 gives a move in words"),
        (b"\n  Dear Ann,\nhere it is", "None begins like line 2: “Dear Ann,”"),
        (f"{NOTICE}Red Blue".encode(), "Line 1 .* A browser adds"),
        (XML.partition("  <player")[0].strip().encode(), "cut short at line 6"),
        (f"\n\n{XML}".replace(">Red<", ">R & D<").encode(), "broken at line 9"),
        (b"\x89PNG\r\n", "a picture"),
        (b"Rar!\x1a\x07", "pack the records as a zip"),
        (b"WCAwF5\n# so\nBINnA3 oops", "“oops” is not a move, on line 3"),
        (b"{\\rtf1\\ansi WCAwF5 BINnA3}", r"Line 1 .* rich text \(RTF\)"),
        (b"<!DOCTYPE html>\n<html><div>" + XML.encode(), "Line 1 .* web page"),
        ((NOTICE + BODY).encode(), r"Line 1 \(“This XML file .* A browser adds"),
        (XML.replace("<stratego>", "- <stratego>").encode(), "Line 2 .* A browser adds"),
        ("WCAwF5\nBINnA3 \u2013 WBRwE1".encode("cp1252"), "Line 2 is not UTF-8: its byte 0x96"),
        ("WCAwF5\u00a0BINnA3".encode("cp1252"), "Line 1 is not UTF-8: its byte 0xA0"),
        (XML.replace(">Red<", ">Jürgen<").encode("cp1252"), "Line 7 is not UTF-8"),
        (LATIN.replace("ISO-8859-1", "runes").encode("latin-1"), "unknown encoding: runes"),
        (GSN.replace("Red", "Jürgen").encode("cp1252"), "Line 7 is not UTF-8"),
        (f"{CLASSIC}\nJürgen".encode("cp1252"), "Line 5 is not UTF-8"),
        ('{"format": "siegehall-record",\n"x": "é"}'.encode("cp1252"), "Line 2 is not UTF-8"),
        (GSN.encode("utf-16"), "saved as UTF-16"),
        (b"PK\x03\x04", "a zip or an office document"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause_and_the_line(data, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(data)
