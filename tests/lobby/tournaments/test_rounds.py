"""Tournaments from start to finish."""

from datetime import datetime

import pytest
from django.db import IntegrityError, transaction

from games.cluster.topics import topics
from games.models import Match
from lobby.tournaments import jobs, pairing_pool, pairings, progress
from lobby.tournaments.changes import TOURNAMENTS
from lobby.tournaments.models import Entrant, Pairing
from tests.lobby.tournaments.cups import Cup, end, pairs, run_jobs

pytestmark = pytest.mark.usefixtures("site")


def ending(cup):
    facts = cup.read()
    return facts["status"], facts["ending"] and facts["ending"]["code"]


def while_pairing(monkeypatch, interruption, times=1):
    """Makes something happen after a round has been worked out, and before it is stored."""
    pair, left = pairing_pool.pair, [times]

    def interrupted(format, event):
        games = pair(format, event)
        if left[0]:
            left[0] -= 1
            interruption()
        return games

    monkeypatch.setattr(pairing_pool, "pair", interrupted)


@pytest.mark.parametrize(
    ("format", "terms", "points"),
    [
        ("swiss", {"rounds": 2}, [2, 2, 1, 1, 0]),
        ("round_robin", {}, [5, 4, 3, 2, 1]),
        ("round_robin", {"double": True, "scoring": "6-3-1"}, [60, 50, 40, 30, 20]),
        ("knockout", {}, [3, 2, 1, 1, 0]),
    ],
)
def test_a_tournament_of_five_runs_to_its_end_by_itself(format, terms, points):
    facts = Cup(format, 5, **terms).play_out()
    assert (facts["status"], facts["ending"]["code"]) == ("finished", "complete")
    assert [row["points"] for row in facts["standings"]] == points
    assert [each.points for each in Entrant.objects.order_by("rank")] == points
    bye = next(each for each in facts["rounds"][0] if len(each["players"]) == 1)
    assert (bye["match"], bye["result"]) == (None, "bye")
    for pairing in (each for round in facts["rounds"] for each in round if each["match"]):
        assert [
            seat.name for seat in Match.objects.get(id=pairing["match"]).seats.all()
        ] == pairing["players"]


def test_the_next_round_comes_after_the_break_and_each_player_is_told_their_match(later):
    cup = Cup(break_seconds=60)
    cup.play_round()
    facts = cup.read("Ann")
    left = datetime.fromisoformat(facts["next_round_at"]) - datetime.fromisoformat(facts["now"])
    assert (facts["round"], facts["you"]["match"], round(left.total_seconds(), -1)) == (1, None, 60)
    later(seconds=60)
    assert cup.read("Ann")["you"]["match"] == cup.pairing_of("Bob")["match"]


def test_final_standings_wait_for_the_last_match_and_count_it():
    cup = Cup(rounds=1)
    cup.win("Ann")
    assert ending(cup) == ("running", None)
    cup.win("Dan")
    assert ending(cup) == ("finished", "complete")
    assert cup.column("points") == {"Ann": 1, "Dan": 1, "Bob": 0, "Cleo": 0}


def test_a_swiss_that_runs_out_of_pairings_was_warned_of_and_ends_saying_why():
    cup = Cup(rounds=5)
    assert "fewer than 10 players" in cup.made["warnings"][0]
    facts = cup.play_out()
    assert (facts["round"], *ending(cup)) == (3, "finished", "no_pairing")
    assert "repeated match" in facts["ending"]["message"]
    assert jobs.claim_due(but=set()) == []


def test_a_round_that_is_missed_earns_no_bye_however_often_a_player_steps_out_and_back():
    cup = Cup(players=7, rounds=3, start=False)
    cup.do("start")
    points = cup.column("points")["Finn"]
    for _ in range(2):
        cup.play_round()
        cup.do("withdraw", "Finn")
        assert "Finn" not in {name for each in cup.read()["rounds"][-1] for name in each["players"]}
        if cup.read()["round"] < 3:
            cup.do("join", "Finn")
    assert cup.play_out()["status"] == "finished"
    assert cup.column("points")["Finn"] == points == 0


@pytest.mark.parametrize("staying", [0, 1])
def test_a_swiss_ends_when_all_or_all_but_one_have_withdrawn(staying):
    cup = Cup()
    for name in list(cup.people)[staying:]:
        cup.do("withdraw", name)
    assert len(cup.in_play()) == 2
    cup.play_round()
    assert (cup.read()["round"], *ending(cup)) == (1, "finished", "too_few")


def test_a_round_waits_five_minutes_for_paused_players_if_it_cannot_do_without_them(later):
    cup = Cup(rounds=3)
    for name in ("Bob", "Cleo", "Dan"):
        cup.do("pause", name)
    cup.play_round()
    later(minutes=4)
    assert cup.pairs() == set()
    cup.do("join", "Bob")
    assert cup.pairs() == pairs("Ann Bob")
    cup.play_round()
    assert ending(cup) == ("running", None)
    later(minutes=5)
    assert ending(cup) == ("finished", "no_pairing")


def test_a_late_entry_plays_from_the_next_round_with_no_points():
    cup = Cup(players=3)
    cup.enter("Dan")
    assert (cup.column("points")["Dan"], cup.column("seed")["Dan"]) == (0, 4)
    cup.play_round()
    assert cup.pairs() == pairs("Ann Cleo", "Bob Dan")


def test_a_paused_round_robin_player_forfeits_until_they_come_back():
    cup = Cup("round_robin")
    cup.do("pause", "Ann")
    cup.play_round()
    assert cup.pairs() == pairs("Cleo Dan")
    cup.do("join", "Ann")
    cup.play_out()
    assert cup.column("marks")["Ann"] == ["win", "forfeit_loss", "win"]


def test_a_knockout_replays_a_draw_at_once_and_shows_its_bracket():
    cup = Cup("knockout", 3)
    first = cup.pairing_of("Bob")
    cup.draw("Bob")
    replay = cup.pairing_of("Bob")
    assert (replay["leg"], replay["players"]) == (2, first["players"][::-1])
    cup.win("Cleo")
    ids, (semis, (final,)) = cup.column("id"), cup.read()["bracket"]
    assert semis[1]["pairings"] == [first["id"], replay["id"]]
    assert final["entrants"] == [ids["Ann"], ids["Cleo"]]
    assert cup.column("state")["Bob"] == "eliminated"


def test_a_knockout_that_everyone_leaves_still_ends():
    cup = Cup("knockout", 6)
    for name in cup.people:
        cup.do("withdraw", name)
    cup.play_round()
    assert ending(cup) == ("finished", "too_few")


def test_a_round_whose_start_is_triggered_twice_has_one_match_for_each_pairing(monkeypatch):
    cup = Cup()
    assert cup.refused("start") == (409, "started")
    cup.play_round()
    while_pairing(monkeypatch, lambda: progress.advance(cup.id))
    assert cup.read()["round"] == 2
    for pairing in Pairing.objects.all():
        pairings.open_match(cup.id, pairing.id)
        pairings.record_result(pairing.match_id)
    assert (Pairing.objects.count(), Match.objects.count()) == (4, 4)
    assert sum(cup.column("points").values()) == 2
    assert set(cup.column("state").values()) == {"active"}


def test_the_database_itself_refuses_a_doubled_pairing():
    Cup()
    made = Pairing.objects.values("tournament_id", "round", "board", "first_id", "second_id")[0]
    for change in ({}, {"board": 9}, {"round": 2}):
        with pytest.raises(IntegrityError), transaction.atomic():
            Pairing.objects.create(**made | change)


def test_someone_who_withdraws_while_the_round_is_being_worked_out_is_not_paired(monkeypatch):
    cup = Cup()
    cup.play_round()
    while_pairing(monkeypatch, lambda: cup.do("withdraw", "Ann"))
    assert "Ann" not in {name for each in cup.read()["rounds"][1] for name in each["players"]}


def test_nobody_can_put_a_round_off_by_pausing_and_returning(monkeypatch):
    cup, actions = Cup(), ["pause", "join"] * 10
    cup.play_round()
    while_pairing(monkeypatch, lambda: cup.do(actions.pop(0), "Ann"), times=len(actions))
    assert (cup.read()["round"], len(actions)) == (2, 17)


def test_a_round_that_a_crash_left_half_open_is_hidden_until_it_is_completed(monkeypatch, later):
    cup, open_match = Cup(), pairings.open_match
    cup.play_round()

    def crash(*ids):
        open_match(*ids)
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(pairings, "open_match", crash)
        run_jobs()
    assert (len(cup.organiser.get(cup.path)["rounds"]), Match.objects.count()) == (1, 3)
    later(seconds=10)
    assert (len(cup.in_play()), Match.objects.count()) == (2, 4)


def test_a_result_whose_signal_was_lost_is_found():
    cup = Cup(players=2)
    end(cup.in_play()[0]["match"], (0,), announced=False)
    assert ending(cup) == ("running", None)
    jobs.catch_up()
    assert cup.column("points") == {"Ann": 1, "Bob": 0}


def test_a_match_that_comes_to_nothing_is_opened_once_more_and_then_drawn():
    cup = Cup(players=2)
    for _ in range(2):
        end(cup.in_play()[0]["match"], (), "fault")
    assert (Match.objects.count(), cup.column("points")) == (2, {"Ann": 0.5, "Bob": 0.5})


def test_every_change_is_announced_with_a_higher_version(monkeypatch):
    heard = []
    monkeypatch.setattr(
        topics, "publish_on_commit", lambda topic, data: topic == TOURNAMENTS and heard.append(data)
    )
    cup = Cup(players=2)
    version = cup.play_out()["version"]
    assert heard == [{"id": cup.id, "version": each} for each in range(version + 1)]


# Arenas


def test_an_arena_pairs_whoever_is_free_and_a_match_in_play_at_closing_time_counts(later):
    cup = Cup("arena", 3, minutes=10)
    assert cup.pairs() == pairs("Ann Bob")
    cup.win("Ann")
    assert cup.pairs() == pairs("Bob Cleo")
    later(minutes=11)
    assert ending(cup) == ("running", "complete")
    cup.win("Cleo")
    assert ending(cup) == ("finished", "complete")
    assert (len(cup.pairings()), cup.column("points")) == (2, {"Ann": 1, "Cleo": 1, "Bob": 0})


def test_an_idle_player_keeps_the_rest_of_a_small_arena_waiting_twenty_seconds_at_most(later):
    cup = Cup("arena", 4)
    cup.win("Ann")
    assert cup.pairs() == pairs("Cleo Dan")
    later(seconds=20)
    assert cup.pairs() == pairs("Ann Bob", "Cleo Dan")


def test_an_arena_match_that_comes_to_nothing_breaks_no_streak():
    cup = Cup("arena", 2, streaks=True)
    for _ in range(2):
        cup.win("Ann")
    end(cup.in_play()[0]["match"], (), "fault")
    cup.win("Ann")
    assert (cup.column("points")["Ann"], cup.column("streak")["Ann"]) == (4, 3)
    assert [len(cup.organiser.get(f"{cup.path}?latest={n}")["rounds"]) for n in (0, 2)] == [1, 2]
