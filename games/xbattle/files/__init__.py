"""The original XBattle's option files and boards."""

from pathlib import PurePath

from games.engine import Refused, Text
from games.engine.game import OptionFile
from games.xbattle import map_generator, remarks
from games.xbattle.custom_map import CustomMap
from games.xbattle.files import xbo, xbt, xbt_cells
from games.xbattle.options import Options
from games.xbattle.state import RULES_VERSION

READERS = {".xbo": xbo.read, ".xbt": xbt.read}
LARGEST_FILE = {".xbo": 100_000, ".xbt": 300_000}
"""Bytes. A full dump of the largest board, with eleven sides, takes about 250,000."""


def read_file(base: Options, name: str, data: bytes) -> OptionFile[Options]:
    ending = PurePath(name).suffix.lower()
    if ending not in READERS:
        raise Refused("bad_file", Text("XBattle reads .xbo option files and .xbt boards."))
    _check_size(ending, data)
    read = READERS[ending](base, data)
    if read.options.layout:
        read.notes.extend(remarks.on_opening(map_generator.start(read.options, 0, RULES_VERSION)))
    return read


def read_map(data: bytes) -> tuple[CustomMap, list[str]]:
    """A board alone, whatever its file is called: XBattleAI's have no ending."""
    _check_size(".xbt", data)
    return xbt.map_of(Options(), *xbt_cells.decode(data))


def _check_size(ending: str, data: bytes) -> None:
    if len(data) > LARGEST_FILE[ending]:
        limit = f"{LARGEST_FILE[ending]:,}"
        raise Refused("bad_file", Text("The file is over %(limit)s bytes.", limit=limit))
