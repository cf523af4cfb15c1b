from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.models import Match, Seat
from lobby.history.search import PAGE_LENGTH
from lobby.models import Player
from lobby.ratings.results import annul
from tests.lobby.members import account, begun, browser_of, finished

pytestmark = pytest.mark.django_db


def found(client=None, **filters):
    answer = (client or Client()).get("/api/v1/history", filters).json()
    return [match["id"] for match in answer["matches"]]


def on(day, match):
    moment = datetime(2026, 3, day, 23, 59, tzinfo=UTC)
    Match.objects.filter(id=match.id).update(created_at=moment)
    Seat.objects.filter(match=match).update(created_at=moment)
    return match.id


def test_history_is_filtered_by_game_player_result_and_date(ann, bob, guest, race):
    won = on(1, finished(ann, bob))
    lost = on(2, finished(bob, ann, game="race"))
    drawn = on(3, finished(guest, bob, winners=()))
    begun(ann, bob)
    finished(ann, bob, winners=(), reason="aborted")
    annul(finished(ann, bob).id)
    assert found() == [drawn, lost, won]
    assert found(game="race") == found(player="ann", result="loss") == [lost]
    assert found(player="ANN") == found(result="win") == [lost, won]
    assert found(player="Bob", game="stratego") == [drawn, won]
    assert found(result="draw") == found(player="wily mason") == [drawn]
    assert found(since="2026-03-02", until="2026-03-02") == [lost]
    assert found(player="Bob", since="2026-03-02") == [drawn, lost]
    assert found(player="Nobody") == []


def test_a_link_only_match_is_found_only_by_its_players(ann, guest):
    hidden = finished(ann, guest, listed=False).id
    assert found(browser_of(ann), player="Ann") == found(browser_of(guest), mine=True) == [hidden]
    searches = [{}, {"player": "Ann"}, {"player": "Wily Mason"}, {"result": "win"}, {"mine": True}]
    for client in (Client(), browser_of(account("Eve"))):
        assert not any(found(client, **filters) for filters in searches)


def test_a_match_at_one_screen_is_listed_once(ann, race):
    match = finished(ann, game="race", shared_screen=True)
    assert found(player="Ann") == [match.id]


@pytest.mark.parametrize("filters", [{}, {"player": "Ann"}])
def test_pages_miss_nothing_even_among_matches_of_one_instant(client, ann, bob, filters):
    ids = {on(1 + n % 2, finished(ann, bob, settled=False)) for n in range(PAGE_LENGTH + 3)}
    first = found(**filters)
    assert client.get("/api/v1/history", filters).json()["older"] == first[-1]
    assert sorted(first + found(**filters, after=first[-1])) == sorted(ids)


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("since=soon", "valid date"),
        ("since=2026-03-02&until=2026-03-01", "before the first"),
        ("game=chess", "not one of"),
        ("player=a%00b", "Null characters"),
    ],
)
def test_a_bad_filter_is_named(client, query, why):
    for path in ("/matches/", "/api/v1/history"):
        answer = client.get(f"{path}?{query}")
        assert (answer.status_code, why in answer.text) == (400, True)


@pytest.mark.parametrize(
    "path",
    [
        "/matches/", "/matches/?player=Ann&result=win", "/players/Ann", "/leaderboard/", "/admin/",
        "/admin/games/match/", "/admin/games/match/?q=Ann", "/admin/lobby/player/",
        "/admin/chat/report/", "/admin/chat/message/",
    ],
)  # fmt: skip
def test_a_list_takes_as_many_queries_however_long_it_is(path):
    ann = account("Ann", is_staff=True, is_superuser=True)
    client = browser_of(ann)

    def queries_with(*names):
        for other in map(account, names):
            begun(ann, other)
            match = finished(ann, other, rated=True)
            said = match.messages.create(room="players", author=other, text="Hello")
            match.reports.create(reporter=ann, player=other, message=said, reason="other")
        with CaptureQueriesContext(connection) as queries:
            assert client.get(path).status_code == 200
        return len(queries)

    assert queries_with("Bob") == queries_with("Cy", "Di", "Ed")


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Émile Zola", "émile"), ("Émile Zola", "MILE  z"), ("Émile Zola", "emile"),
        ("Владимир", "ДИМ"), ("Οδυσσεύς", "ΣΕΎΣ"), ("Großmann", "GROSS"), ("Işık", "IŞIK"),  # noqa: RUF001
        ("李小龍", "小龍"), ("100% Zed", "0%"),
    ],
)  # fmt: skip
def test_part_of_a_name_finds_it_in_any_case_and_script(ann, bob, name, typed):
    finished(ann, bob)
    match = finished(Player.create_guest(name), bob)
    assert found(player=typed) == [match.id]
    root = browser_of(account("Root", is_staff=True, is_superuser=True))
    for path, row in (("games/match", match), ("lobby/player", Player.objects.get(name=name))):
        assert list(root.get(f"/admin/{path}/", {"q": typed}).context["cl"].result_list) == [row]


def test_an_accounts_whole_name_means_that_account_unless_asked_otherwise(ann, bob):
    own, other = finished(ann, bob).id, finished(Player.create_guest("Joanna"), bob).id
    assert found(player="ann") == [own]
    assert found(player="ann", partial=True) == found(player="an") == [other, own]
    assert found(player="%") == found(player="\u200b") == []


def test_a_search_follows_a_change_of_name(guest, bob):
    match = finished(guest, bob)
    browser_of(guest).post("/account/", {"name": "Émile"})
    assert (found(player="émi"), found(player="mason")) == ([match.id], [])


def test_drawn_lists_neither_a_match_with_no_result_nor_a_seat_that_left(ann, bob):
    for reason in ("abandoned", "unfinished"):
        finished(ann, bob, winners=(), reason=reason)
    annul(finished(ann, bob, winners=(), reason="agreed").id)
    drawn = finished(ann, bob, winners=(), reason="agreed")
    drawn.seats.filter(player=bob).update(result="loss", left=True)
    assert found(result="draw") == found(player="Ann", result="draw") == [drawn.id]
    assert found(player="Bob", result="draw") == []
    assert "Draw<" not in Client().get("/players/Bob").text


@pytest.mark.parametrize("filters", [{}, {"player": "Ann"}, {"player": "an"}, {"result": "win"}])
def test_the_next_page_follows_a_match_that_has_just_been_annulled(ann, bob, filters):
    older, last, _newer = (finished(ann, bob).id for _ in range(3))
    annul(last)
    assert found(**filters, after=last) == [older]
