"""Takes commands to their match's host: here, in another process, or one that it starts."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from time import monotonic

from django.db import Error

from games.cluster import leases
from games.cluster.host_queue import HostQueue
from games.cluster.lease_timeout import LeaseTimeout
from games.cluster.relay import Relay, ToHost, ToSockets
from games.cluster.sockets import MatchSocket, SocketRegistry
from games.engine import Json
from games.hosting.commands import (
    Act,
    Disconnect,
    ListViewers,
    Refresh,
    ReportLag,
    RoutedCommand,
    ServerStopping,
    Stop,
    Sync,
    ViewerCommand,
    Wake,
)
from games.hosting.deliveries import NO_SUCH_MATCH, UNCONFIRMED, Close, Frame
from games.hosting.runner import HostRunner
from games.storage.threads import READER

logger = logging.getLogger(__name__)

ANSWER_SECONDS = 2
CLAIM_RETRY_SECONDS = 0.5
LOCKED_RETRY_SECONDS = 0.02
MATCHES_AT_ONCE = 16
LOAD_SECONDS = 0.5
"""The longest that the queue waits for the matches ahead of it to load."""
STOP_SECONDS = 5

HostsByMatch = dict[str, HostRunner | str]
"""Each match's runner here, or the name of the server that hosts it."""


class Router:
    def __init__(
        self,
        sockets: SocketRegistry,
        relay: Relay | None,
        make_runner: Callable[[str, leases.Lease], HostRunner],
    ) -> None:
        self._server = sockets.server
        self._sockets = sockets
        self._relay = relay
        self._make_runner = make_runner
        self.runners: dict[str, HostRunner] = {}
        self._elsewhere: dict[str, str] = {}
        """The server that hosts each match that has sockets here and is not hosted here."""
        self.queue = HostQueue()
        self.lease_timeout = LeaseTimeout()
        self._finder: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopping = False

    def send(self, socket: MatchSocket, command: ViewerCommand) -> None:
        """Route a command from one of this process's sockets."""
        socket.introduced = True
        if isinstance(command, Act) and socket.match_id not in self.runners:
            socket.unanswered.setdefault(command.id, monotonic())
        self.route(socket.match_id, command)

    def route(self, match_id: str, command: RoutedCommand) -> None:
        if runner := self.runners.get(match_id):
            runner.submit(command)
        elif self._relay and (server := self._elsewhere.get(match_id)):
            if isinstance(command, ReportLag):  # It comes with each ping, and can wait.
                self._relay.send_with_next(server, ToHost(match_id, command))
            else:
                self._relay.send(server, ToHost(match_id, command))
        elif match_id in self.queue or not (isinstance(command, Disconnect) or self._stopping):
            self.queue.add(match_id, command)
            if self._finder is None or self._finder.done():
                self._finder = self._start_task(self._find_hosts())

    def _start_task(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _find_hosts(self) -> None:
        """Serve the queue a few matches at a time, so that a player can overtake the rest."""
        while match_ids := self.queue.first(MATCHES_AT_ONCE):
            within = self.lease_timeout.current()
            try:
                claimed = await READER.run(leases.claim, match_ids, self._server, within)
            except Error as error:
                logger.warning("Cannot claim %d matches: %r", len(match_ids), error)
                await asyncio.sleep(CLAIM_RETRY_SECONDS)
                continue
            for match_id in match_ids:
                if match_id not in claimed:
                    self._turn_away(match_id)
                elif lease := claimed[match_id]:
                    self._follow(match_id, lease)
                else:
                    self.queue.put_back(match_id)
            if claimed and not any(claimed.values()):
                await asyncio.sleep(LOCKED_RETRY_SECONDS)
            await self._wait_for_loads(match_ids)

    def _turn_away(self, match_id: str) -> None:
        """The match was deleted, or its game is no longer installed."""
        self.queue.take(match_id)
        for socket in self._sockets.at_match(match_id):
            socket.consumer.dismiss(Close.NOT_FOUND, NO_SUCH_MATCH)

    def _follow(self, match_id: str, lease: leases.Lease) -> None:
        """Pass the waiting commands to the lease's holder, which may be this server."""
        commands = self.queue.take(match_id)
        if lease.host != self._server:
            self._elsewhere[match_id] = lease.host
        elif not self._stopping:
            self.runners[match_id] = self._make_runner(match_id, lease)
            self._start_task(self._run(self.runners[match_id]))
        for command in commands:
            self.route(match_id, command)

    async def _wait_for_loads(self, match_ids: list[str]) -> None:
        """Real-time matches are not waited for. They are slow to load, on a thread of their own."""
        runners = [self.runners[each] for each in match_ids if each in self.runners]
        with suppress(TimeoutError):
            async with asyncio.timeout(LOAD_SECONDS):
                for runner in runners:
                    if not runner.game.realtime:
                        await runner.loaded_once.wait()

    async def _run(self, runner: HostRunner) -> None:
        try:
            await runner.run()
        finally:
            del self.runners[runner.match_id]
        self._rejoin(runner.match_id)
        for command in runner.take_waiting():
            if isinstance(command, ViewerCommand):
                self.route(runner.match_id, command)

    def _rejoin(self, match_id: str) -> None:
        """The match has lost its host, so introduce its sockets to the next one."""
        self._elsewhere.pop(match_id, None)
        for socket in self._introduced_at(match_id):
            socket.relayed_seq = None
            self.route(match_id, Sync(socket.viewer))

    def _introduced_at(self, match_id: str) -> list[MatchSocket]:
        return [socket for socket in self._sockets.at_match(match_id) if socket.introduced]

    def match_changed(self, notice: Json) -> None:
        if runner := self.runners.get(notice["id"]):
            runner.submit(Refresh())

    # From other processes

    def receive_command(self, message: ToHost) -> None:
        if message.match_id in self._elsewhere:  # The sender may have seen a newer lease.
            self._rejoin(message.match_id)
        self.route(message.match_id, message.command)

    def receive_delivery(self, message: ToSockets) -> None:
        """A host that was frozen sends on for a moment. Its frames would undo the new host's."""
        delivery = message.delivery
        if not (sockets := self._sockets.addressed_by(delivery)):
            return
        match_id = sockets[0].match_id
        if match_id in self.runners or self._elsewhere.get(match_id) not in (None, message.sender):
            return
        if isinstance(delivery, Frame) and delivery.seq is not None:
            for socket in sockets:
                socket.relayed_seq = delivery.seq
        self._sockets.deliver(self._server, delivery)

    # At each heartbeat

    def list_viewers_to_other_hosts(self) -> None:
        for match_id in self._elsewhere:
            viewers = [(each.viewer, each.relayed_seq) for each in self._introduced_at(match_id)]
            self.route(match_id, ListViewers(self._server, viewers))

    def refuse_overdue_actions(self) -> None:
        overdue = monotonic() - ANSWER_SECONDS
        for socket in self._sockets.by_number.values():
            for action_id in [key for key, sent in socket.unanswered.items() if sent < overdue]:
                del socket.unanswered[action_id]
                socket.consumer.send_answer(action_id, UNCONFIRMED)

    def known_hosts(self) -> HostsByMatch:
        return {**self._elsewhere, **self.runners}

    def follow_leases(self, scan: leases.LeaseScan, scanned: HostsByMatch) -> None:
        """Correct whatever a lost notice or a dead server has left wrong.

        `scanned` is `known_hosts` from before the scan. Hosts found since then were not scanned.
        """
        for match_id, host in scanned.items():
            lease = scan.leases.get(match_id)
            if isinstance(host, HostRunner):
                if not lease or lease.epoch != host.epoch or host.is_behind(lease.revision):
                    self.match_changed({"id": match_id})
            elif self._elsewhere.get(match_id) == host:
                moved = not lease or lease.host != host or host not in scan.live_servers
                if moved or not self._sockets.at_match(match_id):
                    self._rejoin(match_id)
        for match_id in scan.needing_a_host:
            if match_id not in self.runners and match_id not in self.queue:
                self._rejoin(match_id)
                self.route(match_id, Wake())

    def wake_hosts(self) -> None:
        for runner in self.runners.values():
            runner.submit(Wake())

    async def stop(self) -> None:
        """Let every host store what it holds."""
        self._stopping = True
        for match_id in self._elsewhere:
            self.route(match_id, ServerStopping(self._server))
        for runner in self.runners.values():
            runner.submit(Stop())
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=STOP_SECONDS)
