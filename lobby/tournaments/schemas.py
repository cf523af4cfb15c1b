"""What the API answers about tournaments."""

from typing import Literal

from games.engine import Json
from games.web.api_router import Localized, Number, ResponseSchema, Timestamp
from games.web.match_schemas import Clock
from lobby.tournaments.rules.results import Mark

Action = Literal[
    "join",
    "pause",
    "withdraw",
    "bots",
    "start",
    "hold",
    "release",
    "forfeit",
    "correct",
    "remove",
    "finish",
]
PairingResult = Literal[
    "first",
    "second",
    "draw",
    "first_by_forfeit",
    "second_by_forfeit",
    "both_forfeit",
    "bye",
    "void",
]
"""Not the enum `Result`: in the OpenAPI document, that name is a match's result."""
EntrantState = Literal["active", "paused", "absent", "withdrawn", "removed", "eliminated"]


class TournamentMade(ResponseSchema):
    id: str
    warnings: list[Localized]


class TournamentEnding(ResponseSchema):
    code: Literal["complete", "too_few", "no_pairing", "stopped", "never_started"]
    message: Localized


class TournamentSummary(ResponseSchema):
    id: str
    name: str
    organiser: str | None
    game: str
    preset: str
    clock: Clock | None
    rated: bool
    listed: bool
    format: Literal["swiss", "round_robin", "knockout", "arena"]
    format_title: Localized
    status: Literal["open", "running", "finished"]
    ending: TournamentEnding | None
    """Why no more matches are paired. It is `finished` once those in play are decided."""
    players: int
    round: int
    """The latest to be paired, or 0. In an arena, each batch of pairings is a round."""
    planned_rounds: int | None
    minutes: Number | None
    time_zone: str
    starts_at: Timestamp | None
    """The scheduled start, with the offset that `time_zone` has on that date."""
    started_at: Timestamp | None
    closes_at: Timestamp | None
    """When an arena stops pairing."""
    finished_at: Timestamp | None


class ListedTournament(TournamentSummary):
    winner: Localized | None
    entered: bool
    """The caller is in it."""


class Tournaments(ResponseSchema):
    tournaments: list[ListedTournament]


class TournamentScoring(ResponseSchema):
    name: str
    win: Number
    draw: Number
    loss: Number
    streaks: bool


class TournamentTieBreak(ResponseSchema):
    name: str
    title: Localized
    description: Localized


class TournamentStanding(ResponseSchema):
    id: int
    """The entrant's. Names can repeat among guests, and ids cannot."""
    name: Localized
    account: str | None
    bot: str | None
    """The level, if it is the computer."""
    seed: int
    """Until the start, the order of entry."""
    rating: int | None
    rank: int
    points: Number
    tie_breaks: dict[str, Number]
    ahead_by: str | None
    """The tie-break that puts this player above the next, if it took one."""
    state: EntrantState
    """`absent` is paused for missing a match."""
    marks: list[Mark]
    """Each of their results, in order."""
    streak: int
    match: str | None
    """The one that they are playing now."""


class TournamentPairing(ResponseSchema):
    id: int
    round: int
    board: int
    leg: int
    """Above 1 for the replay of a drawn knockout match."""
    match: str | None
    """Null for a bye, or a forfeit that was known beforehand."""
    players: list[Localized]
    """In seat order. One name is a bye."""
    entrants: list[int]
    result: PairingResult | None
    """`first` and `second` name the seat that won. Null while it is being played."""
    points: list[Number]
    """By seat. Empty until there is a result that counts."""
    corrected: bool
    correctable: bool


class TournamentTie(ResponseSchema):
    entrants: list[int | None]
    """Null for a place that is empty, or that waits for an earlier tie."""
    pairings: list[int]
    winner: int | None


class TournamentDecision(ResponseSchema):
    at: Timestamp
    kind: Literal["bots", "start", "hold", "release", "forfeit", "correct", "remove", "finish"]
    by: Localized
    message: Localized
    note: str
    pairing: int | None
    before: PairingResult | None
    after: PairingResult | None


class TournamentRole(ResponseSchema):
    """The caller's part in a tournament."""

    entrant: int | None
    state: EntrantState | None
    match: str | None
    """The one that they should be playing now."""
    organiser: bool
    may: list[Action]
    """`join` is also how to come back from a pause."""
    join_refusal: Localized | None


class TournamentFacts(TournamentSummary):
    version: int
    """Every change raises it."""
    now: Timestamp
    description: str
    options: Json
    sides: list[Localized]
    scoring: TournamentScoring
    tie_breaks: list[TournamentTieBreak]
    """In the order in which they apply."""
    tie_break_notes: list[Localized]
    """How they count byes, forfeits and missed rounds."""
    rules: list[Localized]
    """This tournament's format, scoring and special cases, a sentence or two each."""
    warnings: list[Localized]
    double: bool
    on_draw: Literal["replay", "seed"] | None
    break_seconds: Number
    bot: str | None
    fill_to: int
    largest_field: int
    takes_entries: bool
    """There is room and time for another player."""
    held_until: Timestamp | None
    """While it is on hold, when that lapses."""
    next_round_at: Timestamp | None
    """Between rounds. If it has passed, the round is being paired or waits for paused players."""
    standings: list[TournamentStanding]
    rounds: list[list[TournamentPairing]]
    bracket: list[list[TournamentTie]] | None
    """In a knockout, every round's ties from the top. Each two feed one of the next round."""
    log: list[TournamentDecision]
    you: TournamentRole
