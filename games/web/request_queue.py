"""Makes each address's requests take turns, so that one client cannot fill a process.

A request takes a thread and a database connection. The threads share one interpreter with the live
matches, so excess requests wait here, before they are given either.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from http import HTTPStatus
from time import monotonic
from typing import Any

from django.conf import settings

from games.addresses import address_hash
from games.engine import Refused, Text
from games.rate_limit import TokenBucket
from games.web.early_refusals import early_refusal
from games.web.request_checks import Scope

MOST_WAITING = 500
BURST_SECONDS = 5
COSTLY = re.compile(
    r"GET /api/v1/matches/[^/]+/(frames|events|preview|record)"
    r"|POST /api/v1/(games/[^/]+/(options|map)|maps/read|matches/[^/]+/fork)"
)
"""The requests that can keep this process busy for seconds."""
CHART = re.compile(r"GET /api/v1/matches/[^/]+/analysis")
"""It waits for another process, so it takes none of the turns of pages or replays."""


class AddressQueue:
    def __init__(self) -> None:
        self.requests = 0
        self._turns = asyncio.Semaphore(settings.LIMITS.requests_at_once)
        self._chart_turn = asyncio.Lock()
        self._costly_lock = asyncio.Lock()
        self.seconds = TokenBucket(settings.LIMITS.costly_share, BURST_SECONDS)
        self.expiry: asyncio.TimerHandle | None = None

    def turn(self, request: str) -> AbstractAsyncContextManager[None]:
        """`request` is a method and a path, as in `GET /watch/`."""
        if COSTLY.fullmatch(request):
            return self._costly_turn()
        return self._chart_turn if CHART.fullmatch(request) else self._turns

    @asynccontextmanager
    async def _costly_turn(self) -> AsyncIterator[None]:
        async with self._costly_lock:
            await asyncio.sleep(self.seconds.seconds_in_debt())
            began = monotonic()
            try:
                yield
            finally:
                self.seconds.overdraw(monotonic() - began)


class RequestQueue:
    def __init__(self, inner: Callable[..., Awaitable[None]]) -> None:
        self._inner = inner
        self._addresses: dict[str, AddressQueue] = {}

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        key = address_hash(scope["client"][0])
        if (address := self._addresses.get(key)) is None:
            address = self._addresses[key] = AddressQueue()
        if address.requests >= MOST_WAITING:
            why = Refused(
                "rate_limited",
                Text(
                    "One address may have %(most)s requests waiting. Try again shortly.",
                    most=MOST_WAITING,
                ),
            )
            await early_refusal(HTTPStatus.TOO_MANY_REQUESTS, why, scope["headers"]).respond(send)
            return
        address.requests += 1
        if address.expiry:
            address.expiry.cancel()
        try:
            async with address.turn(f"{scope['method']} {scope['path']}"):
                await self._inner(scope, receive, send)
        finally:
            address.requests -= 1
            if not address.requests:
                refilled_in = (
                    address.seconds.seconds_in_debt() + BURST_SECONDS / settings.LIMITS.costly_share
                )
                loop = asyncio.get_running_loop()
                address.expiry = loop.call_later(refilled_in, self._addresses.pop, key)
