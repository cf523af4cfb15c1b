"""Opening a match: on new terms, or as a rematch."""

import secrets
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from games.engine import Json, Refused, Text
from games.engine.game import AnyGame
from games.matches.admission import (
    Person,
    account_closed,
    check_may_sit,
    people_at,
    rated_side,
    spend_fork,
)
from games.matches.real_time_load import check_room
from games.matches.rows import lock_match, notify_host, seating_lock
from games.matches.seats import (
    check_wait_for_challenge,
    join,
    save_and_start_if_full,
    seat_bot,
    seat_person,
)
from games.models import Match, Seat
from games.policy.seating import Route, check_rematch
from games.policy.time_control import Control
from games.site_games import offered_game
from games.storage.facts import open_rematch
from games.storage.fork_start import copy_start


class NewMatch(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str
    preset: str | None = None
    options: Json | None = None
    clock: Control | None = None
    spectators: Literal["full", "fair", "none"] = "full"
    listed: bool = Field(True, description="False: only those with the link can find it.")
    rated: bool = Field(False, description="For registered players, with no bot.")
    seat: int | Literal["random"] = Field(
        0, description="In a rated match the site chooses, except in a challenge for two."
    )
    bot: str | None = Field(None, description="Fill the other seats with bots of this level.")
    shared_screen: bool = Field(False, description="Take every seat.")
    ready: bool = Field(False, description="In real time, wait for each person to press Ready.")


@seating_lock()
def create(person: Person, new_match: NewMatch, opponent_id: int | None = None) -> Seat:
    """Open a match and seat its creator. One other seat can be kept for `opponent_id`."""
    game = offered_game(new_match.game)
    options = game.configure(new_match.preset, new_match.options)
    if new_match.rated:
        options = game.rated_options(options)
    count = len(game.seat_names(options))
    route = _route(new_match, count, opponent_id)
    number = _creators_seat(person, new_match, count, route)
    check_clock(game, new_match.clock)
    if new_match.shared_screen:
        check_one_screen(game.shared_screen, new_match.bot)
    check_may_sit(person, route, new_match.rated, [] if opponent_id is None else [opponent_id])
    match = Match.objects.create(
        game=game.name,
        rules_version=game.rules_version,
        preset=new_match.preset or next(iter(game.presets)),
        options=options.model_dump(mode="json"),
        clock=new_match.clock.as_json() if new_match.clock else None,
        spectators=new_match.spectators,
        listed=new_match.listed,
        rated=new_match.rated,
        ready=new_match.ready and game.realtime,
        creator_id=person.pk,
    )
    seats = [Seat(match=match, number=each) for each in range(count)]
    for seat in seats:
        if seat.number == number or new_match.shared_screen:
            seat_person(seat, person)
        elif new_match.bot:
            seat_bot(seat, game, new_match.bot)
    if opponent_id is not None and (kept := next((s for s in seats if not s.taken), None)):
        kept.reserved_for_id = opponent_id
    Seat.objects.bulk_create(seats)
    if route is Route.INVITATION:
        check_wait_for_challenge(match, person)
    if game.realtime and route is not Route.ALONE:
        check_room(match, person)  # Nobody should wait for a match that could not start.
    save_and_start_if_full(match, person)
    return seats[number]


def check_clock(game: AnyGame, clock: Control | None) -> None:
    if clock and game.realtime:
        raise Refused(
            "bad_clock", Text("%(game)s is played in real time, with no clock.", game=game.title)
        )


def check_one_screen(game_allows: bool, bot: str | None) -> None:
    if bot or not game_allows:
        raise Refused("bad_request", Text("This match cannot be played at one screen."))


def _route(new_match: NewMatch, count: int, opponent_id: int | None) -> Route:
    if new_match.bot or new_match.shared_screen or count < 2:
        return Route.ALONE
    if opponent_id is not None:
        return Route.INVITATION
    return Route.LISTED if new_match.listed else Route.LINK


def _creators_seat(person: Person, new_match: NewMatch, count: int, route: Route) -> int:
    """A rated side can be chosen only in a challenge for two, whose opponent must agree to it."""
    wanted = None if new_match.seat == "random" else new_match.seat
    if wanted is not None and not 0 <= wanted < count:
        raise Refused("bad_seat", Text("The seats are 0 to %(last)s.", last=count - 1))
    if wanted is not None and (not new_match.rated or (route is Route.INVITATION and count == 2)):
        return wanted
    if new_match.rated:
        return rated_side(person.pk, new_match.game, range(count))
    return secrets.randbelow(count)


@seating_lock()
def rematch(match_id: str, person: Person) -> Seat:
    """Offer a rematch, or accept the one on offer. Everyone moves round by one seat.

    The rematch of a fork starts from the same position, where sides that are out stay as they are.
    """
    old = lock_match(match_id)
    if old.policy.seats_of(person.pk) and (offered := open_rematch(old)):
        return join(offered.id, person)
    check_may_rematch(old, person)
    kept = ("game", "preset", "options", "clock", "spectators", "listed", "rated", "ready")
    match = Match(
        **{name: getattr(old, name) for name in kept},
        rules_version=offered_game(old.game).rules_version,
        creator_id=person.pk,
    )
    before, start = list(old.seats.all()), old.policy.terms.start
    if start:
        spend_fork(person, start.entries)
        copy_start(old, match)
    else:
        match.save(force_insert=True)
    seats = [Seat(match=match, number=number) for number in range(len(before))]
    moving = start.to_act if start and old.rules.realtime else range(len(seats))
    comes_from = {number: moving[place - 1] for place, number in enumerate(moving)}
    for seat in seats:
        was = before[comes_from.get(seat.number, seat.number)]
        if was.player_id == person.pk:
            seat_person(seat, person)
        elif was.bot:
            seat_bot(seat, match.rules, was.bot)
        else:
            seat.reserved_for_id = was.player_id
    Seat.objects.bulk_create(seats)
    save_and_start_if_full(match, person)
    Match.objects.filter(id=old.id).update(rematch=match)
    notify_host(old.id)
    return next(seat for seat in seats if seat.player_id == person.pk)


def check_may_rematch(old: Match, person: Person) -> None:
    check_rematch(old.policy, person.pk)
    offered_game(old.game)
    seats = list(old.seats.all())
    if any(seat.player_id is None and not seat.bot for seat in seats):
        raise account_closed()
    check_may_sit(person, Route.INVITATION, old.rated, people_at(seats) - {person.pk})
