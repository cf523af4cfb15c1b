from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.models import Match, Seat
from lobby.history.search import PAGE_LENGTH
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
