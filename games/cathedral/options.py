"""What may be chosen when a match is created."""

from pydantic import Field

from games.engine import GameOptions, Preset


class Options(GameOptions):
    """The default is a single game."""

    pair: bool = Field(
        default=False,
        title="A pair of games",
        description="Each side places the Cathedral once, and the scores are added.",
    )


PRESETS = {
    "single": Preset("Single game", "Light places the Cathedral, and Dark builds first."),
    "pair": Preset("Pair", "Two games with sides swapped, and the scores added.", {"pair": True}),
}
