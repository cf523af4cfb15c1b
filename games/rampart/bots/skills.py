"""What sets the levels apart."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Skill:
    pace: float
    """The seconds between two shots. A piece or a cannon takes three times as long."""
    wall_per_piece: float
    """How much of a planned wall's cost it expects one piece to cover."""
    max_castles: int
    """How many castles it tries to hold."""
    max_tiles: int
    """How many tiles it encloses before it stops pushing its walls out."""
    careless_share: float
    """The share of pieces that go on the first gap that they fit, rather than the best."""
    lookahead: int
    """How many ways of placing a piece it checks for the holes that they would leave."""
    aim: Literal["random", "scattered", "hardest_to_mend"]
    buying: Literal["cannons", "impulse", "by_need"]
    """When it spends its cannons on a big gun or a balloon."""
    bonus_reach: int
    """How many steps from home it goes to wall in a bonus square."""
    fires_every: int = 1
    """It fires at one in this many of its chances."""


BEGINNER = Skill(
    pace=0.7,
    wall_per_piece=1.2,
    max_castles=1,
    max_tiles=0,
    careless_share=0.2,
    lookahead=0,
    aim="random",
    buying="cannons",
    bonus_reach=0,
    fires_every=5,
)
EASY = Skill(
    pace=0.7,
    wall_per_piece=1.2,
    max_castles=2,
    max_tiles=30,
    careless_share=0.5,
    lookahead=0,
    aim="random",
    buying="impulse",
    bonus_reach=9,
)
MEDIUM = Skill(
    pace=0.5,
    wall_per_piece=1.5,
    max_castles=3,
    max_tiles=100,
    careless_share=0.2,
    lookahead=0,
    aim="scattered",
    buying="by_need",
    bonus_reach=16,
)
HARD = Skill(
    pace=0.4,
    wall_per_piece=1.5,
    max_castles=5,
    max_tiles=200,
    careless_share=0,
    lookahead=5,
    aim="hardest_to_mend",
    buying="by_need",
    bonus_reach=50,
)
