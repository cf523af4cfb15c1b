"""The task behind a live match: it loads the log, feeds the host, and recovers from failures."""

import asyncio

from django.conf import settings
from django.db import Error

from games.engine import Refused, Text
from games.engine.common import FAULT
from games.engine.game import AnyGame
from games.hosting.bot_pool import BotPool
from games.hosting.bot_seats import BotSeats
from games.hosting.broadcaster import Broadcaster
from games.hosting.clock import Alarm, Clock
from games.hosting.commands import (
    Act,
    Command,
    HostCommand,
    ListViewers,
    Refresh,
    ReportLag,
    Signal,
    Stop,
    Sync,
    ViewerCommand,
    Wake,
)
from games.hosting.deliveries import UNCONFIRMED, Close, Transport
from games.hosting.heavy_starts import start_if_heavy
from games.hosting.host import Host
from games.hosting.lost_time import LostTime, OutageMeter
from games.hosting.presence import Presence
from games.hosting.tick_host import TickHost
from games.hosting.time_slices import TimeSlices
from games.hosting.turn_host import TurnHost
from games.models import Match
from games.storage.batch_writer import BatchWriter
from games.storage.faults import end_by_fault, report_fault
from games.storage.match_log import MatchLog
from games.storage.match_rows import fetch_match
from games.storage.threads import BACKGROUND, READER, SIMULATOR
from games.storage.writes import LeaseLost, WriteFailed

MOST_WAITING = 5_000
"""Commands in one match's inbox."""
MOST_FAULTS = 3
MOST_REPORTED_ACTIONS = 10
RETRY_MS = 200

BUSY = Refused("busy", Text("The match is busy."))
NOT_STORED = Refused("not_stored", Text("That could not be saved, so it was not played."))
ACTION_RAISED = Refused(FAULT, Text("The game hit an error on that action."))
MATCH_BROKEN = Refused(FAULT, Text("This match hit an error, which the admins can see."))


class ActionFault(Exception):
    """The rules raised on a player's action.

    The match is loaded again, but never ended: a losing player could otherwise use a bug to escape.
    """


class HostRunner:
    """Holds what outlasts a reload of the log: the inbox, the viewers and the bots' failures."""

    def __init__(
        self,
        match_id: str,
        game: AnyGame,
        epoch: int,
        taken_over: bool,
        clock: Clock,
        transport: Transport,
        writer: BatchWriter,
        bot_pool: BotPool,
        outages: OutageMeter,
        slices: TimeSlices,
        start_pool: BotPool,
    ) -> None:
        self.match_id = match_id
        self.epoch = epoch
        self.inbox: asyncio.Queue[Command] = asyncio.Queue()
        self.host: Host | None = None
        self.loaded_once = asyncio.Event()
        self.game = game
        self._clock = clock
        self._writer = writer
        self._slices = slices
        self._start_pool = start_pool
        self._broadcaster = Broadcaster(transport, clock)
        self._presence = Presence(clock, transport.server)
        self._bots = BotSeats(match_id, bot_pool, clock, self.inbox.put_nowait)
        self._lost_time = LostTime(clock, outages, self._presence, taken_over)
        self._alarm = Alarm(clock, self._wake)
        self._faults = 0
        self._faulty_actions = 0
        self._unneeded_since: int | None = None
        self._done = False

    def submit(self, command: Command) -> None:
        """Queue a command. `_serve`, below, takes them one at a time for `Host.handle`."""
        if self.host and self.inbox.empty() and self.host.take_routine_report(command):
            return
        if self.inbox.qsize() >= MOST_WAITING and isinstance(
            command, Act | Signal | Sync | ReportLag
        ):
            self._broadcaster.dismiss(command.viewer, Close.UNAVAILABLE, BUSY)
        else:
            self.inbox.put_nowait(command)

    def _wake(self) -> None:
        """Any waiting command does as well. A match that is behind would pile these up."""
        if self.inbox.empty():
            self.inbox.put_nowait(Wake())

    def take_waiting(self) -> list[Command]:
        return [self.inbox.get_nowait() for _ in range(self.inbox.qsize())]

    def is_behind(self, revision: int) -> bool:
        """False while the match first loads, since that reads the row anyway."""
        return self.host is not None and self.host.log.match.revision < revision

    async def run(self) -> None:
        """Returns when the match is idle, has another host, or cannot be run."""
        try:
            while not self._done:
                try:
                    await self._serve(await self._load())
                except WriteFailed:
                    self._lost_time.note_failed_write()
                    await self._clock.sleep(RETRY_MS)
                except Error:
                    await self._clock.sleep(RETRY_MS)
                except (LeaseLost, Match.DoesNotExist):
                    return
                except ActionFault:
                    continue
                except Exception as error:
                    await self._count_fault(error)
        finally:
            self._bots.cancel()
            self._alarm.cancel()

    async def _load(self) -> Host:
        previous, realtime = self.host, self.game.realtime
        self._bots.cancel()
        if previous:
            await previous.finish_writing()  # It would otherwise land after the log is read.
        try:
            match = await fetch_match(self.match_id)
            start = await start_if_heavy(match, self._start_pool)
            threads = SIMULATOR if realtime else READER
            log = await threads.run(MatchLog, match, self.epoch, self._writer, start)
        except Error:
            self._turn_away_actions()
            raise
        parts = (self._clock, log, self._broadcaster, self._presence, self._bots, self._lost_time)
        host = TickHost(*parts, self._slices) if realtime else TurnHost(*parts)
        self.host = host
        host.begin()
        self.loaded_once.set()
        return host

    def _turn_away_actions(self) -> None:
        """While the database is away, keep only the commands that will still matter afterwards."""
        for command in self.take_waiting():
            if isinstance(command, Act):
                self._broadcaster.answer(command.viewer, command.id, UNCONFIRMED)
            elif not isinstance(command, Signal | ReportLag | ListViewers | Wake):
                self.inbox.put_nowait(command)

    async def _serve(self, host: Host) -> None:
        while True:
            await host.keep_time()
            if self._idle(host):
                self._done = True
                return
            if (due := host.next_due()) is not None:
                self._alarm.set(due)
            match command := await self.inbox.get():
                case Refresh():
                    host = await self._refresh(host)
                case Stop():
                    self._done = True
                    await host.store_everything()
                    return
                case _:
                    host = await self._handle(host, command)

    async def _handle(self, host: Host, command: HostCommand) -> Host:
        """An action is always answered, even if it fails in a way that the host cannot survive."""
        try:
            if _needs_fresh_row(host, command):
                host = await self._refresh(host)
            await host.handle(command)
        except (WriteFailed, LeaseLost, Error) as failure:
            if isinstance(command, Act):
                certain = isinstance(failure, WriteFailed) and failure.certain
                refusal = NOT_STORED if certain else UNCONFIRMED
                self._broadcaster.answer(command.viewer, command.id, refusal)
            elif isinstance(command, Sync):
                self.inbox.put_nowait(command)
            raise
        except Exception as error:
            if not isinstance(command, Act):
                raise
            self._broadcaster.answer(command.viewer, command.id, ACTION_RAISED)
            self._faulty_actions += 1
            if self._faulty_actions <= MOST_REPORTED_ACTIONS:
                report_fault(self.match_id, error)
            raise ActionFault from error
        return host

    async def _refresh(self, host: Host) -> Host:
        """Read the row again. A closed or vacated seat changes the options or the seed."""
        old, new = host.log.match, await fetch_match(self.match_id)
        if (new.options, new.seed) != (old.options, old.seed):
            return await self._load()
        host.update_match(new)
        return host

    def _idle(self, host: Host) -> bool:
        """Whether nothing has needed the match for long enough to unload it."""
        if self._presence.viewers or (host.playing and host.must_stay_loaded()):
            self._unneeded_since = None
            return False
        now = self._clock.now()
        if self._unneeded_since is None:
            self._unneeded_since = now
        unload_at = self._unneeded_since + round(settings.LIMITS.unload_seconds * 1000)
        self._alarm.set(unload_at)
        return now >= unload_at and self.inbox.empty()

    async def _count_fault(self, error: Exception) -> None:
        """After an exception the match is loaded again. After several it is aborted."""
        report_fault(self.match_id, error)
        self._faults += 1
        if self._faults == MOST_FAULTS:
            BACKGROUND.start(end_by_fault, self.match_id, self.epoch)
        if self._faults >= MOST_FAULTS:
            await self._clock.sleep(RETRY_MS)
        if self._faults > MOST_FAULTS:
            waiting = [
                each.viewer for each in self.take_waiting() if isinstance(each, ViewerCommand)
            ]
            for viewer in {*self._presence.viewers, *waiting}:
                self._broadcaster.dismiss(viewer, Close.FORBIDDEN, MATCH_BROKEN)
            self._done = True


def _needs_fresh_row(host: Host, command: HostCommand) -> bool:
    """The notice of a change to the row can arrive after a command that depends on it."""
    revision = host.log.match.revision
    match command:
        case Act(viewer):
            return viewer.revision > revision or host.log.policy.waiting
        case Sync(viewer) | Signal(viewer):
            return viewer.revision > revision
        case ListViewers(_, viewers):
            return any(viewer.revision > revision for viewer, _ in viewers)
    return False
