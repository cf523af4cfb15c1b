"""A program written against any release keeps working."""

from tests.promises.surface import pinned, surface
from tests.support.matches import barrage, move

FRAMES = {
    "snapshot": {"seq", "step", "seat", "seats", "audience", "view", "match"},
    "update": {"seq", "step", "patch", "events", "match"},
    "ok": {"id"},
    "refused": {"id", "code", "message"},
    "pong": {"seq"},
    "listening": set(),
    "chat": set(),
}
FACTS = {
    *("id", "game", "preset", "options", "status", "spectators", "listed", "rated", "control"),
    *("seats", "watching", "now", "to_act", "can_abort", "proposals", "offers", "clock", "result"),
}


def test_nothing_that_is_pinned_has_gone():
    assert sorted(pinned() - surface()) == []


def test_all_that_is_public_is_pinned():
    assert sorted(surface() - pinned()) == [], "Run python -m tests.promises.surface"


def test_the_server_s_messages_keep_their_fields(server):
    duel = barrage(server, clock={"base": 60})
    red = duel.first
    red.send({"type": "ping"})
    red.send({"type": "listen"})
    red.act(move("A1-A2"))
    duel.clients[1].post(f"matches/{duel.id}/chat", text="Hello")
    red.until(lambda socket: any(frame["type"] == "chat" for frame in socket.frames))
    red.play(move("A4-A7"))
    for kind, keys in FRAMES.items():
        assert any(frame["type"] == kind and keys <= frame.keys() for frame in red.frames), kind
    assert red.match.keys() >= FACTS
    closing = duel.clients[0].open("/ws/v1/matches/none").next("closing")
    assert closing.keys() >= {"code", "message"}
    lobby = duel.clients[0].open("/ws/v1/lobby").next("snapshot")
    assert lobby.keys() >= {"seq", "open", "live", "online"}
