"""The original XBattle's option files and boards."""

from pathlib import PurePath

from games.engine import Refused, Text
from games.engine.game import OptionFile
from games.xbattle import map_generator, remarks
from games.xbattle.files import xbo, xbt
from games.xbattle.options import Options
from games.xbattle.state import RULES_VERSION

READERS = {".xbo": xbo.read, ".xbt": xbt.read}
LARGEST_FILE = {".xbo": 100_000, ".xbt": 300_000}
"""Bytes. A full dump of the largest board, with eleven sides, takes about 250,000."""


def read_file(base: Options, name: str, data: bytes) -> OptionFile[Options]:
    ending = PurePath(name).suffix.lower()
    if ending not in READERS:
        raise Refused("bad_file", Text("XBattle reads .xbo option files and .xbt boards."))
    if len(data) > LARGEST_FILE[ending]:
        limit = f"{LARGEST_FILE[ending]:,}"
        raise Refused("bad_file", Text("The file is over %(limit)s bytes.", limit=limit))
    read = READERS[ending](base, data)
    if read.options.layout:
        read.notes.extend(remarks.on_opening(map_generator.start(read.options, 0, RULES_VERSION)))
    return read
