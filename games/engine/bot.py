"""What a computer opponent is given, and what it gives back."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from games.engine.values import Json

LEVELS = ("random", "beginner", "easy", "medium", "hard", "expert")
"""Weakest first. `random` is the baseline for measurements, and is not offered in the lobby."""


@dataclass
class Situation:
    """All that a bot may know."""

    seat: int
    options: Json
    view: Json
    events: list[Json]
    """The events that this seat has seen, fleeting ones aside."""
    seed: int
    """Seeds the bot's random choices. It is new for each decision and cannot reveal the match's."""
    effort: float = 1.0
    """The share of its budget of work to spend: below 1 when the server is busy."""
    memory: dict[str, Any] = field(default_factory=dict)
    """Picklable notes, handed back at the next decision. A restart empties them."""
    game: str = ""
    """The game's name."""


class Bot(ABC):
    """One level of one game's opponent. It keeps no state but `Situation.memory`."""

    pace: float = 0.5
    """In a real-time game, the seconds of play between two decisions."""

    @abstractmethod
    def decide(self, situation: Situation) -> list[Json]:
        """The actions to take now, in order. In a turn-based game, at least one."""
