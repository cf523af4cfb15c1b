"""Django's ASGI handler, with one visit to a thread for each request.

Django's own starts a thread, and so a database connection, for each request, and goes back and
forth between that and the event loop twice for each middleware.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context
from time import thread_time
from typing import IO, Any, cast

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.db import close_old_connections
from django.http import HttpResponseBase
from django.urls import set_script_prefix

THREADS = 64
"""They are started as needed, and kept. One address can occupy only a few: see `RequestQueue`."""
SEATING = re.compile(r"POST /api/v1/(pairing|(matches|challenges)(/[^/]+/(join|rematch|accept))?)")
SEATING_THREADS = 2
"""Changes of seats run one at a time anyway. A crowd of them would take every thread from pages,
and the interpreter from moves."""
CPU_SECONDS = "siegehall.cpu_seconds"
"""The key under which a request's scope is left with the CPU time that its thread took."""
MAY_HAVE_WAITED = "siegehall.may_have_waited"
"""If this is true in a GET's scope, its client may have given up. It is then not answered."""


class PageHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._on_thread = _on_threads(THREADS, "pages")
        self._on_seating_thread = _on_threads(SEATING_THREADS, "seating")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        with suppress(RequestAborted), await self.read_body(receive) as body:
            if scope["method"] == "GET" and scope.get(MAY_HAVE_WAITED) and await _has_left(receive):
                return
            seating = SEATING.fullmatch(f"{scope['method']} {scope['path']}")
            on_thread = self._on_seating_thread if seating else self._on_thread
            response = await on_thread(self._respond, scope, body)
            if response.streaming:
                await self._stream(response, receive, send)
            else:
                await self.send_response(response, send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        began = thread_time()
        set_script_prefix(get_script_prefix(scope))
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response: Any = refusal if request is None else self.get_response(request)
        if response.streaming:
            close_old_connections()  # A slow client must not keep one from PostgreSQL's pool.
        else:
            response.close()
        scope[CPU_SECONDS] = thread_time() - began
        return cast(HttpResponseBase, response)

    async def _stream(self, response: HttpResponseBase, receive: Any, send: Any) -> None:
        """Stops making the response if the client goes away."""
        sending = asyncio.create_task(self.send_response(response, send))
        leaving = asyncio.create_task(self.listen_for_disconnect(receive))
        try:
            done, _ = await asyncio.wait((sending, leaving), return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
        finally:
            sending.cancel()
            leaving.cancel()
            await asyncio.gather(sending, leaving, return_exceptions=True)
            await self._on_thread(response.close)


async def _has_left(receive: Any) -> bool:
    """After a request's body, the only message that can come is that its client has gone."""
    with suppress(TimeoutError):
        async with asyncio.timeout(0):
            await receive()
            return True
    return False


def _on_threads(count: int, name: str) -> Callable[..., Awaitable[Any]]:
    """Unlike `run_in_executor`, this lets a view reach the event loop with `async_to_sync`."""
    threads = ThreadPoolExecutor(count, name)
    return sync_to_async(_in_new_context, thread_sensitive=False, executor=threads)


def _in_new_context(work: Any, *args: Any) -> Any:
    """Django keeps the active language and time zone in the context, so neither outlives `work`."""
    return Context().run(work, *args)
