"""Hosts a real-time match: fixed steps, with orders and progress stored twice a second."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from time import thread_time
from typing import TypeVar

from games import metrics
from games.engine import Json, Refused, Text
from games.engine.common import FAULT, RESERVED_TYPES, End
from games.engine.parts import Parts, in_one_part, run_whole
from games.hosting.clock import earliest
from games.hosting.host import Host
from games.hosting.time_slices import TimeSlices
from games.rate_limit import TokenBucket, message_bucket
from games.storage.writes import Schedule

T = TypeVar("T")

STAND_IN_LEVEL = "easy"
STORE_EVERY_MS = 400
MOST_UNSTORED_MS = 950
"""Play waits for the database rather than run further than this ahead of it."""
MOST_CATCH_UP_MS = 100
"""Ticks that are later than this are not made up for: the match just takes longer."""
HELD_CHECK_MS = 1_000
"""How often deadlines are checked during a pause, or the wait for Ready."""
ECHO_SHARE = 0.1
ECHO_BURST_SECONDS = 0.2
"""The CPU time that may go on showing orders to their senders ahead of the next tick."""


@dataclass(eq=False)
class TickHost(Host):
    slices: TimeSlices

    def __post_init__(self) -> None:
        super().__post_init__()
        self._heavy = self.table.game.load_of(self.table.options) > 1
        self._tick_ms = self.table.game.tick_seconds(self.table.options) * 1000
        self._tick_at = 0.0
        self._countdown_until: int | None = None
        self._paused_at = 0
        self._ready_by: int | None = None
        """Set only while the start waits for someone to press Ready."""
        self._store_at = 0
        self._stored_until = 0
        """All that happened before this time is stored."""
        self._writing: asyncio.Future[None] | None = None
        self._writing_since = 0
        self._stand_ins: frozenset[int] = frozenset()
        self._next_decision: dict[int, int] = {}
        """The tick at which each bot next decides."""
        self._order_rates: dict[int, TokenBucket] = defaultdict(
            lambda: message_bucket(self._seconds)
        )
        self._echo_time = TokenBucket(ECHO_SHARE, ECHO_BURST_SECONDS, self._seconds)

    def _seconds(self) -> float:
        return self.clock.now() / 1000

    async def _do(self, work: Parts[T]) -> T:
        """Other matches may run between a heavy one's parts. Its own commands wait, as ever."""
        return await self.slices.run(work) if self._heavy else run_whole(work)

    # Orders

    async def play(self, seat: int | None, action: Json, action_id: str | None = None) -> None:
        if seat is None or action.get("type") in RESERVED_TYPES:
            self._apply(seat, action, action_id)
            await self._store_and_announce()
            return
        if self._ready_by is not None:
            raise Refused("countdown", Text("Play begins when everyone has pressed Ready."))
        if self._counting_down():
            raise Refused("countdown", Text("Wait for the countdown."))
        from_person = action_id is not None
        if from_person:
            self._check_order(seat)
        await self._wait_if_far_ahead()
        await self._do(in_one_part(self._apply, seat, action, action_id))
        if self.table.outcome:
            await self._store_and_announce()
        elif from_person:
            await self._do(in_one_part(self._echo, seat))

    async def before_action(self, seat: int) -> None:
        await self.meet_deadlines()

    def _apply(self, seat: int | None, action: Json, action_id: str | None) -> None:
        was_paused, was_held = self.table.paused, self._held()
        events = self.table.apply(seat, action)
        self.log.append(seat, action, action_id, events)
        self.broadcaster.queue(events)
        if self._ready_by is not None and not self._unready():
            self._ready_by = None
        if self.table.paused and not was_paused:
            self._paused_at = self.clock.now()
        elif was_held and not self._held():
            self.presence.restart_absences(range(self.table.seats))
            self._count_down()

    def _check_order(self, seat: int) -> None:
        """The rate is the seat's, so that more sockets give a player no more orders."""
        self.log.policy.check_order(seat, self.log.tally)
        if not self._order_rates[seat].take():
            rate = self.log.policy.limits.messages_per_second
            why = Text("A side may give %(rate)s orders a second.", rate=rate)
            raise Refused("rate_limited", why)

    def _echo(self, seat: int) -> None:
        """Show an order to its sender at once. The others see it with the next tick."""
        if self._echo_time.take(0):
            began, policy = thread_time(), self.log.policy
            own_seats = policy.seats_of(policy.terms.seats[seat].player_id)
            self.broadcaster.publish_views_of(own_seats, self.log, self.facts())
            self._echo_time.overdraw(thread_time() - began)

    # Time

    def start_timers(self) -> None:
        now = self._paused_at = self.clock.now()
        limit = round(self.log.policy.ready_seconds() * 1000)
        self._ready_by = now + limit if self._unready() else None
        self._count_down()

    def _unready(self) -> list[int]:
        return sorted(self.log.policy.unready_seats(self.progress()))

    def _held(self) -> bool:
        return self.table.paused or self._ready_by is not None

    def _countdown_ms(self) -> int:
        return round(self.log.policy.limits.countdown_seconds * 1000)

    def _count_down(self) -> None:
        until = self.clock.now() + self._countdown_ms()
        self._countdown_until = self._stored_until = self._store_at = until
        self._tick_at = until + self._tick_ms

    def _counting_down(self) -> bool:
        return self._countdown_until is not None and self.clock.now() < self._countdown_until

    def give_back(self, lost: int) -> None:
        """Play holds while Redis is down, or players on this server would go on unopposed.

        Any other outage stops the ticks by itself.
        """
        if self._ready_by is not None:
            self._ready_by += lost
        elif self.lost_time.players_cut_off():
            if self._writing is None and not self._counting_down():
                self._start_writing()
            self._count_down()

    def next_deadline(self) -> int | None:
        if self._held():
            return earliest(self._ready_by, self.clock.now() + HELD_CHECK_MS)
        if self._counting_down():
            return self._countdown_until
        # Ticks can be seconds apart, and orders do not wait for one to be stored.
        unstored = self.log.has_unstored_entries
        return earliest(int(self._tick_at), self._store_at if unstored else None)

    async def meet_deadlines(self) -> None:
        if self._writing and self._writing.done():
            await self.finish_writing()
        if self._ready_by is not None:
            programs = self.presence.seats_of_programs()
            overdue = self.clock.now() >= self._ready_by
            if ruling := self.log.policy.ruling_on_wait(self.progress(), programs, overdue):
                await self.rule(ruling)
            return
        if not self.table.paused:
            await self._handle_absences()
        if not self.playing:
            return
        now = self.clock.now()
        if self.table.paused:
            if self.log.policy.pause_is_over((now - self._paused_at) / 1000, self.progress()):
                await self.play(self.table.voters()[0], {"type": "offer", "what": "resume"})
        elif now >= int(self._tick_at):
            await self._tick()
        elif self.log.has_unstored_entries and now >= self._store_at:
            await self.finish_writing()
            self._start_writing()
        elif self._countdown_until is not None and now >= self._countdown_until:
            self._countdown_until = None
            self.publish_facts()

    async def _tick(self) -> None:
        await self._wait_if_far_ahead()
        metrics.TICK_LATENESS.observe((self.clock.now() - self._tick_at) / 1000)
        self._tick_at = max(self._tick_at + self._tick_ms, self.clock.now() - MOST_CATCH_UP_MS)
        self.broadcaster.queue(await self._do(self.log.tick_in_parts()))
        if self.table.outcome:
            await self._store_and_announce()
            return
        await self._do(self._publish_in_parts())
        if self._writing is None and self._tick_at >= self._store_at:
            self._start_writing()
        if ruling := self.log.policy.ruling_on_length(self.table, self.log.tally):
            await self.rule(ruling)
        else:
            await self._ask_bots()

    def _publish_in_parts(self) -> Parts[None]:
        if self._heavy:
            for audience in self.broadcaster.audiences:
                self.broadcaster.publish_views_of((audience,), self.log, self.facts())
                yield
        else:
            self.publish()

    def timing_facts(self) -> Json:
        facts: Json = {"tick_ms": self._tick_ms}
        if self.playing and self.table.paused:
            facts["paused"] = True
        elif self.playing and self._ready_by is not None:
            facts["unready"], facts["ready_by"] = self._unready(), self._ready_by
            # A program that knows nothing of Ready holds its orders while there is a `starts_at`.
            facts["starts_at"] = self._ready_by + self._countdown_ms()
        elif self.playing and self._counting_down():
            facts["starts_at"] = self._countdown_until
        return facts

    def must_stay_loaded(self) -> bool:
        return True

    # Storing

    def _start_writing(self) -> None:
        self._writing_since = self.clock.now()
        self._store_at = self._writing_since + STORE_EVERY_MS
        self._writing = self.log.store(Schedule(needs_host=True), self.progress())

    async def _wait_if_far_ahead(self) -> None:
        if self.clock.now() - self._stored_until > MOST_UNSTORED_MS:
            await self.finish_writing()

    async def finish_writing(self) -> None:
        if self._writing:
            writing, self._writing = self._writing, None
            await writing
            self._stored_until = self._writing_since

    async def store_everything(self) -> None:
        if self.playing:
            await self.finish_writing()
            self._start_writing()
            await self.finish_writing()

    async def _store_and_announce(self) -> None:
        await self.store_everything()
        self.announce_stored()

    # Bots, and people who are away

    def bot_levels(self) -> dict[int, str]:
        """In a game with no bots, an absent player's side just gives no orders."""
        level = self.table.game.level_nearest(STAND_IN_LEVEL) if self._stand_ins else None
        stand_ins = dict.fromkeys(self._stand_ins, level) if level else {}
        return stand_ins | self.log.policy.terms.bots

    async def _handle_absences(self) -> None:
        if not self.presence.away_since and not self._stand_ins:
            return
        now = self.clock.now()
        gone = frozenset(seat for seat, at in self.gone_at().items() if now >= at)
        if gone != self._stand_ins:
            self._stand_ins = gone
            self.read_presence()
            self.publish_facts()
        if ruling := self.log.policy.ruling_on_absences(self.progress()):
            await self.rule(ruling)

    async def _ask_bots(self) -> None:
        ticks, levels = self.table.ticks, self.bot_levels()
        for seat in self.table.to_act() if levels else ():
            if seat not in levels or ticks < self._next_decision.get(seat, 0):
                continue
            if self.bots.broken(seat):
                await self.rule(End(reason=FAULT))
                return
            pace = self.table.game.bots()[levels[seat]].pace
            self._next_decision[seat] = ticks + round(pace * 1000 / self._tick_ms)
            await self._do(in_one_part(self.bots.ask, self.log, seat, levels[seat]))

    async def play_for_bot(self, seat: int, actions: list[Json]) -> None:
        if seat in self.bot_levels():
            for action in actions:
                with suppress(Refused):  # The board has changed since the bot looked.
                    await self.play(seat, action)
