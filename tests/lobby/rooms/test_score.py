"""The evening's score."""

import pytest

from games.models import Match
from lobby.ratings.results import annul
from tests.lobby.rooms.party import Party

pytestmark = pytest.mark.django_db


def test_wins_and_draws_add_up_across_games_and_allies_each_get_the_point():
    party = Party("Ann Bob Cy")
    party.play(1)
    party.do("game", game="cathedral")
    party.play(reason="agreed")
    party.do("game", game="xbattle", options={"sides": 4, "teams": 2})
    party.do("seats/3", bot="easy")
    party.play(0, 2, reason="conquest")
    assert party.score() == [(1, "Ann", 1.5), (1, "Bob", 1.5), (3, "Cy", 1)]
    assert [each["game"] for each in party.facts["results"]] == ["xbattle", "cathedral", "stratego"]


def test_a_match_that_is_aborted_deserted_or_annulled_counts_for_nothing():
    party = Party()
    party.play(reason="aborted")
    party.play(reason="abandoned")
    annul(party.play(0))
    assert party.score() == [] and len(party.facts["results"]) == 3


def test_someone_who_leaves_keeps_their_score():
    party = Party()
    party.play(1)
    party.do("leave", party.Bob)
    assert party.score() == [(1, "Bob", 1), (2, "Ann", 0)] and party.seated() == ["Ann", None]


def test_a_full_score_must_be_cleared_and_its_matches_stay(monkeypatch):
    monkeypatch.setattr("lobby.rooms.playing.MOST_MATCHES", 1)
    party = Party()
    party.play(1)
    assert party.refused("start") == (400, "score_full")
    party.do("clear-score")
    party.play(0)
    assert party.score() == [(1, "Ann", 1), (2, "Bob", 0)] and Match.objects.count() == 2
