"""The budgets for real-time matches, by every way to start one."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from games.engine import Outcome
from games.engine.registry import GAMES, get_game
from games.limits import Limits
from games.matches.real_time_load import forget_ended_loads
from games.models import Match, MatchLoad
from lobby.tournaments.rules.formats import FORMATS
from tests.lobby.api_client import Person, status_of
from tests.lobby.members import store_result
from tests.lobby.rooms.party import Party
from tests.lobby.tournaments.cups import Cup

pytestmark = pytest.mark.django_db

TOO_MANY = (429, "too_many_matches")
SOLO = {"game": "rampart", "bot": "easy"}
LARGE = {"boardx": 50, "boardy": 50, "speed": 10}
HEAVY = {"game": "xbattle", "bot": "easy", "options": {**LARGE, "sides": 8}}
DRAW = Outcome((), "agreed")


def load_of(name, preset=None, **options):
    game = get_game(name)
    return game.load_of(game.configure(preset, options))


def test_every_preset_is_ordinary_and_any_one_match_or_ordinary_round_fits():
    assert {load_of(name, preset) for name in GAMES for preset in get_game(name).presets} == {1}
    for board in (LARGE, {"boardx": 16, "boardy": 15, "speed": 100}):
        assert 10 < load_of("xbattle", "fog", **board, sides=11) <= Limits.real_time_per_player
    largest_round = max(format.largest_field for format in FORMATS.values()) // 2
    assert largest_round <= Limits.real_time_per_organiser <= Limits.real_time_per_process


def test_a_second_heavy_match_is_refused_with_the_sums_until_the_first_ends():
    ann = Person("Ann")
    first = ann.create(**HEAVY)
    answer = ann.http.post("/api/v1/matches", HEAVY, "application/json")
    assert "20 ordinary ones. They are at 13, and this one counts as 13" in answer.json()["message"]
    assert Match.objects.count() == 1
    ann.create(**SOLO)
    ann.create(game="cathedral", bot="easy")
    store_result(first, DRAW)
    ann.create(**HEAVY)
    forget_ended_loads()
    assert MatchLoad.objects.count() == 2


def test_a_match_that_goes_on_without_a_player_no_longer_counts_as_theirs():
    ann = Person("Ann")
    Match.objects.filter(id=ann.create(**HEAVY)).update(to_act=0b11111110)
    ann.create(**HEAVY)


def test_every_way_to_start_a_match_is_budgeted(limits):
    limits(real_time_per_player=1)
    party = Party()
    ann, bob = party.Ann, party.Bob
    ended = ann.create(**SOLO)
    store_result(ended, DRAW)
    waiting = ann.create(game="rampart", listed=False)
    party.do("game", game="rampart")
    ann.create(**SOLO)
    assert ann.refused(f"matches/{ended}/rematch") == TOO_MANY
    assert ann.refused(f"matches/{ended}/fork", step=0, bot="easy") == TOO_MANY
    assert ann.refused(f"matches/{waiting}/seats/1/bot") == TOO_MANY
    assert party.refused("start") == TOO_MANY
    answer = bob.http.post(f"/api/v1/matches/{waiting}/join", {}, "application/json")
    assert answer.json()["message"].startswith("Ann is in too many")
    assert status_of(waiting) == "waiting"


def test_an_address_and_the_site_each_have_a_budget(limits):
    limits(real_time_per_address=2, real_time_per_process=3)
    ann, bob, cleo, dan = map(Person, ("Ann", "Bob", "Cleo", "Dan"))
    for pupil in (ann, bob):
        pupil.create(**SOLO)
    assert cleo.refused("matches", **SOLO) == TOO_MANY
    dan.http.defaults["REMOTE_ADDR"] = "192.0.2.7"
    dan.create(**SOLO)
    assert dan.refused("matches", **SOLO) == (503, "site_full")


def test_matches_cannot_be_saved_up_at_the_ready_screen_to_start_together(limits):
    limits(real_time_per_address=1)
    Person("Ann").create(**SOLO, ready=True)
    Match.objects.update(started_at=F("started_at") - timedelta(minutes=2))
    assert Person("Bob").refused("matches", **SOLO) == TOO_MANY


def test_a_quick_match_that_could_not_start_is_refused_and_not_left_waiting(limits):
    limits(real_time_per_process=1)
    Person("Ann").post("pairing", game="rampart")
    Person("Bob").create(**SOLO)
    assert Person("Cleo").refused("pairing", game="rampart") == (503, "site_full")


def test_a_tournament_s_round_is_counted_but_never_refused(limits):
    limits(real_time_per_player=1, real_time_per_address=1, real_time_per_process=2)
    Person("Zed").create(**SOLO)
    [pairings] = Cup(game="rampart").read()["rounds"]
    assert [status_of(each["match"]) for each in pairings] == ["playing"] * 2
    assert MatchLoad.objects.count() == 3


def test_all_organisers_fields_together_are_limited_by_the_site_s_budget(limits):
    limits(real_time_per_process=3)
    Cup(game="rampart", players=4, start=False)
    other = Person("Zoe", account=True)
    plate = {"name": "Plate", "format": "swiss", "game": "rampart"}
    assert other.refused("tournaments", **plate, fill_to=4) == (409, "full")
    tomorrow = (timezone.now() + timedelta(days=1)).isoformat()
    other.post("tournaments", **plate, fill_to=4, starts_at=tomorrow)
    other.post("tournaments", **plate, fill_to=2)


def test_a_field_that_does_not_grow_is_never_refused(limits):
    cup = Cup(game="rampart", players=0, start=False, fill_to=8)
    limits(real_time_per_process=0, real_time_per_organiser=0)
    cup.enter("Ann")
    cup.do("bots", fill_to=6)
    assert cup.refused("bots", fill_to=8) == (409, "full")


def test_an_organiser_s_real_time_fields_are_limited_together_as_they_grow(limits):
    limits(real_time_per_organiser=2)
    cup = Cup(game="rampart", players=5, start=False)
    assert Person("Zed").refused(f"{cup.path}/join") == (409, "full")
    assert cup.refused("bots", fill_to=6) == (409, "full")
    another = {"name": "Plate", "format": "swiss", "fill_to": 2}
    assert cup.organiser.refused("tournaments", game="rampart", **another) == (409, "full")
    cup.organiser.post("tournaments", game="cathedral", **another)
