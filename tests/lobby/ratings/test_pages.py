import pytest

from lobby.models import Player
from lobby.ratings.models import Standing
from tests.lobby.members import account, begun, browser_of, finished

pytestmark = pytest.mark.django_db


def test_the_board_ranks_established_players_first_and_no_banned_ones(client):
    table = {
        "Low": (1400, 5),
        "High": (1600, 9),
        "New": (1900, 4),
        "Cheat": (2000, 9),
        "Idle": (1500, 0),
    }
    for name, (mu, rated) in table.items():
        player = account(name, is_active=name != "Cheat")
        Standing.objects.create(player=player, game="stratego", mu=mu, rated=rated)
    board = client.get("/api/v1/leaderboard/stratego").json()["players"]
    assert [row["name"] for row in board] == ["High", "Low", "New"]
    assert "1900?" in client.get("/leaderboard/").text


def test_a_match_shows_the_ratings_brought_to_it_and_then_their_change(client, ann, bob):
    def shown(match):
        return client.get(f"/api/v1/matches/{match.id}/ratings").json()["seats"]

    newcomer = {"rating": 1500, "provisional": True}
    assert shown(begun(ann, Player.create_guest())) == {"0": newcomer}
    seats = shown(finished(ann, bob, rated=True, settled=False))
    gain = ann.standings.get().points - 1500
    assert seats == {"0": {**newcomer, "change": gain}, "1": {**newcomer, "change": -gain}}


def test_a_profile_has_the_record_and_a_point_on_the_chart_for_each_rated_match(client, ann, bob):
    for winners in ((0,), (0,), (1,), ()):
        finished(ann, bob, rated=True, winners=winners)
    page = client.get("/players/ann")
    assert "2 won · 1 drawn · 1 lost" in page.text.replace("&nbsp;", " ")
    start, *ratings = page.context["chart"].ratings
    assert start == 1500 < ratings[0] < ratings[1] > ratings[2]
    assert ratings[3:] == [client.get("/api/v1/players/Ann").json()["games"]["stratego"]["rating"]]


def test_a_profile_keeps_link_only_matches_and_the_email_from_others(client, bob):
    ann = account("Ann", email="ann@example.com")
    hidden = finished(ann, bob, listed=False, rated=True)
    assert hidden.id in browser_of(ann).get("/players/Ann").text
    for path in ("/players/Ann", "/api/v1/players/Ann"):
        assert hidden.id not in client.get(path).text
        assert "example.com" not in client.get(path).text


def test_guests_and_unknown_things_have_no_page(client, guest):
    for path in (f"players/{guest.username}", "players/a%00b", "leaderboard/chess"):
        assert client.get(f"/{path}").status_code == 404
        assert client.get(f"/api/v1/{path}").status_code in (400, 404)
    assert client.get("/api/v1/matches/nothing/ratings").status_code == 404


@pytest.mark.parametrize("path", ["/leaderboard/", "/players/Ann", "/matches/"])
def test_these_pages_are_only_read(client, ann, path):
    assert client.post(path).status_code == 405
