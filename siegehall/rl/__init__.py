"""The games as PettingZoo environments. It needs the extra `rl`: see docs/environments.md."""

from siegehall.rl.policy_bot import PolicyBot

__all__ = ["PolicyBot"]
