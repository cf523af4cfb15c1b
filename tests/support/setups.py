"""Typed setups."""

CLASSIC = """\
2  6 5 2 2 6 2 2 5 2
4 10 8 3 2 9 7 8 2 4
5  B 7 6 S 7 6 4 3 B
3  B 4 B F B 3 3 B 5"""

BARRAGE = """\
2 . . . 10 9 . . . 2
. . 3 S  . . . . . .
. . . .  . . . . . .
F B . .  . . . . . ."""
"""The same as `RED_ARMY`."""
