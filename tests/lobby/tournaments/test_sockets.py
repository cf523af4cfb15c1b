"""The tournaments' sockets, on a real server."""

from functools import reduce

from games.engine.patch import merge
from tests.support.matches import BLUE_ARMY, RED_ARMY


def facts(socket):
    """The tournament, as the frames read so far give it."""
    parts = (frame.get("tournament") or frame.get("patch") for frame in socket.frames)
    return reduce(merge, filter(None, parts), {})


def test_a_page_follows_an_event_hears_its_chat_and_sees_no_secret(server):
    organiser = server.client(server.manage("bot_account", "Followed").split()[-1])
    terms = {"name": "Cup", "game": "stratego", "preset": "barrage", "format": "knockout"}
    path = f"tournaments/{organiser.post('tournaments', **terms, listed=False)['id']}"
    ann, bob = server.guest(), server.guest()
    page, calls = ann.open(f"/ws/v1/{path}"), ann.open("/ws/v1/calls")
    assert page.next("you")["entrant"] is None and calls.next("snapshot")["calls"] == []
    entrant = ann.post(f"{path}/join")["entrant"]
    assert page.next("you")["entrant"] == entrant

    page.send({"type": "listen"})
    page.next("listening")
    bob.post(f"{path}/chat", text="Good luck")
    assert page.next("chat")["message"]["text"] == "Good luck"

    bob.post(f"{path}/join")
    organiser.post(f"{path}/start")
    (call,) = calls.next("snapshot")["calls"]
    (pairing,) = page.until(lambda _: facts(page)["pairings"]).values()
    assert pairing["match"] == call["match"]
    seats = sorted((each.connect(call["match"]) for each in (ann, bob)), key=lambda s: s.seat)
    for socket, army in zip(seats, (RED_ARMY, BLUE_ARMY), strict=True):
        socket.play({"type": "setup", "pieces": army})
        socket.play({"type": "ready"})

    stranger = server.client().open(f"/ws/v1/{path}")
    assert stranger.next("snapshot")["tournament"]["pairings"] == facts(page)["pairings"]
    stranger.send({"type": "watch", "ids": [call["match"]]})
    watcher = server.client().connect(call["match"])
    assert watcher.audience == "fair" and stranger.next("board")["view"] == watcher.view

    seats[1].play({"type": "resign"})
    page.until(lambda _: facts(page)["status"] == "finished")
    assert facts(page)["pairings"][str(pairing["id"])]["result"] == "first"
    assert calls.next("snapshot")["calls"] == []


def test_the_socket_of_an_unknown_tournament_says_so(server):
    socket = server.client().open("/ws/v1/tournaments/nowhere")
    assert socket.next("closing")["code"] == "not_found"
