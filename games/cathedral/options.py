"""What may be chosen when a match is created."""

from pydantic import Field

from games.engine import GameOptions, Preset, Text


class Options(GameOptions):
    """The default is a single game."""

    pair: bool = Field(
        default=False,
        title=Text("A pair of games"),
        description=Text("Each side places the Cathedral once, and the scores are added."),
    )


PRESETS = {
    "single": Preset(
        Text("Single game"), Text("Light places the Cathedral, and Dark builds first.")
    ),
    "pair": Preset(
        Text("Pair"), Text("Two games with sides swapped, and the scores added."), {"pair": True}
    ),
}
