"""What an `.xbo` file asks for, before it is laid over anything."""

from dataclasses import dataclass, field
from typing import get_args

from games.engine import Json, Refused, Text
from games.xbattle.files.xbo_words import Option, options_in
from games.xbattle.grid import Tiling
from games.xbattle.options import PER_SIDE

SWITCHES = {
    *("attack", "basemap", "bound", "disrupt", "hidden", "localmap", "manage", "map", "repeat"),
    *("reserve", "wrap", "dig", "fill", *get_args(Tiling)),
}
AMOUNTS = {
    *("armies", "bases", "build", "build_limit", "decay", "digin", "erode", "farms", "forest"),
    *("guns", "hills", "horizon", "march", "militia", "nospigot", "para", "rbases", "scuttle"),
    *("sea", "towns"),
}
"""Numbers that `-no_` turns off."""
NUMBERS = {
    *("boardx", "boardy", "build_cost", "dig_cost", "erode_thresh", "fight", "fill_cost", "maxval"),
    *("guns_cost", "guns_damage", "move", "para_cost", "para_damage", "peaks", "peak_bias"),
    *("rbase_range", "scuttle_cost", "sea_tones", "speed", "trough_bias"),
    *("board", "hill_tones", "forest_tones"),
}
"""Numbers that are never off."""
USUAL = {
    "build": 4,
    "build_limit": 12,
    "erode": 20,
    "horizon": 2,
    "march": 3,
    "nospigot": 5,
    "scuttle": 5,
}
"""What an amount is when it is named with no number."""
ORIGINAL_COLOURS = {
    *("black", "white", "dark", "light", "gator", "brick"),
    *("red", "green", "blue", "cyan", "magenta", "yellow"),
}


@dataclass
class Settings:
    """Values are by the file's names. An amount that `-no_` turned off is `False`."""

    common: Json = field(default_factory=dict)
    sides: dict[str, Json] = field(default_factory=dict)
    """Each colour's own values, in the order in which the file names the colours."""
    ignored: dict[str, None] = field(default_factory=dict)
    overruled: dict[str, None] = field(default_factory=dict)
    """A side's own options that the file goes on to set for everyone."""


def read_settings(data: bytes) -> Settings:
    found = Settings()
    options = list(options_in(data))
    if not options:
        raise Refused("bad_file", Text("The file has no options, such as -hex or -bases 2."))
    mixed = {it.arguments[0] for it in options if it.name == "color" and it.arguments}
    for option in options:
        values = _values(option)
        if option.side:
            _give_to_side(found, option, values)
        elif values:
            _give_to_all(found, values)
        elif option.opens_braces or _colour(option.name) in ORIGINAL_COLOURS | mixed:
            found.sides.setdefault(_colour(option.name), {})
        else:
            found.ignored[option.name] = None
    return found


def _colour(name: str) -> str:
    """`-red_white` is red, and white on a screen without colour."""
    return name.partition("_")[0]


def _give_to_side(found: Settings, option: Option, values: Json) -> None:
    own = {name: value for name, value in values.items() if name in PER_SIDE}
    found.sides.setdefault(_colour(option.side), {}).update(own)
    if not own:
        found.ignored[f"{option.side} {{ {option.name} }}"] = None


def _give_to_all(found: Settings, values: Json) -> None:
    found.common |= values
    for colour, own in found.sides.items():
        for name in sorted(own.keys() & values.keys()):
            if own.pop(name) != values[name]:
                found.overruled[f"{colour} {{ {name} }}"] = None


def _values(option: Option) -> Json:
    """Empty if the option means nothing here."""
    name, arguments = option.name, option.arguments
    if name in ("dig", "fill") and arguments:
        return {name: True, "sea_tones": option.number()}
    if name in SWITCHES and arguments:
        why = Text("%(name)s: It takes no value. -no_%(name)s turns it off.", name=name)
        raise Refused("bad_options", why)
    if name in SWITCHES:
        return {name: True}
    if name in AMOUNTS or name in NUMBERS:
        return _numbers(name, USUAL[name] if name in USUAL and not arguments else option.number())
    negated = name.removeprefix("no").removeprefix("_") if name.startswith("no") else ""
    if negated == "build_limit":
        return {negated: False, "rebuild_only": False}
    return {negated: False} if negated in SWITCHES or negated in AMOUNTS else {}


def _numbers(name: str, value: float) -> Json:
    if name == "build" and not value:
        raise Refused("bad_options", Text("build: A town needs at least 1 segment."))
    if name == "build_limit":  # The original's limit of 0 is a limit, and ours is none.
        return {name: value, "rebuild_only": not value}
    return dict.fromkeys(("boardx", "boardy") if name == "board" else (name,), value)
