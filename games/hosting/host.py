"""The one writer of a live match: a task that takes commands in turn, and owns every deadline."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Collection

from django.conf import settings
from django.db import Error

from games.cluster import topics
from games.engine import Audience, Json
from games.engine.common import Proposal
from games.engine.table import Table
from games.hosting.bot_seats import BotSeats, Thought
from games.hosting.commands import Command, Venue, Visitor
from games.hosting.desk import DESK_COMMANDS, ActionFault, Desk
from games.hosting.presence import Reception
from games.models import Match, Status
from games.signals import match_ended
from games.sockets import messages
from games.sockets.messages import Close
from games.storage.commit import FAULT, LeaseLost, WriteFailed, status_after
from games.storage.facts import rematch_facts, spectators_now, view_for
from games.storage.faults import abandon, report_fault
from games.storage.match_log import MatchLog
from games.storage.restore import read_match
from games.storage.threads import BACKGROUND, READER

logger = logging.getLogger(__name__)

PLAYING = Status.PLAYING.value
"""Asked for many times in each move, and an enum's member is slow to fetch."""
MOST_FAULTS = 3
MOST_WAITING = 5_000
WAKE = Command("wake")


class Host(ABC):
    """What turn-based and real-time matches share. Times are ms since the host began."""

    ledger: MatchLog
    rebuilder = READER

    def __init__(self, venue: Venue, match_id: str, epoch: int) -> None:
        self.venue = venue
        self.match_id = match_id
        self.epoch = epoch
        self.revision = 0
        self.inbox: asyncio.Queue[Command] = asyncio.Queue()
        self.reception = Reception(self)
        self.gallery = self.reception.gallery
        self.bots = BotSeats(self)
        self._loop = asyncio.get_running_loop()
        self._began = self._loop.time()
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_due = 0
        self._fixed_facts: Json = {}
        self._desk = Desk(self)
        self._faults = 0
        self._busy_at = 0
        self._lost = 0
        self._leaving = False

    # What the two kinds of host supply

    @abstractmethod
    def resume(self) -> None:
        """Set the timers going for a match that has just started, or been rebuilt."""

    @abstractmethod
    async def play(self, seat: int | None, action: Json, action_id: str = "") -> None:
        """Carry out, store and announce an action or a ruling, or raise `Refused`."""

    @abstractmethod
    async def keep_time(self, now: int) -> None:
        """Do whatever has fallen due in a match that is playing."""

    @abstractmethod
    def next_due(self) -> int | None:
        """When `keep_time` next has work."""

    @abstractmethod
    def timing_facts(self) -> Json: ...

    @abstractmethod
    def grace_seconds(self) -> float | None:
        """How long a player may be away with no consequence."""

    @abstractmethod
    async def on_thought(self, _: None, thought: Thought) -> None:
        """A bot has decided."""

    @abstractmethod
    def excuse(self, lost: int) -> None:
        """See that nobody pays for this much time, in which they could not play."""

    def must_stay(self) -> bool:
        """Whether the match needs a host with nobody connected."""
        return True

    def stands_in(self, seat: int) -> bool:
        """Whether a bot is playing for an absent person."""
        return False

    async def wind_down(self) -> None:  # noqa: B027
        """Store what is not yet stored."""

    async def before_rebuild(self, by_action: bool) -> None:  # noqa: B027
        """The state is about to be read again, perhaps because the rules raised on an action."""

    # State

    @property
    def match(self) -> Match:
        return self.ledger.match

    @property
    def table(self) -> Table:
        return self.ledger.table

    @property
    def playing(self) -> bool:
        return self.ledger.match.status == PLAYING

    def now(self) -> int:
        return int((self._loop.time() - self._began) * 1000)

    def view(self, audience: Audience) -> Json:
        return view_for(self.match, self.table, audience)

    def proposals(self) -> list[Proposal]:
        proposals = self.table.proposals()
        return [what for what in proposals if what != "takeback"] if self.match.rated else proposals

    def facts(self) -> Json:
        playing, table = self.playing, self.table
        return {
            **self._fixed_facts,
            **self.reception.facts(),
            "to_act": list(table.to_act()) if playing else [],
            "can_abort": playing and table.can_abort(),
            "proposals": self.proposals() if playing else [],
            "offers": dict(table.offers) if playing else {},
            **self.timing_facts(),
        }

    def publish(self, stale: Collection[Audience] | None = None) -> None:
        self.gallery.publish(self.facts(), self.ledger.step, self.now(), stale)

    def _note_match(self) -> None:
        """Take in a change to the match's row."""
        match, outcome = self.match, self.match.outcome
        self.revision = match.revision
        facts = {
            "id": match.id,
            "game": match.game,
            "preset": match.preset,
            "options": self.table.options.model_dump(mode="json", exclude_none=True),
            "status": str(match.status),
            "spectators": spectators_now(match),
            "listed": match.listed,
            "rated": match.rated,
            "control": match.clock,
            "result": outcome.as_json() if outcome else None,
            "rematch": rematch_facts(match),
        }
        self._fixed_facts = {key: value for key, value in facts.items() if value is not None}
        self.reception.review()

    def announce_stored(self) -> None:
        """Tell everyone of a stored change, which may be the end."""
        if outcome := self.table.outcome:
            match = self.match
            match.status = status_after(outcome)
            match.winners, match.reason = list(outcome.winners), outcome.reason
            self._note_match()
            BACKGROUND.start(lambda: match_ended.send_robust(Match, match_id=match.id))
            topics.publish(topics.MATCHES, {"id": match.id})
        self.publish()

    # The task

    def submit(self, command: Command) -> None:
        if command.visitor and command.kind != "detach" and self.inbox.qsize() >= MOST_WAITING:
            self.venue.dismiss(command.visitor, Close.UNAVAILABLE, "busy", "The match is busy.")
        else:
            self.inbox.put_nowait(command)

    async def run(self) -> None:
        """Returns when the match is idle, has another host, or cannot be run."""
        by_action = False
        try:
            while not self._leaving:
                try:
                    await self.before_rebuild(by_action)
                    by_action = False
                    await self._rebuild()
                    await self._serve()
                except (WriteFailed, Error):
                    await asyncio.sleep(0.2)
                except (LeaseLost, Match.DoesNotExist):
                    return
                except ActionFault:
                    by_action = True
                except Exception as error:
                    await self._survive(error)
        finally:
            self.bots.cancel()
            if self._alarm:
                self._alarm.cancel()

    async def _rebuild(self) -> None:
        self.bots.cancel()
        try:
            self.ledger = await self.rebuilder.run(MatchLog, self.match_id)
        except Error:
            self._turn_away_actions()
            raise
        if self.match.epoch != self.epoch:
            raise LeaseLost
        self._lost = self.venue.outages.lost_ms()
        self.resume()
        self._note_match()
        self.gallery.start_afresh(self.facts(), self.ledger.step, self.now())

    def _turn_away_actions(self) -> None:
        for command in [self.inbox.get_nowait() for _ in range(self.inbox.qsize())]:
            if command.kind == "act" and command.visitor:
                action_id = command.data[0]
                self.gallery.send(command.visitor, messages.unconfirmed(action_id), action_id)
            elif command.kind not in ("signal", "lag", "roster", "wake"):
                self.inbox.put_nowait(command)

    async def _serve(self) -> None:
        await self._keep_house()
        while not self._leaving:
            self._set_alarm()
            command = await self.inbox.get()
            self._mind_outages()
            handler = self._desk if command.kind in DESK_COMMANDS else self
            await getattr(handler, f"on_{command.kind}")(command.visitor, command.data)
            await self._keep_house()

    def _mind_outages(self) -> None:
        if (lost := self.venue.outages.lost_ms() - self._lost) > 0:
            self._lost += lost
            self.reception.excuse(lost)
            self.forgive(lost)
        if silence := self.reception.new_silence():
            self.forgive(silence)

    def forgive(self, lost: int) -> None:
        if self.playing:
            self.excuse(lost)
            self.publish(stale=())

    async def _keep_house(self) -> None:
        self._mind_outages()
        now = self.now()
        if self.playing and self.match.verdict:
            await self.end(self.match.verdict)
        if self.playing:
            await self.keep_time(now)
        if self.playing and self.table.offers:
            await self.bots.answer_offers()
        self.reception.keep_time(now)
        if self.gallery.roles or not self.inbox.empty() or (self.playing and self.must_stay()):
            self._busy_at = now
        elif now - self._busy_at >= settings.LIMITS.unload_seconds * 1000:
            self._leaving = True

    def _set_alarm(self) -> None:
        """An alarm that rings too soon is harmless, so one is only ever moved forward."""
        times = (self.next_due() if self.playing else None, self.reception.next_due())
        due = min([time for time in times if time is not None] + [self.now() + 10_000])
        if self._alarm is None or due < self._alarm_due:
            if self._alarm:
                self._alarm.cancel()
            self._alarm_due = due  # uvloop's handle for a time already past has no `when`.
            self._alarm = self._loop.call_at(self._began + (due + 0.5) / 1000, self._ring)

    def _ring(self) -> None:
        self._alarm = None
        self.inbox.put_nowait(WAKE)

    async def _survive(self, error: Exception) -> None:
        """After an exception the match is rebuilt from its log. After several it is given up."""
        report_fault(self.match_id, error)
        self._faults += 1
        if self._faults == MOST_FAULTS:
            BACKGROUND.start(abandon, self.match_id, self.epoch)
        if self._faults >= MOST_FAULTS:
            await asyncio.sleep(0.3)
        if self._faults > MOST_FAULTS:
            waiting = [self.inbox.get_nowait().visitor for _ in range(self.inbox.qsize())]
            for visitor in {*self.gallery.roles, *waiting}:
                if visitor:
                    why = "This match hit an error, which the admins can see."
                    self.venue.dismiss(visitor, Close.FORBIDDEN, FAULT, why)
            self._leaving = True

    async def end(self, reason: str) -> None:
        await self.play(None, {"type": "end", "reason": reason})

    async def forfeit(self, seat: int, reason: str) -> None:
        await self.play(None, {"type": "forfeit", "seat": seat, "reason": reason})

    # Commands

    async def on_wake(self, _: None, __: None) -> None:  # noqa: B027
        """Every command is followed by a look at the time."""

    async def on_forgive(self, _: None, lost: int) -> None:
        self.forgive(lost)

    async def on_stop(self, _: None, __: None) -> None:
        self._leaving = True
        await self.wind_down()

    async def on_refresh(self, _: None = None, __: None = None) -> None:
        """Read the match's row again."""
        old, new = self.match, await READER.run(read_match, self.match_id)
        if new.epoch != self.epoch:
            raise LeaseLost
        if (new.options, new.seed) != (old.options, old.seed):
            await self._rebuild()
            return
        self.ledger.match = new
        if new.status != old.status:
            self.resume()
        self._note_match()
        self.publish()

    async def on_lag(self, visitor: Visitor, lag: float) -> None:  # noqa: B027
        """Only clocks care."""
