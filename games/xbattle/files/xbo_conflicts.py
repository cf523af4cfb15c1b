"""Options that exclude or imply each other, settled as the original does.

Each function changes `values`, which are the match's options so far, and adds to `notes`.
"""

from games.engine import Json, Text
from games.xbattle.files.xbo_settings import USUAL

TILINGS_BY_RANK = ("square", "hex", "octagon", "diamond", "triangle")
TONES = {"hills": "hill_tones", "forest": "forest_tones"}


def settle_tiling(values: Json, asked: Json, notes: list[str]) -> None:
    named = [tiling for tiling in TILINGS_BY_RANK if asked.get(tiling)]
    if named:
        values["tiling"] = named[0]
    elif asked.get(values["tiling"]) is False:
        values["tiling"] = "square"
    if len(named) > 1:
        notes.append(Text("The file names several tilings, and %(name)s wins.", name=named[0]))


def settle_relief(values: Json, asked: Json, notes: list[str]) -> str:
    """Hills win over forest. At 0 either is scenery. Returns what the high ground is."""
    scopes = [asked, *values["handicaps"]]
    named = [kind for kind in TONES if any(own.get(kind, False) is not False for own in scopes)]
    before = next((kind for kind in TONES if values[kind]), values["scenery"])
    relief: str = named[0] if named else "flat" if asked.get(before) is False else before
    if len(named) > 1:
        notes.append(Text("The file asks for both hills and forest, and hills win."))
    if relief != before or relief in asked:
        amount = asked.get(relief, 0)
        values.update(hills=0, forest=0, scenery="flat")
        values.update({relief: amount} if amount else {"scenery": relief})
    for own in values["handicaps"]:
        for kind in TONES.keys() - {relief}:
            own.pop(kind, None)
    return relief


def settle_fog(values: Json, asked: Json, notes: list[str]) -> None:
    """For the whole match, or for one side: then `values` has that side's laid over the match's."""
    mapping = [name for name in ("map", "basemap", "localmap") if asked.get(name)]
    if mapping and not values["horizon"]:
        values["horizon"] = USUAL["horizon"]
        notes.append(
            Text(
                "-%(name)s needs a horizon, which is set to %(cells)s.",
                name=mapping[0],
                cells=values["horizon"],
            )
        )
    if values["localmap"] and values["basemap"] and mapping:
        loser = "basemap" if "localmap" in mapping else "localmap"
        values[loser] = False
        if loser in mapping:
            notes.append(Text("The file asks for both localmap and basemap, and localmap wins."))
