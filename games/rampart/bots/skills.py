"""What sets the levels apart."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Skill:
    pace: float
    """The seconds between two shots. A piece or a cannon takes three times as long."""
    ambition: float
    """The cost of wall that it expects one piece to pay off, when it judges what it has time for."""
    reach: int
    """How many castles it tries to hold."""
    foresight: int
    """How many ways of placing a piece it checks for the holes that they would leave."""
    aim: Literal["loose", "scattered", "cruel"]


EASY = Skill(pace=0.6, ambition=1.2, reach=2, foresight=0, aim="loose")
MEDIUM = Skill(pace=0.45, ambition=1.5, reach=3, foresight=0, aim="scattered")
HARD = Skill(pace=0.35, ambition=1.5, reach=5, foresight=5, aim="cruel")
