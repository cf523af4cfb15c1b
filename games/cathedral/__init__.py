"""Cathedral. `Engine` plays one game with no server: see docs/cathedral.md."""

from games.cathedral.buildings import DARK, LIGHT, Piece
from games.cathedral.engine import Engine, InvalidMove, Move

__all__ = ["DARK", "LIGHT", "Engine", "InvalidMove", "Move", "Piece"]
