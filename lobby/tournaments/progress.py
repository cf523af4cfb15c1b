"""Takes a tournament's steps, until it has to wait.

A step is worked out with no lock held, and is stored only if what it rests on has not changed. So
any number of processes may advance one tournament at once, and any of them may be killed.
"""

from contextlib import suppress
from typing import assert_never

from django.utils import timezone

from lobby.tournaments import lifecycle, pairing_pool, pairings
from lobby.tournaments.changes import Outdated, changing, find
from lobby.tournaments.models import Tournament
from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.formats import ARENA
from lobby.tournaments.rules.results import Game
from lobby.tournaments.snapshot import Snapshot
from lobby.tournaments.steps import Close, Pair, Replay, Start, Wait, next_step

MOST_RETRIES = 2
"""How often a round is paired anew because someone came or went while it was being paired."""


def advance(tournament_id: str) -> None:
    """It can take seconds, so call it off the event loop and outside any transaction."""
    retries, paired = 0, False
    while True:
        snapshot = Snapshot(find(tournament_id))
        if unopened := [board.id for board in snapshot.in_play if board.awaits_match]:
            _open_matches(tournament_id, unopened)
            continue
        step = next_step(snapshot, timezone.now())
        if isinstance(step, Pair) and paired and snapshot.tournament.format == ARENA:
            step = Wait(timezone.now())  # A busy arena would otherwise keep this thread for itself.
        if isinstance(step, Pair):
            games = pairing_pool.pair(snapshot.tournament.format_rules, step.event)
            if pairings.without_missed_byes(games, step.event.present):
                try:
                    _store_round(tournament_id, step.event, games, retries < MOST_RETRIES)
                    retries, paired = 0, True
                except Outdated:
                    retries += 1
                continue
            step = step.otherwise
        if isinstance(step, Wait):
            # After a change the version differs, and that change has already set `due_at`.
            unchanged = Tournament.objects.filter(
                id=tournament_id, version=snapshot.tournament.version
            )
            unchanged.update(due_at=step.until)
            return
        with suppress(Outdated):
            _take(step, snapshot)


def _open_matches(tournament_id: str, pairing_ids: list[int]) -> None:
    """One transaction each, so that no move waits for a whole round's."""
    for pairing_id in pairing_ids:
        pairings.open_match(tournament_id, pairing_id)


def _take(step: Start | Close | Replay, snapshot: Snapshot) -> None:
    with changing(snapshot.tournament.id, wake=False) as tournament:
        if tournament.version != snapshot.tournament.version:
            raise Outdated
        match step:
            case Start():
                lifecycle.start(tournament)
            case Close(ending):
                lifecycle.close(tournament, ending)
            case Replay(games):
                pairings.store(snapshot, games)
            case _:
                assert_never(step)


def _store_round(tournament_id: str, event: Event, games: list[Game], same_players: bool) -> None:
    """Raises `Outdated` if `event` no longer holds.

    Without `same_players`, someone who has left meanwhile forfeits, and a newcomer waits a round.
    Otherwise a player could put a round off for ever by pausing and returning.
    """
    with changing(tournament_id, wake=False) as tournament:
        if tournament.ending or tournament.held or tournament.round != event.round:
            raise Outdated
        snapshot = Snapshot(tournament)
        present = snapshot.event.present
        if tournament.format == ARENA:
            games = [game for game in games if present.issuperset(game.players)]
        elif snapshot.event.games != event.games or (same_players and present != event.present):
            raise Outdated
        if not (games := pairings.without_missed_byes(games, present)):
            raise Outdated
        pairings.store(snapshot, games)
        tournament.round += 1
