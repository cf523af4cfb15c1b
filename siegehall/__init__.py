"""The kit for authors of bots and games, which needs no site or settings. See docs/kit.md."""

from siegehall import name_clash  # noqa: F401  It must run before `games` is imported.

# isort: split
from games.client.bot_account import run_bot
from games.engine import (
    FAIR,
    FULL,
    Audience,
    Bot,
    ContextText,
    Event,
    Game,
    GameOptions,
    Json,
    Outcome,
    PluralText,
    Preset,
    Refused,
    Rng,
    Situation,
    Text,
)
from games.engine.arena import play_match
from games.engine.common import StrictModel
from games.engine.registry import get_game
from games.engine.search import legal_actions, sample_table
from games.engine.table import Table
from siegehall.environments import env

__all__ = [
    "FAIR",
    "FULL",
    "Audience",
    "Bot",
    "ContextText",
    "Event",
    "Game",
    "GameOptions",
    "Json",
    "Outcome",
    "PluralText",
    "Preset",
    "Refused",
    "Rng",
    "Situation",
    "StrictModel",
    "Table",
    "Text",
    "env",
    "get_game",
    "legal_actions",
    "play_match",
    "run_bot",
    "sample_table",
]
