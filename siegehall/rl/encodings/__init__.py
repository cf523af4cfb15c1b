"""How each game's views become arrays, and numbers become its actions."""

from typing import Any

from games.engine import GameOptions, Refused, Text
from siegehall.rl.encodings.base import Encoding
from siegehall.rl.encodings.cathedral import CathedralEncoding
from siegehall.rl.encodings.rampart import RampartEncoding
from siegehall.rl.encodings.stratego import StrategoEncoding
from siegehall.rl.encodings.xbattle import XBattleEncoding

ENCODINGS: dict[str, type[Encoding[Any]]] = {
    "stratego": StrategoEncoding,
    "cathedral": CathedralEncoding,
    "xbattle": XBattleEncoding,
    "rampart": RampartEncoding,
}


def encoding_for(game: str, options: GameOptions) -> Encoding[Any]:
    if game not in ENCODINGS:
        why = Text("These games have an environment: %(names)s.", names=", ".join(ENCODINGS))
        raise Refused("no_environment", why)
    return ENCODINGS[game](options)
