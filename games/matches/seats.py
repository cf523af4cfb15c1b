"""Filling a waiting match's seats, and starting it when the last is taken."""

from collections.abc import Iterable

from django.utils import timezone

from games.engine import Refused, Text
from games.engine.game import AnyGame
from games.matches.admission import Person, check_may_sit, no_shows_of, people_at, rated_side
from games.matches.closing import give_up_other_seats
from games.matches.real_time_load import add_load
from games.matches.rows import (
    lock_match,
    lock_waiting,
    notify_host,
    notify_previous_host,
    open_to_strangers,
    seating_lock,
)
from games.models import Match, Seat, Status
from games.models.match import new_seed_text
from games.policy.seating import Cause, Route, check_bot_may_sit, check_no_wait
from games.policy.terms import Start
from games.shown_names import computer_name
from games.signals import seats_lost
from games.site_games import offered_game


@seating_lock()
def join(match_id: str, person: Person, number: int | None = None, quick: bool = False) -> Seat:
    """Take an open seat. Whoever already has one is given it again.

    With `quick`, quick match has chosen the match, and the person has not seen who is there.
    """
    match = lock_match(match_id)
    if not match.over and (mine := match.seats.filter(player=person.pk).first()):
        return mine
    free = seats_open_to(match, person, quick)
    if number is not None and number not in free:
        raise _no_such_seat()
    if match.rated and len(free) > 1:
        number = rated_side(person.pk, match.game, list(free))
    seat = free[min(free) if number is None else number]
    seat_person(seat, person)
    seat.save()
    save_and_start_if_full(match, person)
    return seat


def seats_open_to(match: Match, person: Person, quick: bool = False) -> dict[int, Seat]:
    """The seats that someone may take, by number. Raises `Refused` if there is none."""
    seats = list(match.seats.all())
    kept = [seat for seat in seats if not seat.taken and seat.reserved_for_id == person.pk]
    free = kept or [seat for seat in seats if not seat.taken and seat.reserved_for_id is None]
    if match.status != Status.WAITING or not free:
        raise _no_such_seat()
    offered_game(match.game)
    if kept:
        route = Route.INVITATION
    elif quick:
        route = Route.QUICK
    else:
        route = Route.LISTED if match.listed else Route.LINK
    check_may_sit(person, route, match.rated, people_at(seats) - {person.pk})
    if kept:
        check_wait_for_challenge(match, person)
    return {seat.number: seat for seat in free}


def check_wait_for_challenge(match: Match, person: Person) -> None:
    """The wait after no-shows spares a challenge, unless strangers can take its other seats."""
    if open_to_strangers(match):
        check_no_wait(no_shows_of(person.pk))


@seating_lock()
def add_bot(match_id: str, person: Person, number: int, level: str) -> None:
    match, seat = _open_seat(match_id, person, number)
    check_bot_may_sit(match.policy)
    _withdraw_invitation(match, seat)
    seat_bot(seat, match.rules, level)
    seat.save()
    save_and_start_if_full(match, person)


@seating_lock()
def close_seat(match_id: str, person: Person, number: int) -> None:
    match, seat = _open_seat(match_id, person, number)
    if match.start:
        raise Refused("seat_needed", Text("A match that plays on keeps all of its sides."))
    match.options = match.rules.without_seat(match.game_options(), number).model_dump(mode="json")
    match.seed = new_seed_text()
    _withdraw_invitation(match, seat)
    seat.delete()
    for later in match.seats.filter(number__gt=number):
        later.number -= 1
        later.save()
    if match.rated:
        _move_to_rated_side(match, person)
    save_and_start_if_full(match, person)


def _withdraw_invitation(match: Match, seat: Seat) -> None:
    """Call this while the seat is still kept, so that the notice speaks of a challenge."""
    if invited := seat.reserved_for_id:
        seats_lost.send(
            Match, match=match, player_ids={invited}, cause=Cause.WITHDRAWN, by_id=match.creator_id
        )


def _move_to_rated_side(match: Match, person: Person) -> None:
    """Closing a seat renumbers the rest, which would otherwise let the creator choose a side."""
    seats = list(match.seats.all())
    own = next(seat.number for seat in seats if seat.player_id == person.pk)
    due = rated_side(person.pk, match.game, range(len(seats)))
    spare = len(seats)  # No two seats may share a number, even during the swap.
    for old, new in ((own, spare), (due, own), (spare, due)):
        match.seats.filter(number=old).update(number=new)


def _open_seat(match_id: str, person: Person, number: int) -> tuple[Match, Seat]:
    match = lock_waiting(match_id)
    if match.creator_id != person.pk:
        raise Refused("forbidden", Text("Only whoever created the match can do that."))
    seat = next((seat for seat in match.seats.all() if seat.number == number), None)
    if seat is None or seat.taken:
        raise _no_such_seat()
    offered_game(match.game)
    return match, seat


def _no_such_seat() -> Refused:
    return Refused("full", Text("There is no such open seat in this match."))


def seat_person(seat: Seat, person: Person) -> None:
    seat.player_id = person.pk
    seat.by_program = person.is_bot
    seat.name = person.display_name
    seat.account = "" if person.is_guest else person.display_name


def check_bot_level(game: AnyGame, level: str) -> None:
    if level not in game.bots():
        raise Refused(
            "bad_bot",
            Text(
                "%(game)s has these bots: %(bots)s.", game=game.title, bots=", ".join(game.bots())
            ),
        )


def seat_bot(seat: Seat, game: AnyGame, level: str) -> None:
    check_bot_level(game, level)
    seat.bot, seat.name, seat.reserved_for = level, str(computer_name(level)), None


def save_and_start_if_full(match: Match, starter: Person | None) -> None:
    """Save a waiting match, and begin play if its last seat is taken.

    A tournament's match has no `starter`. Any other is refused if there is no room for its ticks.
    """
    if not match.seats.filter(name="").exists():
        if match.rules.realtime:
            add_load(match, starter)
        match.status, match.started_at, match.needs_host = Status.PLAYING, timezone.now(), True
        match.to_act = sum(1 << seat for seat in _first_to_act(match))
    match.save(update_fields=["options", "seed", "status", "started_at", "needs_host", "to_act"])
    notify_host(match.id)
    if match.status == Status.PLAYING:
        notify_previous_host(match.id)
        give_up_other_seats(match)


def _first_to_act(match: Match) -> Iterable[int]:
    """Avoids starting a real-time game: its map can take a second, with SQLite locked."""
    game, options = match.rules, match.game_options()
    if match.start:
        return Start(**match.start).to_act
    if game.realtime:
        return range(len(game.seat_names(options)))
    return game.to_act(game.start(options, int(match.seed, 16)))
