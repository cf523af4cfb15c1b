"""XBattle on a real server."""

import httpx

from games.engine.patch import merge


def test_a_match_from_a_file_is_fogged_for_each_viewer_and_replays_through_a_sides_eyes(server):
    red = server.guest()
    loaded = httpx.post(
        f"{server.url}/api/v1/games/xbattle/options",
        headers=red.headers,
        files={"file": ("quick.xbo", b"-board 12 -rbases 1 -speed 40 -horizon 2 -map -cell 28")},
    ).json()
    assert loaded["ignored"] == ["cell"]
    match_id = red.create("xbattle", options=loaded["options"], bot="easy", spectators="fair")
    player, watcher = red.connect(match_id), server.client().connect(match_id)
    player.until(lambda socket: socket.view["table"]["1"][0] > 1)
    own = next(cell for cell, (seat, _, _) in player.view["cells"].items() if seat == 0)
    player.play({"type": "aim", "cell": int(own), "sides": [0, 3]})
    assert player.act({"type": "gun", "cell": int(own), "target": 0})["code"] == "order_off"
    tick = player.view["tick"] + 1
    player.until(lambda socket: socket.view["tick"] >= tick)
    seen = player.view
    assert len(seen["terrain"]) < 144
    assert (watcher.view["cells"], watcher.view["terrain"]) == ({}, {})

    player.until(lambda socket: socket.view["tick"] > seen["tick"])
    player.play({"type": "resign"})
    watcher.until(lambda socket: "chart" in socket.view)
    replay = server.client().get(f"matches/{match_id}/frames", audience=0, start=seen["tick"] - 1)
    view = merge(replay["view"], replay["frames"][0]["patch"])
    assert view["tick"] == seen["tick"]
    assert (view["sight"], view["terrain"]) == (seen["sight"], seen["terrain"])
