"""The fixed-step host, on a toy game."""

from games.engine.patch import merge
from tests.support.matches import ADD, Duel
from tests.support.processes import wait_until


def test_the_stored_match_replays_to_what_was_seen_at_every_tick(site):
    duel = Duel(site, "race").running()
    for socket in duel.sockets * 5:
        socket.play(ADD)
        socket.next("update")
    duel.second.play({"type": "resign"})
    duel.first.until(lambda s: s.match.get("result"))
    seen, view = {}, {}
    for frame in duel.first.frames:
        if "step" in frame:
            view = seen[frame["step"]] = frame.get("view") or merge(view, frame["patch"])
    replay = duel.clients[0].get(f"matches/{duel.id}/frames")
    view = replay["view"]
    for frame in replay["frames"]:
        view = merge(view, frame["patch"])
        if frame["step"] in seen:
            assert view["totals"][0] == seen[frame["step"]]["totals"][0]
    assert view == duel.first.view


def test_a_pause_needs_everyone_and_anyone_can_resume(site):
    duel = Duel(site, "race").running()
    duel.first.play({"type": "offer", "what": "pause"})
    assert "paused" not in duel.first.match
    duel.second.play({"type": "offer", "what": "pause"})
    ticks = duel.second.view["ticks"]
    assert duel.second.act(ADD)["code"] == "paused"
    duel.second.play({"type": "offer", "what": "resume"})
    assert (duel.second.view["ticks"], "starts_at" in duel.second.match) == (ticks, True)
    duel.second.until(lambda s: s.view["ticks"] > ticks)


def test_a_bot_holds_an_absent_seat_until_its_player_returns(site):
    duel = Duel(site, "race").running()
    duel.second.close()
    duel.first.until(lambda s: {"type": "added", "seat": 1} in s.events)
    assert duel.first.match["seats"]["1"]["stand_in"]
    duel.clients[1].connect(duel.id)
    duel.first.until(lambda s: "stand_in" not in s.match["seats"]["1"])


def test_a_match_that_all_people_have_left_ends(site):
    duel = Duel(site, "race").running()
    for socket in duel.sockets:
        socket.close()
    ended = wait_until(lambda: duel.clients[0].get(f"matches/{duel.id}")["result"])
    assert ended == {"winners": [], "reason": "abandoned"}


def test_signals_go_to_the_audiences_that_the_game_names(site):
    duel = Duel(site, "race").running()
    spectator = site.client().connect(duel.id)
    duel.first.send({"type": "signal", "data": {"x": 3}})
    assert spectator.next("signal") == {"type": "signal", "seat": 0, "data": {"x": 3}}
    duel.second.sync()
    assert all(frame["type"] != "signal" for frame in duel.second.frames)
