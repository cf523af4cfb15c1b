"""A match between teams."""

from itertools import cycle

TWO_AGAINST_TWO = {"game": "xbattle", "options": {"sides": 4, "teams": 2}, "spectators": "fair"}
"""Seats 0 and 2 against seats 1 and 3."""


def check_only_allies_hear(servers):
    """With two servers, each player's ally is on the other."""
    hosts = cycle(server for server in servers for _ in range(2))
    people = [next(hosts).guest() for _ in range(4)]
    match_id = people[0].create(**TWO_AGAINST_TWO, ready=True)
    for other in people[1:]:
        other.join(match_id)
    red, blue, green, yellow = (person.connect(match_id) for person in people)
    watchers = [server.guest().connect(match_id) for server in servers]
    television = people[2].open(f"/ws/v1/matches/{match_id}?audience=fair")
    assert television.next("snapshot")["seats"] == []
    outsiders = [blue, yellow, *watchers]
    for socket in (red, green, *outsiders):
        socket.send({"type": "listen"})
        socket.next("listening")

    red.send({"type": "signal", "data": {"ping": 77}})
    assert green.next("signal") == {"type": "signal", "seat": 0, "data": {"ping": 77}}
    chat = f"matches/{match_id}/chat"
    people[0].post(chat, text="Go north", room="team")
    assert green.next("chat")["message"]["text"] == "Go north"

    # What is sent later by the same way has arrived, so anything sent earlier would have too.
    people[0].post(chat, text="Good luck")
    servers[0].guest().post(chat, text="Hello")
    for socket in outsiders:
        assert socket.next("chat")["message"]["room"] != "team"
    for socket in (*outsiders, television):
        socket.sync()
        assert "signal" not in {frame["type"] for frame in socket.frames}

    green.play({"type": "resign"})
    green.send({"type": "signal", "data": {"ping": 78}})
    green.sync()
    red.sync()
    assert "signal" not in {frame["type"] for frame in red.frames}
