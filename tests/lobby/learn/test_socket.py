"""The lesson's consumer under `WebsocketCommunicator`, with time that moves by hand."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest
from channels.testing import WebsocketCommunicator
from django.db import OperationalError

from games.cluster.socket_counts import SocketCounts
from games.engine.patch import merge
from games.models import Match, Visit
from games.sockets.handshake import SocketCaller
from games.stratego.game import Stratego
from games.stratego.lessons import course
from games.stratego.lessons.positions import Diagram, move
from games.xbattle.lessons.positions import chain
from lobby.learn import progress
from lobby.learn.consumer import LessonConsumer
from lobby.learn.models import PassedLesson
from tests.support.hosted import ManualClock

pytestmark = pytest.mark.django_db(transaction=True)


class Learner:
    """Applies what it is sent, as the page does."""

    def __init__(self, socket):
        self.socket, self.frames = socket, []

    async def read(self):
        frame = await self.socket.receive_json_from(timeout=20)
        self.frames.append(frame)
        if frame["type"] == "snapshot":
            self.view, self.match = frame["view"], frame["match"]
        elif frame["type"] == "update":
            self.view = merge(self.view, frame["patch"])
            self.match = merge(self.match, frame.get("match", {}))
        return frame

    async def ask(self, message, *answers):
        await self.socket.send_json_to(message)
        while (frame := await self.read())["type"] not in answers:
            pass
        return frame

    async def act(self, action, attempt=None):
        action = {**action, "attempt": attempt or self.match["id"]}
        return await self.ask({"type": "act", "id": "1", "action": action}, "ok", "refused")

    async def catch_up(self):
        await self.ask({"type": "ping"}, "pong")

    async def verdict(self):
        while "verdict" not in self.match["lesson"]:
            await self.read()
        return self.match["lesson"]["verdict"]


class Site:
    def __init__(self):
        self.ms, self.timers, self.sockets = 0, [], []
        self.node = SimpleNamespace(socket_counts=SocketCounts("here"))

    async def open(self, path, player=None, address="192.0.2.1"):
        game, name = path.split("/")
        consumer = LessonConsumer.as_asgi(make_clock=lambda: ManualClock(self))
        socket = WebsocketCommunicator(consumer, "/")
        socket.scope |= {
            "client": (address, 0),
            "node": self.node,
            "caller": SocketCaller(player and player.pk),
            "language": "en",
            "url_route": {"kwargs": {"game": game, "name": name}},
        }
        assert (await socket.connect())[0]
        self.sockets.append(socket)
        learner = Learner(socket)
        await learner.read()
        return learner

    def wait(self, seconds):
        until = self.ms + round(seconds * 1000)
        while due := [timer for timer in self.timers if timer.at <= until]:
            timer = min(due, key=lambda each: each.at)
            timer.cancel()
            self.ms = timer.at
            timer.callback()
        self.ms = until


@pytest.fixture
async def site():
    site = Site()
    yield site
    for socket in site.sockets:
        if not socket.future.done():
            await socket.disconnect()
    assert not site.timers, "a closed lesson must leave no timer"


async def test_a_pass_is_stored_before_it_is_shown_and_leaves_no_match(guest, site):
    learner = await site.open("stratego/spy", guest)
    await learner.act(move("F5-E5"))
    verdict = await learner.verdict()
    assert verdict["passed"] and verdict["saved"]
    assert await PassedLesson.objects.filter(player=guest, lesson="spy").acount() == 1
    assert not await Match.objects.aexists() and not await Visit.objects.aexists()


async def test_a_pass_that_cannot_be_stored_is_still_shown_and_says_so(guest, site, monkeypatch):
    def fail(*_):
        raise OperationalError

    monkeypatch.setattr(progress, "record_pass", fail)
    learner = await site.open("stratego/spy", guest)
    await learner.act(move("F5-E5"))
    verdict = await learner.verdict()
    assert verdict["passed"] and not verdict["saved"]


async def test_a_retry_resets_the_position_and_refuses_a_move_meant_for_the_last_try(guest, site):
    learner = await site.open("stratego/spy", guest)
    opening, first_try = learner.view, learner.match["id"]
    await learner.act(move("E4-E5"))
    assert "Use the spy" in (await learner.verdict())["reason"]
    assert (await learner.act(move("F5-E5")))["code"] == "lesson_over"
    await learner.ask({"type": "restart"}, "snapshot")
    assert (await learner.act(move("E4-E5"), first_try))["code"] == "earlier_try"
    assert learner.view == opening and "verdict" not in learner.match["lesson"]
    assert not await PassedLesson.objects.aexists()


async def test_the_opponent_replies_after_a_pause_or_at_once_if_the_learner_is_quicker(site):
    learner = await site.open("stratego/moving")
    await learner.act(move("D4-E4"))
    assert learner.view["turn"] == 1
    site.wait(1)
    await learner.catch_up()
    assert learner.view["turn"] == 0
    for written in ("E4-E5", "E5-E6"):
        assert (await learner.act(move(written)))["type"] == "ok"
    assert (await learner.verdict())["passed"] and learner.view["moves"] == 5


async def test_a_second_move_before_the_verdict_cannot_undo_a_pass(guest, site):
    learner = await site.open("stratego/fights", guest)
    await learner.act(move("E4-F4"))
    assert (await learner.act(move("F4-F5")))["code"] == "lesson_over"
    assert (await learner.verdict())["passed"]


async def test_lessons_that_differ_only_in_hidden_ranks_send_the_same_bytes(site, monkeypatch):
    drawing = course.HIDDEN.position.drawing
    other = Diagram(drawing.replace("bB", "b9").replace("bF", "bB").replace("b5", "bF"))
    seen = []
    for lesson in (course.HIDDEN, replace(course.HIDDEN, position=other)):
        monkeypatch.setattr(Stratego, "lessons", lambda _, lesson=lesson: [lesson])
        learner = await site.open("stratego/hidden")
        await learner.act(move("E7-E6"))
        await learner.verdict()
        seen.append(json.dumps(learner.frames).replace(learner.match["id"], ""))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("first", ["start", "order"])
async def test_real_time_stands_still_until_start_or_the_first_order(site, first):
    learner = await site.open("xbattle/vector")
    site.wait(120)
    await learner.catch_up()
    assert learner.view["tick"] == 0 and learner.match["paused"]
    if first == "start":
        await learner.ask({"type": "start"}, "update")
    else:
        await learner.act(chain(16, 10))
    site.wait(120)
    assert "Time is up" in (await learner.verdict())["reason"]
    await learner.catch_up()
    assert learner.view["tick"] == 128, "40 seconds of play, and none after the verdict"


async def test_a_lesson_left_alone_is_closed_whatever_pings_it_sends(site):
    learner = await site.open("stratego/moving")
    site.wait(800)
    await learner.act(move("D4-E4"))
    site.wait(800)
    await learner.catch_up()
    site.wait(101)
    assert (await learner.read())["code"] == "idle"


async def test_an_address_has_only_so_many_lessons_open(site, limits):
    limits(lessons_per_address=2)
    first, _, third = [await site.open("rampart/castle") for _ in range(3)]
    assert third.frames[0]["code"] == "too_many_lessons"
    assert (await site.open("rampart/castle", address="192.0.2.2")).view
    for learner in (first, third):
        await learner.socket.disconnect()
    assert (await site.open("rampart/castle")).view


async def test_unknown_lessons_bad_messages_and_a_flood_of_retries_are_refused(site):
    assert (await site.open("stratego/castling")).frames[0]["code"] == "not_found"
    assert (await site.open("chess/moving")).frames[0]["code"] == "unknown_game"
    learner = await site.open("stratego/moving")
    assert (await learner.ask({"type": "pass"}, "refused"))["code"] == "bad_message"
    assert (await learner.act({"type": "resign"}))["code"] == "bad_action"
    for _ in range(200):
        await learner.socket.send_json_to({"type": "restart"})
    assert (await learner.ask({"type": "restart"}, "refused"))["code"] == "rate_limited"
