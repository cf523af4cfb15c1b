"""How usual a setup is among those of Gravon's players. `survey.py` derives the percentiles."""

import json
from bisect import bisect_left
from functools import cache
from importlib.resources import files
from math import log

from games.engine import Json, Text
from games.stratego.bots.priors import priors_for
from games.stratego.bots.ranks import NUMBERS
from games.stratego.pieces import ARMIES
from games.stratego.setups.layout import Layout, army_of

LEAST_SHARE = 0.0005
"""Shares are rounded to thousandths, so a 0 stands for less than this."""


def score(layout: Layout, army: str) -> float:
    """Higher the more often people put each of these pieces on the same square."""
    return sum(log(max(_share(layout, army, square), LEAST_SHARE)) for square in sorted(layout))


def compare(layout: Layout) -> tuple[int | None, list[str]]:
    """The percentage of the collection that is less usual, and sentences that say so."""
    army = army_of(layout)
    if army is None:
        return None, []
    if army not in _surveys():
        return None, [Text("There are no Gravon statistics for this army.")]
    survey = _surveys()[army]
    percent = bisect_left(survey["percentiles"], score(layout, army))
    flag = next(square for square, rank in layout.items() if rank == "flag")
    flags = round(200 * _share(layout, army, flag))  # For the square and its mirror image.
    return percent, [
        _usualness_in_words(percent, f"{survey['setups']:,}"),
        Text("%(percent)s%% of them have the flag there, or on the mirrored square.", percent=flags)
        if flags
        else Text("Hardly any of them has the flag there, or on the mirrored square."),
    ]


def _usualness_in_words(percent: int, setups: str) -> Text:
    if percent >= 50:
        return Text(
            "More usual than %(percent)s%% of %(setups)s setups played on Gravon.",
            percent=percent,
            setups=setups,
        )
    return Text(
        "Less usual than %(percent)s%% of %(setups)s setups played on Gravon.",
        percent=99 - percent,
        setups=setups,
    )


def _share(layout: Layout, army: str, square: int) -> float:
    return priors_for(ARMIES[army]).shares[square][NUMBERS[layout[square]]]


@cache
def _surveys() -> Json:
    found: Json = json.loads(files(__package__).joinpath("percentiles.json").read_bytes())["armies"]
    return found
