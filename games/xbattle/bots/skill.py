"""What sets one level of opponent apart from another."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    """Distances are in steps over flat, empty land."""

    pace: float
    """Seconds between two looks at the board, each of which gives at most one order."""
    longest_drag: int = 1
    """How many vectors one order may lay."""
    town_priority: float = 3
    """How much further it will go for a town than for an enemy's plain cell."""
    enemy_town_priority: float = 0
    """The same, for an enemy's town."""
    enemy_detour: float = 0
    """How far it will go to pass round a full enemy cell."""
    odds: float = 0
    """Troops it gathers round a cell for each defender before it attacks. 0 never waits."""
    retreat_odds: float = 0
    """The odds below which it calls an attack off."""
    defence_priority: float = 0
    """As `town_priority`, for its own town when an enemy is near."""
    reads_slopes: bool = False
    drops_paratroops: bool = False
