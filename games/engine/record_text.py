"""What the readers of records share: text as people save and paste it, and what is wrong."""

import codecs
import re
from contextlib import suppress

from games.engine.text import Text
from games.engine.values import RecordError

_NO_BREAK_SPACES = re.compile("[\u00a0\u2007\u202f]")
_ZERO_WIDTH = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_CONTAINERS = {
    rb"\{\\rtf": Text(
        "Line 1 marks this file as rich text (RTF). Save it as plain text, or paste its text."
    ),
    rb"(?:<!--[^>]{0,300}>\s*)?<(?:!doctype\s+html|html)": Text(
        "Line 1 marks this file as a web page (HTML). Download the record itself, "
        "rather than saving the page that shows it."
    ),
    rb"%PDF-": Text("This is a PDF. Save the record as plain text, or paste its text."),
    rb"\x89PNG|\xff\xd8\xff|GIF8": Text("This is a picture. A record has to be text."),
    rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b": Text(
        "This is a RAR, 7z or gzip file. Unpack it, and pack the records as a zip."
    ),
    rb"\xd0\xcf\x11\xe0": Text("This is an office document. Save it as plain text."),
    rb"PK\x03\x04": Text(
        "This is a zip or an office document. Unpack a zip, or import it into your archive. "
        "Save a document as plain text."
    ),
}
"""How each kind of file begins that may hold a record, but is not one."""


def with_plain_spaces(data: bytes) -> bytes:
    """Without the special spaces that text picks up from web pages and word processors."""
    with suppress(UnicodeDecodeError):  # Each reader reports that, or has its own encodings.
        return _ZERO_WIDTH.sub("", _NO_BREAK_SPACES.sub(" ", data.decode())).encode()
    return data


def refuse_containers(data: bytes) -> None:
    start = data[:1000].lstrip()
    for signature, why in _CONTAINERS.items():
        if re.match(signature, start, re.IGNORECASE):
            raise RecordError("unknown_format", why)


def encoding_problem(data: bytes, first_line: int = 1) -> Text | None:
    """Why `data` is not UTF-8, or None if it is."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return Text("This file is saved as UTF-16. Save it as UTF-8.")
    try:
        data.decode()
    except UnicodeDecodeError as error:
        return Text(
            "Line %(line)s is not UTF-8: its byte %(byte)s may be from an older encoding, "
            "such as Windows-1252. Save the file as UTF-8, or paste its text.",
            line=first_line + len(data[: error.end].splitlines()) - 1,
            byte=f"0x{data[error.start]:02X}",
        )
    return None


def numbered_lines(data: bytes) -> list[tuple[int, str]]:
    """The lines that are not blank, with single spaces. Raises `RecordError` unless it is UTF-8."""
    if problem := encoding_problem(data):
        raise RecordError("bad_record", problem)
    lines = (" ".join(line.split()) for line in data.decode("utf-8-sig").splitlines())
    return [(number, line) for number, line in enumerate(lines, 1) if line]


def why_unknown(data: bytes) -> Text:
    """For a file that no reader took."""
    if misencoded := encoding_problem(data):
        return Text("This is not a Siegehall record that can be read. %(why)s", why=misencoded)
    if not (text := data.decode()).strip():
        return Text("The file is empty.")
    start = len(text) - len(text.lstrip())
    return Text(
        "This is not a Siegehall record, nor in a format that any of the games reads. "
        "None begins like line %(line)s: “%(found)s”.",
        line=text.count("\n", 0, start) + 1,
        found=text[start : start + 40].splitlines()[0].strip(),
    )


def unexpected_line(number: int, line: str, wanted: str, move: int | None = None) -> RecordError:
    why = Text(
        "Line %(line)s should be like “%(wanted)s”, but is “%(found)s”.",
        line=number,
        wanted=wanted,
        found=line[:60],
    )
    return RecordError("bad_record", why, move)
