"""What may be chosen when a match is created."""

from typing import Literal

from pydantic import Field
from pydantic.config import JsonDict

from games.engine import GameOptions, Preset

TICKS_PER_SECOND = 20
ECE_LABEL: JsonDict = {"labels": {"ece291": "ECE 291"}}


class Options(GameOptions):
    """The defaults are a duel by the arcade's rules."""

    players: int = Field(
        default=2, ge=1, le=3, title="Players", description="One player fights a fleet of ships."
    )
    rounds: int = Field(
        default=8,
        ge=1,
        le=30,
        title="Rounds",
        description="After this many, the highest score wins. Solo play has no limit.",
    )
    lives: int = Field(
        default=3,
        ge=1,
        le=9,
        title="Lives",
        description="You lose one whenever building ends with no castle enclosed.",
    )
    lives_return: bool = Field(
        default=False, title="Lives return", description="Enclosing a castle restores every life."
    )
    conquest: bool = Field(
        default=False,
        title="Win by conquest",
        description="Enclosing every castle on your bank wins at once. Not in solo play.",
    )
    choose_seconds: int = Field(default=15, ge=1, le=60, title="Seconds to choose a castle")
    cannon_seconds: int = Field(default=15, ge=1, le=60, title="Seconds to place cannons")
    battle_seconds: int = Field(default=10, ge=1, le=60, title="Seconds of battle")
    build_seconds: int = Field(default=25, ge=1, le=60, title="Seconds to rebuild")
    banner_seconds: int = Field(default=3, ge=0, le=10, title="Seconds between phases")
    supply: Literal["arcade", "ece291"] = Field(
        default="arcade",
        title="Cannon supply",
        description="Arcade starts with 3 and adds 2 a round for home and 1 for each other castle. "
        "ECE 291 starts with 2 and adds one more than your castles.",
        json_schema_extra=ECE_LABEL,
    )
    loose_cannons: bool = Field(
        default=False,
        title="Loose cannons fire",
        description="A cannon fires even when it stands outside your walls.",
    )
    wrecks: bool = Field(
        default=True, title="Wrecks", description="A destroyed cannon stays, and blocks building."
    )
    pieces: Literal["bag", "ece291"] = Field(
        default="bag",
        title="Pieces",
        description="The bag has 13 shapes and gets harder each round. "
        "ECE 291 has 18, all equally likely.",
        json_schema_extra=ECE_LABEL,
    )
    sweep: bool = Field(
        default=True, title="Sweep", description="Loose ends of wall are removed after building."
    )
    cursor_wraps: bool = Field(
        default=False,
        title="Cursor wraps",
        description="A keyboard cursor that leaves the map comes back on the other side.",
    )

    @property
    def solo(self) -> bool:
        return self.players == 1


PRESETS = {
    "duel": Preset("Duel", "Two players across a river, for eight rounds."),
    "three": Preset("Three players", "Three banks, and anyone may shoot anyone.", {"players": 3}),
    "solo": Preset("Solo", "Hold the coast against six fleets.", {"players": 1}),
    "ece291": Preset(
        "ECE 291",
        "Every cannon fires, pieces are hard from the start, and five castles win.",
        {
            "rounds": 10,
            "lives": 2,
            "lives_return": True,
            "conquest": True,
            "cannon_seconds": 20,
            "supply": "ece291",
            "loose_cannons": True,
            "wrecks": False,
            "pieces": "ece291",
            "sweep": False,
            "cursor_wraps": True,
        },
    ),
}
