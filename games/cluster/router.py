"""Takes commands to their match's host: here, in another process, or one that it starts."""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic

from django.db import Error

from games.cluster import leases
from games.cluster.relay import Relay, ToHost, ToSockets
from games.cluster.sockets import MatchSocket, SocketRegistry
from games.engine import Json
from games.hosting.commands import (
    Act,
    Disconnect,
    ListViewers,
    Refresh,
    RoutedCommand,
    ServerStopping,
    Stop,
    Sync,
    ViewerCommand,
    Wake,
)
from games.hosting.deliveries import NO_SUCH_MATCH, UNCONFIRMED, Close, Frame
from games.hosting.runner import MOST_WAITING, HostRunner
from games.models import Match
from games.storage.threads import READER

logger = logging.getLogger(__name__)

ANSWER_SECONDS = 2
CLAIM_RETRY_SECONDS = 0.5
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
        self._waiting: dict[str, list[RoutedCommand]] = {}
        """Commands for each match whose host is being looked up."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopping = False

    def send(self, socket: MatchSocket, command: ViewerCommand) -> None:
        """Route a command from one of this process's sockets."""
        if isinstance(command, Act) and socket.match_id not in self.runners:
            socket.unanswered.setdefault(command.id, monotonic())
        self.route(socket.match_id, command)

    def route(self, match_id: str, command: RoutedCommand) -> None:
        if runner := self.runners.get(match_id):
            runner.submit(command)
        elif self._relay and (server := self._elsewhere.get(match_id)):
            self._relay.send(server, ToHost(match_id, command))
        elif match_id in self._waiting:
            if len(self._waiting[match_id]) < MOST_WAITING or isinstance(command, Disconnect):
                self._waiting[match_id].append(command)
        elif not isinstance(command, Disconnect) and not self._stopping:
            self._waiting[match_id] = [command]
            task = asyncio.create_task(self._find_host(match_id))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _find_host(self, match_id: str) -> None:
        """Learn who hosts a match. If nobody does, host it until it is idle."""
        runner = None
        try:
            lease = await self._claim(match_id)
            if lease.host != self._server:
                self._elsewhere[match_id] = lease.host
            elif not self._stopping:
                runner = self.runners[match_id] = self._make_runner(match_id, lease)
        except Match.DoesNotExist:  # It was deleted, or its game is no longer installed.
            for socket in self._sockets.at_match(match_id):
                socket.consumer.dismiss(Close.NOT_FOUND, NO_SUCH_MATCH)
            return
        finally:
            commands = self._waiting.pop(match_id)
        for command in commands:
            self.route(match_id, command)
        if runner:
            await self._run(runner)

    async def _claim(self, match_id: str) -> leases.Lease:
        while True:
            try:
                return await READER.run(leases.claim, match_id, self._server)
            except Error as error:
                logger.warning("Cannot claim match %s: %r", match_id, error)
                await asyncio.sleep(CLAIM_RETRY_SECONDS)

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
        for socket in self._sockets.at_match(match_id):
            socket.relayed_seq = None
            self.route(match_id, Sync(socket.viewer))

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
            viewers = [(each.viewer, each.relayed_seq) for each in self._sockets.at_match(match_id)]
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
                if not lease or lease.epoch != host.epoch or not host.has_seen(lease.revision):
                    self.match_changed({"id": match_id})
            elif self._elsewhere.get(match_id) == host:
                moved = not lease or lease.host != host or host not in scan.live_servers
                if moved or not self._sockets.at_match(match_id):
                    self._rejoin(match_id)
        for match_id in scan.needing_a_host:
            if match_id not in self.runners:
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
