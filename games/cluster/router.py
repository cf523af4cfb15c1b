"""Joins this process's sockets to their matches' hosts, wherever those run."""

import asyncio
import itertools
import logging
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

import orjson
from django.db import Error

from games.cluster import leases, topics
from games.cluster.relay import Relay
from games.cluster.socket_counts import SocketCounts
from games.engine import Json
from games.hosting.bot_pool import BotPool
from games.hosting.commands import Command, Delivery, Visitor
from games.hosting.host import MOST_WAITING, Host
from games.hosting.outages import Outages
from games.hosting.presence import RECONNECT_MS
from games.hosting.tick_host import TickHost
from games.hosting.turn_host import TurnHost
from games.models import Match
from games.site_games import site_game
from games.sockets import messages
from games.sockets.messages import Close
from games.sockets.outbox import Outbox
from games.storage.batch_writer import BatchWriter
from games.storage.threads import READER

logger = logging.getLogger(__name__)

ANSWER_SECONDS = 2


@dataclass(slots=True, eq=False)
class Link:
    """One of this process's sockets."""

    match_id: str
    visitor: Visitor
    outbox: Outbox
    unanswered: dict[str, float] = field(default_factory=dict)
    """When each action went to a host that is not here."""


def _claim(match_id: str, me: str) -> tuple[leases.Lease, str]:
    return leases.claim(match_id, me), Match.objects.values_list("game", flat=True).get(id=match_id)


class Hub:
    def __init__(self, name: str) -> None:
        self.name = name
        self.journal = BatchWriter()
        self.thinkers = BotPool()
        self.outages = Outages()
        self.census = SocketCounts(name)
        self.relay: Relay | None = None
        self.hosts: dict[str, Host] = {}
        self.links: dict[int, Link] = {}
        self._links_by_match: dict[str, set[Link]] = {}
        self._elsewhere: dict[str, str] = {}
        """The server that hosts each match that has sockets here and is not hosted here."""
        self._seeking: dict[str, list[Command]] = {}
        """Commands that wait while their match's host is found."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._socket_numbers = itertools.count()
        self._stopping = False

    # Sockets

    def attach(self, match: Match, player_id: int | None, outbox: Outbox) -> Link:
        visitor = Visitor(self.name, next(self._socket_numbers), player_id, match.revision)
        link = self.links[visitor.socket] = Link(match.id, visitor, outbox)
        self._links_by_match.setdefault(match.id, set()).add(link)
        self.send(link, "sync")
        return link

    def detach(self, link: Link) -> None:
        self.send(link, "detach")
        del self.links[link.visitor.socket]
        self._links_by_match[link.match_id].remove(link)
        if not self._links_by_match[link.match_id]:
            del self._links_by_match[link.match_id]

    def send(self, link: Link, kind: str, data: Any = None) -> None:
        if kind == "act" and link.match_id not in self.hosts:
            link.unanswered.setdefault(data[0], monotonic())
        self.route(link.match_id, Command(kind, link.visitor, data))

    def deliver(self, server: str, delivery: Delivery) -> None:
        if server != self.name:
            self._relay(server, "frame", self.name, *delivery)
            return
        for socket in delivery.sockets:
            if link := self.links.get(socket):
                link.outbox.put(delivery.text, delivery.seq)
                if delivery.answers:
                    link.unanswered.pop(delivery.answers, None)

    def dismiss(self, visitor: Visitor, close: int, code: str, message: str) -> None:
        if visitor.server != self.name:
            self._relay(visitor.server, "dismiss", visitor, int(close), code, message)
        elif link := self.links.get(visitor.socket):
            link.outbox.close(close, code, message)

    # Hosts

    def route(self, match_id: str, command: Command) -> None:
        if host := self.hosts.get(match_id):
            host.submit(command)
        elif server := self._elsewhere.get(match_id):
            # As JSON, since the layer's own format cannot hold every number that a client can send.
            data = orjson.dumps(command.data, default=list)
            self._relay(server, "command", match_id, command.kind, command.visitor, data)
        elif match_id in self._seeking:
            if len(self._seeking[match_id]) < MOST_WAITING or command.kind == "detach":
                self._seeking[match_id].append(command)
        elif command.kind != "detach" and not self._stopping:
            self._seeking[match_id] = [command]
            task = asyncio.create_task(self._find_host(match_id))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _find_host(self, match_id: str) -> None:
        """Learn who hosts a match. If nobody does, host it until it is idle."""
        while True:
            try:
                lease, game = await READER.run(_claim, match_id, self.name)
                break
            except Error as error:
                logger.warning("Cannot claim match %s: %r", match_id, error)
                await asyncio.sleep(0.5)
            except Match.DoesNotExist:
                del self._seeking[match_id]
                for link in self._links_by_match.get(match_id, ()):
                    link.outbox.close(Close.NOT_FOUND, "not_found", "There is no such match.")
                return
        commands = self._seeking.pop(match_id)
        host = None
        if lease.host != self.name:
            self._elsewhere[match_id] = lease.host
        elif not self._stopping:
            kind = TickHost if site_game(game).realtime else TurnHost
            host = self.hosts[match_id] = kind(self, match_id, lease.epoch)
        for command in commands:
            self.route(match_id, command)
        if host:
            await self._run(host)

    async def _run(self, host: Host) -> None:
        try:
            await host.run()
        finally:
            del self.hosts[host.match_id]
        self._rejoin(host.match_id)
        while not host.inbox.empty():
            if (command := host.inbox.get_nowait()).visitor:
                self.route(host.match_id, command)

    def _rejoin(self, match_id: str) -> None:
        for link in self._links_by_match.get(match_id, ()):
            if not link.outbox.closed:
                link.outbox.seq = 0  # Behind any host, until its snapshot comes.
                self.send(link, "sync")

    def match_changed(self, notice: Json) -> None:
        if host := self.hosts.get(notice["id"]):
            host.submit(Command("refresh"))

    # Other processes

    def _relay(self, server: str, *message: Any) -> None:
        if self.relay:
            self.relay.send(server, *message)

    def forward_topic(self, topic: str, data: Json) -> None:
        self._relay(topics.GROUP, "topic", self.name, topic, data)

    def receive(self, message: list[Any]) -> None:
        match message:
            case ["frame", sender, sockets, *rest]:
                if self._may_be_host(sender, sockets):
                    self.deliver(self.name, Delivery(sockets, *rest))
            case ["command", match_id, kind, visitor, data]:
                if self._elsewhere.pop(match_id, None):  # The sender may know better than we do.
                    self._rejoin(match_id)
                self.route(
                    match_id, Command(kind, visitor and Visitor(*visitor), orjson.loads(data))
                )
            case ["dismiss", visitor, close, code, why]:
                self.dismiss(Visitor(*visitor), close, code, why)
            case ["topic", sender, topic, data] if sender != self.name:
                topics.deliver(topic, data)

    def _may_be_host(self, server: str, sockets: list[int]) -> bool:
        """A host that was frozen talks on for a moment, and its frames would undo the true ones."""
        for socket in sockets:
            if link := self.links.get(socket):
                believed = self._elsewhere.get(link.match_id, server)
                return believed == server and link.match_id not in self.hosts
        return False

    def followed(self) -> dict[str, Host | str]:
        """Each match that this process cares about, with its host or its host's server."""
        return {**self._elsewhere, **self.hosts}

    def act_on(self, survey: leases.Survey, followed: dict[str, Host | str]) -> None:
        """Mend whatever a lost message or a dead server has left wrong."""
        self.census.alive = survey.alive
        for match_id, host in followed.items():
            lease = survey.leases.get(match_id)
            if isinstance(host, Host):
                if not lease or lease.epoch != host.epoch or lease.revision > host.revision:
                    self.match_changed({"id": match_id})
            elif self._elsewhere.get(match_id) == host:
                moved = not lease or lease.host != host or host not in survey.alive
                if moved or match_id not in self._links_by_match:
                    del self._elsewhere[match_id]
                    self._rejoin(match_id)
        for match_id in survey.due:
            if match_id not in self.hosts:
                self._elsewhere.pop(match_id, None)
                self.route(match_id, Command("wake"))
                self._rejoin(match_id)

    def wake_hosts(self) -> None:
        for host in self.hosts.values():
            host.submit(Command("wake"))

    def check_in(self) -> None:
        """List our sockets to the hosts elsewhere, and answer the actions that they have not."""
        for match_id in self._elsewhere:
            links = self._links_by_match.get(match_id, ())
            roster = [(link.visitor, link.outbox.seq) for link in links if not link.outbox.closed]
            self.route(match_id, Command("roster", None, (self.name, roster)))
        overdue = monotonic() - ANSWER_SECONDS
        for link in self.links.values():
            for action_id in [key for key, sent in link.unanswered.items() if sent < overdue]:
                del link.unanswered[action_id]
                link.outbox.put(messages.unconfirmed(action_id))

    async def stop(self) -> None:
        """Let every host store what it holds, and send the clients to reconnect."""
        self._stopping = True
        for match_id in self._elsewhere:
            self.route(match_id, Command("forgive", None, RECONNECT_MS))
        for host in self.hosts.values():
            host.submit(Command("stop"))
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=5)
        for link in self.links.values():
            link.outbox.close(Close.UNAVAILABLE, "restarting", "The server is restarting.")
        self.thinkers.close()
        if self.relay:
            await self.relay.close()
