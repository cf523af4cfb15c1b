"""Names a position: a step of the match, then a variation's moves, as in `12/E4-E5/E7-E6`."""

import re
from typing import NamedTuple

from games.engine import Refused, Text

LONGEST_VARIATION = 200
_PATH = re.compile(r"(0|[1-9][0-9]{0,6})(/[A-Za-z0-9-]{1,10})*")


class Path(NamedTuple):
    step: int
    moves: tuple[str, ...] = ()

    def __str__(self) -> str:
        return "/".join((str(self.step), *self.moves))

    @classmethod
    def parse(cls, text: str) -> "Path":
        """Raises `Refused`. Whether the match has such a position is not checked here."""
        if not _PATH.fullmatch(text):
            why = Text("A position is a step and then moves, with a slash before each move.")
            raise Refused("bad_path", why)
        step, *moves = text.split("/")
        return cls(int(step)).then(*moves)

    def then(self, *moves: str) -> "Path":
        if len(self.moves) + len(moves) > LONGEST_VARIATION:
            why = Text("A variation may have %(most)s moves.", most=LONGEST_VARIATION)
            raise Refused("too_large", why)
        return Path(self.step, (*self.moves, *moves))
