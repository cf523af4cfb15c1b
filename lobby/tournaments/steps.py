"""Decides what a tournament needs next. It changes nothing."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from lobby.tournaments.models import Ending, Status
from lobby.tournaments.permissions import has_enough_players
from lobby.tournaments.rules import arena, knockout
from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.formats import ARENA, KNOCKOUT
from lobby.tournaments.rules.results import Game
from lobby.tournaments.snapshot import Snapshot, closing_time

UNSCHEDULED_LIFE = timedelta(days=30)
"""A tournament with no starting time is called off if it has not been started by then."""
LIVE_PATIENCE, CORRESPONDENCE_PATIENCE = timedelta(minutes=5), timedelta(days=3)
"""How long a round that cannot be paired waits for paused players to come back."""
ARENA_RETRY = timedelta(seconds=1)


@dataclass
class Start:
    pass


@dataclass
class Close:
    ending: Ending


@dataclass
class Wait:
    until: datetime | None = None
    """None: until something changes."""


@dataclass
class Replay:
    games: list[Game]


@dataclass
class Pair:
    event: Event
    otherwise: Close | Wait
    """What to do if the format finds nobody to pair."""


Step = Start | Close | Wait | Replay | Pair


def next_step(snapshot: Snapshot, now: datetime) -> Step:
    tournament = snapshot.tournament
    if tournament.status == Status.FINISHED:
        return Wait()
    if tournament.status == Status.OPEN:
        return _before_the_start(snapshot, now)
    if tournament.ending:
        return Wait() if snapshot.in_play else Close(Ending(tournament.ending))
    if tournament.format == ARENA:
        return _in_an_arena(snapshot, now)
    if games := knockout.replays(snapshot.event):
        return Replay(games)
    return Wait() if snapshot.in_play else _between_rounds(snapshot, now)


def _before_the_start(snapshot: Snapshot, now: datetime) -> Step:
    tournament = snapshot.tournament
    if tournament.starts_at is None:
        expiry = tournament.created_at + UNSCHEDULED_LIFE
        return Wait(expiry) if now < expiry else Close(Ending.NEVER_STARTED)
    start = max(tournament.starts_at, tournament.held_until or tournament.starts_at)
    if now < start:
        return Wait(start)
    return Start() if has_enough_players(tournament) else Close(Ending.TOO_FEW)


def _between_rounds(snapshot: Snapshot, now: datetime) -> Step:
    tournament, event, due = snapshot.tournament, snapshot.event, snapshot.next_round_at()
    if due is None:
        return Close(Ending.COMPLETE)
    by_bracket = tournament.format == KNOCKOUT
    if len(snapshot.field) < 2 and not by_bracket and not tournament.held:
        return Close(Ending.TOO_FEW)
    if now < due:
        return Wait(due)
    if by_bracket:
        return Pair(event, Close(Ending.TOO_FEW))
    give_up = due + (CORRESPONDENCE_PATIENCE if tournament.by_correspondence else LIVE_PATIENCE)
    patient = snapshot.field != event.present and now < give_up
    if len(event.present) < 2:
        return Wait(give_up) if patient else Close(Ending.TOO_FEW)
    return Pair(event, Wait(give_up) if patient else Close(Ending.NO_PAIRING))


def _in_an_arena(snapshot: Snapshot, now: datetime) -> Step:
    tournament, closes = snapshot.tournament, closing_time(snapshot.tournament)
    assert closes is not None
    if now >= closes or len(snapshot.boards) >= arena.MOST_MATCHES:
        return Close(Ending.COMPLETE)
    if tournament.held_until and now < tournament.held_until:
        return Wait(min(tournament.held_until, closes))
    free_at = snapshot.free_at()
    waited = {seed: (now - at).total_seconds() for seed, at in free_at.items() if at <= now}
    if len(waited) < 2:
        return Wait(min([closes, *(at for at in free_at.values() if at > now)]))
    return Pair(replace(snapshot.event, waited=waited), Wait(min(closes, now + ARENA_RETRY)))
