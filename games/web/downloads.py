"""A long download, made piece by piece while it is sent."""

import time
from collections.abc import AsyncIterator, Iterator

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, StreamingHttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.http import content_disposition_header

from games.storage.threads import DatabaseThreads

DOWNLOADS = DatabaseThreads("downloads", 1)
WORK_SECONDS = 0.004
"""Under Python's switch interval, so that the event loop seldom has to wait for all of that."""


def streamed_download(
    request: HttpRequest, chunks: Iterator[bytes], filename: str, content_type: str
) -> StreamingHttpResponse:
    """`chunks` may query the database. It should be compressed already."""
    # Under ASGI, Django would gather all of a plain iterator in memory before sending any.
    content = _in_background(chunks) if isinstance(request, ASGIRequest) else chunks
    response = StreamingHttpResponse(content, content_type=content_type)
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    response["Content-Encoding"] = "identity"  # Keeps GZipMiddleware off it.
    add_never_cache_headers(response)
    return response


async def _in_background(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while taken := await DOWNLOADS.run(_work_then_rest, chunks):
        yield b"".join(taken)


def _work_then_rest(chunks: Iterator[bytes]) -> list[bytes]:
    """The next few chunks. All downloads share one thread, which rests for half of the time."""
    taken, began = [], time.monotonic()
    for chunk in chunks:
        taken.append(chunk)
        if time.monotonic() - began > WORK_SECONDS:
            break
    time.sleep(time.monotonic() - began)
    return taken
