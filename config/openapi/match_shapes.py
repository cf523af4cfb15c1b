"""What the API says of games and matches. A field with a default may be absent."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from games.engine import Audience, Json
from games.policy.time_control import Control

MatchStatus = Literal["waiting", "playing", "finished", "aborted"]
View = Annotated[Json, Field(description="Its fields are on the game's page of the docs.")]
GameEvent = Annotated[Json, Field(description="A `type`, and fields as on the game's page.")]


class Shape(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Error(Shape):
    code: str
    message: str
    """A sentence that is fit to show to a person."""


class Done(Shape):
    """An empty object."""


class GamePreset(Shape):
    name: str
    title: str
    description: str
    options: Json
    sides: list[str]


class GameFacts(Shape):
    name: str
    title: str
    tagline: str
    presets: list[GamePreset]
    options_schema: Json
    action_schema: Json
    """The JSON Schema of what a socket's `act` may carry."""
    bots: list[str]
    realtime: bool
    shared_screen: bool
    has_setup: bool
    option_files: list[str]


class Games(Shape):
    games: list[GameFacts]


class ImportedOptions(Shape):
    options: Json
    ignored: list[str]


class Sides(Shape):
    sides: list[str]


class SeatFacts(Shape):
    side: str
    name: str = ""
    """Absent while the seat is open."""
    bot: str = ""
    """The level, if the computer plays it."""
    account: str = ""
    reserved: bool = False


class Result(Shape):
    winners: list[int]
    """Seats. None of them in a draw or an aborted match."""
    reason: str


class Rematch(Shape):
    id: str
    by: int


class MatchFacts(Shape):
    id: str
    game: str
    preset: str
    options: Json
    status: MatchStatus
    clock: Control | None
    spectators: Literal["full", "fair", "none"]
    listed: bool
    rated: bool
    seats: list[SeatFacts]
    moves: int
    result: Result | None
    rematch: Rematch | None
    created_at: datetime
    your_seats: list[int]
    yours: bool
    """The caller created it."""


class Matches(Shape):
    matches: list[MatchFacts]


class Events(Shape):
    events: list[GameEvent]
    steps: list[int]
    """The step of each event."""


class Frame(Shape):
    step: int
    patch: Json
    """An RFC 7386 merge patch for the view."""
    events: list[GameEvent]


class Frames(Shape):
    audience: Audience
    start: int
    view: View
    frames: list[Frame]
    last: int


class Preview(Shape):
    view: View
    options: Json


class LogEntry(Shape):
    seat: int | None
    """Null for a ruling by the server."""
    action: Json
    tick: int = 0


class MatchRecord(Shape):
    format: str
    version: int
    id: str
    game: str
    rules_version: int
    options: Json
    seed: str
    players: list[str]
    log: list[LogEntry]
    ticks: int
    result: Result
    clock: Control | None
    started_at: datetime
    times: list[float]
    """For each entry of the log, the seconds since the start."""


class ChartPoint(Shape):
    step: int
    move: int
    advantage: float = Field(ge=-1, le=1)
    """From 1, a win for seat 0, to -1, a win for seat 1."""


class Chart(Shape):
    points: list[ChartPoint]
    turning_points: list[int]
    """Steps."""


class Hint(Shape):
    step: int
    """The position that it was made for."""
    actions: list[Json]
