"""Hosts a turn-based match: each move is stored before anyone is told of it."""

import asyncio
from datetime import timedelta

from games.engine import Json, Refused
from games.engine.common import FAULT, End
from games.hosting.clock import earliest
from games.hosting.game_clock import GameClock
from games.hosting.host import Host

BOT_HURRY_MS = 60_000
"""With less than this on its clock, a bot thinks less."""
MILLISECOND = timedelta(milliseconds=1)


class TurnHost(Host):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.game_clock: GameClock | None = None
        self._idle_at: int | None = None
        """When the match ends for want of a move, whatever the clocks say."""
        self._deadline_unstored = False

    async def play(self, seat: int | None, action: Json, action_id: str = "") -> None:
        table, now = self.table, self.clock.now()
        moves, awaited, preparing = table.moves, table.to_act(), table.preparing
        events = table.apply(seat, action)
        turned = table.moves != moves or table.to_act() != awaited or table.preparing != preparing
        if table.moves < moves:
            self.bots.cancel()
        if turned:
            self._start_turn(seat if table.moves > moves else None, now)
        clocks = str(self.game_clock.left(now)) if self.game_clock else ""
        self.log.append(seat, action, action_id, events, clocks)
        await self._store()
        if self.game_clock and turned:
            self.game_clock.since = self.clock.now()  # Nobody is charged for the write.
        self.broadcaster.queue(events)
        self.announce_stored()

    def _start_turn(self, mover: int | None, now: int) -> None:
        self._wait_for_move(now)
        if self.game_clock:
            self.game_clock.press(mover, self.table.to_act(), self.table.preparing, now)

    def _wait_for_move(self, now: int) -> None:
        seconds = self.log.policy.idle_seconds(self.table)
        self._idle_at = None if seconds is None else now + round(seconds * 1000)

    def _store(self) -> asyncio.Future[None]:
        """A match with no live clock may be unloaded, so its deadline is stored with it."""
        self._deadline_unstored = False
        due_at = None
        if not self.log.policy.live_clock and (due := self.next_deadline()) is not None:
            due_at = self.clock.date() + (due - self.clock.now()) * MILLISECOND
        return self.log.store(self.must_stay_loaded(), due_at)

    # Time

    def start_timers(self) -> None:
        """A live clock goes on from the last stored move. Other deadlines come from the row."""
        now, table, policy = self.clock.now(), self.table, self.log.policy
        control, due_at = policy.terms.control, self.log.match.due_at
        running = table.to_act() if self.playing else ()
        due_in = (due_at - self.clock.date()) // MILLISECOND if due_at else None
        self._wait_for_move(now)
        self._deadline_unstored = not policy.live_clock and due_at is None
        if control:
            left = self.log.stored_clocks or [control.starting_ms(table.preparing)] * table.seats
            if due_in is not None:
                left = [due_in if seat in running else time for seat, time in enumerate(left)]
            self.game_clock = GameClock(control, left, running, table.preparing, now)
        elif due_in is not None:
            self._idle_at = now + due_in

    def keep_clocks_of(self, previous: Host) -> None:
        if isinstance(previous, TurnHost) and self.log.policy.live_clock:
            old, new = previous.game_clock, self.game_clock
            if old and new and old.running == new.running:
                self.game_clock = old

    async def meet_deadlines(self) -> None:
        table, policy, now = self.table, self.log.policy, self.clock.now()
        if self._deadline_unstored:
            await self._store()
        if self.game_clock and (out_of_time := self.game_clock.out_of_time(now)):
            await self.rule(policy.ruling_on_time(out_of_time, table))
        elif self._idle_at is not None and now >= self._idle_at:
            await self.rule(policy.ruling_on_absence(table.to_act()[0], table))
        elif ruling := policy.ruling_on_length(table, self.log.tally):
            await self.rule(ruling)
        elif policy.bots:
            await self._ask_bots(now)

    def next_deadline(self) -> int | None:
        return earliest(self._idle_at, self.game_clock.deadline() if self.game_clock else None)

    def give_back(self, lost: int) -> None:
        if self.game_clock:
            self.game_clock.give_back(lost, self.clock.now())
        if self._idle_at is not None:
            self._idle_at += lost

    def report_lag(self, seats: tuple[int, ...], milliseconds: float) -> None:
        if self.game_clock:
            for seat in seats:
                self.game_clock.report_lag(seat, milliseconds)

    def timing_facts(self) -> Json:
        facts: Json = {"clock": self.game_clock.facts()} if self.game_clock else {}
        if self.playing and self.log.policy.live_clock and self._idle_at is not None:
            facts["abort_at"] = self._idle_at
        return facts

    def must_stay_loaded(self) -> bool:
        policy = self.log.policy
        return policy.live_clock or not policy.bots.keys().isdisjoint(self.table.to_act())

    # Bots

    def bot_levels(self) -> dict[int, str]:
        return self.log.policy.bots

    async def _ask_bots(self, now: int) -> None:
        levels, delay = self.bot_levels(), self.log.policy.limits.bot_delay_seconds * 1000
        for seat in levels.keys() & self.table.to_act():
            if self.bots.broken(seat):
                await self.rule(End(reason=FAULT))
                return
            left = self.game_clock.left(now)[seat] if self.game_clock else BOT_HURRY_MS
            effort = min(1, left / BOT_HURRY_MS)
            self.bots.ask(self.log, seat, levels[seat], delay * effort, effort)

    async def play_for_bot(self, seat: int, actions: list[Json]) -> None:
        if not actions:
            self.bots.count_failure(seat, ValueError("The bot chose nothing."))
        try:
            for action in actions:
                if self.playing:
                    await self.play(seat, action)
        except Refused as why:
            self.bots.count_failure(seat, why)
