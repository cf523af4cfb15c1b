"""Hidden ranks reach nobody who may not know them, by any route."""

import pytest

from tests.support.client import ApiError
from tests.support.matches import RED_ARMY, barrage, move


def ranks_seen(view, seat):
    return {piece.get("rank") for piece in view["board"].values() if piece["seat"] == seat} - {None}


def test_a_full_spectator_sees_both_armies_and_the_players_know_of_it(site):
    duel = barrage(site)
    view = site.client().connect(duel.id).view
    assert ranks_seen(view, 0) == ranks_seen(view, 1) == set(RED_ARMY.values())
    duel.first.until(lambda s: s.match["watching"] == 1)
    assert duel.first.match["spectators"] == "full"
    assert not ranks_seen(duel.first.view, 1)


def test_with_no_spectators_there_is_nothing_to_see_until_the_end(site):
    duel = barrage(site, spectators="none")
    stranger = site.guest()
    assert stranger.open(f"/ws/v1/matches/{duel.id}").next("closing")["code"] == "no_spectators"
    for route in ("events", "frames", "preview"):
        with pytest.raises(ApiError, match="403"):
            stranger.get(f"matches/{duel.id}/{route}")
    duel.first.play(move("A4-A7"))
    assert ranks_seen(stranger.connect(duel.id).view, 0)


def test_a_player_gets_no_other_view_of_an_unfinished_match(site):
    duel = barrage(site)
    for route in ("frames", "events"):
        for audience in ("full", "1"):
            with pytest.raises(ApiError, match="403"):
                duel.clients[0].get(f"matches/{duel.id}/{route}", audience=audience)
    with pytest.raises(ApiError, match="409"):
        duel.clients[0].get(f"matches/{duel.id}/record")


def test_games_that_differ_only_in_hidden_ranks_send_the_same_game_data(site):
    def observe(red):
        duel = barrage(site, red=red, spectators="fair")
        spectator = site.client()
        sockets = (duel.second, spectator.connect(duel.id))
        for socket, text in zip(
            duel.sockets * 2, ("E4-E5", "E7-E6", "F4-F5", "F7-F6"), strict=True
        ):
            socket.play(move(text))
        sockets[1].until(lambda s: s.view["moves"] == 4)
        frames = [
            (frame.get("view"), frame.get("patch"), frame.get("events"))
            for socket in sockets
            for frame in socket.frames
            if frame.get("view") or frame.get("patch")
        ]
        pages = [
            client.http.get(f"/api/v1/matches/{duel.id}/{route}").text
            for client in (duel.clients[1], spectator)
            for route in ("events", "frames", "preview")
        ]
        return repr(frames), pages

    swapped = {**RED_ARMY, "E4": "spy", "D3": "marshal", "A1": "bomb", "B1": "flag"}
    assert observe(RED_ARMY) == observe(dict(reversed(swapped.items())))
