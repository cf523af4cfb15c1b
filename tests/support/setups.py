"""Typed setups, and a map."""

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

MAP = {
    "tiling": "square",
    "width": 3,
    "height": 3,
    "wrap": False,
    "relief": "hills",
    "levels": [0, -1, 0, 0, -1, 0, 0, 1, 0],
    "towns": [[0, 100, 100], [2, 100, 100]],
    "forces": [[0, 0, 1], [2, 1, 1]],
}
