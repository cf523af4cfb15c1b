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
from typing import Any, NamedTuple

from django.conf import settings

from games.addresses import household
from games.engine import Refused, Text
from games.rate_limit import TokenBucket
from games.web.early_refusals import early_refusal
from games.web.page_handler import CPU_SECONDS, MAY_HAVE_WAITED
from games.web.request_checks import Scope

MOST_WAITING = 500
BURST_SECONDS = 5
COSTLY = re.compile(
    r"GET /api/v1/matches/[^/]+/(frames|events|preview|record)"
    r"|POST /api/v1/matches/[^/]+/fork"
)
"""The requests that can keep this process busy for seconds."""


class SlowKind(NamedTuple):
    """Requests that spend long waiting, and so take turns apart from an address's pages."""

    requests: re.Pattern[str]
    at_once: int
    share: float | None = None
    """Of this process's time, the most that their threads may take."""


CHARTS = SlowKind(re.compile(r"GET /api/v1/matches/[^/]+/analysis"), 1, 0.1)
HINTS = SlowKind(re.compile(r"POST /api/v1/matches/[^/]+/hint"), 3, 0.1)
MAPS = SlowKind(
    re.compile(r"POST /api/v1/(games/[^/]+/(options|map)|maps/(read|review|options))"), 1, 0.1
)
UPLOADS = SlowKind(
    re.compile(
        r"POST (/records/|/archive/import|/api/v1/(records|imports|archive/[^/]+/open))"
        r"|\w+ /archive/games/.+"
    ),
    2,
)
DOWNLOADS = SlowKind(
    re.compile(r"GET (/account/matches\.zip|/api/v1/(archive|tournaments/[^/]+)/records)"), 6
)
PASSWORDS = SlowKind(
    re.compile(
        r"POST /(account/(sign-in|register|password|reset/.+)|join/.+|classes/(add|\d+/slips.*))"
    ),
    4,
)
SLOW_KINDS = (CHARTS, HINTS, MAPS, UPLOADS, DOWNLOADS, PASSWORDS)


class AddressQueue:
    def __init__(self) -> None:
        self.requests = 0
        self._page_turns = asyncio.Semaphore(settings.LIMITS.requests_at_once)
        self._turns_by_kind: dict[SlowKind, asyncio.Semaphore] = {}
        self._costly_lock = asyncio.Lock()
        self.seconds = TokenBucket(settings.LIMITS.costly_share, BURST_SECONDS)
        self.expiry: asyncio.TimerHandle | None = None

    def turn(self, scope: Scope) -> AbstractAsyncContextManager[None]:
        request = f"{scope['method']} {scope['path']}"
        if COSTLY.fullmatch(request):
            return self._costly_turn(scope)
        for kind in SLOW_KINDS:
            if kind.requests.fullmatch(request):
                return self._slow_turn(kind, scope)
        return self._page_turns

    @asynccontextmanager
    async def _slow_turn(self, kind: SlowKind, scope: Scope) -> AsyncIterator[None]:
        """After the answer, its turn stays taken for long enough to keep the kind to its share."""
        turns = self._turns_by_kind.setdefault(kind, asyncio.Semaphore(kind.at_once))
        await turns.acquire()
        try:
            yield
        finally:
            worked = scope.get(CPU_SECONDS, 0)
            rest = worked * (kind.at_once / kind.share - 1) if kind.share else 0
            asyncio.get_running_loop().call_later(rest, turns.release)

    @asynccontextmanager
    async def _costly_turn(self, scope: Scope) -> AsyncIterator[None]:
        """It is charged its CPU time, and not the time for which it gave way to others."""
        async with self._costly_lock:
            await asyncio.sleep(self.seconds.seconds_in_debt())
            began = monotonic()
            try:
                yield
            finally:
                self.seconds.overdraw(scope.get(CPU_SECONDS, monotonic() - began))


class RequestQueue:
    def __init__(self, inner: Callable[..., Awaitable[None]]) -> None:
        self._inner = inner
        self._addresses: dict[str, AddressQueue] = {}

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        key = household(scope["client"][0])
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
        scope[MAY_HAVE_WAITED] = address.requests > 0 or address.seconds.seconds_in_debt() > 0
        address.requests += 1
        if address.expiry:
            address.expiry.cancel()
        try:
            async with address.turn(scope):
                await self._inner(scope, receive, send)
        finally:
            address.requests -= 1
            if not address.requests:
                refilled_in = (
                    address.seconds.seconds_in_debt() + BURST_SECONDS / settings.LIMITS.costly_share
                )
                loop = asyncio.get_running_loop()
                address.expiry = loop.call_later(refilled_in, self._addresses.pop, key)
