import json
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.cluster import servers
from games.models import Match, Seat, Visit
from lobby.listing import public_lists, unfinished_matches
from lobby.models import Player
from lobby.pairing.models import Presence

pytestmark = pytest.mark.django_db


def match(*players, options=None, **fields):
    made = Match.objects.create(game="stratego", preset="classic", options=options or {}, **fields)
    for number, player in enumerate([*players, None, None][:2]):
        Seat.objects.create(match=made, number=number, player=player, name=str(player or ""))
    return made.id


def ids(rows):
    return [row["id"] for row in rows]


def test_the_lists_hold_only_what_a_stranger_may_join_or_watch():
    waiting, playing = match(), match(status="playing")
    match(listed=False)
    match(status="playing", listed=False)
    match(status="playing", spectators="none")
    match(status="finished")
    Seat.objects.filter(match=match(), number=1).update(reserved_for=Player.create_guest())
    lists = public_lists()
    assert (ids(lists["open"]), ids(lists["live"])) == ([waiting], [playing])


def test_a_player_sees_each_of_their_unfinished_matches_once():
    ann = Player.create_guest("Ann")
    own = [match(ann, listed=False), match(ann, ann, status="playing")]
    match(ann, status="finished")
    match(Player.create_guest("Bob"))
    assert sorted(ids(unfinished_matches(ann))) == sorted(own)


def test_a_row_says_when_the_rules_differ_from_their_preset():
    match()
    match(options={"lakes": False})
    assert {row["rules"] for row in public_lists()["open"]} == {"Classic", "Classic, changed"}


def test_more_matches_take_no_more_queries(django_assert_num_queries):
    for status in ["waiting", "playing"] * 5:
        match(status=status)
    with django_assert_num_queries(4):
        public_lists()
    with django_assert_num_queries(2):
        public_lists()


def test_a_row_follows_its_match_s_revision_and_status():
    changing = Match.objects.filter(id=match())
    assert not public_lists()["open"][0]["rated"]
    changing.update(rated=True, revision=1)
    assert public_lists()["open"][0]["rated"]
    changing.update(status="playing")
    assert public_lists()["live"][0]["status"] == "playing"


def test_no_name_can_end_the_script_that_holds_the_lists(client):
    name = "</script><!--"
    Seat.objects.filter(match=match(), number=0).update(name=name)
    held = client.get("/").text.partition('id="lists" type="application/json">')[2]
    assert json.loads(held.partition("<")[0])["open"][0]["seats"][0]["name"] == name


def test_matches_with_a_player_present_come_first_and_one_under_way_is_featured():
    under_way, fresh = match(status="playing", moves=9), match(status="playing")
    deserted = match(status="playing", moves=9)
    for match_id, audience in ((under_way, "0"), (fresh, "1"), (deserted, "full")):
        Visit.objects.create(match_id=match_id, audience=audience)
    lists = public_lists()
    assert (ids(lists["live"]), lists["featured"]) == ([fresh, under_way, deserted], under_way)


def test_the_matches_that_wait_for_a_player_come_first_by_deadline():
    ann, bob = Player.create_guest("Ann"), Player.create_guest("Bob")
    playing = {"status": "playing", "clock": {"days": 3}}
    soon = match(bob, ann, **playing, to_act=0b10, due_at=timezone.now() + timedelta(days=1))
    later = match(ann, bob, **playing, to_act=0b01, due_at=timezone.now() + timedelta(days=2))
    theirs = match(ann, bob, **playing, to_act=0b10, due_at=timezone.now())
    rows = [(row["id"], row["your_turn"]) for row in unfinished_matches(ann)]
    assert rows == [(soon, True), (later, True), (theirs, False)]


@pytest.mark.parametrize("page", ["/", "/watch/", "/api/v1/challenges"])
def test_a_busier_lobby_takes_no_more_queries_to_show(client, page):
    ann = Player.create_guest("Ann")
    client.force_login(ann, "django.contrib.auth.backends.ModelBackend")
    counts = []
    for more in (1, 8):
        for _ in range(more):
            other = Player.create_guest()
            Presence.objects.create(player=other, server="one")
            match(other)
            match(ann, other, status="playing")
            for sender, receiver in ((ann, other), (other, ann)):
                kept = Seat.objects.filter(match=match(sender, creator=sender), number=1)
                kept.update(reserved_for=receiver)
        servers.mark_alive("one")
        with CaptureQueriesContext(connection) as queries:
            assert client.get(page).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 18
