"""A match's rules and ending, as every list and table of results words them."""

from games.engine import GameOptions, Json, Text
from games.engine.common import ABANDONED, AGREED, RESIGNED, TIMEOUT, TOO_LONG
from games.engine.game import AnyGame
from lobby.ratings.results import ANNULLED

UNFINISHED = "unfinished"
"""The reason of an uploaded record that stops before the end."""

_ENDINGS = {
    RESIGNED: Text("By resignation"),
    TIMEOUT: Text("On time"),
    AGREED: Text("By agreement"),
    ABANDONED: Text("Abandoned"),
    TOO_LONG: Text("Too long"),
    ANNULLED: Text("Annulled"),
    UNFINISHED: Text("Unfinished"),
    # These two come only from other programs' records.
    "time": Text("On time"),
    "illegal_move": Text("Illegal move"),
}
"""Worded so that they are true beside both "Won" and "Lost"."""


def ending_title(game: AnyGame, reason: str) -> str:
    return game.endings.get(reason) or _ENDINGS.get(reason) or reason.replace("_", " ").capitalize()


def rules_title(game: AnyGame, preset_name: str, options: Json) -> str:
    """A variant with a rating of its own goes by that, whichever preset the match began from."""
    if variant := game.rated_variant(options):
        return game.rated_variants[variant]
    preset = game.presets.get(preset_name)
    return preset.title if preset and not game.rated_variant(preset.options) else Text("Custom")


def terms_title(game: AnyGame, preset_name: str, options: GameOptions) -> str:
    """For someone who may yet play: the preset, and whether its options were changed."""
    preset = game.presets.get(preset_name)
    if preset is None:
        return Text("Custom")
    if game.same_rules(options, game.configure(preset_name)):
        return preset.title
    return Text("%(rules)s, changed", rules=preset.title)
