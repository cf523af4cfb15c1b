import asyncio

import pytest
from django.conf import settings
from django.urls import resolve

from games.web import request_queue

REPLAY = "/api/v1/matches/abc/frames"
CHART = "/api/v1/matches/abc/analysis"


class Site:
    """An application behind a `RequestQueue`. It holds every request until `open` is set."""

    cpu_seconds = None

    def __init__(self):
        self.inside, self.statuses, self.open = [], [], asyncio.Event()
        self._queue = request_queue.RequestQueue(self._serve)

    async def _serve(self, scope, receive, send):
        self.inside.append((scope["client"][0], scope["path"]))
        await self.open.wait()
        if self.cpu_seconds:
            scope[request_queue.CPU_SECONDS] = self.cpu_seconds

    async def _send(self, message):
        self.statuses.append(message.get("status"))

    async def ask(self, *requests):
        scopes = [
            {"client": (who, 1), "method": method or "GET", "path": path, "headers": []}
            for who, request in requests
            for method, _, path in [request.rpartition(" ")]
        ]
        tasks = [asyncio.create_task(self._queue(scope, None, self._send)) for scope in scopes]
        for _ in range(10):
            await asyncio.sleep(0)
        return asyncio.gather(*tasks)


@pytest.mark.parametrize(("path", "most"), [("/", settings.LIMITS.requests_at_once), (REPLAY, 1)])
async def test_an_address_s_requests_take_turns_and_hold_up_nobody_else(path, most):
    site = Site()
    answered = await site.ask(*[("192.0.2.1", path)] * 20, ("192.0.2.2", path))
    assert sorted(site.inside) == [("192.0.2.1", path)] * most + [("192.0.2.2", path)]
    site.open.set()
    await answered
    assert len(site.inside) == 21


@pytest.mark.parametrize(
    ("slow", "most"),
    [
        (CHART, 1),
        ("POST /api/v1/matches/abc/hint", 3),
        ("POST /api/v1/games/xbattle/map", 1),
        ("POST /api/v1/games/xbattle/options", 1),
        ("POST /api/v1/maps/review", 1),
        ("POST /api/v1/records", 2),
        ("POST /records/", 2),
        ("POST /api/v1/imports", 2),
        ("/archive/games/abc", 2),
        ("/api/v1/tournaments/abc/records", 6),
        ("/account/matches.zip", 6),
        ("POST /account/sign-in", 4),
        ("POST /classes/add", 4),
    ],
)
async def test_slow_requests_take_turns_and_hold_up_neither_pages_nor_replays(slow, most):
    site, path = Site(), slow.rpartition(" ")[2]
    assert resolve(path)
    answered = await site.ask(*[("192.0.2.1", each) for each in [*[slow] * 20, "/", REPLAY]])
    assert [path for _, path in site.inside] == [*[path] * most, "/", REPLAY]
    site.open.set()
    await answered


async def test_after_a_chart_its_address_s_next_waits_for_the_cpu_time_that_it_took():
    site = Site()
    site.open.set()
    site.cpu_seconds = 600
    await (await site.ask(("192.0.2.1", CHART)))
    waiting = await site.ask(("192.0.2.1", CHART), ("192.0.2.1", "/"), ("192.0.2.2", CHART))
    assert site.inside[1:] == [("192.0.2.1", "/"), ("192.0.2.2", CHART)]
    waiting.cancel()


async def test_requests_past_the_queue_s_length_are_refused():
    site = Site()
    answered = await site.ask(*[("192.0.2.1", "/")] * (request_queue.MOST_WAITING + 3))
    site.open.set()
    await answered
    assert (len(site.inside), site.statuses.count(429)) == (request_queue.MOST_WAITING, 3)


async def test_an_address_that_has_had_its_share_waits_for_replays_but_not_for_pages(monkeypatch):
    site = Site()
    site.open.set()
    monkeypatch.setattr(request_queue, "monotonic", iter([0, 600]).__next__)
    await (await site.ask(("192.0.2.1", REPLAY)))
    waiting = await site.ask(("192.0.2.1", REPLAY), ("192.0.2.1", "/"))
    assert [path for _, path in site.inside] == [REPLAY, "/"]
    waiting.cancel()
