"""Who is seated with whom and on which side, and what those who lose a seat are told."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from games import matches
from games.cluster import servers
from games.engine import Outcome
from games.models import Match, Seat
from games.signals import match_ended
from lobby.accounts import identity
from lobby.moderation import sanctions
from lobby.pairing.abandoned_seats import clear_abandoned_seats
from lobby.pairing.models import Presence
from tests.lobby.api_client import Person, status_of
from tests.lobby.members import store_result

pytestmark = pytest.mark.django_db

SLOW = {"days": 3}
THREE = {"game": "rampart", "options": {"players": 3}}


@pytest.fixture
def ann():
    return Person("Ann", account=True)


@pytest.fixture
def bob():
    return Person("Bob", account=True)


@pytest.fixture
def cat():
    return Person("Cat", account=True)


def challenge(person, to, **terms):
    return person.post("challenges", to=to, game="stratego", **terms)["id"]


def rematch(person, match_id):
    return person.post(f"matches/{match_id}/rematch")["id"]


def end(match_id):
    store_result(match_id, Outcome((0,), "resigned"))
    return match_id


def told(person):
    return [notice["message"] for notice in person.get("lobby/yours")["notices"]]


def names(match_id):
    return list(Seat.objects.filter(match=match_id).values_list("name", flat=True))


def miss(person, times, minutes_ago=0):
    for _ in range(times):
        match_id = person.create(Person("Kept waiting"), listed=False, clock=SLOW)
        ended_at = timezone.now() - timedelta(minutes=minutes_ago)
        Match.objects.filter(id=match_id).update(status="aborted", ended_at=ended_at)
        Seat.objects.filter(match=match_id, player=person.player).update(no_show=True)
        match_ended.send(Match, match_id=match_id)


# One live match at a time


def test_a_start_closes_both_players_other_live_seats_but_not_correspondence(ann, bob, cat):
    live = [ann.create(clock={"base": 60}), ann.create(listed=False), challenge(bob, "Cat")]
    slow, incoming = ann.create(clock=SLOW), challenge(cat, "Ann")
    ann.create(bob)
    assert [status_of(each) for each in live] == ["aborted"] * 3
    assert status_of(slow) == status_of(incoming) == "waiting"
    assert told(cat) == ["Bob began another match, so this one is off."]
    assert told(bob) == ["Another match of yours began, so you no longer wait for this one."]


def test_a_start_frees_a_seat_at_someone_elses_match_which_goes_on_waiting(ann, bob, cat):
    crowded = cat.create(ann, **THREE)
    bob.create(ann)
    assert (status_of(crowded), names(crowded)) == ("waiting", ["Cat", "", ""])
    assert ann.get(f"matches/{crowded}/seating")["notice"]["cause"] == "paired"


def test_correspondence_and_the_computer_close_nothing(ann, bob):
    waiting = ann.create()
    ann.create(bob, clock=SLOW)
    ann.create(bot="easy")
    assert status_of(waiting) == "waiting"


def test_a_bot_account_keeps_its_other_challenges(ann, bob):
    bot = Person("Robo", account=True, is_bot=True)
    first, second = challenge(bot, "Ann"), challenge(bot, "Bob")
    ann.post(f"challenges/{first}/accept")
    bob.post(f"challenges/{second}/accept")
    assert status_of(first) == status_of(second) == "playing"


# Spectators


@pytest.mark.parametrize(
    ("terms", "paired"),
    [
        ({"game": "stratego"}, False),
        ({"game": "stratego", "rated": True}, True),
        ({"game": "cathedral"}, True),
    ],
)
def test_quick_match_avoids_spectators_who_see_secrets(ann, bob, terms, paired):
    watched = ann.create(spectators="full", **terms)
    assert ann.get("lobby/yours")["matches"][0]["shows_secrets"] is not paired
    assert (bob.post("pairing", clock=None, **terms)["id"] == watched) is paired


def test_quick_match_does_not_send_someone_to_their_own_seat_that_shows_secrets(ann):
    assert ann.create(spectators="full") != ann.post("pairing", game="stratego", clock=None)["id"]


# Sides


@pytest.mark.parametrize("route", ["matches", "pairing"])
def test_a_rated_side_cannot_be_chosen_or_drawn_again(ann, route):
    sides = set()
    for attempt in range(12):
        wish = {"seat": attempt % 2} if route == "matches" else {}
        seated = ann.post(route, game="stratego", rated=True, **wish)
        assert ann.get(f"matches/{seated['id']}")["your_seats"] == [seated["seat"]]
        ann.post(f"matches/{seated['id']}/leave")
        sides.add(seated["seat"])
    assert len(sides) == 1


def test_sides_that_were_picked_by_joining_or_challenging_are_evened_out(ann, bob):
    for _ in range(3):
        bob.post(f"challenges/{challenge(ann, 'Bob', rated=True, seat=0)}/accept")
    sides = []
    for _ in range(5):
        seated = ann.post("matches", game="stratego", rated=True, seat=0)
        bob.post(f"matches/{seated['id']}/join")
        sides.append(seated["seat"])
    assert (sides[:3], sorted(sides[3:])) == ([1, 1, 1], [0, 1])


def test_aborting_does_not_skip_a_rated_side(ann, bob):
    due = ann.post("matches", game="stratego", rated=True)
    bob.post(f"matches/{due['id']}/join")
    Seat.objects.filter(player=ann.player).update(no_show=True, never_moved=True)
    assert ann.post("matches", game="stratego", rated=True)["seat"] == due["seat"]


def test_closing_a_seat_does_not_choose_a_rated_side(ann):
    due = ann.post("matches", game="rampart", options={"players": 2}, rated=True)
    for choice in (0, 1):
        seated = ann.post("matches", rated=True, **THREE)
        closed = [seat for seat in range(3) if seat != seated["seat"]][choice]
        ann.post(f"matches/{seated['id']}/seats/{closed}/close")
        assert ann.get(f"matches/{seated['id']}")["your_seats"] == [due["seat"]]


def test_whoever_is_challenged_is_shown_their_side(ann, bob):
    challenge(ann, "Bob", rated=True, seat=1)
    assert bob.get("lobby/yours")["challenges"][0]["kept_for_you"] == 0


# Rematches, blocks and closed accounts


@pytest.mark.parametrize("sender_blocks", [True, False])
def test_a_block_either_way_closes_a_rematch_and_bars_another(ann, bob, sender_blocks):
    old = end(ann.create(bob))
    offer = rematch(ann, old)
    ann.post("blocks", player="Bob") if sender_blocks else bob.post("blocks", player="Ann")
    assert status_of(offer) == "aborted"
    for person in (ann, bob):
        assert person.get(f"matches/{old}/seating")["refusal"]["code"] == "forbidden"
        assert person.refused(f"matches/{old}/rematch") == (403, "forbidden")
        assert "block" not in str(told(person))


def test_a_block_takes_someone_out_of_the_blockers_waiting_match(ann, bob):
    crowded = ann.create(bob, **THREE)
    ann.post("blocks", player="Bob")
    assert (names(crowded), told(bob)) == (
        ["Ann", "", ""],
        ["Ann reopened your seat for someone else."],
    )


def test_people_who_are_kept_apart_are_not_listed_to_each_other(ann, bob, cat):
    servers.mark_alive("one")
    for person in (ann, bob, cat):
        Presence.objects.create(player=person.player, server="one")
    ann.post("blocks", player="Bob")
    listed = [[each["name"] for each in p.get("lobby/online")["online"]] for p in (ann, bob, cat)]
    assert listed == [["Ann", "Cat"], ["Bob", "Cat"], ["Ann", "Bob", "Cat"]]


def test_a_rematch_is_on_offer_only_until_it_is_accepted(ann, bob):
    old = end(ann.create(bob))
    offer = rematch(ann, old)
    assert rematch(bob, old) == offer
    assert bob.get(f"matches/{old}")["rematch"] == {"id": offer, "by": 0, "started": True}
    end(offer)
    assert bob.get(f"matches/{old}")["rematch"] is None
    assert rematch(bob, old) != offer


@pytest.mark.parametrize("close", [sanctions.ban, identity.delete, lambda player: player.delete()])
def test_nothing_stays_open_to_an_account_that_is_closed(ann, bob, cat, close):
    old = end(ann.create(bob, rated=True))
    waiting = [rematch(ann, old), challenge(cat, "Bob"), bob.create()]
    crowded = cat.create(bob, **THREE)
    close(bob.player)
    assert [status_of(each) for each in waiting] == ["aborted"] * 3
    assert (status_of(crowded), names(crowded)) == ("waiting", ["Cat", "", ""])
    assert ann.refused(f"matches/{old}/rematch") == (403, "forbidden")
    news = "The other player is no longer on the site, so the match is off."
    assert told(ann) == told(cat) == [news]


# Notices


def test_the_other_player_is_told_who_declined_or_withdrew_until_they_dismiss_it(ann, bob):
    old = end(ann.create(bob))
    bob.post(f"challenges/{challenge(ann, 'Bob')}/decline")
    bob.post(f"challenges/{rematch(ann, old)}/decline")
    ann.post(f"challenges/{challenge(ann, 'Bob')}/cancel")
    ann.post(f"challenges/{rematch(ann, old)}/cancel")
    assert told(ann) == ["Bob declined the rematch.", "Bob declined the challenge."]
    assert told(bob) == ["Ann withdrew the offer of a rematch.", "Ann withdrew the challenge."]
    ids = [notice["id"] for notice in ann.get("lobby/yours")["notices"]]
    bob.post("lobby/notices/dismiss", ids=ids)
    ann.post("lobby/notices/dismiss", ids=ids[:1])
    assert told(ann) == ["Bob declined the challenge."]


def test_both_players_are_told_of_an_expiry_and_of_an_admin(ann, bob):
    matches.call_off(challenge(ann, "Bob"))
    challenge(ann, "Bob")
    Match.objects.update(created_at=F("created_at") - timedelta(minutes=3))
    clear_abandoned_seats()
    admin = "An admin called the match off."
    assert told(ann) == ["You were away too long, so your waiting match was called off.", admin]
    assert told(bob) == ["Ann was away too long, so the match is off.", admin]


def test_an_unanswered_rematch_lapses_though_its_sender_stays(ann, bob):
    rematch(ann, end(ann.create(bob)))
    servers.mark_alive("one")
    Presence.objects.create(player=ann.player, server="one")
    Match.objects.update(created_at=F("created_at") - timedelta(minutes=6))
    clear_abandoned_seats()
    assert told(ann) == told(bob) == ["The offer of a rematch was not answered in time."]


# No-shows


def test_a_player_is_warned_and_then_waits_longer_each_time(ann):
    waits = []
    for _ in range(9):
        miss(ann, 1)
        wait = ann.get("lobby/yours")["wait"]
        waits.append(wait and round(wait["seconds"] / 60))
    assert waits == [None, 0, 5, 10, 20, 40, 80, 120, 120]


def test_the_wait_bars_strangers_but_not_friends_or_the_computer(ann, bob):
    old = end(ann.create(bob))
    earlier = ann.create()
    miss(ann, 3)
    assert status_of(earlier) == "aborted"
    theirs = bob.create(spectators="fair")
    for path, body in (
        ("pairing", {"game": "stratego", "clock": None}),
        ("matches", {"game": "stratego"}),
        (f"matches/{theirs}/join", {}),
    ):
        assert ann.refused(path, **body) == (429, "must_wait")
    assert "wait 5 minutes" in ann.get(f"matches/{theirs}/seating")["refusal"]["message"]
    ann.create(bot="easy")
    ann.create(game="cathedral", shared_screen=True)
    ann.create(bob, listed=False)
    bob.create(ann, listed=False)
    ann.post(f"challenges/{challenge(bob, 'Ann')}/accept")
    bob.post(f"challenges/{rematch(ann, old)}/accept")


def challenge_of_three(person, to, **terms):
    return person.post("challenges", to=to, **THREE, **terms)["id"]


def test_the_wait_bars_a_challenge_that_strangers_can_join(ann, bob, cat):
    sent, private = challenge_of_three(ann, "Cat", listed=True), challenge(ann, "Cat")
    received = challenge_of_three(bob, "Ann", listed=True)
    miss(ann, 3)
    assert list(map(status_of, (sent, private, received))) == ["aborted", "waiting", "waiting"]
    assert ann.refused("challenges", to="Bob", listed=True, **THREE) == (429, "must_wait")
    assert bob.get("lobby/yours")["challenges"] == []
    assert ann.refused(f"challenges/{received}/accept") == (429, "must_wait")
    bob.post(f"challenges/{challenge_of_three(ann, 'Bob', listed=False)}/accept")


@pytest.mark.parametrize(("action", "body"), [("close", {}), ("bot", {"level": "easy"})])
def test_an_invitee_is_told_when_their_seat_is_closed_or_given_to_a_bot(ann, bob, action, body):
    ann.post(f"matches/{challenge_of_three(ann, 'Bob')}/seats/1/{action}", **body)
    assert (told(ann), told(bob)) == ([], ["Ann withdrew the challenge."])


def test_a_wait_ends_and_no_shows_are_forgotten_after_a_day(ann, bob):
    miss(ann, 3, minutes_ago=6)
    miss(bob, 5, minutes_ago=25 * 60)
    miss(bob, 1)
    assert "wait 10 minutes" in ann.get("lobby/yours")["wait"]["message"]
    assert bob.get("lobby/yours")["wait"] is None
    assert status_of(ann.create(bob)) == "playing"


def test_the_wait_follows_a_guest_who_signs_in(ann):
    guest = Person("Flighty")
    miss(guest, 3)
    identity.merge_guest(guest.player, ann.player)
    assert ann.refused("pairing", game="stratego") == (429, "must_wait")
