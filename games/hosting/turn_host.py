"""Hosts a turn-based match: each move is stored before anyone is told of it."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from games.engine import Json, Refused
from games.engine.common import ABORTED
from games.hosting.bot_seats import Thought
from games.hosting.commands import Visitor
from games.hosting.game_clock import Clock, Control
from games.hosting.host import Host
from games.storage.commit import FAULT, Write

BOT_HURRY_MS = 60_000
"""With less than this on its clock, a bot thinks less."""


class TurnHost(Host):
    clock: Clock | None = None
    _idle_at: int | None = None
    """When the match ends for want of a move, whatever the clocks say."""
    _bot_seats: frozenset[int] = frozenset()
    _deadline_unstored = False
    _keep_clock = False

    @property
    def _preparing(self) -> bool:
        return self.table.game.preparing(self.table.state)

    @property
    def _live_clock(self) -> bool:
        return self.clock is not None and not self.clock.control.days

    async def before_rebuild(self, by_action: bool) -> None:
        """A player who finds a way to make the rules raise must not win time by it."""
        self._keep_clock = by_action and self._live_clock

    def resume(self) -> None:
        """A live clock goes on from the last stored move, so an outage costs nobody any time."""
        now, match = self.now(), self.match
        self.reception.restart_graces()
        self._bot_seats = frozenset(seat.number for seat in match.seats.all() if seat.bot)
        running = self.table.to_act() if self.playing else ()
        due_in = (match.due_at - timezone.now()) // timedelta(milliseconds=1) if match.due_at else 0
        kept = self._keep_clock and self.clock and self.clock.running == running
        self._keep_clock = False
        if match.clock and not kept:
            control = Control(**match.clock)
            left = self.ledger.clocks or [control.allowance(self._preparing)] * self.table.seats
            if control.days and match.due_at:
                left = [due_in if seat in running else time for seat, time in enumerate(left)]
            self.clock = Clock(control, left, running, self._preparing, now)
        self._await_move(now)
        if match.due_at and not self.clock:
            self._idle_at = now + due_in
        self._deadline_unstored = not self._live_clock and match.due_at is None

    def _await_move(self, now: int) -> None:
        moved = self.table.moves > 0
        seconds: float | None = None
        if self.clock is None:
            seconds = settings.LIMITS.idle_seconds if moved else settings.LIMITS.unstarted_seconds
        elif self._live_clock and not moved and not self._preparing:
            seconds = settings.LIMITS.first_move_seconds
        self._idle_at = None if seconds is None else now + round(seconds * 1000)

    def excuse(self, lost: int) -> None:
        if self.clock:
            self.clock.excuse(lost, self.now())
        if self._idle_at is not None:
            self._idle_at += lost

    def grace_seconds(self) -> float | None:
        return None if self.clock and self.clock.control.days else settings.LIMITS.claim_seconds

    def must_stay(self) -> bool:
        return self._live_clock or not self._bot_seats.isdisjoint(self.table.to_act())

    def timing_facts(self) -> Json:
        facts: Json = {"clock": self.clock.facts()} if self.clock else {}
        if self.playing and self._live_clock and self._idle_at is not None:
            facts["abort_at"] = self._idle_at
        return facts

    def next_due(self) -> int | None:
        times = (self._idle_at, self.clock.deadline() if self.clock else None)
        return min((time for time in times if time is not None), default=None)

    async def keep_time(self, now: int) -> None:
        table = self.table
        if self._deadline_unstored:
            await self.venue.journal.store(self._write(now))
        if self.clock and (flagged := self.clock.flagged(now)):
            nobody_came = len(flagged) > 1 or (not self._live_clock and not table.moves)
            await (self.end(ABORTED) if nobody_came else self.forfeit(flagged[0], "timeout"))
        elif self._idle_at is not None and now >= self._idle_at:
            await self._give_up_on(table.to_act()[0])
        elif table.moves >= settings.LIMITS.match_moves:
            await self.end("too_long")
        elif (
            self.ledger.entries >= settings.LIMITS.setup_actions
            and not table.moves
            and self._preparing
        ):
            await self.end(ABORTED)
        elif self._bot_seats:
            await self._prompt_bots(now)

    async def _give_up_on(self, seat: int) -> None:
        await (self.forfeit(seat, "abandoned") if self.table.moves else self.end(ABORTED))

    async def _prompt_bots(self, now: int) -> None:
        for seat in self._bot_seats.intersection(self.table.to_act()):
            if self.bots.broken(seat):
                await self.end(FAULT)
                return
            effort = min(1, self.clock.left(now)[seat] / BOT_HURRY_MS) if self.clock else 1
            self.bots.think(seat, settings.LIMITS.bot_delay_seconds * effort, effort)

    async def on_thought(self, _: None, thought: Thought) -> None:
        if not self.bots.accept(thought):
            return
        try:
            if not thought.actions:
                raise Refused("no_action", "The bot chose nothing.")
            for action in thought.actions:
                if self.playing:
                    await self.play(thought.seat, action)
        except Refused as why:
            self.bots.blame(thought.seat, why)

    async def on_lag(self, visitor: Visitor, lag: float) -> None:
        if self.clock and (role := self.gallery.roles.get(visitor)):
            for seat in role.seats:
                self.clock.report_lag(seat, lag)

    async def play(self, seat: int | None, action: Json, action_id: str = "") -> None:
        if seat is not None and action.get("type") == "claim":
            await self._claim(seat)
            self.ledger.done.add((seat, action_id))
            return
        table, now = self.table, self.now()
        moves, awaited, preparing = table.moves, table.to_act(), self._preparing
        events = table.apply(seat, action)
        turned = table.moves != moves or table.to_act() != awaited or self._preparing != preparing
        if table.moves < moves:
            self.bots.cancel()
        if turned:
            self._await_move(now)
            if self.clock:
                mover = seat if table.moves > moves else None
                self.clock.press(mover, table.to_act(), self._preparing, now)
        clocks = str(self.clock.left(now)) if self.clock else ""
        self.ledger.record(seat, action, action_id, events, clocks)
        await self.venue.journal.store(self._write(now))
        if self.clock and turned:
            self.clock.since = self.now()  # The write's time is nobody's.
        self.gallery.queue(events)
        self.announce_stored()

    def _write(self, now: int) -> Write:
        self._deadline_unstored = False
        write = self.ledger.take_write(self.epoch)
        write.needs_host = self.must_stay()
        if not self._live_clock and (due := self.next_due()) is not None:
            write.due_at = timezone.now() + timedelta(milliseconds=due - now)
        return write

    async def _claim(self, claimant: int) -> None:
        for seat in range(self.table.seats):
            gone_at = self.reception.gone_at(seat)
            if seat != claimant and gone_at is not None and self.now() >= gone_at:
                await self._give_up_on(seat)
                return
        raise Refused("bad_claim", "Your opponent has not been gone long enough.")
