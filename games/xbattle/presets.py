"""The matches that the lobby offers first."""

from games.engine import Preset, Text

_ORDERS = {"attack": True, "march": 3, "reserve": True}
_FOUR_SIDES = {"boardx": 19, "boardy": 15, "bases": 2, "towns": 2, "hills": 5, "sea": 2, "speed": 8}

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
    "teams": Preset(
        Text("Two against two"),
        Text("Allies start side by side, and their troops join. The last team wins."),
        {"sides": 4, "teams": 2, **_FOUR_SIDES, **_ORDERS},
    ),
    "free_for_all": Preset(
        Text("Free-for-all"),
        Text("Four sides, each for itself. Mind your back: the last one left wins."),
        {"sides": 4, **_FOUR_SIDES, **_ORDERS},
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
