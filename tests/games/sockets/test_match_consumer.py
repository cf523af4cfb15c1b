"""The consumer alone, under `WebsocketCommunicator`, with the host's side played by the test."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from channels.testing import WebsocketCommunicator

from games import matches
from games.cluster.socket_counts import SocketCounts
from games.cluster.sockets import SocketRegistry
from games.cluster.waiting_spectators import WaitingSpectators
from games.engine import Refused, Text
from games.hosting.commands import Act, Disconnect, Sync
from games.hosting.deliveries import Answer, Frame
from games.hosting.lost_time import OutageMeter
from games.matches import NewMatch
from games.models import Match
from games.sockets.handshake import SocketCaller
from games.sockets.match_consumer import MatchConsumer
from lobby.models import Player
from tests.support.matches import move

pytestmark = pytest.mark.django_db(transaction=True)


class Site:
    """A Stratego match, and a node whose router only keeps what it is given."""

    def __init__(self):
        self.red, self.blue = Player.create_guest(), Player.create_guest()
        self.match_id = matches.create(self.red, NewMatch(game="stratego")).match_id
        matches.join(self.match_id, self.blue)
        self.commands = []
        self.players_wait = False
        self.node = SimpleNamespace(
            name="here",
            sockets=SocketRegistry("here", None),
            router=SimpleNamespace(send=lambda _, command: self.commands.append(command)),
            waiting_spectators=WaitingSpectators(
                Mock(now=int), Mock(has_player=lambda: self.players_wait), OutageMeter()
            ),
            visits=Mock(),
            socket_counts=SocketCounts("here"),
        )

    async def open(self, player=None, language="en"):
        socket = WebsocketCommunicator(MatchConsumer.as_asgi(), "/")
        socket.scope |= {
            "client": ("192.0.2.1", 0),
            "node": self.node,
            "caller": SocketCaller(player and player.pk),
            "language": language,
            "url_route": {"kwargs": {"match_id": self.match_id}},
        }
        assert (await socket.connect())[0]
        return socket

    async def connect(self, player=None, language="en"):
        socket = await self.open(player, language)
        assert (await ask(socket, {"type": "ping"}))["type"] == "pong"
        socket.viewer = self.commands[-1].viewer
        return socket

    def deliver(self, delivery):
        self.node.sockets.deliver("here", delivery)


@pytest.fixture
def site():
    return Site()


async def ask(socket, message):
    await socket.send_json_to(message)
    return await socket.receive_json_from(timeout=20)


def act(action, **fields):
    return {"type": "act", "id": "a", "action": action, **fields}


async def test_a_player_s_action_goes_to_the_host_with_their_role_and_its_answer_comes_back(site):
    blue = await site.connect(site.blue)
    await blue.send_json_to(act(move("E7-E6")))
    await ask(blue, {"type": "ping"})
    assert blue.viewer.role == ((1,), 1)
    assert site.commands == [Sync(blue.viewer), Act(blue.viewer, "a", None, move("E7-E6"))]
    site.deliver(Answer(blue.viewer.socket, "a", None))
    assert await blue.receive_json_from() == {"type": "ok", "id": "a"}
    await blue.disconnect()
    assert (site.commands[-1], site.node.sockets.by_number) == (Disconnect(blue.viewer), {})


@pytest.mark.parametrize(
    ("who", "message", "code"),
    [
        (None, act(move("E4-E5")), "spectator"),
        (None, {"type": "signal", "data": 1}, "spectator"),
        ("red", act(move("E7-E6"), seat=1), "bad_seat"),
        ("red", {"type": "signal", "data": 1, "seat": 1}, "bad_seat"),
        ("red", act({"type": "move", "from": "E4"}), "bad_action"),
        ("red", act({"type": "offer", "what": "tea"}), "bad_action"),
        ("red", act({"type": "end", "reason": "aborted"}), "bad_action"),
        ("red", {"type": "dance"}, "bad_message"),
    ],
)
async def test_what_the_role_or_the_schema_forbids_never_reaches_the_host(site, who, message, code):
    socket = await site.connect(who and getattr(site, who))
    assert (await ask(socket, message))["code"] == code
    assert site.commands == [Sync(socket.viewer)]
    await socket.disconnect()


async def test_a_spectator_who_waits_behind_players_has_their_pings_answered(site):
    site.players_wait = True
    waiting, gone = await site.open(), await site.open()
    for socket in (waiting, gone):
        assert (await ask(socket, {"type": "ping"}))["type"] == "pong"
    red = await site.connect(site.red)
    assert site.commands == [Sync(red.viewer)]
    await gone.disconnect()
    site.players_wait = False
    late = await site.connect()
    assert [each.viewer.socket for each in site.commands if isinstance(each, Sync)] == [2, 0, 3]
    for socket in (waiting, red, late):
        await socket.disconnect()


async def test_a_visitor_to_a_match_with_an_open_seat_does_not_wait_behind_players(site):
    site.players_wait = True
    await Match.objects.aupdate(status="waiting")
    visitor = await site.connect()
    assert site.commands == [Sync(visitor.viewer)]
    await visitor.disconnect()


async def test_a_frame_for_another_audience_is_logged_and_not_sent(site, caplog):
    red = await site.connect(site.red)
    for audience in (1, "full", 0):
        site.deliver(Frame([red.viewer.socket], audience, f'{{"for":"{audience}"}}', 1))
    assert await red.receive_json_from() == {"for": "0"}
    assert caplog.text.count("reached a viewer of 0") == 2
    await red.disconnect()


async def test_each_reader_gets_a_refusal_in_their_own_language(site):
    required = Refused("required", Text("This field is required."))  # Django translates this one.
    sockets = [await site.connect(site.red, "de"), await site.connect(site.blue)]
    for socket in sockets:
        site.deliver(Answer(socket.viewer.socket, "a", required))
    german, english = [await socket.receive_json_from() for socket in sockets]
    assert (german["code"], german["message"][:11]) == ("required", "Dieses Feld")
    assert english["message"] == "This field is required."
    for socket in sockets:
        await socket.disconnect()


async def test_an_exception_in_a_handler_is_logged_and_leaves_no_viewer_behind(
    site, caplog, monkeypatch
):
    red = await site.connect(site.red)
    monkeypatch.setattr(MatchConsumer, "received", lambda *_: 1 / 0)
    assert (await ask(red, {"type": "sync"}))["type"] == "closing"
    assert await red.receive_output() == {"type": "websocket.close", "code": 4503}
    assert "Traceback" in caplog.text
    assert "ZeroDivisionError" in caplog.text
    await red.disconnect()
    assert site.commands[-1] == Disconnect(red.viewer)


async def test_a_socket_whose_task_is_cancelled_leaves_no_viewer_behind(site):
    red = await site.connect(site.red)
    red.future.cancel()
    await red.wait()
    assert site.commands[-1] == Disconnect(red.viewer)


async def test_whoever_opens_sockets_too_fast_is_told_to_come_again_and_others_are_not(
    site, limits
):
    limits(sockets_per_player=1, sockets_per_address=1, socket_opens_per_minute=1)
    for player in (site.red, None):
        for _ in range(2):
            await (await site.connect(player)).disconnect()
        socket = await site.open(player)
        assert (await socket.receive_json_from(timeout=20))["code"] == "rate_limited"
        assert await socket.receive_output() == {"type": "websocket.close", "code": 4503}
        await socket.disconnect()
    await (await site.connect(site.blue)).disconnect()
