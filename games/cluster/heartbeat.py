"""What a server does each second: renew its leases, look for matches to host, and note outages."""

import asyncio
import itertools
import logging
from contextlib import suppress

from django.db import Error

from games.cluster import leases, servers
from games.cluster.relay import Relay
from games.cluster.router import Router
from games.cluster.socket_counts import SocketCounts
from games.hosting.lost_time import OutageMeter
from games.storage.threads import HEARTBEAT

logger = logging.getLogger(__name__)

INTERVAL_SECONDS = 1.0


class Heartbeat:
    def __init__(
        self,
        server: str,
        router: Router,
        relay: Relay | None,
        outages: OutageMeter,
        socket_counts: SocketCounts,
    ) -> None:
        self._server = server
        self._router = router
        self._relay = relay
        self._outages = outages
        self._socket_counts = socket_counts
        self._in_outage = False
        self._lease_timeout = router.lease_timeout

    async def run(self) -> None:
        """A server that is one of several also renews its leases between beats."""
        steps = [self._beat, self._renew_between_beats] if self._relay else [self._beat]
        for step in itertools.cycle(steps):
            try:
                await step()
            except Exception:
                logger.exception("The heartbeat failed")
            await asyncio.sleep(INTERVAL_SECONDS / len(steps))

    async def _beat(self) -> None:
        self._router.list_viewers_to_other_hosts()
        self._router.refuse_overdue_actions()
        database_error = None
        try:
            await self._renew()
            await self._scan_leases()
        except Error as error:
            database_error = error
        redis_works = self._relay is None or await self._relay.works()
        if self._outages.report(database_error is None, redis_works):
            self._router.wake_hosts()
        self._log_change(database_error, redis_works)

    async def _renew_between_beats(self) -> None:
        with suppress(Error):  # The next beat reports it.
            await self._renew()
            holders = await HEARTBEAT.run(leases.holders, self._lease_timeout.current())
            if self._socket_counts.live_servers - holders:  # One has gone silent since the scan.
                await self._scan_leases()

    async def _renew(self) -> None:
        await HEARTBEAT.run(servers.mark_alive, self._server)
        self._lease_timeout.note_renewal()

    async def _scan_leases(self) -> None:
        hosts, within = self._router.known_hosts(), self._lease_timeout.current()
        scan = await HEARTBEAT.run(leases.scan, self._server, list(hosts), within)
        self._socket_counts.live_servers = scan.live_servers
        self._router.follow_leases(scan, hosts)

    def _log_change(self, database_error: Error | None, redis_works: bool) -> None:
        was_out, self._in_outage = self._in_outage, bool(database_error) or not redis_works
        if self._in_outage == was_out:
            return
        if database_error:
            logger.warning("The database is out of reach: %r", database_error)
        else:
            logger.warning("The outage is over." if redis_works else "Redis is out of reach.")
