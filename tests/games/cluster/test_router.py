"""What a process does with messages that come late, or never."""

import asyncio
from types import SimpleNamespace

import pytest

from games.cluster import leases, router
from games.cluster.leases import Lease, LeaseScan
from games.cluster.relay import _BATCH, Notice, ToHost, ToSockets, pack
from games.cluster.router import Router
from games.cluster.sockets import SocketRegistry
from games.engine import PluralText, Refused, Text
from games.hosting.commands import Act, ListViewers, Sync, Viewer
from games.hosting.deliveries import Answer, Close, Dismissal, Frame
from games.policy.visibility import Role

LEASE = Lease("new", epoch=1, revision=0, game="nim")


@pytest.fixture
async def process(monkeypatch):
    """A process with one socket, to a match that the server `new` hosts."""
    monkeypatch.setattr(leases, "claim", lambda *_: {"m": LEASE})
    texts, answers, relayed = [], [], []
    relay = SimpleNamespace(send=lambda server, message: relayed.append((server, message)))
    consumer = SimpleNamespace(
        send_frame=lambda frame: texts.append(frame.text),
        send_answer=lambda action_id, refusal: answers.append((action_id, refusal.code)),
    )
    sockets = SocketRegistry("here", relay)
    socket = sockets.add(consumer, "m", 1, Role((0,), 0), 0)
    routes = Router(sockets, relay, make_runner=None)
    routes.send(socket, Sync(socket.viewer))
    await asyncio.gather(*routes._tasks)
    return SimpleNamespace(router=routes, socket=socket, texts=texts, answers=answers, sent=relayed)


def frame_from(process, server, text, seq):
    frame = Frame([process.socket.viewer.socket], 0, text, seq)
    process.router.receive_delivery(ToSockets(server, frame))


def listed_seq(process):
    process.router.list_viewers_to_other_hosts()
    return process.sent[-1][1].command.viewers[0][1]


async def test_a_command_goes_to_the_server_that_holds_the_lease(process):
    assert process.sent == [("new", ToHost("m", Sync(process.socket.viewer)))]


async def test_frames_from_a_host_that_has_been_replaced_are_dropped(process):
    frame_from(process, "new", "true", 1)
    frame_from(process, "old", "stale", 500)
    assert (process.texts, listed_seq(process)) == (["true"], 1)


async def test_a_socket_counts_as_behind_until_its_next_host_answers(process):
    frame_from(process, "new", "true", 1)
    process.router.follow_leases(
        LeaseScan({"m": LEASE}, {"here"}, []), process.router.known_hosts()
    )
    await asyncio.gather(*process.router._tasks)
    assert listed_seq(process) is None


async def test_a_spectator_who_is_kept_waiting_is_not_named_to_the_host(process):
    process.router._sockets.add(None, "m", None, Role((), "full"), 0)
    process.router.list_viewers_to_other_hosts()
    assert process.sent[-1][1].command.viewers == [(process.socket.viewer, None)]


async def test_an_action_that_another_process_does_not_answer_is_unconfirmed(process, monkeypatch):
    process.router.send(process.socket, Act(process.socket.viewer, "a", None, {}))
    process.router.refuse_overdue_actions()
    assert process.answers == []
    monkeypatch.setattr(router, "ANSWER_SECONDS", -1)
    process.router.refuse_overdue_actions()
    process.router.refuse_overdue_actions()
    assert process.answers == [("a", "unconfirmed")]


def across_redis(message):
    return _BATCH.validate_json(pack([message])["json"])[0]


def test_commands_and_frames_cross_redis_unchanged():
    viewer = Viewer("there", 3, 7, Role((0, 1), 0), 2)
    for message in (
        ToHost("m", Act(viewer, "a", None, {"count": 2**64 - 1, "z": [1.5, None], "a": "é"})),
        ToHost("m", ListViewers("there", [(viewer, None), (viewer, 4)])),
        ToSockets("here", Frame([1, 2], "fair", '{"a":"\\u0000"}', None)),
        ToSockets("here", Answer(1, "a", None)),
        Notice(None, "matches", {"id": "m"}),
    ):
        assert repr(across_redis(message)) == repr(message)


def test_a_refusal_can_still_be_translated_after_crossing_redis():
    why = Text("Only %(what)s.", what=PluralText("%(count)s move", "%(count)s moves", 2))
    sent = ToSockets("here", Dismissal(1, Close.FORBIDDEN, Refused("no", why)))
    loud = SimpleNamespace(gettext=lambda _: "ONLY %(what)s", ngettext=lambda *_: "%(count)s MOVES")
    assert across_redis(sent).delivery.reason.message.translated(loud) == "ONLY 2 MOVES"
