"""The board's consumer under `WebsocketCommunicator`. Its workers run in this process."""

import asyncio
from types import SimpleNamespace

import pytest
from channels.testing import WebsocketCommunicator

from games.analysis import advice, workers
from games.cluster.socket_counts import SocketCounts
from games.sockets.handshake import SocketCaller
from lobby.study.boards.consumer import MOST_OPEN_QUESTIONS, BoardConsumer
from tests.support.matches import move

pytestmark = pytest.mark.django_db(transaction=True)


class Pool:
    """Works only while `running` is set."""

    def __init__(self):
        self.running, self.queued = asyncio.Event(), 0
        self.running.set()

    async def run(self, work, *args):
        self.queued += 1
        try:
            await self.running.wait()
        finally:
            self.queued -= 1
        return work(*args)


@pytest.fixture
def thinking(monkeypatch):
    monkeypatch.setattr(workers.QUICK, "_pool", Pool())
    monkeypatch.setattr(workers.THINKING, "_pool", pool := Pool())
    return pool


async def connect(match_id, player_id=None, address="192.0.2.1"):
    socket = WebsocketCommunicator(BoardConsumer.as_asgi(), "/")
    socket.scope |= {
        "client": (address, 0),
        "node": SimpleNamespace(socket_counts=SocketCounts("here")),
        "caller": SocketCaller(player_id),
        "language": "en",
        "url_route": {"kwargs": {"match_id": match_id}},
    }
    assert (await socket.connect())[0]
    return socket, await socket.receive_json_from(timeout=20)


async def ask(socket, kind, **fields):
    await socket.send_json_to({"type": kind, "id": kind, **fields})
    return await socket.receive_json_from(timeout=20)


async def test_a_closed_match_tells_even_its_player_nothing(closed):
    match, player = closed
    socket, first = await connect(match.id, player.pk)
    assert first["type"] == "closing"
    assert (await socket.receive_output())["code"] == 4003
    await socket.disconnect()


async def test_a_review_tells_its_progress_and_is_then_remembered(match, thinking, monkeypatch):
    monkeypatch.setattr(advice, "SLICE_SECONDS", -1)
    socket, _ = await connect(match.id)
    told = [await ask(socket, "review", seat=1)]
    while told[-1]["type"] == "progress":
        told.append(await socket.receive_json_from(timeout=20))
    assert [(each["done"], each["total"]) for each in told[:-1]] == [(n, 6) for n in range(1, 7)]
    assert told[-1]["grades"]["16"] == "blunder"
    thinking.running.clear()
    assert await ask(socket, "review", seat=1) == told[-1]
    await socket.disconnect()


async def test_pieces_move_while_the_bot_thinks_and_people_take_turns(match, thinking):
    thinking.running.clear()
    eager, _ = await connect(match.id)
    other, _ = await connect(match.id, address="192.0.2.2")
    for socket, count in ((eager, MOST_OPEN_QUESTIONS), (other, 1)):
        for _ in range(count):
            await socket.send_json_to({"type": "advice", "id": "a", "path": "4"})
    assert (await ask(eager, "moves"))["code"] == "rate_limited"
    moved = await ask(other, "variation", path="4", action=move("A4-A5"))
    assert moved["position"]["turn"] == 1
    assert thinking.queued == 2
    for socket in (eager, other):
        await socket.disconnect()
    assert thinking.queued == 0


async def test_a_bad_question_is_refused_and_the_socket_goes_on(match, thinking):
    socket, _ = await connect(match.id)
    for kind, fields, code in [
        ("odds", {"path": "4", "seat": 2}, "bad_seat"),
        ("review", {"seat": 2}, "bad_seat"),
        ("advice", {"path": "four"}, "bad_path"),
        ("positions", {"first": -1}, "bad_message"),
        ("variation", {"path": "4", "action": {"type": "ready", "x": 1}}, "bad_action"),
    ]:
        assert (await ask(socket, kind, **fields))["code"] == code
    assert (await ask(socket, "positions", first=500))["patches"] == []
    assert len((await ask(socket, "moves"))["moves"]) == 12
    await socket.disconnect()
