"""Creating matches and filling their seats: all that happens to a match outside its host.

Each function is one transaction on the locked match, and raises `Refused` with the cause.
"""

import secrets
from collections.abc import Iterable
from typing import Literal, Protocol

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from pydantic import BaseModel, ConfigDict, Field

from games.cluster.topics import MATCHES, topics
from games.engine import Json, Refused, Text
from games.engine.common import ABORTED
from games.engine.game import AnyGame
from games.models import Match, Seat, Status
from games.models.match import new_seed_text
from games.policy.time_control import Control
from games.signals import seat_asked
from games.site_games import site_game
from games.storage.facts import match_facts, open_rematch

UNFINISHED = (Status.WAITING, Status.PLAYING)


class Person(Protocol):
    """What a match needs to know of a player."""

    @property
    def pk(self) -> int: ...
    @property
    def is_guest(self) -> bool: ...
    @property
    def display_name(self) -> str: ...


class NewMatch(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str
    preset: str | None = None
    options: Json | None = None
    clock: Control | None = None
    spectators: Literal["full", "fair", "none"] = "full"
    listed: bool = Field(True, description="False: only those with the link can find it.")
    rated: bool = Field(False, description="For registered players, with no bot.")
    seat: int | Literal["random"] = 0
    bot: str | None = Field(None, description="Fill the other seats with bots of this level.")
    shared_screen: bool = Field(False, description="Take every seat.")


@transaction.atomic
def create(person: Person, new_match: NewMatch, opponent_id: int | None = None) -> Seat:
    """Open a match and seat its creator. One other seat can be kept for `opponent_id`."""
    game = site_game(new_match.game)
    options = game.configure(new_match.preset, new_match.options)
    count = len(game.seat_names(options))
    number = secrets.randbelow(count) if new_match.seat == "random" else new_match.seat
    if not 0 <= number < count:
        raise Refused("bad_seat", Text("The seats are 0 to %(last)s.", last=count - 1))
    if new_match.clock and game.realtime:
        raise Refused(
            "bad_clock", Text("%(game)s is played in real time, with no clock.", game=game.title)
        )
    if new_match.shared_screen and (new_match.bot or not game.shared_screen):
        raise Refused("bad_request", Text("This match cannot be played at one screen."))
    if new_match.rated and (new_match.bot or new_match.shared_screen or count < 2):
        raise Refused("not_rated", Text("Only a match between different people can be rated."))
    match = Match.objects.create(
        game=game.name,
        rules_version=game.rules_version,
        preset=new_match.preset or next(iter(game.presets)),
        options=options.model_dump(mode="json"),
        clock=new_match.clock.as_json() if new_match.clock else None,
        spectators=new_match.spectators,
        listed=new_match.listed,
        rated=new_match.rated,
        creator_id=person.pk,
    )
    seats = [Seat(match=match, number=each) for each in range(count)]
    _check_may_join(match, person)
    for seat in seats:
        if seat.number == number or new_match.shared_screen:
            _seat_person(seat, person)
        elif new_match.bot:
            _seat_bot(seat, game, new_match.bot)
    if opponent_id is not None and (kept := next((s for s in seats if not s.taken), None)):
        kept.reserved_for_id = opponent_id
    Seat.objects.bulk_create(seats)
    _save_and_start_if_full(match)
    return seats[number]


@transaction.atomic
def join(match_id: str, person: Person, number: int | None = None) -> Seat:
    """Take an open seat. Whoever already has one is given it again."""
    match = _lock(match_id)
    seats = list(match.seats.all())
    if not match.over and (mine := [seat for seat in seats if seat.player_id == person.pk]):
        return mine[0]
    kept = [seat for seat in seats if not seat.taken and seat.reserved_for_id == person.pk]
    free = kept or [seat for seat in seats if not seat.taken and seat.reserved_for_id is None]
    free = [seat for seat in free if number in (None, seat.number)]
    if match.status != Status.WAITING or not free:
        raise Refused("full", Text("There is no such open seat in this match."))
    _check_may_join(match, person)
    seat_asked.send(Match, match=match, player_id=person.pk)
    _seat_person(free[0], person)
    free[0].save()
    _save_and_start_if_full(match)
    return free[0]


@transaction.atomic
def leave(match_id: str, person: Person) -> None:
    """Give up a seat, or decline one that was kept for you, before play begins."""
    match = _lock_waiting(match_id)
    if match.creator_id == person.pk or match.seats.filter(reserved_for=person.pk).exists():
        call_off(match_id)
    elif match.seats.filter(player=person.pk).update(player=None, name="", account=""):
        match.seed = new_seed_text()  # The leaver has seen part of the seeded map.
        _save_and_start_if_full(match)
    else:
        raise Refused("forbidden", Text("You have no seat in this match."))


@transaction.atomic
def add_bot(match_id: str, person: Person, number: int, level: str) -> None:
    match, seat = _open_seat(match_id, person, number)
    if match.rated:
        raise Refused("not_rated", Text("A bot cannot play in a rated match."))
    _seat_bot(seat, match.rules, level)
    seat.save()
    _save_and_start_if_full(match)


@transaction.atomic
def close_seat(match_id: str, person: Person, number: int) -> None:
    match, seat = _open_seat(match_id, person, number)
    match.options = match.rules.without_seat(match.game_options(), number).model_dump(mode="json")
    match.seed = new_seed_text()
    seat.delete()
    for later in match.seats.filter(number__gt=number):
        later.number -= 1
        later.save()
    _save_and_start_if_full(match)


@transaction.atomic
def rematch(match_id: str, person: Person) -> Seat:
    """Offer a rematch, or accept the one on offer. Everyone moves round by one seat."""
    old = _lock(match_id)
    if not old.policy.seats_of(person.pk):
        raise Refused("forbidden", Text("Only its players can ask for a rematch."))
    if not old.over or old.started_at is None:
        raise Refused("not_over", Text("A rematch follows a match that has been played."))
    if offered := open_rematch(old):
        return join(offered.id, person)
    kept = ("game", "preset", "options", "clock", "spectators", "listed", "rated")
    match = Match.objects.create(
        **{name: getattr(old, name) for name in kept},
        rules_version=old.rules.rules_version,
        creator_id=person.pk,
    )
    _check_may_join(match, person)
    before = list(old.seats.all())
    seats = [Seat(match=match, number=number) for number in range(len(before))]
    for seat in seats:
        was = before[seat.number - 1]
        if was.player_id == person.pk:
            _seat_person(seat, person)
        elif was.bot:
            _seat_bot(seat, match.rules, was.bot)
        else:
            seat.reserved_for_id = was.player_id
    Seat.objects.bulk_create(seats)
    _save_and_start_if_full(match)
    Match.objects.filter(id=old.id).update(rematch=match)
    _notify_host(old.id)
    return next(seat for seat in seats if seat.player_id == person.pk)


@transaction.atomic
def call_off(match_id: str, only_if_waiting: bool = False) -> bool:
    """Abort an unfinished match. One in play ends as soon as its host hears of this."""
    match = _lock(match_id)
    row = Match.objects.filter(id=match_id)
    if match.status == Status.WAITING:
        row.update(status=Status.ABORTED, reason=ABORTED, ended_at=timezone.now())
    elif match.status == Status.PLAYING and not only_if_waiting:
        row.update(verdict=ABORTED, needs_host=True)
    else:
        return False
    for changed in (match_id, *Match.objects.filter(rematch=match).values_list("id", flat=True)):
        _notify_host(changed)
    return True


def facts(match: Match, person: Person | None) -> Json:
    """A match as the HTTP API gives it to `person`."""
    return {
        **match_facts(match),
        "moves": match.moves,
        "created_at": match.created_at.isoformat(),
        "your_seats": list(match.policy.seats_of(person.pk if person else None)),
        "yours": person is not None and match.creator_id == person.pk,
    }


def _lock(match_id: str) -> Match:
    match = Match.objects.select_for_update().filter(id=match_id).first()
    if match is None:
        raise Refused("not_found", Text("There is no such match."))
    return match


def _lock_waiting(match_id: str) -> Match:
    match = _lock(match_id)
    if match.status != Status.WAITING:
        raise Refused("started", Text("This match is no longer waiting for players."))
    return match


def _open_seat(match_id: str, person: Person, number: int) -> tuple[Match, Seat]:
    match = _lock_waiting(match_id)
    if match.creator_id != person.pk:
        raise Refused("forbidden", Text("Only whoever created the match can do that."))
    seat = next((seat for seat in match.seats.all() if seat.number == number), None)
    if seat is None or seat.taken:
        raise Refused("full", Text("There is no such open seat in this match."))
    return match, seat


def _check_may_join(match: Match, person: Person) -> None:
    if match.rated and person.is_guest:
        raise Refused("not_rated", Text("Rated matches are for registered players."))
    unfinished = Match.objects.filter(seats__player=person.pk, status__in=UNFINISHED)
    if unfinished.values("id").distinct().count() >= settings.LIMITS.open_matches:
        why = Text(
            "You may have %(most)s unfinished matches. Finish or cancel one.",
            most=settings.LIMITS.open_matches,
        )
        raise Refused("too_many_matches", why)


def _seat_person(seat: Seat, person: Person) -> None:
    seat.player_id = person.pk
    seat.name = person.display_name
    seat.account = "" if person.is_guest else person.display_name


def _seat_bot(seat: Seat, game: AnyGame, level: str) -> None:
    if level not in game.bots():
        raise Refused(
            "bad_bot",
            Text(
                "%(game)s has these bots: %(bots)s.", game=game.title, bots=", ".join(game.bots())
            ),
        )
    seat.bot, seat.name, seat.reserved_for = level, f"Computer ({level})", None


def _save_and_start_if_full(match: Match) -> None:
    """Save a waiting match, and begin play if its last seat is taken."""
    if not match.seats.filter(name="").exists():
        match.status, match.started_at, match.needs_host = Status.PLAYING, timezone.now(), True
        match.to_act = sum(1 << seat for seat in _first_to_act(match))
    match.save(update_fields=["options", "seed", "status", "started_at", "needs_host", "to_act"])
    _notify_host(match.id)


def _first_to_act(match: Match) -> Iterable[int]:
    """Avoids starting a real-time game: its map can take a second, with SQLite locked."""
    game, options = match.rules, match.game_options()
    if game.realtime:
        return range(len(game.seat_names(options)))
    return game.to_act(game.start(options, int(match.seed, 16)))


def _notify_host(match_id: str) -> None:
    Match.objects.filter(id=match_id).update(revision=F("revision") + 1)
    topics.publish_on_commit(MATCHES, {"id": match_id})
