"""A pairing's life: it is stored, given a match, and decided. Each happens once."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any

from django.db.models import Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from games import matches
from games.models import Match
from games.signals import match_ended
from games.storage.restore import read_match
from lobby.tournaments.changes import Outdated, changing
from lobby.tournaments.models import Entrant, Pairing, State, Tournament
from lobby.tournaments.rules.formats import ARENA
from lobby.tournaments.rules.match_results import result_of
from lobby.tournaments.rules.results import MARKS, Game, Mark, Result, forfeit
from lobby.tournaments.snapshot import Snapshot


def undecided() -> QuerySet[Pairing]:
    return Pairing.objects.filter(result="")


def undecided_of(entrant: Entrant) -> QuerySet[Pairing]:
    return undecided().filter(Q(first=entrant) | Q(second=entrant))


def without_missed_byes(games: Iterable[Game], present: Collection[int]) -> list[Game]:
    return [game for game in games if game.second or game.first in present]


def store(snapshot: Snapshot, games: Iterable[Game]) -> None:
    """Whoever is not present forfeits at once."""
    entrants, present, rows = snapshot.entrants, snapshot.event.present, []
    for game in games:
        away = (player not in present for player in game.players)
        result = forfeit(*away) if game.second else Result.BYE
        rows.append(
            Pairing(
                tournament=snapshot.tournament,
                round=game.round,
                board=game.board,
                leg=game.leg,
                first=entrants[game.first],
                second=entrants[game.second] if game.second else None,
                result=result or "",
                decided_at=timezone.now() if result else None,
            )
        )
    Pairing.objects.bulk_create(rows)


def open_match(tournament_id: str, pairing_id: int) -> None:
    """Give a pairing its match, unless it has one or has been decided."""
    with suppress(Outdated), changing(tournament_id, wake=False) as tournament:
        _open(tournament, _reread(id=pairing_id, match=None))


def _reread(**conditions: Any) -> Pairing:
    found = undecided().filter(**conditions).select_related("first__player", "second__player")
    if (pairing := found.first()) is None:
        raise Outdated
    return pairing


def _open(tournament: Tournament, pairing: Pairing) -> None:
    closed = (not (e.bot or (e.player and e.player.is_active)) for e in pairing.entrants)
    if result := forfeit(*closed):
        decide(pairing, result)
        return
    terms = matches.PairedMatch(
        tournament=tournament.id,
        game=tournament.game,
        preset=tournament.preset,
        options=tournament.options,
        clock=tournament.clock,
        rated=tournament.rated,
        listed=tournament.listed,
    )
    sitters = [each.player or matches.Computer(each.bot, each.name) for each in pairing.entrants]
    pairing.match = matches.open_paired(terms, sitters)
    pairing.save(update_fields=["match", "reopened"])


def decide(pairing: Pairing, result: Result) -> None:
    """Call it inside `changing`. A match in play is aborted, and whoever forfeits is paused."""
    pairing.result, pairing.decided_at = result, timezone.now()
    pairing.save(update_fields=["result", "decided_at"])
    if pairing.match_id:
        matches.call_off(pairing.match_id)
    for entrant, mark in zip(pairing.entrants, MARKS[result], strict=False):
        if mark is Mark.FORFEIT_LOSS:
            Entrant.objects.filter(id=entrant.id, bot="", state=State.ACTIVE).update(
                state=State.ABSENT
            )


def forfeit_open_pairing(entrant: Entrant) -> None:
    """Call it inside `changing`. A match that has just ended keeps its result."""
    for pairing in undecided_of(entrant).exclude(match__ended_at__isnull=False):
        lost = Result.SECOND_BY_FORFEIT if pairing.first == entrant else Result.FIRST_BY_FORFEIT
        decide(pairing, lost)


@receiver(match_ended)
def record_result(match_id: str, **_: Any) -> None:
    """Copy a match's result to its pairing, if it has one that is undecided.

    A match that came to nothing through nobody's fault is opened once more, and after that counts
    as drawn. An arena just pairs its players anew.
    """
    tournament_id = undecided().filter(match=match_id).values_list("tournament", flat=True).first()
    if tournament_id is None:
        return
    with suppress(Outdated), changing(tournament_id) as tournament:
        pairing = _reread(match=match_id, match__ended_at__isnull=False)
        result = _result(read_match(match_id))
        if result is not Result.VOID or tournament.format == ARENA:
            decide(pairing, result)
        elif gone := forfeit(*(each.state != State.ACTIVE for each in pairing.entrants)):
            decide(pairing, gone)
        elif pairing.reopened:
            decide(pairing, Result.DRAW)
        else:
            pairing.reopened = True
            _open(tournament, pairing)


def _result(match: Match) -> Result:
    seats = match.seats.all()
    visitors = set(match.visits.values_list("player", flat=True))
    return result_of(
        match.policy,
        no_shows=[seat.number for seat in seats if seat.no_show],
        came=[seat.number for seat in seats if seat.player_id and seat.player_id in visitors],
    )
