"""Hosts a turn-based match: each move is stored before anyone is told of it."""

from datetime import datetime, timedelta

from games.engine import Json, Refused
from games.engine.common import ABANDONED, FAULT, TIMEOUT, End
from games.hosting.clock import earliest
from games.hosting.game_clock import GameClock
from games.hosting.host import Host
from games.storage.writes import Schedule

BOT_HURRY_MS = 60_000
"""With less than this on its clock, a bot thinks less."""
RECHECK_MS = 100
"""How often a deadline that has passed asks whether the site was working at the time."""
STORE_AFTER_OUTAGE_MS = 2_000
"""Time that was given back is stored once no more has been for this long."""
MILLISECOND = timedelta(milliseconds=1)


class TurnHost(Host):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.game_clock: GameClock | None = None
        self._idle_at: int | None = None
        """When the match ends for want of a move, whatever the clocks say."""
        self._store_at: int | None = None
        """When to store a deadline that the row does not have yet."""
        self._claims_announced_until = self.clock.now()

    async def play(self, seat: int | None, action: Json, action_id: str | None = None) -> None:
        table, now = self.table, self.clock.now()
        moves, awaited, preparing = table.moves, table.to_act(), table.preparing
        movers = table.standing_movers() if "takeback" in table.offers else []
        events = table.apply(seat, action)
        turned = table.moves != moves or table.to_act() != awaited or table.preparing != preparing
        if turned:
            self._start_turn(seat if table.moves > moves else None, awaited, now)
        if table.moves < moves:
            self._take_back(movers[len(table.standing_movers()) :])
        clocks = self.game_clock.left(now) if self.game_clock else None
        self.log.append(seat, action, action_id, events, clocks)
        await self._store()
        self.lost_time.note_stored_entry()
        if self.game_clock and turned:
            self.game_clock.since = self.clock.now()  # Nobody is charged for the write.
        self.broadcaster.queue(events)
        self.announce_stored()

    def _start_turn(self, mover: int | None, awaited_before: tuple[int, ...], now: int) -> None:
        awaited = self.table.to_act()
        self._wait_for_move(now)
        if self.presence.away_since:
            self.presence.restart_absences(set(awaited).difference(awaited_before))
        if self.game_clock:
            self.game_clock.press(mover, awaited, self.table.preparing, now)

    def _take_back(self, movers: list[int]) -> None:
        self.bots.cancel()
        if self.game_clock and self.log.policy.live_clock:
            for mover in movers:
                self.game_clock.remove_increment(mover)

    def _wait_for_move(self, now: int) -> None:
        seconds = self.log.policy.idle_seconds(self.table)
        self._idle_at = None if seconds is None else now + round(seconds * 1000)

    async def _store(self) -> None:
        """The deadline is stored too, for whichever host has the match next."""
        clock = self.game_clock
        if self.log.policy.live_clock and clock and clock.running:
            schedule = Schedule(True, flag_at=self._date_of(clock.since + clock.least_running()))
        else:
            schedule = Schedule(self.must_stay_loaded(), due_at=self._date_of(self._overdue_at()))
        await self.log.store(schedule, self.progress())
        self._store_at, self.lost_time.unstored = None, 0

    # Time

    def _date_of(self, time: int | None) -> datetime | None:
        return None if time is None else self.clock.date() + (time - self.clock.now()) * MILLISECOND

    def start_timers(self) -> None:
        """The clocks are as the last entry left them, less what the row says this turn has used."""
        now, table, policy, match = self.clock.now(), self.table, self.log.policy, self.log.match
        self._wait_for_move(now)
        if control := policy.terms.control:
            left = self.log.stored_clocks or [control.starting_ms(table.preparing)] * table.seats
            running = table.to_act() if self.playing else ()
            self.game_clock = GameClock(control, left, running, table.preparing, now)
        stored = match.flag_at if policy.live_clock else match.due_at
        if stored is None or not self.playing:
            self._store_at = now
            return
        due = now + round((stored - self.clock.date()) / MILLISECOND)
        if self.game_clock:
            self.game_clock.since = min(now, due - self.game_clock.least_running())
        else:
            self._idle_at = due
        if unstored := self.lost_time.unstored:
            self.lost_time.unstored = 0
            self.give_back(unstored)

    def _overdue_at(self) -> int | None:
        clock = self.game_clock
        return earliest(self._idle_at, clock.deadline()) if clock else self._idle_at

    async def meet_deadlines(self) -> None:
        """A deadline is enforced once the site is known to have been working when it passed."""
        table, policy, now = self.table, self.log.policy, self.clock.now()
        if self._store_at is not None and now >= self._store_at:
            await self._store()
        if self.presence.away_since:
            self._announce_open_claims(now)
        overdue_at = self._overdue_at()
        if overdue_at is not None and overdue_at <= now:
            excused = policy.live_clock and self.lost_time.awaits_return(table.to_act())
            if overdue_at <= self.lost_time.known_until() and not excused:
                await self._rule_overdue()
        elif ruling := policy.ruling_on_length(table, self.log.tally):
            await self.rule(ruling)
        elif policy.terms.bots:
            await self._ask_bots(now)

    async def before_action(self, seat: int) -> None:
        """The action got through, so no outage made the seat miss its deadline."""
        overdue_at = self._overdue_at() if self.playing else None
        if (
            overdue_at is not None
            and overdue_at <= self.clock.now()
            and seat in self.table.to_act()
        ):
            await self._rule_overdue()

    async def _rule_overdue(self) -> None:
        out_of_time = self.game_clock.out_of_time(self.clock.now()) if self.game_clock else []
        seat, reason = (
            (out_of_time[0], TIMEOUT) if out_of_time else (self.table.to_act()[0], ABANDONED)
        )
        await self.rule(self.log.policy.ruling_against(seat, reason, self.progress()))

    def _announce_open_claims(self, now: int) -> None:
        """What the players are `allowed` changes when an absent opponent's time is up."""
        if any(self._claims_announced_until < at <= now for at in self.gone_at().values()):
            self.publish_facts()
        self._claims_announced_until = now

    def next_deadline(self) -> int | None:
        due = self._overdue_at()
        if due is not None and due <= (now := self.clock.now()):
            due = now + RECHECK_MS
        for opens_at in self.gone_at().values():
            if opens_at > self._claims_announced_until:
                due = earliest(due, opens_at)
        return earliest(due, self._store_at)

    def give_back(self, lost: int) -> None:
        now = self.clock.now()
        if self.game_clock:
            self.game_clock.give_back(lost, now)
        if self._idle_at is not None:
            self._idle_at += lost
        self.lost_time.unstored += lost
        self._store_at = now + STORE_AFTER_OUTAGE_MS

    def report_lag(self, seats: tuple[int, ...], milliseconds: float) -> None:
        if self.game_clock:
            for seat in seats:
                self.game_clock.report_lag(seat, milliseconds)

    def timing_facts(self) -> Json:
        facts: Json = {"clock": self.game_clock.facts()} if self.game_clock else {}
        if self.playing and self.log.policy.live_clock and self._idle_at is not None:
            facts["abort_at"] = self._overdue_at()
        return facts

    def must_stay_loaded(self) -> bool:
        policy = self.log.policy
        return policy.live_clock or not policy.terms.bots.keys().isdisjoint(self.table.to_act())

    # Bots

    def bot_levels(self) -> dict[int, str]:
        return self.log.policy.terms.bots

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
        await self.before_action(seat)
        try:
            for action in actions:
                if self.playing:
                    await self.play(seat, action)
        except Refused as why:
            self.bots.count_failure(seat, why)
