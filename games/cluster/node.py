"""One server process's share of the site. This is where its parts are made and joined."""

import asyncio
import logging
import secrets
from time import monotonic
from typing import assert_never

from channels.layers import get_channel_layer
from django.conf import settings
from django.utils.module_loading import import_string

from games import metrics
from games.cluster import periodic_jobs, servers
from games.cluster.heartbeat import Heartbeat
from games.cluster.leases import Lease
from games.cluster.relay import Message, Notice, Relay, ToHost, ToSockets
from games.cluster.router import Router
from games.cluster.socket_counts import SocketCounts
from games.cluster.sockets import SocketRegistry
from games.cluster.topics import MATCHES, topics
from games.cluster.waiting_spectators import WaitingSpectators
from games.engine import Refused, Text
from games.hosting.bot_pool import BotPool
from games.hosting.clock import LoopClock
from games.hosting.deliveries import Close
from games.hosting.lost_time import OutageMeter
from games.hosting.runner import HostRunner
from games.hosting.time_slices import TimeSlices
from games.site_games import site_game
from games.storage.batch_writer import BatchWriter
from games.storage.threads import HEARTBEAT
from games.storage.visit_log import VisitLog

logger = logging.getLogger(__name__)

STOP_SECONDS = 10
RESTARTING = Refused("restarting", Text("The server is restarting."))


class Node:
    """Consumers and views find it in their ASGI scope, as `scope["node"]`."""

    def __init__(self, relay: Relay | None) -> None:
        self.name = relay.channel if relay else f"server.{secrets.token_hex(8)}"
        self.sockets = SocketRegistry(self.name, relay)
        self.router = Router(self.sockets, relay, self._make_runner)
        self.socket_counts = SocketCounts(self.name)
        self.visits = VisitLog()
        self.bot_pool = BotPool()
        self.outages = OutageMeter()
        self.writer = BatchWriter()
        self.waiting_spectators = WaitingSpectators(LoopClock(), self.router.queue, self.outages)
        self._relay = relay
        self._slices = TimeSlices(LoopClock())
        self._start_pool = BotPool(workers=1)  # Its own, so that no bot waits for a map.
        self._tasks: list[asyncio.Task[None]] = []

    @classmethod
    async def start(cls) -> "Node":
        """Join the site, on the event loop that will serve it."""
        for poll in settings.POLLS:
            await HEARTBEAT.run(import_string(poll))
        layer = get_channel_layer()
        node = cls(await Relay.join(layer) if layer else None)
        await HEARTBEAT.run(servers.register, node.name, layer is None)
        node._begin_work()
        return node

    def _begin_work(self) -> None:
        metrics.HOSTED.set_function(lambda: len(self.router.runners))
        metrics.OUTAGE_SECONDS.set_function(lambda: self.outages.lost_ms() / 1000)
        topics.attach(self._relay)
        self._unsubscribe = topics.subscribe(MATCHES, self.router.match_changed)
        heartbeat = Heartbeat(self.name, self.router, self._relay, self.outages, self.socket_counts)
        work = [periodic_jobs.repeat(*job) for job in settings.PERIODIC_JOBS.items()]
        work += [periodic_jobs.repeat(*poll, HEARTBEAT) for poll in settings.POLLS.items()]
        work += [heartbeat.run(), self.writer.keep_probing()]
        self._tasks = [asyncio.create_task(each) for each in work]
        if self._relay:
            self._relay.listen(self._receive)

    def _make_runner(self, match_id: str, lease: Lease) -> HostRunner:
        return HostRunner(
            match_id,
            site_game(lease.game),
            lease.epoch,
            lease.taken_over,
            LoopClock(running_for=monotonic() - lease.claimed_at),
            self.sockets,
            self.writer,
            self.bot_pool,
            self.outages,
            self._slices,
            self._start_pool,
        )

    def _receive(self, message: Message) -> None:
        match message:
            case ToSockets():
                self.router.receive_delivery(message)
            case ToHost():
                self.router.receive_command(message)
            case Notice(sender, topic, data):
                if sender != self.name:
                    topics.deliver(topic, data)
            case _:
                assert_never(message)

    async def stop(self) -> None:
        """Store what the hosts hold, tell clients to reconnect, and give up the leases."""
        for task in self._tasks:
            task.cancel()
        try:
            async with asyncio.timeout(STOP_SECONDS):
                await self.router.stop()
                for socket in self.sockets.by_number.values():
                    socket.consumer.dismiss(Close.UNAVAILABLE, RESTARTING)
                self.bot_pool.close()
                self._start_pool.close()
                if self._relay:
                    await self._relay.close()
                await HEARTBEAT.run(servers.mark_stopped, self.name)
        except Exception:
            logger.exception("The live matches did not stop cleanly")
        self._unsubscribe()
