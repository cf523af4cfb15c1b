import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from games.engine import FULL
from games.models import Match
from lobby.club.site import change_site
from lobby.models import Player
from tests.lobby.api_client import Person
from tests.lobby.members import account, browser_of
from tests.support.setups import MAP

pytestmark = pytest.mark.django_db

GIVEN = {"game": "xbattle", "map": MAP}


@pytest.fixture
def owner():
    return Person("Owner", account=True)


def test_anyone_with_the_link_reads_a_map_and_only_its_owner_changes_it(owner):
    path = f"maps/{owner.post('maps', **GIVEN, name=' </script>Ford ')['id']}"
    stranger = Person("Stranger")
    seen = stranger.get(path)
    assert (seen["name"], seen["map"], seen["yours"]) == ("</script>Ford", MAP, False)
    assert stranger.get("maps") == {"maps": []}
    assert b"</script>Ford" not in Client().get(f"/{path}").content
    assert stranger.refused(path, name="Mine") == (403, "forbidden")
    assert stranger.refused(f"{path}/remove") == (403, "forbidden")
    owner.post(path, name="Ford é")
    assert owner.post(path, map=MAP | {"wrap": True})["name"] == "Ford é"
    download = Client().get(f"/api/v1/{path}/file")
    assert download["Content-Disposition"].endswith("ford-%C3%A9.xbt")
    assert download.content == Client().post("/api/v1/maps/file", GIVEN, "application/json").content
    owner.post(f"{path}/remove")
    assert Client().get(f"/{path}").status_code == 404


def test_saving_twice_makes_one_map_and_a_guest_keeps_fewer(owner, limits):
    limits(saved_maps=2, guest_maps=1)
    for person, most in ((owner, 2), (Person("Guest"), 1)):
        ids = {person.post("maps", **GIVEN, name=f"Map {n % most}")["id"] for n in range(4)}
        assert len(ids) == most
        assert person.refused("maps", **GIVEN, name="More") == (400, "too_many_maps")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"name": " "}, "bad_name"),
        ({"name": "x" * 41}, "bad_name"),
        ({"map": MAP | {"levels": [0]}}, "bad_map"),
        ({"game": "cathedral"}, "no_maps"),
    ],
)
def test_what_cannot_be_saved_is_refused_with_its_cause(owner, change, code):
    assert owner.refused("maps", **{**GIVEN, "name": "Ford", **change}) == (400, code)


def test_a_match_is_played_on_the_pictured_map_and_is_listed_as_its_preset(owner):
    picture = owner.post("games/xbattle/map", preset="teams")
    assert owner.post("games/xbattle/map", preset="teams", seed=picture["seed"]) == picture
    match = Match.objects.get(
        id=owner.create(game="xbattle", preset="teams", options=picture["pin"])
    )
    opening = match.rules.start(match.game_options(), 1)
    assert match.rules.view(opening, FULL) == picture["view"]
    assert owner.get("lobby/yours")["matches"][0]["rules"] == "Two against two"


@pytest.mark.parametrize("site", [{"access": "members"}, {"games": ["stratego"]}, {}])
def test_a_map_is_hidden_on_a_members_site_without_its_game_or_once_its_owner_is_banned(
    owner, site
):
    path = f"maps/{owner.post('maps', **GIVEN, name='Ford')['id']}"
    if site:
        change_site(**site)
    else:
        Player.objects.filter(pk=owner.player.pk).update(is_active=False)
    for address in (f"/{path}", f"/api/v1/{path}", f"/api/v1/{path}/file"):
        assert Client().get(address).status_code in (302, 401, 403, 404), address


def test_a_board_with_its_own_troops_can_be_rated_even_under_fog(owner):
    rules = {"game": "xbattle", "options": {"horizon": 2}}
    rules["options"] = owner.post("maps/options", **rules, map=MAP)["options"]
    match = Match.objects.get(id=owner.create(**rules, rated=True))
    assert match.rated
    assert match.options["layout"]["forces"] == MAP["forces"]


def test_a_handicap_is_played_but_not_rated(owner):
    rules = {"game": "xbattle", "options": {"bases": 1, "handicaps": [{"bases": 5}]}}
    assert owner.refused("matches", **rules, rated=True) == (400, "not_rated")
    cup = {"name": "Cup", "format": "swiss", "rated": True}
    assert owner.refused("tournaments", **rules, **cup) == (400, "not_rated")
    assert owner.create(**rules)


def test_in_a_rated_match_the_creator_does_not_choose_the_starts(owner):
    rules = {"game": "xbattle", "options": {"bases": 1, "map_seed": 7}}
    rules["options"] = owner.post("maps/options", **rules, map=MAP | {"forces": []})["options"]
    options = Match.objects.get(id=owner.create(**rules, rated=True)).options
    assert options == rules["options"] | {"map_seed": 0}


def test_an_admin_finds_a_map_clears_its_name_and_removes_it(owner):
    map_id = owner.post("maps", **GIVEN, name="Rude word")["id"]
    admin = browser_of(account("Root", is_staff=True, is_superuser=True))
    listing = "/admin/maps/savedmap/"
    for sought in ("RUDE", "owner", map_id):
        assert b"Rude word" in admin.get(listing, {"q": sought}).content
    act = {"_selected_action": map_id, "confirmed": 1, "from_row": 1}
    page = admin.post(listing, act | {"action": "clear_name"}, follow=True)
    assert f'href="/maps/{map_id}"'.encode() in page.content
    assert owner.get(f"maps/{map_id}")["name"] == "Untitled map"
    assert admin.post(listing, act | {"action": "remove"}).url == listing
    assert owner.get("maps") == {"maps": []}
    assert LogEntry.objects.earliest("id").object_repr == "Rude word"
