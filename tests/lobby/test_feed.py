def lists_with(socket, name, match_id):
    while True:
        lists = socket.next("snapshot")
        if any(row["id"] == match_id for row in lists[name]):
            return lists


def test_a_match_moves_from_the_open_seats_to_the_live_list(server):
    watcher = server.client().open("/ws/v1/lobby")
    match_id = server.guest().create()
    lists_with(watcher, "open", match_id)
    server.guest().join(match_id)
    assert match_id not in str(lists_with(watcher, "live", match_id)["open"])


def test_only_its_players_hear_of_an_unlisted_match(server):
    ann = server.guest()
    own, stranger = ann.open("/ws/v1/lobby"), server.guest().open("/ws/v1/lobby")
    own.next("snapshot")
    hidden = ann.create(listed=False)
    own.next("yours")
    assert [row["id"] for row in ann.get("lobby/yours")["matches"]] == [hidden]
    lists_with(stranger, "open", ann.create())
    assert hidden not in "".join(stranger.texts)
    assert {frame["type"] for frame in stranger.frames} == {"snapshot"}


def test_the_lobby_refuses_anything_but_a_ping(server):
    socket = server.client().open("/ws/v1/lobby")
    socket.send({"type": "act"})
    assert socket.next("refused")["code"] == "bad_message"
    socket.send({"type": "ping", "seq": 0})
    assert socket.next("pong")
