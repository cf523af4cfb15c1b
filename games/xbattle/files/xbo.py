"""Reads `.xbo` files: the original's command line, saved as text."""

from games.engine import Json, PluralText, Refused, Text
from games.engine.game import OptionFile
from games.xbattle import custom_map, remarks
from games.xbattle.files import xbo_conflicts
from games.xbattle.files.xbo_conflicts import TILINGS_BY_RANK, TONES
from games.xbattle.files.xbo_settings import Settings, read_settings
from games.xbattle.options import COLOURS, STARTS, Options, parse_options

ORIGINAL_DEFAULTS = Options().model_dump() | {"tiling": "square", "bases": 0}
NOT_IN_FILES = ("sides", "teams", "lineup", "capital", "minutes")
"""Options that the original lacks, so that no scenario can have meant anything by them."""
FIXED_BY_BOARD = {
    *("boardx", "boardy", "sea", "sea_tones", "peaks", "peak_bias", "trough_bias"),
    *TILINGS_BY_RANK,
    *TONES.values(),
}
PART_OF_BOARD = (
    *("layout", "tiling", "boardx", "boardy", "wrap"),
    *("tones", "sea_tones", "hills", "forest", "scenery"),
)
SHARE_COSTS = ("dig_cost", "fill_cost", "build_cost", "scuttle_cost")


def read(base: Options, data: bytes) -> OptionFile[Options]:
    settings = read_settings(data)
    notes: list[str] = []
    values = _starting_values(base, settings, notes)
    asked = _beside_board(base, settings.common, notes) if base.layout else settings.common
    values |= {name: it for name, it in asked.items() if name in values and name not in TONES}
    _seat_sides(values, settings, notes)
    xbo_conflicts.settle_tiling(values, asked, notes)
    relief = xbo_conflicts.settle_relief(values, asked, notes)
    for kind, name in TONES.items():
        if name in asked and kind == relief:
            values["tones"] = asked[name]
        elif name in asked:
            settings.ignored[name] = None
    if base.layout and relief == "flat":
        values["scenery"] = base.relief
    _settle_fog(values, asked, notes)
    if any(own.get(name) == 0 for own in (asked, *values["handicaps"]) for name in SHARE_COSTS):
        notes.append(Text("The file makes an order free, but here each costs at least 1 troop."))
    if "speed" not in asked:
        custom_map.limit_speed(values, notes)
    options = parse_options(values)
    notes += remarks.on_handicaps(options)
    return OptionFile(options, list(settings.ignored), list(dict.fromkeys(notes)))


def _starting_values(base: Options, settings: Settings, notes: list[str]) -> Json:
    """A file that gives every side troops is a whole scenario. Any other is laid over `base`."""
    values = base.model_dump()
    sides = list(settings.sides.values()) if len(settings.sides) > 1 else [{}]
    if not all(any((settings.common | own).get(name) for name in STARTS) for own in sides):
        return values
    notes.append(
        Text("The file is a whole scenario, so what it leaves unsaid is as in the original game.")
    )
    kept = NOT_IN_FILES + (PART_OF_BOARD if base.layout else ())
    return ORIGINAL_DEFAULTS | {name: values[name] for name in kept}


def _beside_board(base: Options, asked: Json, notes: list[str]) -> Json:
    """What a file can still ask for once a board is loaded."""
    if unused := [name for name in asked if name in FIXED_BY_BOARD and name != base.tiling]:
        notes.append(
            Text(
                "The loaded board stays, so these are not used: %(names)s.", names=", ".join(unused)
            )
        )
    return {name: value for name, value in asked.items() if name not in FIXED_BY_BOARD}


def _seat_sides(values: Json, settings: Settings, notes: list[str]) -> None:
    """A colour that has a seat here takes it. The others take the free seats, in order."""
    count = len(settings.sides)
    if count > len(COLOURS):
        why = Text("The file names more than %(most)s sides.", most=len(COLOURS))
        raise Refused("bad_options", why)
    if count > 1 and count != values["sides"]:
        values.update(sides=count, teams=0, lineup=())
        notes.append(
            PluralText("The file names %(count)s side.", "The file names %(count)s sides.", count)
        )
    if settings.overruled:
        notes.append(
            Text(
                "A later option for all sides replaces these, as in the original: %(names)s.",
                names=", ".join(settings.overruled),
            )
        )
    if not any(settings.sides.values()):
        custom_map.drop_from_handicaps(values, *settings.common)
        return
    names = [colour.lower() for colour in COLOURS[: values["sides"]]]
    free = (seat for seat, name in enumerate(names) if name not in settings.sides)
    values["handicaps"] = [{} for _ in names]
    for colour, own in settings.sides.items():
        seat = names.index(colour) if colour in names else next(free)
        values["handicaps"][seat] = dict(own)
        if colour not in names:
            notes.append(
                Text("%(colour)s plays as %(side)s.", colour=f"-{colour}", side=COLOURS[seat])
            )
        if "fight" in own:
            notes.append(Text("As in the original, a side’s own fight multiplies its own losses."))


def _settle_fog(values: Json, asked: Json, notes: list[str]) -> None:
    xbo_conflicts.settle_fog(values, asked, notes)
    for own in values["handicaps"]:
        merged = values | own
        xbo_conflicts.settle_fog(merged, own, notes)
        own |= {name: it for name, it in merged.items() if it != (values | own)[name]}
