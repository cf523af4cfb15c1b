"""What the API answers about games and matches."""

from typing import Annotated, Literal

from pydantic import Field

from games.engine import Audience, Json
from games.web.api_router import Localized, Number, ResponseSchema, Timestamp

MatchStatus = Literal["waiting", "playing", "finished", "aborted"]
View = Annotated[Json, Field(description="Its fields are on the game's page of the docs.")]
GameEvent = Annotated[Json, Field(description="A `type`, and fields as on the game's page.")]


class GamePreset(ResponseSchema):
    name: str
    title: str
    description: str
    options: Json
    sides: list[str]


class GameFacts(ResponseSchema):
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
    hand_over: bool
    """A fork can be played on one device, which shows the view of the side to move."""
    has_setup: bool
    option_files: list[str]
    has_maps: bool
    """Its map can be seen before a match, and made in the map editor."""


class Games(ResponseSchema):
    games: list[GameFacts]


class ImportedOptions(ResponseSchema):
    options: Json
    ignored: list[Localized]
    notes: list[Localized]
    """A sentence for each thing that was changed or left out to make the file fit."""


class Clock(ResponseSchema):
    """Either `days` for each move, or the others, in seconds."""

    base: Number | None = None
    increment: Number | None = None
    delay: Number | None = None
    """Present on a Bronstein clock."""
    setup: Number | None = None
    days: int | None = None


class Seated(ResponseSchema):
    id: str
    seat: int


class SeatFacts(ResponseSchema):
    side: Localized
    name: Localized = ""
    """Absent while the seat is open."""
    bot: str = ""
    """The level, if the computer plays it."""
    account: str = ""
    guest: bool = False
    reserved: bool = False
    never_moved: bool = False
    """This and the next two are set once the match is over."""
    left: bool = False
    """It resigned, aborted or forfeited, and so has lost whatever its team did."""
    no_show: bool = False


class Result(ResponseSchema):
    winners: list[int]
    """Seats. None of them in a draw or an aborted match."""
    reason: str


class Rematch(ResponseSchema):
    id: str
    by: int
    started: bool = False
    """It was accepted, and is being played."""


class ForkStart(ResponseSchema):
    step: int
    """Where its own play begins. The steps before it are those of its source."""
    hand_over: bool = False
    """One person holds every seat, and during play is sent the view of the side to move."""


class MatchFacts(ResponseSchema):
    id: str
    game: str
    preset: str
    options: Json
    status: MatchStatus
    clock: Clock | None
    spectators: Literal["full", "fair", "none"]
    listed: bool
    rated: bool
    ready: bool
    """Play waits for each person to press Ready."""
    seats: list[SeatFacts]
    result: Result | None
    rematch: Rematch | None
    teams: list[list[int]] = []
    """The seats of each team, if any seats are allied."""
    tournament: str = ""
    """The id of the tournament that paired it, if one did."""
    start: ForkStart | None = None
    """Present if it plays on from another match, or from an edited position."""
    moves: int
    created_at: Timestamp
    your_seats: list[int]
    yours: bool
    """The caller created it."""


class Matches(ResponseSchema):
    matches: list[MatchFacts]


class Events(ResponseSchema):
    events: list[GameEvent]
    steps: list[int]
    """The step of each event."""


class Frame(ResponseSchema):
    step: int
    patch: Json
    """An RFC 7386 merge patch for the view."""
    events: list[GameEvent]


class Frames(ResponseSchema):
    audience: Audience
    start: int
    view: View
    frames: list[Frame]
    last: int


class Preview(ResponseSchema):
    view: View
    options: Json


class LogEntry(ResponseSchema):
    seat: int | None
    """Null for a ruling by the server."""
    action: Json
    tick: int = 0


class MatchRecord(ResponseSchema):
    format: str
    version: int
    game: str
    rules_version: int
    options: Json
    seed: str
    players: list[str]
    log: list[LogEntry]
    ticks: int
    result: Result
    id: str
    clock: Clock | None
    started_at: Timestamp
    times: list[float]
    """For each entry of the log, the seconds since the start. 0 for those before a fork's."""
    withheld: bool = False
    """Present if the match keeps its secrets: the seed is 0, and the log is not whole."""
