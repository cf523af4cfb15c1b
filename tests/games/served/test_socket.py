"""What a socket accepts, refuses and answers."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.matches import ADD, BLUE_ARMY, RED_ARMY, Duel, barrage, move


def test_a_move_reaches_the_opponent_and_a_spectator_as_a_patch(site):
    duel = barrage(site)
    spectator = site.client().connect(duel.id)
    duel.first.play(move("E4-E5"))
    for viewer in (duel.second, spectator):
        viewer.until(lambda s: "E5" in s.view["board"])
        assert set(viewer.frames[-1]["patch"]["board"]) == {"E4", "E5"}
        assert viewer.view == viewer.sync()["view"]


def test_an_action_sent_twice_acts_once(site):
    duel = Duel(site)
    duel.first.play(ADD, id="once")
    duel.second.play(ADD, id="once")
    duel.first.play(ADD, id="once")
    assert duel.first.sync()["view"]["totals"] == [1, 1]


def test_a_spectator_cannot_act_even_by_naming_a_seat(site):
    duel = Duel(site)
    spectator = site.guest().connect(duel.id)
    assert spectator.act(ADD, seat=0)["code"] == "spectator"
    assert duel.second.act(ADD, seat=0)["code"] == "bad_seat"
    assert duel.second.act(ADD)["code"] == "not_your_turn"


def test_a_player_cannot_make_the_servers_rulings(site):
    duel = Duel(site)
    for action in ({"type": "forfeit", "seat": 1, "reason": "x"}, {"type": "end", "reason": "x"}):
        assert duel.first.act(action)["code"] == "bad_action"


BAD_MESSAGES = [
    ("not json", "bad_message"),
    (b"\x00\x01", "bad_message"),
    ("[]", "bad_message"),
    ("[" * 5000, "bad_message"),
    ({"type": "dance"}, "bad_message"),
    ({"type": "act", "action": ADD}, "bad_message"),
    ({"type": "act", "id": "\0", "action": ADD}, "bad_message"),
    ({"type": "act", "id": "a", "action": 7}, "bad_message"),
    ({"type": "act", "id": "a", "action": {"type": ["add"]}}, "bad_action"),
    ({"type": "act", "id": "a", "action": {"type": "add", "count": "1"}}, "bad_action"),
    ({"type": "act", "id": "a", "action": {"type": "x" * 20_000}}, "too_large"),
    ({"type": "act", "id": "a", "action": {"a": json.loads("[" * 30 + "]" * 30)}}, "too_large"),
]


def test_bad_messages_are_refused_with_a_reason_and_disturb_nobody(site):
    duel = Duel(site)
    heard = len(duel.second.frames)
    for message, code in BAD_MESSAGES:
        duel.first.send(message)
        refusal = duel.first.next("refused")
        assert (refusal["code"], bool(refusal["message"])) == (code, True), message
    duel.first.play(ADD)
    assert duel.second.next("update")["patch"] == {"totals": [1, 0]}
    assert len(duel.second.frames) == heard + 1


def test_a_ping_is_answered_with_the_latest_seq(site):
    duel = Duel(site)
    duel.first.play(ADD)
    duel.first.send({"type": "ping", "seq": 0})
    assert duel.first.next("pong")["seq"] == duel.first.seq


def test_a_wrong_token_is_refused_and_not_made_a_spectator(site):
    with pytest.raises(InvalidStatus):
        site.client("wrong").connect(Duel(site).id)


def test_a_page_of_another_origin_is_refused(site):
    match_id = Duel(site).id
    site.client().connect(match_id, origin=site.url)
    for origin in (site.url.replace("http", "https"), "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus):
            site.client().connect(match_id, origin=origin)


def test_an_unknown_match_says_so(site):
    assert site.client().open("/ws/v1/matches/nothing").next("closing")["code"] == "not_found"


def test_taking_a_seat_closes_the_sockets_that_watched(site):
    match_id = site.guest().create("stratego")
    visitor = site.guest()
    watching = visitor.connect(match_id)
    visitor.join(match_id)
    assert watching.next("closing")["code"] == "role_changed"
    with pytest.raises(ConnectionClosed):
        watching.receive()
    assert visitor.connect(match_id).seat == 1


def test_nobody_acts_until_every_seat_is_taken(site):
    creator = site.guest()
    match_id = creator.create("nim")
    socket = creator.connect(match_id)
    assert socket.act(ADD)["code"] == "not_started"
    site.guest().join(match_id)
    socket.play(ADD)


def test_closing_one_of_two_tabs_is_not_leaving(site):
    duel = Duel(site)
    duel.clients[1].connect(duel.id).close()
    duel.first.play(ADD)
    assert duel.first.sync()["match"]["seats"]["1"]["online"]
    duel.second.close()
    duel.first.until(lambda s: not s.match["seats"]["1"]["online"])


def test_one_person_at_one_screen_plays_whichever_seat_is_awaited(site):
    person = site.guest()
    socket = person.connect(person.create("nim", shared_screen=True))
    socket.play(ADD, id="first")
    socket.play(ADD, id="first")
    socket.play({"type": "add", "count": 2}, seat=1)
    assert socket.view["totals"] == [1, 2]


def test_neither_of_two_simultaneous_actions_is_dropped(site):
    duel = Duel(site, "stratego", preset="barrage")
    armies = [{"type": "setup", "pieces": army} for army in (RED_ARMY, BLUE_ARMY)]
    for id, actions in (("setup", armies), ("ready", [{"type": "ready"}] * 2)):
        for socket, action in zip(duel.sockets, actions, strict=True):
            socket.send({"type": "act", "id": id, "action": action})
        assert [s.next("ok", "refused", id=id)["type"] for s in duel.sockets] == ["ok", "ok"]
    assert duel.first.until(lambda s: s.view["phase"] == "battle")
