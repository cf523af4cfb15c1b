"""Asks the bots of a hosted match for their decisions, and counts their failures."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import Any

from games.engine import Situation
from games.engine.rng import derive_seed
from games.engine.values import seen_by
from games.hosting.bot_pool import BotPool
from games.hosting.clock import Clock
from games.hosting.commands import BotDecided
from games.storage.faults import report_fault
from games.storage.match_log import MatchLog

MOST_FAILURES = 3


class BotSeats:
    def __init__(
        self, match_id: str, pool: BotPool, clock: Clock, on_decided: Callable[[BotDecided], None]
    ) -> None:
        self._match_id = match_id
        self._pool = pool
        self._clock = clock
        self._on_decided = on_decided
        self._thinking: dict[int, asyncio.Task[None]] = {}
        self._requests: Counter[int] = Counter()
        self._memory: dict[int, dict[str, Any]] = {}
        self._failures: dict[int, int] = {}

    def ask(
        self, log: MatchLog, seat: int, level: str, least_ms: float = 0, effort: float = 1
    ) -> None:
        """Have a bot decide from the seat's own view, unless it is doing so already."""
        if seat in self._thinking:
            return
        situation = Situation(
            seat,
            log.match.options,
            log.table.view(seat),
            seen_by((past.event for past in log.history), seat),
            derive_seed(log.table.seed, "bot", seat, log.step, self._failures.get(seat)),
            effort,
            self._memory.get(seat, {}),
            log.table.game.name,
        )
        self._requests[seat] += 1
        not_before = self._clock.now() + least_ms

        async def think() -> None:
            try:
                actions, self._memory[seat] = await self._pool.decide(
                    log.table.game, level, situation
                )
            except Exception as error:
                actions = []
                self.count_failure(seat, error)
            await self._clock.sleep(not_before - self._clock.now())
            self._on_decided(BotDecided(seat, self._requests[seat], actions))

        self._thinking[seat] = asyncio.create_task(think())

    def accept(self, decision: BotDecided) -> bool:
        """False for a decision that was asked for before the last `cancel`."""
        current = decision.request == self._requests[decision.seat]
        return current and self._thinking.pop(decision.seat, None) is not None

    def count_failure(self, seat: int, error: Exception) -> None:
        report_fault(self._match_id, error)
        self._failures[seat] = self._failures.get(seat, 0) + 1
        self._memory.pop(seat, None)

    def broken(self, seat: int) -> bool:
        return self._failures.get(seat, 0) >= MOST_FAILURES

    def cancel(self) -> None:
        """The position has been replaced, so what the bots think and remember no longer applies."""
        for task in self._thinking.values():
            task.cancel()
        self._thinking = {}
        self._memory = {}
