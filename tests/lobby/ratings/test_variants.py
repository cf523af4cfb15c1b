"""Barrage and Duel are rated apart from the classic army."""

from importlib import import_module

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.stratego.game import Stratego
from lobby.ratings.models import RatingChange, Standing
from lobby.ratings.results import annul, recount
from lobby.ratings.skill import NEWCOMER
from tests.lobby.members import begun, finished

pytestmark = pytest.mark.django_db

MIGRATION = "0003_carry_ratings_over"


def stratego(client, name="Ann"):
    return client.get(f"/api/v1/players/{name}").json()["games"]["stratego"]


def leaders(client, query=""):
    players = client.get(f"/api/v1/leaderboard/stratego{query}").json()["players"]
    return [each["name"] for each in players]


def chart(client, variant=""):
    return client.get(f"/players/Ann?game=stratego&variant={variant}").context["chart"].ratings


def records(player):
    return {s.variant: (s.wins, s.draws, s.losses, s.rated) for s in player.standings.all()}


def test_the_army_decides_which_rating_moves_whatever_the_preset(client, ann, bob):
    finished(ann, bob, rated=True, preset="tournament", options={"army": "barrage"})
    won = {"rating": 1611, "provisional": True, "rated": 1, "wins": 1, "draws": 0, "losses": 0}
    assert stratego(client) == {**won, "rating": 1500, "rated": 0, "variants": {"barrage": won}}
    finished(bob, ann, rated=True, preset="duel", options={"army": "classic"})
    now = stratego(client)
    assert (now["rating"], now["wins"], now["losses"]) == (1389, 1, 1)
    assert now["variants"] == {"barrage": won}

    boards = [leaders(client, query) for query in ("", "?variant=barrage", "?variant=duel")]
    assert boards == [["Bob", "Ann"], ["Ann", "Bob"], []]
    assert "1611?" in client.get("/leaderboard/stratego?variant=barrage").text
    for path in ("/leaderboard/cathedral", "/api/v1/leaderboard/cathedral"):
        assert client.get(f"{path}?variant=barrage").status_code == 404
    seats = client.get(f"/api/v1/matches/{begun(ann, bob, preset='barrage').id}/ratings").json()
    assert seats["seats"]["0"]["rating"] == 1611
    recount(ann)
    assert records(ann) == {"": (0, 0, 1, 1), "barrage": (1, 0, 0, 1)}


@pytest.fixture
def old_matches(ann, bob, guest, monkeypatch):
    """Counted as they were when Stratego had one rating."""
    with monkeypatch.context() as then:
        then.setattr(Stratego, "rated_variants", {})
        return [
            finished(ann, bob, rated=True, preset="barrage"),
            finished(bob, ann, rated=True),
            finished(ann, bob, rated=True, preset="barrage"),
            finished(ann, guest, preset="duel", winners=(), reason="agreed"),
            finished(ann, bob, preset="duel", winners=(), reason="abandoned"),
            finished(bob, guest, game="cathedral"),
        ]


def upgrade():
    apps = MigrationLoader(connection).project_state(("ratings", MIGRATION)).apps
    import_module(f"lobby.ratings.migrations.{MIGRATION}").carry_over(apps, None)


def test_an_upgrade_carries_each_rating_over_with_its_whole_history(
    client, ann, guest, old_matches
):
    def answers():
        facts = stratego(client)
        facts.pop("variants", None)
        changes = [
            client.get(f"/api/v1/matches/{each.id}/ratings").json() for each in old_matches[:3]
        ]
        return facts, changes, leaders(client), chart(client), RatingChange.objects.count()

    before, skill = answers(), ann.standings.get().skill
    upgrade()
    assert answers() == before
    assert records(ann) == {"": (0, 0, 1, 3), "barrage": (2, 0, 0, 2), "duel": (0, 1, 0, 0)}
    skills = {each.variant: each.skill for each in ann.standings.all()}
    assert skills == {"": skill, "barrage": skill, "duel": (skill.mu, NEWCOMER.sigma)}
    assert chart(client, "barrage") == chart(client)
    assert leaders(client, "?variant=duel") == []
    assert guest.standings.filter(game="stratego").count() == 2
    assert not Standing.objects.filter(game="cathedral").exclude(variant="").exists()


def test_annulling_a_match_from_before_the_upgrade_undoes_it_in_every_rating(
    client, ann, bob, old_matches
):
    upgrade()
    later = finished(ann, bob, rated=True, preset="barrage")
    assert chart(client, "barrage")[:-1] == chart(client)
    before = {each.variant: each.mu for each in ann.standings.all()}
    gain = old_matches[0].rating_changes.get(seat=0).gain
    annul(old_matches[0].id)
    after = {each.variant: each.mu + gain for each in ann.standings.all()}
    assert after == pytest.approx(before)
    assert chart(client, "barrage")[-1] == stratego(client)["variants"]["barrage"]["rating"]
    annul(later.id)
    assert records(ann) == {"": (0, 0, 1, 2), "barrage": (1, 0, 0, 1), "duel": (0, 1, 0, 0)}
    assert chart(client, "barrage") == chart(client)
