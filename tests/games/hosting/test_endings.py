"""Offers, clocks, absences and faults: the ways in which a turn-based match ends."""

import pytest

from games import matches
from games.hosting.commands import Wake
from games.models import Fault, Match
from tests.support.matches import ADD, offer


def test_resigning_loses(sim):
    first, second = sim.begin()
    second.play({"type": "resign"})
    assert first.result == {"winners": [0], "reason": "resigned"}
    assert first.act(ADD) == "match_over"


def test_a_draw_needs_both_sides(sim):
    first, second = sim.begin()
    first.play(offer("draw"))
    assert first.result is None
    second.play(offer("draw"))
    assert first.result == {"winners": [], "reason": "agreed"}


def test_a_seat_s_offers_are_counted_across_restarts(sim, limits):
    limits(offers_per_seat=2)
    first, second = sim.begin()
    for _ in range(2):
        first.play(offer("draw"))
        second.play({"type": "decline", "what": "draw"})
    sim.kill()
    assert sim.reopen(first).act(offer("draw")) == "bad_offer"


def test_a_rated_match_has_no_takebacks(sim):
    first, _ = sim.begin(rated=True)
    first.play(ADD)
    assert "takeback" not in first.match["proposals"]
    assert first.act(offer("takeback")) == "bad_offer"


def test_a_bot_plays_after_its_delay_declines_a_draw_and_grants_a_takeback(sim):
    [person] = sim.begin(people=1, bot="easy")
    person.play(ADD)
    sim.wait(0.349)
    assert person.view["totals"] == [1, 0]
    sim.wait(0.001)
    assert person.view["totals"] == [1, 1]
    person.play(offer("draw"))
    assert person.events[-1]["type"] == "declined"
    person.play(offer("takeback"))
    assert person.view["totals"] == [0, 0]


def test_a_bot_s_reply_to_a_move_that_was_taken_back_is_never_played(sim):
    [person] = sim.begin(people=1, bot="easy")
    person.play(ADD)
    person.play(offer("takeback"))
    sim.wait(5)
    assert (person.view["totals"], Fault.objects.count()) == ([0, 0], 0)


def test_a_move_earns_the_increment_and_starts_the_other_clock(sim):
    first, _ = sim.begin(clock={"base": 600, "increment": 5})
    sim.wait(20)
    first.play(ADD)
    sim.wait(7)
    assert first.time_left() == [585_000, 593_000]


def opened(sim, **terms):
    first, second = sim.begin(**terms)
    first.play(ADD)
    second.play(ADD)
    return first, second


def test_a_clock_runs_out_with_nobody_connected(sim):
    first, second = opened(sim, clock={"base": 100})
    first.close()
    second.close()
    sim.wait(102)
    assert Match.objects.get().outcome == ((1,), "timeout")


@pytest.mark.parametrize(("after", "answer", "moves"), [(9.999, "ok", 3), (10, "match_over", 2)])
def test_a_move_at_the_deadline_is_either_played_or_lost_on_time(sim, after, answer, moves):
    first, _ = opened(sim, clock={"base": 10})
    sim.wait(after)
    assert (first.act(ADD), Match.objects.get().moves) == (answer, moves)


def test_the_win_can_be_claimed_once_the_opponent_has_been_gone_long_enough(sim):
    first, second = opened(sim)
    first.play(ADD)
    second.close()
    sim.wait(59.999)
    assert first.act({"type": "claim"}) == "bad_claim"
    sim.wait(0.001)
    first.play({"type": "claim"})
    assert first.result == {"winners": [0], "reason": "abandoned"}


def test_a_game_may_have_a_claim_of_its_own_beside_the_common_one(sim):
    first, second = opened(sim, game="claiming")
    first.play({"type": "claim"})
    assert (first.view["totals"], first.result) == ([2, 1], None)
    second.close()
    sim.wait(60)
    first.play({"type": "claim", "what": "win"})
    assert first.result == {"winners": [0], "reason": "abandoned"}


def test_an_unloaded_match_in_which_nobody_moves_is_aborted_when_it_is_woken(sim):
    tabs = sim.begin()
    for tab in tabs:
        tab.close()
    sim.wait(3600)
    match = Match.objects.get()
    assert (sim.loaded(match.id), match.due_at) == (False, sim.date())
    sim.submit(match.id, Wake())
    assert Match.objects.get().status == "aborted"


def test_an_admin_s_abort_reaches_the_host(sim):
    first, _ = opened(sim)
    matches.call_off(first.match_id)
    sim.row_changed(first.match_id)
    assert first.result == {"winners": [], "reason": "aborted"}


def test_an_exception_in_the_rules_undoes_that_action_and_wins_no_time(sim):
    first, _ = sim.begin(clock={"base": 600})
    sim.wait(30)
    assert first.act({"type": "explode"}) == "fault"
    assert (first.view["totals"], first.time_left()) == ([0, 0], [570_000, 600_000])
    assert "a broken rule" in Fault.objects.get().summary
    first.play(ADD)


def test_a_bot_that_keeps_raising_ends_its_own_match_with_no_winner(sim):
    [person] = sim.begin(people=1, bot="hard", seat=1)
    sim.wait(2)
    assert person.result == {"winners": [], "reason": "fault"}
    assert "a broken bot" in Fault.objects.first().summary
