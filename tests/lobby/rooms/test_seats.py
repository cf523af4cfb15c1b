"""Choosing a room's next game and seats, and starting it."""

import pytest

from games.models import Match
from lobby.club.site import change_site
from tests.lobby.api_client import Person
from tests.lobby.rooms.party import Party

pytestmark = pytest.mark.django_db

FORBIDDEN = (403, "forbidden")
TEAMS = {"game": "xbattle", "options": {"sides": 4, "teams": 2}}


def test_newcomers_take_the_open_seats_and_the_rest_watch():
    party = Party("Ann Bob Cy")
    assert party.seated() == ["Ann", "Bob"]
    assert party.do("join", party.Cy)["members"] == party.facts["members"]
    party.do("game", **TEAMS)
    assert party.seated() == ["Ann", "Bob", "Cy", None]
    assert [seat["team"] for seat in party.facts["next"]["seats"]] == [0, 1, 0, 1]


def test_the_match_has_the_hosts_game_seats_and_teams_and_only_fair_spectators():
    party = Party("Ann Bob Cy")
    party.do("game", **TEAMS)
    party.seat(2, "Bob")
    assert party.refused("start") == (400, "open_seat")
    party.do("seats/3", bot="easy")
    match = party.host.get(f"matches/{party.do('start')['match']}")
    assert [seat["name"] for seat in match["seats"]] == ["Ann", "Cy", "Bob", "Computer (easy)"]
    assert match["teams"] == [[0, 2], [1, 3]] and match["status"] == "playing"
    assert (match["spectators"], match["listed"], match["ready"]) == ("fair", False, True)
    assert party.refused("start") == (409, "started") and Match.objects.count() == 1


def test_a_smaller_game_gives_the_computers_seat_to_a_person():
    party = Party()
    party.do("game", **TEAMS)
    party.seat(3, "Bob")
    party.do("seats/1", bot="easy")
    party.do("game", game="cathedral", clock={"base": 300})
    assert party.seated() == ["Ann", "Bob"] and party.facts["next"]["clock"]["base"] == 300


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("game", {"game": "xbattle", "clock": {"base": 60}}, "bad_clock"),
        ("game", {"game": "xbattle", "options": {"sides": 99}}, "bad_options"),
        ("game", {"game": "cathedral", "preset": "none"}, "bad_preset"),
        ("seats/2", {}, "bad_seat"),
        ("seats/1", {"bot": "genius"}, "bad_bot"),
        ("seats/1", {"member": 999_999}, "not_found"),
        ("stop", {}, "over"),
    ],
)
def test_a_refused_change_changes_nothing(route, body, code):
    party = Party()
    before = party.facts
    assert party.refused(route, **body)[1] == code and party.facts == before


def test_only_the_host_arranges_but_anyone_in_the_room_may_take_an_open_seat():
    party = Party("Ann Bob Cy")
    bob, cy = (party.member(name)["id"] for name in ("Bob", "Cy"))
    routes = f"start stop shuffle clear-score seats/0 members/{cy}/remove members/{bob}/host"
    for route in routes.split():
        assert party.refused(route, party.Bob) == FORBIDDEN, route
    assert party.refused("game", party.Bob, game="cathedral") == FORBIDDEN
    assert party.refused("seats/1", party.Cy, member=cy) == (409, "full")
    party.do("sit-out", party.Bob)
    assert party.refused("seats/1", member=bob) == FORBIDDEN
    assert party.refused("seats/1", Person("Eve"), member=cy) == FORBIDDEN
    party.seat(1, "Cy", party.Cy)
    assert party.seated() == ["Ann", "Cy"]


def test_a_shuffle_seats_those_who_have_played_least_and_are_here_to_play():
    party = Party("Ann Bob Cy Di Ed Flo")
    party.play(0)
    party.do("sit-out", party.Ed)
    party.unseen(party.Flo, minutes=2)
    party.do("shuffle")
    assert sorted(party.seated()) == ["Cy", "Di"]


def test_no_match_is_started_for_someone_who_has_gone():
    party = Party()
    party.unseen(party.Bob, minutes=16)
    assert "Bob has gone" in party.facts["next"]["obstacle"]
    assert party.refused("start") == (400, "away")
    party.do("join", party.Bob)
    assert party.do("start")["match"]


def test_the_computer_does_not_play_alone_and_a_block_keeps_two_people_apart():
    party = Party("Ann Bob Cy", account=True)
    party.Cy.post("blocks", player="Bob")
    party.seat(0, "Cy")
    assert party.refused("start") == FORBIDDEN
    for seat in (0, 1):
        party.do(f"seats/{seat}", bot="easy")
    assert party.refused("start") == (400, "open_seat")


def test_a_room_plays_only_the_games_that_the_site_offers(settings):
    party = Party()
    change_site(games=["cathedral"])
    assert party.refused("start")[1] == party.refused("game", game="rampart")[1] == "not_offered"
    assert party.Bob.post("rooms")["next"]["game"] == "cathedral"
    settings.GAMES = {"cathedral": settings.GAMES["cathedral"]}
    assert "next" not in party.facts
    party.do("game", game="cathedral")
    assert party.seated() == ["Ann", "Bob"]


def test_a_chosen_random_map_is_played_once_and_the_other_options_stay():
    party = Party()
    party.do("game", game="xbattle", options={"map_seed": 7, "boardx": 12})
    played = [party.host.get(f"matches/{party.play(0)}")["options"] for _ in range(2)]
    assert [(each["map_seed"], each["boardx"]) for each in played] == [(7, 12), (0, 12)]
