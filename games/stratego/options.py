"""What may be chosen when a match is created."""

from typing import Literal

from pydantic import Field

from games.engine import GameOptions, Preset, Text
from games.engine.game import with_labels

ARMY_TITLES = {"classic": Text("Classic"), "barrage": Text("Barrage"), "duel": Text("Duel")}


class Options(GameOptions):
    """The defaults are the classic game."""

    army: Literal["classic", "barrage", "duel"] = Field(
        default="classic",
        title=Text("Army"),
        description=Text("Classic has 40 pieces a side, barrage 8 and duel 10."),
        json_schema_extra=with_labels(ARMY_TITLES),
    )
    lakes: bool = Field(
        default=True,
        title=Text("Lakes"),
        description=Text("Two lakes split the middle into three lanes."),
    )
    scout_strike: bool = Field(
        default=True,
        title=Text("Scouts strike from afar"),
        description=Text("A scout may slide and attack in the same move."),
    )
    stay_revealed: bool = Field(
        default=True,
        title=Text("Revealed pieces stay face up"),
        description=Text("Without this, you must remember what you have seen."),
    )
    shuttle_limit: int = Field(
        default=3,
        ge=0,
        le=20,
        title=Text("Two-squares limit"),
        description=Text("How many moves running a piece may go back and forth. 0 is no limit."),
    )
    chase_rule: bool = Field(
        default=True,
        title=Text("No endless chasing"),
        description=Text("A chaser may not repeat a position."),
    )
    quiet_limit: int = Field(
        default=200,
        ge=0,
        le=2000,
        title=Text("Draw after quiet moves"),
        description=Text("Moves without a fight, counting both sides, that draw. 0 is no limit."),
    )


PRESETS = {
    "classic": Preset(Text("Classic"), Text("Forty pieces a side, and the full rules.")),
    "barrage": Preset(
        Text("Barrage"), Text("Eight pieces a side: a few minutes of bluff."), {"army": "barrage"}
    ),
    "duel": Preset(
        Text("Duel"), Text("Ten pieces a side, with two bombs to hide behind."), {"army": "duel"}
    ),
    "tournament": Preset(
        Text("Tournament"),
        Text("Pieces turn face down again after a fight."),
        {"stay_revealed": False},
    ),
    "stratego2go": Preset(
        Text("Stratego2Go"),
        Text("No lakes, no limits on repetition, and scouts attack only next door."),
        {"lakes": False, "scout_strike": False, "shuttle_limit": 0, "chase_rule": False},
    ),
}
