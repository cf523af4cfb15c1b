"""What an organiser can do. Each of these goes into the tournament's log."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.utils import timezone

from games import matches
from games.engine import Refused, Text
from games.rate_limit import HOUR, Quota
from lobby.models import Player
from lobby.tournaments import jobs, lifecycle, pairings, progress
from lobby.tournaments.changes import changing
from lobby.tournaments.models import Decision, Ending, Pairing, State, Status, Tournament
from lobby.tournaments.permissions import Permissions, correctable
from lobby.tournaments.real_time_load import check_room_for
from lobby.tournaments.rules import results
from lobby.tournaments.rules.formats import KNOCKOUT
from lobby.tournaments.rules.results import Result

LONGEST_LIVE_HOLD, LONGEST_CORRESPONDENCE_HOLD = timedelta(days=1), timedelta(days=14)
"""A hold lapses, so that a tournament whose organiser has gone still finishes."""
DECISIONS = Quota("tournament-decisions", most=300, seconds=HOUR)


def fill_with_bots(tournament_id: str, person: Player, size: int, level: str) -> None:
    """At the start, bots will bring the field up to this size. With 0 there are none."""
    with changing(tournament_id) as tournament:
        Permissions(tournament, person).check_bots()
        if size:
            matches.check_bot_level(tournament.rules, level)
        check_room_for(tournament, size, tournament.field_size(tournament.entrants.count()))
        tournament.fill_to, tournament.bot = size, level if size else ""
        tournament.save(update_fields=["fill_to", "bot"])
        _log(tournament, person, Decision.Kind.BOTS)


def start(tournament_id: str, person: Player) -> None:
    """Returns once the first round has its matches."""
    with changing(tournament_id, wake=False) as tournament:
        Permissions(tournament, person).check_start()
        Tournament.objects.filter(id=tournament_id).update(due_at=timezone.now() + jobs.CLAIM)
        lifecycle.start(tournament)
        _log(tournament, person, Decision.Kind.START)
    progress.advance(tournament_id)


def hold(tournament_id: str, person: Player) -> None:
    """Pair nobody until released. Matches in play go on."""
    with changing(tournament_id) as tournament:
        Permissions(tournament, person).check_hold()
        longest = LONGEST_CORRESPONDENCE_HOLD if tournament.by_correspondence else LONGEST_LIVE_HOLD
        now = timezone.now()
        waiting_from = tournament.starts_at if tournament.status == Status.OPEN else None
        tournament.held_until = max(now, waiting_from or now) + longest
        _log(tournament, person, Decision.Kind.HOLD)


def release(tournament_id: str, person: Player) -> None:
    with changing(tournament_id) as tournament:
        Permissions(tournament, person).check_release()
        tournament.held_until = timezone.now()
        _log(tournament, person, Decision.Kind.RELEASE)


def forfeit(
    tournament_id: str, person: Player, pairing_id: int, seats: Collection[int], note: str
) -> None:
    with changing(tournament_id) as tournament:
        Permissions(tournament, person).check_forfeit()
        pairing = _pairing(tournament, pairing_id)
        if pairing.result or (pairing.match and pairing.match.over):
            raise Refused("over", Text("That match has a result. You can correct it."))
        result = results.forfeit(0 in seats, 1 in seats)
        assert result is not None
        pairings.decide(pairing, result)
        _log(tournament, person, Decision.Kind.FORFEIT, pairing=pairing, after=result, note=note)


def correct(tournament_id: str, person: Player, pairing_id: int, result: Result, note: str) -> None:
    """It changes the standings, but not the match, its ratings, or rounds already paired."""
    with changing(tournament_id) as tournament:
        Permissions(tournament, person).check_correct()
        pairing = _pairing(tournament, pairing_id)
        _check_correction(tournament, pairing, result)
        change = {"before": pairing.result, "after": result}
        pairing.result, pairing.corrected = result, True
        pairing.save(update_fields=["result", "corrected"])
        _log(tournament, person, Decision.Kind.CORRECT, pairing=pairing, note=note, **change)
        if tournament.status == Status.FINISHED:
            lifecycle.store_ranks(tournament)


def _check_correction(tournament: Tournament, pairing: Pairing, result: Result) -> None:
    if pairing.result in ("", Result.BYE):
        raise Refused("bad_result", Text("Only a match that has a result can be corrected."))
    if pairing.result == result:
        raise Refused("bad_result", Text("That is the result already."))
    later = tournament.pairings.filter(
        round=pairing.round, board=pairing.board, leg__gt=pairing.leg
    )
    if not correctable(tournament, pairing.round, is_last_leg=not later.exists()):
        raise Refused("bad_result", Text("A later match depends on that result, so it stands."))
    if tournament.format == KNOCKOUT and result is Result.DRAW:
        raise Refused("bad_result", Text("In a knockout, a correction must say who goes through."))


def remove(tournament_id: str, person: Player, entrant_id: int, note: str) -> None:
    """For good. They forfeit a match in play, and keep the results that they have."""
    with changing(tournament_id) as tournament:
        Permissions(tournament, person).check_remove()
        entrant = tournament.entrants.exclude(state=State.REMOVED).filter(id=entrant_id).first()
        if entrant is None:
            raise Refused("not_found", Text("There is no such player in this tournament."))
        entrant.state = State.REMOVED
        if tournament.status == Status.OPEN:
            entrant.seed = None
        entrant.save(update_fields=["state", "seed"])
        pairings.forfeit_open_pairing(entrant)
        _log(tournament, person, Decision.Kind.REMOVE, entrant=entrant, note=note)


def finish(tournament_id: str, person: Player) -> None:
    """Call a tournament off, or end it early. Matches in play are played out, and count."""
    with changing(tournament_id) as tournament:
        Permissions(tournament, person).check_finish()
        lifecycle.close(tournament, Ending.STOPPED)
        _log(tournament, person, Decision.Kind.FINISH)


def _pairing(tournament: Tournament, pairing_id: int) -> Pairing:
    if (pairing := tournament.pairings.filter(id=pairing_id).first()) is None:
        raise Refused("not_found", Text("There is no such pairing in this tournament."))
    return pairing


def _log(tournament: Tournament, person: Player, kind: Decision.Kind, **details: Any) -> None:
    DECISIONS.spend(
        person.pk,
        lambda wait: Text("You have made many changes. Try again in %(wait)s s.", wait=wait),
    )
    tournament.decisions.create(kind=kind, by=person, **details)
