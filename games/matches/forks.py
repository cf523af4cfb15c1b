"""Opening a fork: a casual match that plays on from another's step, or from an edited position."""

from collections.abc import Sequence

from pydantic import BaseModel, ConfigDict, Field

from games.engine import Entry, Json, Refused, Text
from games.engine.rng import new_seed
from games.engine.table import Table
from games.matches.admission import Person, check_may_sit, spend_fork
from games.matches.creation import check_clock, check_one_screen
from games.matches.rows import lock_match, seating_lock
from games.matches.seats import save_and_start_if_full, seat_bot, seat_person
from games.models import Match, Seat, Spectators
from games.policy.seating import Route
from games.policy.terms import Tally
from games.policy.time_control import Control
from games.site_games import offered_game
from games.storage.fork_start import Opening, opening_at, opening_from, store_opening


class ForkTerms(BaseModel):
    """With no `bot` and no `shared_screen`, the other seats wait for whoever has the link."""

    model_config = ConfigDict(extra="forbid")

    seat: int | None = Field(
        None, description="By default your seat in the source, or else the side to move."
    )
    bot: str | None = Field(None, description="Fill the other seats with bots of this level.")
    shared_screen: bool = Field(False, description="Take every seat.")
    clock: Control | None = Field(None, description="It starts afresh.")
    ready: bool = Field(False, description="In real time, wait for each person to press Ready.")


def fork(
    person: Person, source: Match, step: int, variation: Sequence[Entry], terms: ForkTerms
) -> Seat:
    """Play on from a step of a match that is over, after any further moves."""
    policy = source.policy
    policy.check_fork()
    offered_game(source.game)
    opening = opening_at(source, step, variation)
    if policy.ruling_on_length(opening.table, Tally(opening.start.entries)):
        why = Text("The match is at its longest allowed length here. Go back to play on.")
        raise Refused("decided", why)
    return _open(person, opening, terms, policy.seats_of(person.pk))


def play_position(person: Person, game_name: str, position: Json, terms: ForkTerms) -> Seat:
    """Play from a position that was made in the game's editor."""
    game = offered_game(game_name)
    opening = opening_from(Table(game, game.configure(), new_seed()), position)
    return _open(person, opening, terms, ())


@seating_lock()
def _open(person: Person, opening: Opening, terms: ForkTerms, seats_before: Sequence[int]) -> Seat:
    table, game = opening.table, opening.table.game
    check_clock(game, terms.clock)
    if terms.shared_screen:
        check_one_screen(game.shared_screen or game.hand_over, terms.bot)
    number = _creators_seat(table, terms.seat, seats_before)
    alone = terms.bot or terms.shared_screen or table.seats < 2
    check_may_sit(person, Route.ALONE if alone else Route.LINK, False, [])
    spend_fork(person, opening.start.entries)
    if opening.source:
        lock_match(opening.source.id)  # An upload may be deleted at any time.
    match = Match(
        game=game.name,
        rules_version=game.rules_version,
        preset=_preset(opening),
        options=table.options.model_dump(mode="json"),
        seed=f"{table.seed:032x}",
        clock=terms.clock.as_json() if terms.clock else None,
        spectators=Spectators.FAIR,
        listed=False,
        ready=terms.ready and game.realtime,
        creator_id=person.pk,
    )
    store_opening(opening, match)
    seats = [Seat(match=match, number=each) for each in range(table.seats)]
    for seat in seats:
        if seat.number not in table.voters():  # Nobody need come for a side that is out.
            seat_bot(seat, game, terms.bot or next(iter(game.bots()), ""))
        elif seat.number == number or terms.shared_screen:
            seat_person(seat, person)
        elif terms.bot:
            seat_bot(seat, game, terms.bot)
    Seat.objects.bulk_create(seats)
    save_and_start_if_full(match, person)
    return seats[number]


def _creators_seat(table: Table, wanted: int | None, seats_before: Sequence[int]) -> int:
    in_play = table.voters()
    if wanted is None:
        own = [seat for seat in (*table.to_act(), *in_play) if seat in seats_before]
        return (own or table.to_act())[0]
    if not 0 <= wanted < table.seats:
        raise Refused("bad_seat", Text("The seats are 0 to %(last)s.", last=table.seats - 1))
    if wanted not in in_play:
        side = table.game.seat_names(table.options)[wanted]
        raise Refused("bad_seat", Text("%(side)s is out by then. Take another side.", side=side))
    return wanted


def _preset(opening: Opening) -> str:
    """The source's. An upload has none, so it gets the one that has its options, or the first."""
    game, source = opening.table.game, opening.source
    if source and source.preset in game.presets:
        return source.preset
    same = (
        name
        for name in game.presets
        if game.same_rules(game.configure(name), opening.table.options)
    )
    return next(same, next(iter(game.presets)))
