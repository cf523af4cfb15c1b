"""Lists what the sockets say and take, by playing on a real server."""

from tests.support.matches import ADD, QUICK, Duel

SETTINGS = {**QUICK, "SIEGEHALL_LIMIT_STAND_IN_SECONDS": 0.2}
GAMES_OWN = {"view", "patch", "options", "events", "data", "offers", "allowed"}
"""Their keys depend on the game, or on who may do what."""


def field_lines(where, value):
    if isinstance(value, list):
        for item in value:
            yield from field_lines(f"{where}[]", item)
    elif isinstance(value, dict):
        for key, part in value.items():
            name = f"{where}.{'N' if key.isdigit() else key}"
            yield name
            if key not in GAMES_OWN:
                yield from field_lines(name, part)


def frame_lines(prefix, sockets):
    """The facts of a match are listed once, whether a snapshot or an update brought them."""
    for socket in sockets:
        for frame in socket.frames:
            fields = {key: value for key, value in frame.items() if key != "type"}
            where = f"{prefix} {frame['type']}"
            yield where
            if "match" in fields:
                yield from field_lines("facts", fields["match"])
                fields["match"] = None
            yield from field_lines(where, fields)
            for event in fields.get("events", ()):
                if event["type"] != "added":
                    yield from field_lines(f"event {event['type']}", event)


def turn_based_match(server, account):
    duel = Duel(server, clock={"base": 600})
    first, second = duel.sockets
    first.send({"type": "ping"})
    first.send({"type": "listen"})
    first.next("listening")
    yield "message listen"
    duel.clients[1].post(f"matches/{duel.id}/chat", text="Hello")
    first.next("chat")
    first.play(ADD)
    if first.act({"type": "claim"})["code"] == "bad_claim":
        yield "action.type=claim"
    for answer in ("decline", "offer"):
        first.play({"type": "offer", "what": "takeback"})
        second.play({"type": answer, "what": "takeback"})
    first.play(ADD)
    second.close()
    first.until(lambda socket: "gone_at" in socket.match["seats"]["1"])
    first.play({"type": "resign"})
    rematch = duel.clients[0].post(f"matches/{duel.id}/rematch")["id"]
    first.until(lambda socket: "rematch" in socket.match)
    nowhere = duel.clients[0].open("/ws/v1/matches/none")
    nowhere.next("closing")
    against_bot = account.connect(account.create("nim", bot="easy", clock={"days": 1}))
    yield from frame_lines("frame", [first, nowhere, duel.clients[0].connect(rematch), against_bot])


def real_time_match(server):
    duel = Duel(server, "race").running()
    spectator = server.client().connect(duel.id)
    duel.first.send({"type": "signal", "data": 1})
    spectator.next("signal")
    for socket in duel.sockets:
        socket.play({"type": "offer", "what": "pause"})
    duel.second.play({"type": "offer", "what": "resume"})
    duel.second.close()
    spectator.until(lambda socket: "stand_in" in socket.match["seats"]["1"])
    alone = duel.clients[0].connect(duel.clients[0].create("race", bot="easy", ready=True))
    yield from frame_lines("frame", [spectator, alone])


def lobby(server):
    duel = Duel(server, clock={"base": 600})
    duel.clients[0].create("nim", clock={"base": 600})
    socket = duel.clients[0].open("/ws/v1/lobby")
    socket.until(lambda _: any(frame.get("online") for frame in socket.frames))
    socket.send({"type": "watch", "ids": [duel.id]})
    socket.next("board")
    yield from ("lobby message watch", "lobby message watch.ids")
    duel.first.play(ADD)
    socket.next("board")
    socket.send({"type": "ping", "seq": 0})
    socket.next("pong")
    yield from ("lobby message ping", "lobby message ping.seq")
    yield from frame_lines("lobby frame", [socket])
    patched = server.client().open("/ws/v1/lobby?patches=true")
    patched.next("snapshot")
    server.guest().create("nim")
    if "seq" in patched.next("update"):
        yield from ("lobby frame update", "lobby frame update.seq")


def tournament(server, organiser):
    made = organiser.post("tournaments", name="Cup", game="nim", format="swiss")
    path = f"tournaments/{made['id']}"
    player = server.guest()
    for each in (organiser, player):
        each.post(f"{path}/join")
    organiser.post(f"{path}/start")
    page, calls = player.open(f"/ws/v1/{path}"), player.open("/ws/v1/calls")
    for socket in (page, calls):
        socket.next("snapshot")
    yield from frame_lines("tournament frame", [page])
    yield from frame_lines("calls frame", [calls])


def room(server):
    host = server.guest()
    path = f"rooms/{host.post('rooms')['id']}"
    host.post(f"{path}/game", game="nim")
    host.post(f"{path}/seats/1", bot="easy")
    host.post(f"{path}/start")
    page = host.open(f"/ws/v1/{path}")
    page.next("snapshot")
    page.send({"type": "here"})
    page.send({"type": "ping"})
    if page.next("pong", "refused")["type"] == "pong":
        yield "room message here"
    yield from frame_lines("room frame", [page])
    calls = host.open("/ws/v1/calls")
    calls.next("snapshot")
    yield from frame_lines("calls frame", [calls])


def socket_surface(server):
    """`server` is new, and has `SETTINGS`."""
    account = server.client(server.manage("bot_account", "Pinned").split()[-1])
    return {
        *lobby(server),
        *turn_based_match(server, account),
        *real_time_match(server),
        *tournament(server, account),
        *room(server),
    }
