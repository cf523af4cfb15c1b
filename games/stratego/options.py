"""What may be chosen when a match is created."""

from typing import Literal

from pydantic import Field

from games.engine import GameOptions, Preset


class Options(GameOptions):
    """The defaults are the classic game."""

    army: Literal["classic", "barrage", "duel"] = Field(
        default="classic",
        title="Army",
        description="Classic has 40 pieces a side, barrage 8 and duel 10.",
    )
    lakes: bool = Field(
        default=True, title="Lakes", description="Two lakes split the middle into three lanes."
    )
    scout_strike: bool = Field(
        default=True,
        title="Scouts strike from afar",
        description="A scout may slide and attack in the same move.",
    )
    stay_revealed: bool = Field(
        default=True,
        title="Revealed pieces stay face up",
        description="Without this, you must remember what you have seen.",
    )
    shuttle_limit: int = Field(
        default=3,
        ge=0,
        le=20,
        title="Two-squares limit",
        description="How many moves running a piece may go back and forth. 0 is no limit.",
    )
    chase_rule: bool = Field(
        default=True,
        title="No endless chasing",
        description="A chaser may not repeat a position.",
    )
    quiet_limit: int = Field(
        default=200,
        ge=0,
        le=2000,
        title="Draw after quiet moves",
        description="Moves without a fight, counting both sides, that draw. 0 is no limit.",
    )


PRESETS = {
    "classic": Preset("Classic", "Forty pieces a side, and the full rules."),
    "barrage": Preset(
        "Barrage", "Eight pieces a side: a few minutes of bluff.", {"army": "barrage"}
    ),
    "duel": Preset("Duel", "Ten pieces a side, with two bombs to hide behind.", {"army": "duel"}),
    "tournament": Preset(
        "Tournament", "Pieces turn face down again after a fight.", {"stay_revealed": False}
    ),
    "stratego2go": Preset(
        "Stratego2Go",
        "No lakes, no limits on repetition, and scouts attack only next door.",
        {"lakes": False, "scout_strike": False, "shuttle_limit": 0, "chase_rule": False},
    ),
}
