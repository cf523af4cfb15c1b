from datetime import timedelta

import pytest
import segno
from django.db.models import F
from django.utils import timezone

from games.cluster import servers
from games.models import Match, Visit
from lobby.pairing.abandoned_seats import clear_abandoned_seats
from lobby.pairing.models import Presence
from tests.lobby.api_client import Person, status_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def ann():
    return Person("Ann")


@pytest.fixture
def bob():
    return Person("Bob", account=True)


def seek(person, game="stratego", **terms):
    return person.post("pairing", game=game, **terms)["id"]


def challenge(person, to="bob", **terms):
    return person.post("challenges", to=to, game="stratego", **terms)["id"]


def advance_time(**time):
    Match.objects.update(created_at=F("created_at") - timedelta(**time))


def ids(person, way):
    return [match["id"] for match in person.get("challenges")[way]]


@pytest.mark.parametrize("game", ["stratego", "race"])
def test_the_second_to_ask_meets_the_first_and_nobody_meets_themself(ann, bob, game, race):
    waiting = seek(ann, game)
    assert (seek(ann, game), status_of(waiting)) == (waiting, "waiting")
    assert (seek(bob, game), status_of(waiting)) == (waiting, "playing")


@pytest.mark.parametrize(
    "terms",
    [{"clock": None}, {"clock": {"days": 3}}, {"preset": "barrage"}, {"rated": True}],
)
def test_people_who_want_different_terms_are_not_paired(ann, bob, terms):
    assert seek(ann) != seek(bob, **terms)


def test_pairing_takes_an_open_seat_but_no_private_or_kept_one(ann, bob):
    Person("Cat", account=True)
    ann.create(listed=False)
    challenge(ann, "cat")
    listed = ann.create(spectators="fair")
    assert seek(bob, clock=None) == listed


def test_pairing_passes_over_whoever_has_gone_until_they_ask_again(ann, bob):
    gone = seek(ann)
    advance_time(seconds=30)
    waiting = seek(bob)
    assert waiting != gone
    assert (seek(ann), status_of(waiting), status_of(gone)) == (waiting, "playing", "aborted")


def test_a_block_keeps_two_people_apart_whichever_of_them_asks(ann, bob):
    earlier = challenge(bob, ann.player.username)
    ann.post("blocks", player="Bob")
    assert seek(ann) != seek(bob)
    assert seek(bob, clock=None) != seek(ann, clock=None)
    assert bob.refused("challenges", to=ann.player.username, game="stratego") == (403, "forbidden")
    assert earlier not in ids(ann, "incoming")


def test_someone_blocked_cannot_take_an_open_seat_until_the_block_is_lifted(ann, bob):
    match_id, block = ann.create(clock={"days": 3}), ann.post("blocks", player="Bob")["id"]
    assert bob.refused(f"matches/{match_id}/join") == (403, "forbidden")
    assert status_of(bob.create(ann)) == "playing", "Whoever blocks may still choose to join"
    ann.post(f"blocks/{block}/remove")
    assert bob.post(f"matches/{match_id}/join")["seat"] == 1


def test_a_challenge_is_accepted(ann, bob):
    match_id = challenge(ann, " BOB ", clock={"days": 1})
    assert ids(ann, "outgoing") == ids(bob, "incoming") == [match_id]
    assert ann.get("lobby/yours")["matches"][0]["invited"] == ["Bob"]
    for _ in range(2):
        assert bob.post(f"challenges/{match_id}/accept") == {"id": match_id, "seat": 1}
    assert (status_of(match_id), ids(bob, "incoming")) == ("playing", [])
    assert ann.refused(f"challenges/{match_id}/cancel") == (409, "started")
    assert bob.refused(f"challenges/{match_id}/decline") == (409, "started")


@pytest.mark.parametrize("answer", ["decline", "cancel"])
def test_a_challenge_that_is_declined_or_cancelled_cannot_be_accepted(ann, bob, answer):
    match_id = challenge(ann)
    (bob if answer == "decline" else ann).post(f"challenges/{match_id}/{answer}")
    assert ids(ann, "outgoing") == ids(bob, "incoming") == []
    assert bob.refused(f"challenges/{match_id}/accept") == (409, "full")


def test_a_challenge_on_new_terms_takes_the_place_of_the_old(ann, bob):
    challenge(ann)
    newer = challenge(ann, preset="barrage")
    assert ids(bob, "incoming") == [newer]


@pytest.mark.parametrize(
    ("new_match", "refusal"),
    [
        ({"to": "nobody"}, (404, "not_found")),
        ({"to": "Ann"}, (404, "not_found")),
        ({"to": "bob"}, (400, "bad_request")),
        ({"to": "banned"}, (404, "not_found")),
        ({"to": "cat", "bot": "easy"}, (400, "bad_request")),
        ({"to": "c\0t"}, (400, "bad_request")),
    ],
)
def test_a_bad_challenge_is_refused(ann, bob, new_match, refusal):
    Person("cat", account=True)
    Person("banned", account=True, is_active=False)
    assert bob.refused("challenges", game="stratego", **new_match) == refusal


def test_a_guest_cannot_be_challenged_to_a_rated_match(ann, bob):
    refusal = bob.refused("challenges", to=ann.player.username, game="stratego", rated=True)
    assert refusal == (400, "not_rated")


def test_nobody_can_be_pestered_with_challenges(ann, bob):
    for _ in range(10):
        bob.post(f"challenges/{challenge(ann)}/decline")
    assert ann.refused("challenges", to="bob", game="stratego") == (429, "rate_limited")


def test_a_refused_or_repeated_challenge_does_not_count_towards_the_limit(ann, bob):
    for _ in range(11):
        assert ann.refused("challenges", to="bob", game="stratego", seat=9) == (400, "bad_seat")
    assert len({challenge(ann) for _ in range(11)}) == 1


def test_an_abandoned_seat_is_cleared_sooner_than_a_link_or_a_seat_by_correspondence(ann, bob):
    ann.create(bob)
    listed, timed = ann.create(), ann.create(clock={"base": 60})
    link, slow = ann.create(listed=False), ann.create(clock={"days": 3})
    cleared = []
    for hours in (0.02, 0.02, 24, 24 * 6):
        advance_time(hours=hours)
        clear_abandoned_seats()
        cleared.append(set(Match.objects.filter(status="aborted").values_list("id", flat=True)))
    assert cleared == [set(), {listed, timed}, {listed, timed, link}, {listed, timed, link, slow}]


def test_a_seat_stays_while_its_creator_is_at_it_or_in_the_lobby_or_has_only_just_left(ann, bob):
    at_it, just_left, long_left, watched = (ann.create() for _ in range(4))
    in_lobby = bob.create()
    advance_time(hours=1)
    now = timezone.now()
    for match_id, person, closed_at in (
        (at_it, ann, None),
        (just_left, ann, now - timedelta(minutes=1)),
        (long_left, ann, now - timedelta(minutes=3)),
        (watched, bob, None),
    ):
        Visit.objects.create(
            match_id=match_id, player=person.player, server="one", closed_at=closed_at
        )
    Presence.objects.create(player=bob.player, server="one")
    Presence.objects.create(player=ann.player, server="dead")
    servers.mark_alive("one")
    clear_abandoned_seats()
    left = Match.objects.filter(status="waiting").values_list("id", flat=True)
    assert set(left) == {at_it, just_left, in_lobby}


def test_an_invitation_made_on_the_server_itself_names_its_address_on_the_network(ann, settings):
    match_id = ann.create()

    def invite():
        path = f"/api/v1/matches/{match_id}/invite"
        return ann.http.get(path, headers={"Host": "localhost:8000"}).json()

    assert invite()["local"]
    settings.ALLOWED_HOSTS = ["localhost", "127.0.0.1", "192.168.1.7"]
    url = f"http://192.168.1.7:8000/matches/{match_id}"
    qr = segno.make_qr(url, error="m").svg_data_uri(light="#fff", omitsize=True)
    assert invite() == {"url": url, "qr": qr, "local": False}
