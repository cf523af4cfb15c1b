"""Remembers the site's answers for static files, so that Daphne can repeat them by itself.

A first visit asks for over a hundred files. Passing each request through ASGI costs more than
reading and answering it. A static file's address names its version, so no answer goes out of date.
"""

from typing import Any

MOST_BYTES = 16 * 2**20
SPECIAL_HEADERS = (b"Range", b"If-None-Match", b"If-Modified-Since", b"Upgrade")

DECIDING_HEADERS = (b"Accept-Encoding", b"Connection")

Question = tuple[bytes, ...]
"""All that a request's answer depends on."""


def question_of(request: Any) -> Question | None:
    """None unless this request of Twisted's asks for all of a static file."""
    if request.method != b"GET" or not request.uri.startswith(b"/static/"):
        return None
    if any(map(request.requestHeaders.hasHeader, SPECIAL_HEADERS)):
        return None
    given = (b",".join(request.requestHeaders.getRawHeaders(name, ())) for name in DECIDING_HEADERS)
    return request.uri, request.clientproto, *given


def answer_of(request: Any, body: bytes) -> bytes | None:
    """What a finished request was sent, if that was a 200 and `body` was all of its content."""
    headers = request.responseHeaders
    if request.code != 200 or headers.getRawHeaders(b"Content-Length") != [b"%d" % len(body)]:
        return None
    lines = (
        b"%s: %s" % (name, each) for name, given in headers.getAllRawHeaders() for each in given
    )
    return b"\r\n".join([b"%s 200 OK" % request.clientproto, *lines, b"", body])


class StaticAnswers:
    """When it is full, it starts again."""

    def __init__(self) -> None:
        self._answers: dict[Question, bytes] = {}
        self._bytes = 0

    def get(self, question: Question) -> bytes | None:
        return self._answers.get(question)

    def keep(self, question: Question, answer: bytes) -> None:
        if question in self._answers:
            return
        size = sum(map(len, question)) + len(answer)
        if self._bytes + size > MOST_BYTES:
            self._answers, self._bytes = {}, 0
        self._answers[question] = answer
        self._bytes += size
