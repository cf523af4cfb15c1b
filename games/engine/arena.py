"""Bots playing each other with no server, to measure their strength."""

import math
import multiprocessing
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import Any, Literal

from games.engine.bot import Bot, Situation
from games.engine.game import AnyGame, GameOptions
from games.engine.registry import get_game
from games.engine.rng import derive_seed
from games.engine.table import Table
from games.engine.text import Text
from games.engine.values import Entry, Event, Json, Record, Refused, seen_by

MAX_MOVES = 5000
MAX_SECONDS = 1800.0

MatchResult = Literal["first", "second", "draw", "unfinished"]


def find_bot(game: AnyGame, level: str) -> Bot:
    bots = game.bots()
    if level not in bots:
        raise Refused(
            "bad_bot",
            Text("%(game)s has these bots: %(levels)s.", game=game.title, levels=", ".join(bots)),
        )
    return bots[level]


class _Match:
    """A table with a bot at each seat, which is told only what that seat may know."""

    def __init__(self, table: Table, bots: Sequence[Bot], effort: float) -> None:
        self.table = table
        self.log: list[Entry] = []
        self._bots = bots
        self._effort = effort
        self._options = table.options.model_dump(mode="json")
        self._seen: list[list[Json]] = [[] for _ in bots]
        self._memories: list[dict[str, Any]] = [{} for _ in bots]
        self._decisions = 0

    def play_turns(self, max_moves: int) -> None:
        table = self.table
        # Setup counts as no moves, so a bot that never finishes it needs a bound of its own.
        while not table.outcome and table.moves < max_moves and self._decisions < 10 * max_moves:
            seat = table.to_act()[0]
            for action in self._decide(seat):
                self._apply(seat, action)

    def play_in_real_time(self, max_seconds: float) -> None:
        table = self.table
        step = table.game.tick_seconds(table.options)
        paces = [max(1, round(bot.pace / step)) for bot in self._bots]
        while not table.outcome and table.ticks * step < max_seconds:
            due = [seat for seat in table.to_act() if table.ticks % paces[seat] == 0]
            # All decide on the same board, and their orders are applied in a random order of seats.
            due.sort(key=lambda seat: derive_seed(table.seed, "order", table.ticks, seat))
            for seat, orders in [(seat, self._decide(seat)) for seat in due]:
                for order in orders:
                    with suppress(Refused):
                        self._apply(seat, order)
            if not table.outcome:
                self._record_events(table.tick())

    def _decide(self, seat: int) -> list[Json]:
        self._decisions += 1
        situation = Situation(
            seat=seat,
            options=self._options,
            view=self.table.view(seat),
            events=self._seen[seat],
            seed=derive_seed(self.table.seed, "bot", self._decisions),
            effort=self._effort,
            memory=self._memories[seat],
        )
        actions = self._bots[seat].decide(situation)
        self._memories[seat] = situation.memory
        return actions

    def _apply(self, seat: int, action: Json) -> None:
        self._record_events(self.table.apply(seat, action))
        self.log.append(Entry(seat, action, self.table.ticks))

    def _record_events(self, events: list[Event]) -> None:
        if lasting := [event for event in events if not event.fleeting]:
            for seat, seen in enumerate(self._seen):
                seen += seen_by(lasting, seat)


def play_match(
    game: AnyGame,
    options: GameOptions,
    bots_by_seat: Sequence[Bot | str],
    seed: int,
    *,
    max_moves: int = MAX_MOVES,
    max_seconds: float = MAX_SECONDS,
    effort: float = 1.0,
) -> tuple[Table, Record]:
    """Play one match between bots, given as objects or by level.

    It is left unfinished after `max_moves`, or in a real-time game `max_seconds` of play.
    A refused turn raises `Refused`; a refused real-time order is dropped, as in live play.
    """
    table = Table(game, options, seed)
    given = [bots_by_seat[seat] for seat in range(table.seats)]
    match = _Match(table, [find_bot(game, b) if isinstance(b, str) else b for b in given], effort)
    if game.realtime:
        match.play_in_real_time(max_seconds)
    else:
        match.play_turns(max_moves)
    return table, Record(
        game=game.name,
        options=options.model_dump(mode="json"),
        entries=match.log,
        seed=seed,
        rules_version=game.rules_version,
        ticks=table.ticks,
        players=[bot if isinstance(bot, str) else type(bot).__name__ for bot in given],
        recorded=table.outcome,
    )


@dataclass(frozen=True)
class Series:
    """Matches between two bots, which take alternate seats and change them after each match."""

    game: str
    options: GameOptions
    levels: tuple[str, str]
    seed: int
    max_moves: int = MAX_MOVES
    max_seconds: float = MAX_SECONDS

    def play(self, number: int) -> MatchResult:
        """Play one match, which depends on nothing but the series and its number."""
        game = get_game(self.game)
        sides = [(seat + number) % 2 for seat in range(len(game.seat_names(self.options)))]
        table, _ = play_match(
            game,
            self.options,
            [self.levels[side] for side in sides],
            derive_seed(self.seed, "match", number),
            max_moves=self.max_moves,
            max_seconds=self.max_seconds,
        )
        if not table.outcome:
            return "unfinished"
        winners = {sides[seat] for seat in table.outcome.winners}
        return "first" if winners == {0} else "second" if winners == {1} else "draw"

    def run(self, games: int, jobs: int) -> Iterator[MatchResult]:
        if min(jobs, games) <= 1:
            yield from map(self.play, range(games))
            return
        with ProcessPoolExecutor(min(jobs, games), multiprocessing.get_context("spawn")) as pool:
            yield from pool.map(self.play, range(games))


@dataclass
class Tally:
    wins: list[int] = field(default_factory=lambda: [0, 0])
    draws: int = 0
    unfinished: int = 0

    def add(self, result: MatchResult) -> None:
        if result == "draw":
            self.draws += 1
        elif result == "unfinished":
            self.unfinished += 1
        else:
            self.wins[result == "second"] += 1

    @property
    def games(self) -> int:
        return sum(self.wins) + self.draws + self.unfinished

    @property
    def score(self) -> float:
        """The first bot's share of the points. Drawn and unfinished matches count half."""
        return (self.wins[0] + (self.draws + self.unfinished) / 2) / self.games

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the score. With many draws it is wider than it need be."""
        weight = NormalDist().inv_cdf(0.975) ** 2 / self.games
        middle = (self.score + weight / 2) / (1 + weight)
        reach = math.sqrt(weight * self.score * (1 - self.score) + weight**2 / 4) / (1 + weight)
        return max(0.0, middle - reach), min(1.0, middle + reach)
