"""What an organiser chooses, and the tournament that is made from it."""

import unicodedata
from datetime import UTC, datetime, timedelta
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import timezone
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from games import matches
from games.engine import Json, PluralText, Refused, Text
from games.engine.game import AnyGame
from games.policy.time_control import Control
from games.rate_limit import DAY, HOUR, Quota
from games.site_games import offered_game
from games.time_zones import is_time_zone
from lobby.lookalikes import is_visible
from lobby.models import Player
from lobby.tournaments.changes import announce
from lobby.tournaments.models import DESCRIPTION_LENGTH, NAME_LENGTH, Status, Tournament
from lobby.tournaments.permissions import NO_RATED_BOTS, check_may_organise
from lobby.tournaments.real_time_load import check_room_for
from lobby.tournaments.rules import swiss
from lobby.tournaments.rules.formats import ARENA, KNOCKOUT, ROUND_ROBIN, SWISS

USUAL_CLOCK = Control(base=600, increment=5)
"""For a turn-based tournament that is given none. With no clock, one player could stall it."""
USUAL_BREAK_SECONDS = 30
USUAL_ARENA_BREAK_SECONDS = 3
USUAL_ARENA_MINUTES = 30
MOST_BOTS = 16
FURTHEST_START = timedelta(days=366)
CREATIONS = Quota("tournaments", most=60, seconds=HOUR)
ONLY_FOR = {
    "rounds": SWISS,
    "double": ROUND_ROBIN,
    "on_draw": KNOCKOUT,
    "minutes": ARENA,
    "streaks": ARENA,
}


def _plain_text(typed: str) -> str:
    text = "\n".join(" ".join(line.split()) for line in typed.strip().splitlines())
    if any(unicodedata.category(each) in ("Cc", "Cs") for each in text.replace("\n", "")):
        raise ValueError(Text("it cannot hold control characters"))
    return text


def _title(typed: str) -> str:
    if not is_visible(title := _plain_text(" ".join(typed.split()))):
        raise ValueError(Text("it needs something that can be seen"))
    return title


def _time_zone(name: str) -> str:
    if not is_time_zone(name):
        raise ValueError(Text("give a name such as Europe/Amsterdam"))
    return name


PlainText = Annotated[str, AfterValidator(_plain_text)]


class NewTournament(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    name: Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(_title)]
    game: str
    format: Literal["swiss", "round_robin", "knockout", "arena"]
    description: PlainText = Field("", max_length=DESCRIPTION_LENGTH)
    preset: str | None = None
    options: Json | None = None
    clock: Control | None = Field(None, description="If none, turns get 10 minutes plus 5 s.")
    rated: bool = Field(False, description="For registered players, with no bot.")
    listed: bool = Field(True, description="False: only those with the link can find it.")
    scoring: Literal["standard", "6-3-1"] = "standard"
    break_seconds: float | None = Field(
        None, ge=0, le=7 * DAY, description="Between rounds: 30. After an arena's match: 3."
    )
    rounds: int | None = Field(
        None, ge=1, le=swiss.MOST_ROUNDS, description="Swiss. If none, the field decides."
    )
    double: bool = Field(False, description="Round robin: everyone meets twice.")
    on_draw: Literal["replay", "seed"] | None = Field(None, description="Knockout: `replay`.")
    minutes: float | None = Field(None, gt=0, le=60 * 24 * 90, description="Arena: 30.")
    streaks: bool = Field(False, description="Arena: double points after two wins in a row.")
    fill_to: int = Field(0, ge=0, le=MOST_BOTS, description="Bots bring the field up to this.")
    bot: str = Field("easy", description="The level of those bots.")
    starts_at: datetime | None = Field(None, description="With no offset, it is in `time_zone`.")
    time_zone: Annotated[str, AfterValidator(_time_zone)] = "UTC"


def create(person: Player, new: NewTournament) -> Tournament:
    check_may_organise(person)
    game, arena = offered_game(new.game), new.format == ARENA
    options = game.configure(new.preset, new.options)
    if new.rated:
        options = game.rated_options(options)
    if len(game.seat_names(options)) != 2 or len(game.teams(options)) != 2:
        raise Refused("bad_options", Text("A tournament needs rules for two opposing sides."))
    _check_bots(new, game)
    usual_break = USUAL_ARENA_BREAK_SECONDS if arena else USUAL_BREAK_SECONDS
    tournament = Tournament(
        **new.model_dump(include={"name", "description", "format", "rated", "listed", "scoring"}),
        **_format_terms(new),
        organiser=person,
        game=game.name,
        preset=new.preset or next(iter(game.presets)),
        options=options.model_dump(mode="json"),
        clock=_clock(new, game),
        break_seconds=usual_break if new.break_seconds is None else new.break_seconds,
        bot=new.bot if new.fill_to else "",
        fill_to=new.fill_to,
        starts_at=new.starts_at and _start(new.starts_at, ZoneInfo(new.time_zone)),
        time_zone=new.time_zone,
        due_at=timezone.now(),
    )
    with matches.seating_lock():
        check_room_for(tournament, new.fill_to, before=0)
        _check_room_for_another(person)
        tournament.save(force_insert=True)
        announce(tournament)
    return tournament


def _format_terms(new: NewTournament) -> Json:
    """The terms of another format are dropped, so that one form can send them all."""
    usual = {"on_draw": "replay", "minutes": USUAL_ARENA_MINUTES}
    own = (name for name, format in ONLY_FOR.items() if format == new.format)
    return {name: getattr(new, name) or usual.get(name, getattr(new, name)) for name in own}


def _clock(new: NewTournament, game: AnyGame) -> Json | None:
    if not game.realtime:
        return (new.clock or USUAL_CLOCK).as_json()
    if new.clock:
        raise Refused(
            "bad_clock", Text("%(game)s is played in real time, with no clock.", game=game.title)
        )
    return None


def _check_bots(new: NewTournament, game: AnyGame) -> None:
    if new.fill_to and new.rated:
        raise Refused("not_rated", NO_RATED_BOTS)
    if new.fill_to:
        matches.check_bot_level(game, new.bot)


def _start(given: datetime, zone: ZoneInfo) -> datetime:
    """In UTC. A local time that comes twice, as the clocks go back, means the first."""
    start, now = given if given.tzinfo else given.replace(tzinfo=zone), timezone.now()
    if not now - timedelta(minutes=1) <= start <= now + FURTHEST_START:
        raise Refused("bad_start", Text("The start must be in the future, and within a year."))
    start = start.astimezone(UTC)
    if not given.tzinfo and start.astimezone(zone).replace(tzinfo=None) != given:
        raise Refused("bad_start", Text("The clocks go forward then, so there is no such time."))
    return start


def _check_room_for_another(person: Player) -> None:
    most = settings.LIMITS.open_tournaments
    if person.organised.exclude(status=Status.FINISHED).count() >= most:
        why = PluralText(
            "You may organise %(count)s unfinished tournament. Finish or cancel it.",
            "You may organise %(count)s unfinished tournaments. Finish or cancel one.",
            most,
        )
        raise Refused("rate_limited", why)
    CREATIONS.spend(
        person.pk,
        lambda wait: Text("You have made many tournaments. Try again in %(wait)s s.", wait=wait),
    )


def warnings(tournament: Tournament, players: int) -> list[Text]:
    """What the organiser should know before the start."""
    rounds = tournament.rounds
    if tournament.status != Status.OPEN or not rounds or rounds == 1:
        return []
    if tournament.field_size(players) >= swiss.safe_field(rounds):
        return []
    warning = Text(
        "With fewer than %(players)s players, new opponents can run out before round %(rounds)s."
        " The tournament then ends early. For a small field, choose a round robin.",
        players=swiss.safe_field(rounds),
        rounds=rounds,
    )
    return [warning]
