import asyncio
import threading

import pytest
from asgiref.sync import async_to_sync
from channels.testing import HttpCommunicator
from django.db import connection
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import path
from django.utils import timezone, translation

from games.web.page_handler import PageHandler
from games.web.request_queue import RequestQueue

FRAMES = "api/v1/matches/m/frames"

release, stopped = threading.Event(), threading.Event()


def abroad(request):
    translation.activate("nl")
    timezone.activate("Asia/Tokyo")
    return here(request)


def here(request):
    return HttpResponse(f"{translation.get_language()} {timezone.get_current_timezone_name()}")


def database(request):
    connection.ensure_connection()
    return HttpResponse(f"{threading.get_ident()} {id(connection.connection)}")


def slow(request):
    return HttpResponse(str(release.wait(20)))


def loop(request):
    async def running():
        return id(asyncio.get_running_loop())

    return HttpResponse(str(async_to_sync(running)()))


def endless(request):
    async def parts():
        try:
            yield b"first"
            await asyncio.Event().wait()
        finally:
            stopped.set()

    return StreamingHttpResponse(parts())


urlpatterns = [path(view.__name__, view) for view in (abroad, here, database, slow, loop, endless)]
urlpatterns += [path("api/v1/matches/m/join", slow), path(FRAMES, slow)]


@pytest.fixture(autouse=True)
def only_these_views(settings):
    settings.ROOT_URLCONF, settings.MIDDLEWARE = __name__, []


@pytest.fixture
def one_thread(monkeypatch):
    monkeypatch.setattr("games.web.page_handler.THREADS", 1)
    return PageHandler()


async def get(handler, name, method="GET"):
    """In the caller's own context, as when a server reuses one for a connection's requests."""
    sent, given = [], asyncio.Queue()
    given.put_nowait({"type": "http.request"})

    async def send(message):
        sent.append(message.get("body", b""))

    await handler({"type": "http", "method": method, "path": f"/{name}"}, given.get, send)
    return b"".join(sent).decode()


async def test_no_language_or_time_zone_stays_for_the_next_request(one_thread):
    assert await get(one_thread, "abroad") == "nl Asia/Tokyo"
    assert await get(one_thread, "here") == "en UTC"
    assert timezone.get_current_timezone_name() == "UTC"


@pytest.mark.django_db(transaction=True)
async def test_a_thread_keeps_its_connection_to_sqlite(one_thread):
    assert await get(one_thread, "database") == await get(one_thread, "database")
    assert connection.settings_dict["CONN_MAX_AGE"] is None


async def test_a_slow_request_holds_up_no_other():
    release.clear()
    handler = PageHandler()
    waiting = asyncio.create_task(get(handler, "slow"))
    await asyncio.sleep(0)
    await get(handler, "here")
    release.set()
    assert await waiting == "True"


async def test_a_crowd_that_takes_seats_leaves_the_pages_threads_free(one_thread):
    release.clear()
    crowd = asyncio.gather(*(get(one_thread, "api/v1/matches/m/join", "POST") for _ in range(5)))
    await asyncio.sleep(0)
    await get(one_thread, "here")
    release.set()
    assert await crowd == ["True"] * 5


async def test_a_request_whose_client_left_while_it_waited_is_not_worked_on():
    release.clear()
    site, answered = RequestQueue(PageHandler()), []

    async def ask(who, *later):
        given = asyncio.Queue()
        for kind in ("http.request", *later):
            given.put_nowait({"type": kind})

        async def send(message):
            if "status" in message:
                answered.append(who)

        scope = {"type": "http", "method": "GET", "path": f"/{FRAMES}", "client": ("192.0.2.1", 1)}
        await site(scope, given.get, send)

    asked = asyncio.gather(ask("first"), ask("gone", "http.disconnect"), ask("patient"))
    await asyncio.sleep(0)
    release.set()
    await asked
    assert answered == ["first", "patient"]


async def test_a_view_reaches_the_servers_event_loop(one_thread):
    assert await get(one_thread, "loop") == str(id(asyncio.get_running_loop()))


async def test_a_download_holds_no_thread_and_stops_when_its_client_goes(one_thread):
    download = HttpCommunicator(one_thread, "GET", "/endless")
    await download.send_input({"type": "http.request"})
    await download.receive_output(20)
    assert (await download.receive_output(20))["body"] == b"first"
    assert await get(one_thread, "here") == "en UTC"
    await download.send_input({"type": "http.disconnect"})
    await download.wait(20)
    assert stopped.is_set()
