"""A tournament's rows, read once, and the `Event` that the rules make of them."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from lobby.tournaments.models import IN_THE_FIELD, Entrant, State, Status, Tournament
from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.formats import ARENA
from lobby.tournaments.rules.knockout import REPLAYS
from lobby.tournaments.rules.results import Game, Result
from lobby.tournaments.rules.scoring import SCORINGS


class Board(NamedTuple):
    """A pairing's row. An arena has thousands, which would be slow to read as models."""

    id: int
    game: Game
    match_id: str | None
    corrected: bool
    decided_at: datetime | None

    @property
    def awaits_match(self) -> bool:
        return self.game.result is None and self.match_id is None


class Snapshot:
    """Outside `changing`, its rows can be newer than `tournament`, but never older."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        rows = list(
            tournament.pairings.values_list(
                *("id", "round", "board", "leg", "first", "second"),
                *("result", "match", "corrected", "decided_at"),
            )
        )
        # Read second, so that everyone who is in one of those pairings is here.
        entrants = tournament.entrants.select_related("player")
        self.entrants: dict[int, Entrant] = {each.seed: each for each in entrants if each.seed}
        """By seed."""
        seeds = {entrant.id: seed for seed, entrant in self.entrants.items()}
        self.boards = [
            Board(
                id,
                Game(
                    round,
                    board,
                    seeds[first],
                    seeds.get(second),
                    Result(result) if result else None,
                    leg,
                ),
                *rest,
            )
            for id, round, board, leg, first, second, result, *rest in rows
        ]

    def seeds_of(self, *states: State) -> frozenset[int]:
        return frozenset(seed for seed, each in self.entrants.items() if each.state in states)

    @cached_property
    def event(self) -> Event:
        tournament = self.tournament
        return Event(
            players=tuple(self.entrants),
            present=self.seeds_of(State.ACTIVE),
            games=tuple(board.game for board in self.boards),
            rounds=tournament.rounds or 0,
            scoring=replace(SCORINGS[tournament.scoring], streaks=tournament.streaks),
            removed=self.seeds_of(State.REMOVED),
            replays=REPLAYS.get(tournament.on_draw, 0),
        )

    @property
    def field(self) -> frozenset[int]:
        """Those who have not left, though they may have paused."""
        return self.seeds_of(*IN_THE_FIELD)

    @cached_property
    def in_play(self) -> list[Board]:
        return [board for board in self.boards if board.game.result is None]

    def next_round_at(self) -> datetime | None:
        """When the break ends. None unless the tournament is between two rounds."""
        tournament, latest = self.tournament, self.event.round
        if tournament.status != Status.RUNNING or tournament.format == ARENA or tournament.ending:
            return None
        if self.in_play or latest == tournament.rounds:
            return None
        boards = [board for board in self.boards if board.game.round == latest]
        rest = timedelta(seconds=tournament.break_seconds * any(each.match_id for each in boards))
        ends = [board.decided_at + rest for board in boards if board.decided_at]
        return max(at for at in (*ends, tournament.started_at, tournament.held_until) if at)

    def free_at(self) -> dict[int, datetime]:
        """In an arena, from when each active player who is not playing can be paired."""
        rest = timedelta(seconds=self.tournament.break_seconds)
        free = {seed: self.entrants[seed].active_since for seed in self.event.present}
        for board in self.boards:
            for seed in free.keys() & board.game.players:
                if board.decided_at is None:
                    del free[seed]
                else:
                    free[seed] = max(free[seed], board.decided_at + rest)
        return free


def closing_time(tournament: Tournament) -> datetime | None:
    """When an arena pairs for the last time, if its start is known."""
    start = tournament.started_at or tournament.starts_at
    return start + timedelta(minutes=tournament.minutes) if start and tournament.minutes else None
