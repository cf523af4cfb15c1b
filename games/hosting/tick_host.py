"""Hosts a real-time match: fixed steps, with orders and progress stored twice a second."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from time import thread_time

from django.conf import settings

from games import metrics
from games.engine import Json, Refused
from games.engine.common import ABORTED, COMMON_TYPES
from games.hosting.bot_seats import Thought
from games.hosting.host import Host
from games.rate_limit import TokenBucket, message_bucket
from games.storage.commit import FAULT
from games.storage.threads import SIMULATOR

STORE_EVERY_MS = 400
MOST_UNSTORED_MS = 950
"""Play waits for the database rather than run further than this ahead of it."""
MOST_CATCH_UP_MS = 100
"""Ticks that are later than this are not made up for: the match just takes longer."""
ECHO_SHARE = 0.1
ECHO_BURST_SECONDS = 0.2


class TickHost(Host):
    rebuilder = SIMULATOR
    _step_ms = 0.0
    _tick_at = 0.0
    _starts_at = 0
    _paused_at = 0
    _store_at = 0
    _safe_at = 0
    """All that happened before this time is stored."""
    _storing: asyncio.Future[None] | None = None
    _storing_since = 0
    _stand_ins: frozenset[int] = frozenset()
    _bot_ticks: dict[int, int]
    """The tick at which each bot next decides."""
    _paces: dict[int, TokenBucket]
    """Each seat's orders, whichever sockets they come by."""
    _echoes: TokenBucket
    """The CPU seconds that may go on showing orders to their senders ahead of the next tick."""

    async def before_rebuild(self, by_action: bool) -> None:
        """A write still under way would land after the log had been read."""
        await self._finish_storing()

    def resume(self) -> None:
        self._step_ms = self.table.game.tick_seconds(self.table.options) * 1000
        self._paces = defaultdict(message_bucket)
        self._echoes = TokenBucket(ECHO_SHARE, ECHO_BURST_SECONDS)
        self._storing = None
        self._stand_ins = frozenset()
        self._bot_ticks = {}
        self._paused_at = self.now()
        self.reception.restart_graces()
        self._count_down()

    def _count_down(self) -> None:
        self._starts_at = self.now() + round(settings.LIMITS.countdown_seconds * 1000)
        self._tick_at = self._starts_at + self._step_ms
        self._safe_at = self._store_at = self._starts_at

    def excuse(self, lost: int) -> None:
        """A stall here stops play by itself. But without Redis, some would play on alone."""
        if self.venue.outages.cut_off and self.reception.seated_elsewhere():
            if self._storing is None and self.now() >= self._starts_at:
                self._start_storing()
            self._count_down()

    def grace_seconds(self) -> float:
        return settings.LIMITS.stand_in_seconds

    def stands_in(self, seat: int) -> bool:
        return seat in self._stand_ins

    def timing_facts(self) -> Json:
        facts: Json = {"tick_ms": self._step_ms}
        if self.playing and self.table.paused:
            facts["paused"] = True
        elif self.playing and self.now() < self._starts_at:
            facts["starts_at"] = self._starts_at
        return facts

    def next_due(self) -> int:
        now = self.now()
        if self.table.paused:
            return now + 1000
        return self._starts_at if now < self._starts_at else int(self._tick_at)

    async def keep_time(self, now: int) -> None:
        if self._storing and self._storing.done():
            await self._finish_storing()
        await self._mind_the_absent(now)
        if not self.playing:
            return
        if self.table.paused:
            if now - self._paused_at > settings.LIMITS.pause_seconds * 1000:
                await self.play(self.table.voters()[0], {"type": "offer", "what": "resume"})
        elif now >= int(self._tick_at):
            await self._tick(now)
        elif self._starts_at and now >= self._starts_at:
            self._starts_at = 0
            self.publish(stale=())

    async def _tick(self, now: int) -> None:
        if now - self._safe_at > MOST_UNSTORED_MS:
            await self._finish_storing()
        metrics.TICK_LATENESS.observe((self.now() - self._tick_at) / 1000)
        self._tick_at = max(self._tick_at + self._step_ms, self.now() - MOST_CATCH_UP_MS)
        self.gallery.queue(self.ledger.tick())
        if self.table.outcome:
            await self._store_and_announce()
            return
        self.publish()
        if self._storing is None and self._tick_at >= self._store_at:
            self._start_storing()
        too_long = self.table.ticks * self._step_ms >= settings.LIMITS.match_seconds * 1000
        if too_long or self.ledger.entries >= settings.LIMITS.match_orders:
            await self.end("too_long")
        else:
            await self._prompt_bots()

    def _start_storing(self) -> None:
        self._storing_since = self.now()
        self._store_at = self._storing_since + STORE_EVERY_MS
        self._storing = self.venue.journal.store(self.ledger.take_write(self.epoch))

    async def _finish_storing(self) -> None:
        if self._storing:
            storing, self._storing = self._storing, None
            await storing
            self._safe_at = self._storing_since

    async def wind_down(self) -> None:
        if self.playing:
            await self._finish_storing()
            self._start_storing()
            await self._finish_storing()

    async def _store_and_announce(self) -> None:
        await self.wind_down()
        self.announce_stored()

    async def _mind_the_absent(self, now: int) -> None:
        away = self.reception.away_since
        if not away and not self._stand_ins:
            return
        stand_ins = frozenset(seat for seat in away if now >= (self.reception.gone_at(seat) or 0))
        if stand_ins != self._stand_ins:
            self._stand_ins = stand_ins
            self.reception.seats_changed()
            self.publish(stale=())
        people = sum(not seat.bot for seat in self.match.seats.all())
        if (
            len(away) == people
            and now - max(away.values()) >= settings.LIMITS.deserted_seconds * 1000
        ):
            await self.end("abandoned" if self.table.ticks else ABORTED)

    async def _prompt_bots(self) -> None:
        ticks = self.table.ticks
        for seat in self.table.to_act():
            if ticks < self._bot_ticks.get(seat, 0):
                continue
            level = self.bots.level(seat)
            pace = self.table.game.bots()[level].pace if level else 1
            self._bot_ticks[seat] = ticks + round(pace * 1000 / self._step_ms)
            if level and self.bots.broken(seat):
                await self.end(FAULT)
                return
            if level:
                self.bots.think(seat)

    async def on_thought(self, _: None, thought: Thought) -> None:
        if self.bots.accept(thought) and self.bots.level(thought.seat):
            for action in thought.actions:
                with suppress(Refused):  # The board has moved on since the bot looked.
                    await self.play(thought.seat, action)

    async def play(self, seat: int | None, action: Json, action_id: str = "") -> None:
        order = seat is not None and action.get("type") not in COMMON_TYPES
        if order and self.now() < self._starts_at:
            raise Refused("countdown", "Wait for the countdown.")
        if order and action_id and seat is not None:
            self._count_order(seat)
        paused = self.table.paused
        events = self.table.apply(seat, action)
        self.ledger.record(seat, action, action_id, events)
        self.gallery.queue(events)
        if self.table.paused and not paused:
            self._paused_at = self.now()
        elif paused and not self.table.paused:
            self._count_down()
        if not order or self.table.outcome:
            await self._store_and_announce()
        elif action_id and seat is not None and self._echoes.take(0):
            # The sender sees an order at once; the others, with the next tick.
            began, holder = thread_time(), self.match.seats.all()[seat].player_id
            self.publish([s.number for s in self.match.seats.all() if s.player_id == holder])
            self._echoes.overdraw(thread_time() - began)

    def _count_order(self, seat: int) -> None:
        """Nobody may use up the match's orders alone, and so turn a loss into a draw."""
        share = settings.LIMITS.match_orders // self.table.seats
        if self.ledger.entries_by_seat[seat] >= share:
            raise Refused("too_many_orders", f"A side may give {share:,} orders in this match.")
        if not self._paces[seat].take():
            why = f"A side may give {settings.LIMITS.messages_per_second} orders a second."
            raise Refused("rate_limited", why)
