"""Bots playing each other with no server, to measure their strength."""

import copy
import math
import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import Any, Literal, NamedTuple

from games.engine.bot import Bot, Situation
from games.engine.bot_faults import (
    MAX_DECISIONS_A_TURN,
    BotFailed,
    Fault,
    check_actions,
    check_is_list,
    endless_turn,
    explain,
    pace_of,
    refusal_of,
)
from games.engine.bot_process import DECISION_SECONDS, OwnBot, is_own_bot
from games.engine.common import RESIGNED, TIMEOUT, Forfeit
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


def _as_bot(game: AnyGame, given: Bot | type[Bot] | str) -> Bot:
    if isinstance(given, str):
        return find_bot(game, given)
    return given() if isinstance(given, type) else given


def _unshared(value: Any) -> Any:
    """A copy of JSON-like data. Unlike `deepcopy`, it separates parts that were one object."""
    if isinstance(value, dict):
        return {key: _unshared(part) for key, part in value.items()}
    return [_unshared(part) for part in value] if isinstance(value, list) else value


class _Match:
    """A table with a bot at each seat, which is told only what that seat may know."""

    def __init__(
        self,
        table: Table,
        bots: Sequence[Bot],
        effort: float,
        on_fault: Callable[[Fault], None] | None,
    ) -> None:
        self.table = table
        self.log: list[Entry] = []
        self._bots = bots
        self._effort = effort
        self._on_fault = on_fault
        self._options = table.options.model_dump(mode="json")
        self._seen: list[list[Json]] = [[] for _ in bots]
        self._memories: list[dict[str, Any]] = [{} for _ in bots]
        self._decisions = 0
        read_only = {OwnBot, *map(type, table.game.bots().values())}
        self._needs_copies = [type(bot) not in read_only for bot in bots]
        """Views and events share parts with the rules, which a user's bot might change."""

    def play_turns(self, max_moves: int) -> None:
        table = self.table
        turn, asked = None, 0
        # Setup counts as no moves, so a bot that never finishes it needs a bound of its own.
        while not table.outcome and table.moves < max_moves and self._decisions < 10 * max_moves:
            seat = table.to_act()[0]
            asked = asked + 1 if turn == (seat, table.moves) else 1
            turn = (seat, table.moves)
            with self._blaming(seat):
                if self._on_fault and asked > MAX_DECISIONS_A_TURN:
                    raise endless_turn()
                self._carry_out(seat, self._decide(seat))

    def play_in_real_time(self, max_seconds: float) -> None:
        table = self.table
        step = table.game.tick_seconds(table.options)
        paces = [max(1, round(pace_of(bot) / step)) for bot in self._bots]
        while not table.outcome and table.ticks * step < max_seconds:
            due = [seat for seat in table.to_act() if table.ticks % paces[seat] == 0]
            # All decide on the same board, and their orders are applied in a random order of seats.
            due.sort(key=lambda seat: derive_seed(table.seed, "order", table.ticks, seat))
            orders = {}
            for seat in due:
                if seat in table.to_act():  # A fault puts out all of one bot's seats.
                    with self._blaming(seat):
                        orders[seat] = self._decide(seat)
            for seat, given in orders.items():
                if seat in table.to_act():
                    with self._blaming(seat):
                        self._carry_out(seat, given)
            if not table.outcome:
                self._record_events(table.tick())

    @contextmanager
    def _blaming(self, seat: int) -> Iterator[None]:
        """If the seat's bot fails inside this block, it forfeits every seat that it holds."""
        try:
            yield
        except BotFailed as failure:
            if not self._on_fault:
                raise
            self._on_fault(Fault(seat, str(failure)))
            reason = TIMEOUT if failure.stalled else RESIGNED
            for held, bot in enumerate(self._bots):
                if bot is self._bots[seat] and held in self.table.voters():
                    self._apply(None, Forfeit(seat=held, reason=reason).model_dump())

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
            game=self.table.game.name,
        )
        if self._needs_copies[seat]:
            situation.options, situation.view = _unshared([situation.options, situation.view])
            situation.events = list(situation.events)
        try:
            actions = self._bots[seat].decide(situation)
        except Exception as error:
            if not self._on_fault or isinstance(error, BotFailed):
                raise
            raise BotFailed(explain(error)) from None
        self._memories[seat] = situation.memory
        if self._on_fault:
            check_actions(actions, realtime=self.table.game.realtime)
        else:
            check_is_list(actions)
        return actions

    def _carry_out(self, seat: int, actions: list[Json]) -> None:
        realtime = self.table.game.realtime
        for action in actions:
            try:
                self._apply(seat, action)
            except Refused as refusal:
                if self._on_fault and (refusal.code == "bad_action" or not realtime):
                    raise refusal_of(action, refusal) from None
                if not realtime:
                    raise

    def _apply(self, seat: int | None, action: Json) -> None:
        if self.table.outcome:
            return
        self._record_events(self.table.apply(seat, action))
        self.log.append(Entry(seat, action, self.table.ticks))

    def _record_events(self, events: list[Event]) -> None:
        if lasting := [event for event in events if not event.fleeting]:
            for seat, seen in enumerate(self._seen):
                told = seen_by(lasting, seat)
                seen += _unshared(told) if self._needs_copies[seat] else told


def play_match(
    game: AnyGame,
    options: GameOptions,
    bots_by_seat: Sequence[Bot | type[Bot] | str],
    seed: int,
    *,
    max_moves: int = MAX_MOVES,
    max_seconds: float = MAX_SECONDS,
    effort: float = 1.0,
    on_fault: Callable[[Fault], None] | None = None,
) -> tuple[Table, Record]:
    """Play one match between bots, given as objects, as classes or by level.

    It is left unfinished after `max_moves`, or in a real-time game `max_seconds` of play.
    A refused turn raises `Refused`; a refused real-time order is dropped, as in live play.
    With `on_fault`, a bot that raises, or whose turn is refused, forfeits and is reported there.
    """
    table = Table(game, options, seed)
    if len(bots_by_seat) < table.seats:
        raise ValueError(f"This match has {table.seats} seats. Give a bot for each.")
    given = [bots_by_seat[seat] for seat in range(table.seats)]
    bots = [_as_bot(game, bot) for bot in given]
    match = _Match(table, bots, effort, on_fault)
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
        players=[
            name if isinstance(name, str) else type(bot).__name__
            for name, bot in zip(given, bots, strict=True)
        ],
        recorded=table.outcome,
    )


class Played(NamedTuple):
    """One match of a series."""

    result: MatchResult
    record: Record
    fault: Fault | None


@dataclass(frozen=True)
class Series:
    """Matches between two bots, which take alternate seats and change them after each match."""

    game: str
    options: GameOptions
    levels: tuple[str, str]
    """Each is a level, or a bot of one's own as `file.py:Class`."""
    seed: int
    max_moves: int = MAX_MOVES
    max_seconds: float = MAX_SECONDS
    decision_seconds: float = DECISION_SECONDS

    def play(self, number: int) -> MatchResult:
        return self.play_and_record(number).result

    def play_and_record(self, number: int) -> Played:
        """Play one match, which depends on nothing but the series and its number."""
        game = get_game(self.game)
        sides = [(seat + number) % 2 for seat in range(len(game.seat_names(self.options)))]
        bots = [self._bot(game, level) for level in self.levels]
        faults: list[Fault] = []
        table, record = play_match(
            game,
            self.options,
            [bots[side] for side in sides],
            derive_seed(self.seed, "match", number),
            max_moves=self.max_moves,
            max_seconds=self.max_seconds,
            on_fault=faults.append,
        )
        record.players = [self.levels[side] for side in sides]
        if faults:
            return Played("first" if sides[faults[0].seat] else "second", record, faults[0])
        if not table.outcome:
            return Played("unfinished", record, None)
        winners = {sides[seat] for seat in table.outcome.winners}
        result: MatchResult = "first" if winners == {0} else "second" if winners == {1} else "draw"
        return Played(result, record, None)

    def _bot(self, game: AnyGame, level: str) -> Bot:
        """An object for one side alone, since a fault forfeits all the seats of one object."""
        if is_own_bot(level):
            return OwnBot(level, self.decision_seconds)
        return copy.copy(find_bot(game, level))

    def run(self, games: int, jobs: int) -> Iterator[MatchResult]:
        matches = [(self, number) for number in range(games)]
        return (played.result for played in play_all(matches, jobs))


def play_all(matches: Sequence[tuple[Series, int]], jobs: int) -> Iterator[Played]:
    """Play these numbered matches on up to `jobs` processes, and yield them in order."""
    jobs = min(jobs, len(matches))
    if jobs <= 1:
        yield from (series.play_and_record(number) for series, number in matches)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _exit_at_ctrl_c)
    try:
        # Not `pool.map`: in Python 3.11 its cancelling makes a pool whose workers have died raise.
        waiting = deque(pool.submit(series.play_and_record, number) for series, number in matches)
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _exit_at_ctrl_c() -> None:
    """By default a worker would print a traceback, or go on to its next match."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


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
