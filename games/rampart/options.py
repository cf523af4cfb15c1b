"""What may be chosen when a match is created."""

from typing import Literal, Self

from pydantic import Field, model_validator

from games.engine import ContextText, GameOptions, Preset, Text
from games.engine.game import with_labels
from games.rampart.weapons import WeaponKind

TICKS_PER_SECOND = 20


class Options(GameOptions):
    """The defaults are a duel by the arcade's rules, without its extras."""

    players: int = Field(
        default=2,
        ge=1,
        le=4,
        title=Text("Players"),
        description=Text("One player fights a fleet of ships."),
    )
    teams: bool = Field(
        default=False,
        title=Text("Two against two"),
        description=Text("For four players. Allies add up their scores, and win together."),
    )
    rounds: int = Field(
        default=8,
        ge=1,
        le=30,
        title=Text("Rounds"),
        description=Text("After this many, the highest score wins. Solo play has no limit."),
    )
    lives: int = Field(
        default=3,
        ge=1,
        le=9,
        title=Text("Lives"),
        description=Text("You lose one whenever building ends with no castle enclosed."),
    )
    lives_return: bool = Field(
        default=False,
        title=Text("Lives return"),
        description=Text("Enclosing a castle restores every life."),
    )
    conquest: bool = Field(
        default=False,
        title=Text("Win by conquest"),
        description=Text("Enclosing every castle on your bank wins at once. Not in solo play."),
    )
    houses: bool = Field(
        default=False,
        title=Text("Houses and grunts"),
        description=Text("A house that is built on or shot lets out grunts, who wreck castles."),
    )
    big_guns: bool = Field(
        default=False,
        title=Text("Big guns"),
        description=Text("One costs four cannons. A wall that it hits burns for three rounds."),
    )
    balloons: bool = Field(
        default=False,
        title=Text("Balloons"),
        description=Text(
            "One costs three cannons, and takes over an enemy cannon for one battle. "
            "Not in solo play."
        ),
    )
    bonus_squares: bool = Field(
        default=False,
        title=Text("Bonus squares"),
        description=Text("Each bank has three, worth 100, 500 and 1,000 points when enclosed."),
    )
    choose_seconds: int = Field(default=15, ge=1, le=60, title=Text("Seconds to choose a castle"))
    cannon_seconds: int = Field(default=15, ge=1, le=60, title=Text("Seconds to place cannons"))
    battle_seconds: int = Field(default=10, ge=1, le=60, title=Text("Seconds of battle"))
    build_seconds: int = Field(default=25, ge=1, le=60, title=Text("Seconds to rebuild"))
    banner_seconds: int = Field(default=3, ge=0, le=10, title=Text("Seconds between phases"))
    supply: Literal["arcade", "ece291"] = Field(
        default="arcade",
        title=Text("Cannon supply"),
        description=Text(
            "Arcade starts with 3 and adds 2 a round for home and 1 for each other castle. "
            "ECE 291 starts with 2 and adds one more than your castles."
        ),
        json_schema_extra=with_labels({"arcade": Text("Arcade"), "ece291": Text("ECE 291")}),
    )
    loose_cannons: bool = Field(
        default=False,
        title=Text("Loose cannons fire"),
        description=Text("A cannon fires even when it stands outside your walls."),
    )
    wrecks: bool = Field(
        default=True,
        title=Text("Wrecks"),
        description=Text("A destroyed cannon stays, and blocks building."),
    )
    pieces: Literal["bag", "ece291"] = Field(
        default="bag",
        title=ContextText("of wall", "Pieces"),
        description=Text(
            "The bag has 13 shapes and gets harder each round. ECE 291 has 18, all equally likely."
        ),
        json_schema_extra=with_labels({"bag": Text("Bag"), "ece291": Text("ECE 291")}),
    )
    sweep: bool = Field(
        default=True,
        title=Text("Sweep"),
        description=Text("Loose ends of wall are removed after building."),
    )
    cursor_wraps: bool = Field(
        default=False,
        title=Text("Cursor wraps"),
        description=Text("A keyboard cursor that leaves the map comes back on the other side."),
    )

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if self.teams and self.players != 4:
            raise ValueError(Text("teams: Two against two needs four players."))
        return self

    @property
    def solo(self) -> bool:
        return self.players == 1

    @property
    def weapons(self) -> list[WeaponKind]:
        offered: dict[WeaponKind, bool] = {
            "cannon": True,
            "big_gun": self.big_guns,
            "balloon": self.balloons and not self.solo,
        }
        return [kind for kind, on in offered.items() if on]

    @property
    def lineup(self) -> list[tuple[int, ...]]:
        """The seats of each team. Without `teams`, each seat is a team of its own."""
        return [(0, 2), (1, 3)] if self.teams else [(seat,) for seat in range(self.players)]


PRESETS = {
    "duel": Preset(Text("Duel"), Text("Two players across a river, for eight rounds.")),
    "arcade": Preset(
        Text("Arcade"),
        Text("A duel with houses, grunts, big guns, balloons and bonus squares."),
        {"houses": True, "big_guns": True, "balloons": True, "bonus_squares": True},
    ),
    "three": Preset(
        Text("Three players"), Text("Three banks, and anyone may shoot anyone."), {"players": 3}
    ),
    "four": Preset(
        Text("Four players"), Text("Four small banks, and everyone for themselves."), {"players": 4}
    ),
    "teams": Preset(
        Text("Two against two"),
        Text("West against east. Allies add up their scores, and win together."),
        {"players": 4, "teams": True},
    ),
    "solo": Preset(Text("Solo"), Text("Hold the coast against six fleets."), {"players": 1}),
    "ece291": Preset(
        Text("ECE 291"),
        Text("Every cannon fires, pieces are hard from the start, and five castles win."),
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
