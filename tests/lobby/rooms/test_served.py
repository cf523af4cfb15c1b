"""A room on a real server."""

from functools import reduce

from games.engine.patch import merge
from tests.support.matches import BLUE_ARMY, RED_ARMY, barrage


def facts(socket):
    """The room, as the frames read so far give it."""
    parts = (frame.get("room") or frame.get("patch") for frame in socket.frames)
    return reduce(merge, filter(None, parts), {})


def test_a_room_is_followed_live_and_survives_a_kill_in_mid_match(make_server):
    server = make_server()
    ann, bob, eve = server.guest("Ann"), server.guest("Bob"), server.guest("Eve")
    path = f"rooms/{ann.post('rooms')['id']}"
    page, outside = (each.open(f"/ws/v1/{path}") for each in (bob, eve))
    assert page.next("you")["member"] is None
    member = bob.post(f"{path}/join")["you"]
    assert page.next("you")["member"] == member
    for socket in (page, outside):
        socket.send({"type": "listen"})
        socket.next("listening")
    ann.post(f"{path}/chat", text="Barrage?")
    assert page.next("chat")["message"]["text"] == "Barrage?"

    ann.post(f"{path}/game", game="stratego", preset="barrage")
    ann.post(f"{path}/start")
    match_id = outside.until(lambda _: facts(outside).get("match"))
    assert "Barrage?" not in "".join(outside.texts)
    for person, army in ((ann, RED_ARMY), (bob, BLUE_ARMY)):
        person.connect(match_id).play({"type": "setup", "pieces": army})
    before = ann.get(path)

    server.kill()
    server.start()
    ann, bob = server.client(ann.token), server.client(bob.token)
    assert ann.get(path) == before and bob.get(f"{path}/chat")["messages"]
    page = bob.open(f"/ws/v1/{path}")
    ann.connect(match_id).play({"type": "resign"})
    page.until(lambda _: facts(page).get("score"))
    assert [row["name"] for row in facts(page)["score"]] == ["Bob", "Ann"]

    calls = bob.open("/ws/v1/calls")
    assert calls.next("snapshot")["calls"] == []
    match_id = ann.post(f"{path}/start")["match"]
    (call,) = calls.until(lambda socket: socket.frames[-1].get("calls"))
    assert (call["match"], call["name"]) == (match_id, "Ann’s room")
    board = bob.connect(match_id)
    ann.post(f"{path}/stop")
    board.until(lambda socket: socket.match["status"] == "aborted")
    calls.until(lambda socket: socket.frames[-1].get("calls") == [])


def test_a_television_is_a_fair_spectator_even_when_a_player_is_signed_in_on_it(server):
    duel = barrage(server, spectators="fair")
    red, stranger = duel.clients[0], server.client()
    television = red.open(f"/ws/v1/matches/{duel.id}?audience=fair")
    television.next("snapshot")
    assert television.view == stranger.connect(duel.id).view != duel.first.view
    assert television.act({"type": "resign"})["code"] == "spectator"
    for route in (f"matches/{duel.id}/frames", f"matches/{duel.id}/events"):
        assert red.get(route, audience="fair") == stranger.get(route)


def test_the_socket_of_an_unknown_room_says_so(server):
    assert server.client().open("/ws/v1/rooms/nowhere").next("closing")["code"] == "not_found"
