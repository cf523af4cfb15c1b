"""What the site keeps between matches."""

from lobby.models.player import Player
from lobby.models.token import Token

__all__ = ["Player", "Token"]
