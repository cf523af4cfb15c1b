"""What every game is built on. Nothing here knows of Django, sockets or storage."""

from games.engine import packages  # noqa: F401  It must run before a pydantic model is defined.
from games.engine.bot import Bot, Situation
from games.engine.game import Game, GameOptions, GameState, Preset
from games.engine.rng import Rng
from games.engine.text import ContextText, PluralText, Text
from games.engine.values import (
    FAIR,
    FULL,
    Audience,
    Entry,
    Event,
    Json,
    Outcome,
    Record,
    RecordError,
    Refused,
)

__all__ = [
    "FAIR",
    "FULL",
    "Audience",
    "Bot",
    "ContextText",
    "Entry",
    "Event",
    "Game",
    "GameOptions",
    "GameState",
    "Json",
    "Outcome",
    "PluralText",
    "Preset",
    "Record",
    "RecordError",
    "Refused",
    "Rng",
    "Situation",
    "Text",
]
