"""Reads `.xbo` files: the original's command line, saved as text."""

import re
from collections.abc import Iterator
from typing import get_args

from games.engine import Json, Refused, Text
from games.xbattle.grid import Tiling
from games.xbattle.options import Options

SWITCHES = {
    *("attack", "basemap", "bound", "disrupt", "hidden", "localmap", "manage", "map", "repeat"),
    *("reserve", "wrap", "dig", "fill"),
}
AMOUNTS = {
    *("armies", "bases", "build", "build_limit", "decay", "digin", "erode", "farms", "forest"),
    *("guns", "hills", "horizon", "march", "militia", "nospigot", "para", "rbases", "scuttle"),
    *("sea", "towns"),
}
"""Numbers that `-no_` turns off."""
SETTINGS = {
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
_OPTION = re.compile(r"-+([a-z_]\w*)")
_NUMBER = re.compile(r"[-+]?(\d{1,9}(\.\d*)?|\.\d+)", re.ASCII)


def read(base: Options, data: bytes) -> tuple[Json, list[str]]:
    changes: Json = {}
    ignored: dict[str, None] = {}
    for name, arguments in _options(data.decode("utf-8-sig", errors="replace").lower()):
        if not _apply(changes, name, arguments):
            ignored[name[:40]] = None
    if not changes and not ignored:
        raise Refused("bad_file", Text("The file has no options, such as -hex or -bases 2."))
    _settle_relief(base, changes, ignored)
    if not changes.get("horizon", base.horizon) and any(
        changes.get(name) for name in ("map", "basemap", "localmap")
    ):
        changes.setdefault("horizon", USUAL["horizon"])
    if base.layout and changes.keys() & {"boardx", "boardy"}:
        changes["layout"] = None
    return changes, list(ignored)


def _options(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each option with its arguments. One side's own options come out as `red { guns }`."""
    if "\0" in text:
        raise Refused("bad_file", Text("The file is not plain text. Save it as UTF-8."))
    words = re.findall(r"[{}]|[^\s{}]+", re.sub(r"#[^\r\n]*", "", text))
    name, side = "", ""
    arguments: list[str] = []
    for word in words:
        option = _OPTION.fullmatch(word)
        if word == "{":
            side = name
        elif option or word == "}":
            if name:
                yield name, arguments
            side = side if option else ""
            name, arguments = (
                (f"{side} {{ {option[1]} }}" if side else option[1]) if option else "",
                [],
            )
        elif word.startswith("-") and not _NUMBER.fullmatch(word):
            raise Refused(
                "bad_file",
                Text("%(word)s is not an option. Write them like -bases 2.", word=word[:40]),
            )
        else:
            arguments.append(word)
    if side:
        raise Refused("bad_file", Text("%(side)s: The brace is never closed.", side=side[:40]))
    if name:
        yield name, arguments


def _apply(changes: Json, name: str, arguments: list[str]) -> bool:
    """False if the option means nothing here."""
    tilings = get_args(Tiling)
    negated = name.removeprefix("no").removeprefix("_") if name.startswith("no") else ""
    if arguments and name in (*tilings, *SWITCHES) and name not in ("dig", "fill"):
        raise Refused(
            "bad_options",
            Text("%(name)s: It takes no value. -no_%(name)s turns it off.", name=name),
        )
    if name in tilings:
        changes["tiling"] = name
    elif name in SWITCHES:
        changes[name] = True
        if arguments:
            changes["sea_tones"] = _number(name, arguments)
    elif name in AMOUNTS or name in SETTINGS:
        value = USUAL[name] if name in USUAL and not arguments else _number(name, arguments)
        if name == "build" and not value:
            raise Refused("bad_options", Text("build: A town needs at least 1 segment."))
        changes.pop(name, None)  # So that the last of hills and forest is last here too.
        changes.update(dict.fromkeys(("boardx", "boardy") if name == "board" else (name,), value))
    elif negated in ("hills", "forest"):
        changes[negated] = None
    elif negated in SWITCHES or negated in AMOUNTS:
        changes[negated] = False if negated in SWITCHES else 0
    elif negated in tilings:
        if changes.get("tiling") == negated:
            changes["tiling"] = "square"
    else:
        return False
    return True


def _number(name: str, arguments: list[str]) -> float:
    if len(arguments) != 1 or not _NUMBER.fullmatch(arguments[0]):
        found = " ".join(arguments)[:40] or Text("nothing")
        raise Refused(
            "bad_options",
            Text("%(name)s: Expected one number, but found %(found)s.", name=name, found=found),
        )
    return float(arguments[0])


def _settle_relief(base: Options, changes: Json, ignored: dict[str, None]) -> None:
    """The last of hills and forest to be named wins. At 0 it is scenery, and None is off."""
    named = {kind: changes.pop(kind) for kind in list(changes) if kind in ("hills", "forest")}
    wanted = [kind for kind, value in named.items() if value is not None]
    relief: str = base.relief
    if wanted or relief in named:
        relief = wanted[-1] if wanted else "flat"
        changes.update(hills=0, forest=0, scenery="flat")
        if wanted:
            changes.update({relief: named[relief]} if named[relief] else {"scenery": relief})
    ignored.update(dict.fromkeys(wanted[:-1]))
    for kind, name in (("hills", "hill_tones"), ("forest", "forest_tones")):
        if name in changes and kind == relief:
            changes["tones"] = changes.pop(name)
        elif changes.pop(name, None) is not None:
            ignored[name] = None
