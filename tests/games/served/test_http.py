"""Creating, joining and reading matches over HTTP."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.engine.patch import merge
from games.engine.records import read_record, replay
from tests.support.client import ApiError
from tests.support.matches import Duel, barrage, move


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"game": "chess"}, "The games are"),
        ({"game": "stratego", "preset": "huge"}, "presets"),
        ({"game": "stratego", "options": {"shuttle_limit": -1}}, "shuttle_limit"),
        ({"game": "stratego", "options": {"wings": True}}, "wings"),
        ({"game": "stratego", "clock": {"base": -5}}, "clock.base"),
        ({"game": "stratego", "spectators": "some"}, "spectators"),
        ({"game": "stratego", "seat": 2}, "seats are 0 to 1"),
        ({"game": "stratego", "bot": "genius"}, "bots"),
        ({"game": "stratego", "shared_screen": True}, "one screen"),
        ({"game": "stratego", "rated": True}, "registered"),
        ({"game": "race", "clock": {"base": 60}}, "real time"),
    ],
)
def test_a_bad_wish_is_refused_with_its_cause(site, wish, cause):
    with pytest.raises(ApiError, match=cause) as refusal:
        site.guest().post("matches", **wish)
    assert refusal.value.status == 400


def test_a_match_id_alone_takes_no_seat(site):
    match_id = site.guest().create()
    with pytest.raises(ApiError, match="401"):
        site.client().join(match_id)


def test_exactly_one_of_many_gets_the_last_seat(site):
    match_id = site.guest().create()
    guests = [site.guest() for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda g: g.http.post(f"/api/v1/matches/{match_id}/join"), guests)
        assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5


def test_a_player_is_not_paired_with_themself(site):
    creator = site.guest()
    match_id = creator.create()
    assert creator.join(match_id) == 0
    assert creator.get(f"matches/{match_id}")["status"] == "waiting"


def test_a_link_only_match_is_listed_only_to_its_players(site):
    creator = site.guest()
    match_id = creator.create(listed=False)
    assert match_id in str(creator.get("matches"))
    assert match_id not in str(site.guest().get("matches"))


def test_the_creator_fills_and_closes_seats_and_someone_who_left_cannot_act(site):
    creator, guest = site.guest(), site.guest()
    match_id = creator.create("race", options={"sides": 4})
    guest.join(match_id)
    with pytest.raises(ApiError, match="403"):
        guest.post(f"matches/{match_id}/seats/2/close")
    seated = guest.connect(match_id)
    guest.post(f"matches/{match_id}/leave")
    assert seated.next("closing")["code"] == "role_changed"
    socket = creator.connect(match_id)
    creator.post(f"matches/{match_id}/seats/3/bot", level="easy")
    creator.post(f"matches/{match_id}/seats/1/close")
    creator.post(f"matches/{match_id}/seats/1/close")
    socket.until(lambda s: s.match["status"] == "playing")
    assert [seat.get("bot") for seat in socket.match["seats"].values()] == [None, "easy"]
    assert guest.connect(match_id).act({"type": "add"})["code"] == "spectator"


def test_a_rematch_swaps_sides_and_is_kept_for_the_opponent(site):
    duel = Duel(site)
    duel.first.play({"type": "resign"})
    offered = duel.clients[0].post(f"matches/{duel.id}/rematch")
    assert duel.clients[0].post(f"matches/{duel.id}/rematch") == offered
    assert duel.second.until(lambda s: s.match.get("rematch")) == {"id": offered["id"], "by": 0}
    with pytest.raises(ApiError, match="409"):
        site.guest().join(offered["id"])
    accepted = duel.clients[1].post(f"matches/{duel.id}/rematch")
    assert (offered["seat"], accepted) == (1, {"id": offered["id"], "seat": 0})


def test_a_finished_match_can_be_stepped_through_and_its_record_replays(site):
    duel = barrage(site)
    duel.first.play(move("A4-A7"))
    anyone = site.client()
    frames = anyone.get(f"matches/{duel.id}/frames", audience=0)
    view = frames["view"]
    for frame in frames["frames"]:
        view = merge(view, frame["patch"])
    assert view == duel.first.view
    record = read_record(json.dumps(anyone.get(f"matches/{duel.id}/record")).encode())
    assert replay(record).outcome == record.recorded == ((0,), "flag")
