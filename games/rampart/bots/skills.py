"""What sets the levels apart."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Skill:
    pace: float
    """The seconds between two shots. A piece or a cannon takes three times as long."""
    ambition: float
    """The cost of wall that it expects a piece to pay off, in judging what it has time for."""
    reach: int
    """How many castles it tries to hold."""
    sprawl: int
    """How many tiles it encloses before it stops pushing its walls out."""
    haste: float
    """The share of pieces that go on the first gap that they fit, rather than the best."""
    foresight: int
    """How many ways of placing a piece it checks for the holes that they would leave."""
    aim: Literal["loose", "scattered", "cruel"]


EASY = Skill(pace=0.7, ambition=1.2, reach=2, sprawl=30, haste=0.5, foresight=0, aim="loose")
MEDIUM = Skill(pace=0.5, ambition=1.5, reach=3, sprawl=100, haste=0.2, foresight=0, aim="scattered")
HARD = Skill(pace=0.4, ambition=1.5, reach=5, sprawl=200, haste=0, foresight=5, aim="cruel")
