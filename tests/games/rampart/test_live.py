"""Rampart on a real server."""

UNHURRIED = {"banner_seconds": 0, "choose_seconds": 60, "cannon_seconds": 60, "battle_seconds": 60}


def until_phase(socket, kind):
    socket.until(lambda _: socket.view["tick"] and socket.view["phase"]["kind"] == kind)
    return socket.view["phase"]["number"]


def test_two_people_at_one_screen_play_both_seats_while_a_spectator_sees_their_cursors(server):
    pair = server.guest()
    match_id = pair.create("rampart", options=UNHURRIED, shared_screen=True)
    screen, watcher = pair.connect(match_id), server.client().connect(match_id)
    phase = until_phase(screen, "choose")
    screen.play({"type": "choose", "phase": phase, "castle": 1}, seat=0)
    screen.play({"type": "choose", "phase": phase, "castle": 7}, seat=1)
    until_phase(watcher, "cannons")
    assert [n for n, castle in watcher.view["castles"].items() if castle["enclosed"]] == ["1", "7"]
    assert screen.act({"type": "choose", "phase": phase, "castle": 0})["code"] == "phase_over"
    cursor = {"x": 30, "y": 4, "rotation": 1}
    screen.send({"type": "signal", "seat": 1, "data": cursor})
    assert watcher.next("signal") == {"type": "signal", "seat": 1, "data": cursor}
    screen.play({"type": "resign"})


def test_a_bot_chooses_places_its_cannons_and_shoots(server):
    person = server.guest()
    socket = person.connect(person.create("rampart", options=UNHURRIED, bot="hard"))
    socket.play({"type": "choose", "phase": until_phase(socket, "choose"), "castle": 0})
    socket.play({"type": "done", "phase": until_phase(socket, "cannons")})
    socket.until(lambda _: socket.view["players"]["1"]["to_place"] == 1)
    until_phase(socket, "battle")
    socket.until(lambda _: socket.view["players"]["1"]["score"])
    assert next(event for event in socket.events if event["type"] == "impact")["hit"] == "wall"
    socket.play({"type": "resign"})


def test_a_ball_in_the_air_outlives_a_crash_and_lands_once(make_server):
    server = make_server(SIEGEHALL_LIMIT_COUNTDOWN_SECONDS="0.2")
    pair = server.guest()
    match_id = pair.create("rampart", options=UNHURRIED, shared_screen=True)
    screen = pair.connect(match_id)
    for kind, order in [("choose", {"type": "choose"}), ("cannons", {"type": "done"})]:
        phase = until_phase(screen, kind)
        for seat in (0, 1):
            castle = {"castle": 5 * seat} if kind == "choose" else {}
            screen.play({**order, **castle, "phase": phase}, seat=seat)
    home = screen.view["castles"]["5"]
    x, y = home["x"] + 4, home["y"]
    screen.play({"type": "fire", "phase": until_phase(screen, "battle"), "x": x, "y": y}, seat=0)
    screen.play({"type": "offer", "what": "pause"})
    screen.until(lambda _: screen.match.get("paused"))
    before = screen.view
    server.kill()
    server.restart()

    screen = pair.connect(match_id)
    assert screen.view == before
    screen.play({"type": "offer", "what": "resume"})
    screen.until(lambda _: not screen.view["balls"])
    assert screen.view["ground"][str(y)][x] != "#"
    assert screen.view["players"]["0"]["score"] == 2
