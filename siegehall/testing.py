"""For the tests of a game's package. See docs/adding-a-game.md."""

from games.engine.contract import ContractBroken, check_game

__all__ = ["ContractBroken", "check_game"]
