"""The three matches that the lobby offers first."""

from games.engine import Preset, Text

_ORDERS = {"attack": True, "march": 3, "reserve": True}

PRESETS = {
    "duel": Preset(
        Text("Quick duel"),
        Text("A small mirrored map in plain sight. Race for the towns."),
        {"boardy": 11, "bases": 2, "towns": 2, "hills": 5, "sea": 2, "speed": 8, **_ORDERS},
    ),
    "fog": Preset(
        Text("Fog war"),
        Text("An unexplored map, scattered bases, and an enemy somewhere out of sight."),
        {
            "boardx": 24,
            "boardy": 18,
            "bases": 0,
            "rbases": 3,
            "towns": 2,
            "sea": 3,
            "horizon": 2,
            "map": True,
            "basemap": True,
            "decay": 1,
            **_ORDERS,
        },
    ),
    "everything": Preset(
        Text("Everything"),
        Text("Fog, guns, paratroops, digging, building and standing orders."),
        {
            "boardx": 26,
            "boardy": 20,
            "bases": 0,
            "rbases": 5,
            "sea": 3,
            "horizon": 2,
            "decay": 2,
            "guns": 5,
            "para": 5,
            "dig": True,
            "fill": True,
            "build": 8,
            "scuttle": 5,
            "scuttle_cost": 5,
            "manage": True,
            "bound": True,
            **_ORDERS,
            "march": 4,
        },
    ),
}
