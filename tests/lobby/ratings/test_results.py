import pytest
from openskill.models import PlackettLuce

from games.engine import Outcome, Refused
from games.models import Match
from games.signals import match_ended
from lobby.ratings import results
from lobby.ratings.models import RatingChange, Standing
from lobby.ratings.skill import NEWCOMER, Skill, rate
from tests.lobby.members import account, begun, finished, store_result


def standing(player):
    return Standing.objects.get(player=player)


def record(player):
    found = standing(player)
    return found.wins, found.draws, found.losses, found.rated


def test_ratings_are_openskills_own_on_another_scale(ann, bob):
    finished(ann, bob, rated=True)
    model = PlackettLuce(sigma=350 / 60, beta=175 / 60, tau=3.5 / 60)
    [winner], [loser] = model.rate([[model.rating()], [model.rating()]])
    assert standing(ann).skill == pytest.approx((winner.mu * 60, winner.sigma * 60))
    assert standing(bob).mu == pytest.approx(loser.mu * 60)
    assert (record(ann), record(bob)) == ((1, 0, 0, 1), (0, 0, 1, 1))


def test_a_draw_moves_two_ratings_towards_each_other():
    after = rate({0: Skill(1700, 100), 1: Skill(1400, 100)}, [(0,), (1,)], ())
    assert 1400 < after[1].mu < after[0].mu < 1700


def test_the_signal_and_the_periodic_job_together_count_a_match_once(ann, bob):
    match = finished(ann, bob, rated=True, settled=False)
    match_ended.send(Match, match_id=match.id)
    once = standing(ann).skill
    results.count_missed_results()
    match_ended.send(Match, match_id=match.id)
    assert (standing(ann).skill, record(ann)) == (once, (1, 0, 0, 1))


def test_a_failure_half_way_leaves_the_match_for_the_periodic_job(ann, bob, monkeypatch):
    match = finished(ann, bob, rated=True, settled=False)
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
        broken.setattr(RatingChange, "save", lambda change, **_: 1 / 0)
        results.count_result(match.id)
    assert not Standing.objects.exists()
    results.count_missed_results()
    assert record(ann) == (1, 0, 0, 1)


def test_a_casual_match_counts_in_the_record_alone(ann):
    match = begun(ann, bot="easy")
    store_result(match.id, Outcome((1,), "flag"))
    results.count_missed_results()
    assert (record(ann), standing(ann).skill) == ((0, 0, 1, 0), NEWCOMER)


def test_a_match_that_nobody_played_out_is_neither_rated_nor_a_draw(ann, bob, client):
    finished(ann, bob, rated=True, winners=(), reason="aborted")
    finished(ann, bob, rated=True, winners=(), reason="abandoned")
    assert not Standing.objects.exists()
    assert "No result" in client.get("/matches/").text
    finished(ann, bob, rated=True, winners=(0,), reason="abandoned")
    assert (standing(ann).rated, standing(ann).wins, standing(bob).losses) == (1, 1, 1)


def test_beating_oneself_at_one_screen_counts_for_nothing(ann, race):
    finished(ann, game="race", shared_screen=True)
    assert not Standing.objects.exists()


def test_a_guest_cannot_sit_down_to_a_rated_match(ann, guest):
    with pytest.raises(Refused, match="registered"):
        begun(ann, guest, rated=True)


def test_in_a_free_for_all_the_winner_gains_and_the_rest_lose_alike(db, race):
    players = [account(name) for name in ("Ann", "Bob", "Cy")]
    finished(*players, game="race", options={"sides": 3}, rated=True, winners=(1,))
    first, winner, third = (standing(player).points for player in players)
    assert first == third < 1500 < winner


def test_a_team_is_rated_by_its_joint_strength(db, race, monkeypatch):
    monkeypatch.setattr(race, "teams", lambda options: [(0, 2), (1, 3)])
    players = [account(name) for name in ("Ann", "Bob", "Cy", "Di")]
    Standing.objects.create(player=players[2], game="race", mu=2500)
    match = finished(*players, game="race", options={"sides": 4}, rated=True, winners=(0, 2))
    gains = [change.points for change in match.rating_changes.order_by("seat")]
    even = rate(dict.fromkeys(range(4), NEWCOMER), [(0, 2), (1, 3)], losers=(1, 3))
    assert 0 < gains[0] == gains[2] == -gains[1] == -gains[3] < even[0].mu - 1500


def test_annulling_the_last_match_restores_both_players_exactly(ann, bob):
    finished(ann, bob, rated=True)
    before = [(standing(player).skill, record(player)) for player in (ann, bob)]
    match = finished(bob, ann, rated=True, settled=False)
    assert results.annul(match.id)
    assert not results.annul(match.id)
    results.count_missed_results()
    for player, (skill, counts) in zip((ann, bob), before, strict=True):
        assert (standing(player).skill, record(player)) == (pytest.approx(skill), counts)


def test_annulling_an_earlier_match_takes_back_its_points_alone(ann, bob):
    first, second = finished(ann, bob, rated=True), finished(ann, bob, rated=True)
    later = second.rating_changes.get(seat=0).gain
    results.annul(first.id)
    assert standing(ann).mu == pytest.approx(1500 + later)
    assert standing(ann).changes.get().mu == pytest.approx(standing(ann).mu)
