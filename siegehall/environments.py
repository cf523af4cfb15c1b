"""`siegehall.env`, which loads the extra `rl` only when it is called."""

from importlib.util import find_spec
from typing import Any

from games.engine.registry import get_game


def env(
    name: str,
    preset: str | None = None,
    *,
    render_mode: str | None = None,
    max_steps: int | None = None,
    **options: Any,
) -> Any:
    """A PettingZoo environment: AEC for a turn-based game, and Parallel for a real-time one.

    `options` override the preset's. Raises `Refused` for an unknown game, preset or option.
    """
    if not find_spec("pettingzoo"):
        raise ImportError("siegehall.env needs the extra `rl`: install siegehall[rl].")
    from siegehall.rl.realtime_env import RealtimeEnv
    from siegehall.rl.turn_env import TurnEnv

    game = get_game(name)
    kind = RealtimeEnv if game.realtime else TurnEnv
    return kind(game, game.configure(preset, options), render_mode, max_steps)
