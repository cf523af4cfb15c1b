"""What can be placed in the cannons phase."""

from typing import Literal, NamedTuple

WeaponKind = Literal["cannon", "big_gun", "balloon"]


class Weapon(NamedTuple):
    size: int
    """Tiles along each side."""
    cost: int
    """In cannons."""


CANNON = Weapon(size=2, cost=1)
BIG_GUN = Weapon(size=3, cost=4)
BALLOON = Weapon(size=2, cost=3)
WEAPONS: dict[WeaponKind, Weapon] = {"cannon": CANNON, "big_gun": BIG_GUN, "balloon": BALLOON}
