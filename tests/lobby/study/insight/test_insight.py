import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.accounts import identity
from lobby.models import Player
from lobby.ratings.results import annul
from lobby.study.insight import tables
from tests.lobby.members import account, browser_of, finished

pytestmark = pytest.mark.django_db


def insight(client, game="stratego", query=""):
    """Each table as `{label: "wins-draws-losses"}`."""
    answer = client.get(f"/api/v1/players/Ann/insight/{game}{query}").json()
    answer.pop("pages")
    return {
        name: {row["label"]: "{wins}-{draws}-{losses}".format(**row) for row in rows}
        for name, rows in answer.items()
    }


def test_results_are_broken_down_by_variant_side_clock_ending_and_opponent(client, ann, bob, guest):
    finished(ann, bob, reason="flag", clock={"base": 300, "increment": 3})
    finished(bob, ann, options={"army": "barrage"}, clock={"days": 2})
    finished(ann, guest, preset="barrage", winners=(), reason="agreed")
    finished(ann, preset="duel", options={"army": "classic"}, bot="easy", seat=0)
    finished(ann, bob, game="cathedral")
    finished(ann, bob, winners=(), reason="abandoned")
    annul(finished(ann, bob).id)
    assert insight(client) == {
        "variants": {"Barrage": "0-1-1", "Classic": "1-0-0", "Custom": "1-0-0"},
        "sides": {"Red": "2-1-0", "Blue": "0-0-1"},
        "clocks": {"No clock": "1-1-0", "2 days a move": "0-0-1", "5 min + 3 s": "1-0-0"},
        "endings": {"By resignation": "1-0-1", "By agreement": "0-1-0", "Flag taken": "1-0-0"},
        "opponents": {"Bob": "1-0-1", "Wily Mason": "0-1-0", "Computer (easy)": "1-0-0"},
    }
    record = client.get("/api/v1/players/Ann").json()["games"]["stratego"]
    assert (record["wins"], record["draws"], record["losses"]) == (2, 1, 1)
    page = client.get("/players/Ann?game=stratego").text
    assert all(text in page for text in ("Results at Stratego", "5 min + 3 s", "<td>83%"))
    listed = {(row.rules, row.reason) for row in client.get("/players/Ann").context["rows"]}
    assert {("Classic", "Flag taken"), ("Barrage", "By resignation")} <= listed


def test_an_ally_is_no_opponent_and_two_who_lost_have_drawn(client, ann, bob):
    others = bob, account("Cleo"), account("Dirk")
    finished(ann, *others, game="xbattle", options={"sides": 4, "teams": 2}, winners=(0, 2))
    assert insight(client, "xbattle")["opponents"] == {"Bob": "1-0-0", "Dirk": "1-0-0"}
    finished(ann, *others[:2], game="xbattle", options={"sides": 3}, winners=(2,))
    found = insight(client, "xbattle")
    assert found["opponents"] == {"Bob": "1-1-0", "Dirk": "1-0-0", "Cleo": "0-0-1"}
    assert found["clocks"] == {}


def test_only_the_player_sees_whom_they_met_in_link_only_matches(client, ann, bob):
    finished(ann, bob, listed=False)
    assert insight(browser_of(ann))["opponents"] == {"Bob": "1-0-0"}
    assert (insight(client)["opponents"], insight(client)["sides"]) == ({}, {"Red": "1-0-0"})
    assert "Bob" not in client.get("/players/Ann").text


def test_a_new_result_and_a_deleted_opponent_show_at_once(client, ann, bob):
    finished(ann, bob)
    assert insight(client)["opponents"] == {"Bob": "1-0-0"}
    finished(bob, ann)
    assert insight(client)["opponents"] == {"Bob": "1-0-1"}
    identity.delete(bob)
    assert insight(client)["opponents"] == {"Former player": "1-0-1"}


def test_opponents_come_in_pages_led_by_whoever_is_looking(client, ann, bob, guest, monkeypatch):
    monkeypatch.setattr(tables, "OPPONENTS_A_PAGE", 1)
    for opponent in (bob, guest, guest):
        finished(ann, opponent)
    assert [*insight(client)["opponents"]] == ["Wily Mason"]
    assert [*insight(client, query="?page=2")["opponents"]] == ["Bob"]
    assert [*insight(browser_of(bob))["opponents"]] == ["Bob"]
    assert (
        "?game=stratego&amp;page=2#opponents"
        in client.get("/players/Ann?game=stratego&page=x").text
    )


def test_more_matches_and_opponents_take_no_more_queries(client, ann):
    def queries_after(matches):
        for _ in range(matches):
            finished(ann, Player.create_guest())
        with CaptureQueriesContext(connection) as made:
            insight(client)
        return len(made)

    insight(client)
    assert queries_after(1) == queries_after(5) == queries_after(0) + 2
