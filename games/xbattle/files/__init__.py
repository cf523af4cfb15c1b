"""The original XBattle's option files and boards."""

from pathlib import PurePath

from games.engine import Json, Refused, Text
from games.xbattle.files import xbo, xbt
from games.xbattle.options import Options

READERS = {".xbo": xbo.read, ".xbt": xbt.read}
LARGEST_FILE = 100_000
"""Bytes. The largest board takes 15,023."""


def read_file(base: Options, name: str, data: bytes) -> tuple[Json, list[str]]:
    """The options that a file changes, and the names of those that mean nothing here."""
    reader = READERS.get(PurePath(name).suffix.lower())
    if reader is None:
        raise Refused("bad_file", Text("XBattle reads .xbo option files and .xbt boards."))
    if len(data) > LARGEST_FILE:
        raise Refused(
            "bad_file", Text("The file is over %(limit)s bytes.", limit=f"{LARGEST_FILE:,}")
        )
    return reader(base, data)
