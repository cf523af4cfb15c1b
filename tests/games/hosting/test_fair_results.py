"""No secret or rating point is won by a trick at the edges of a match."""

import json

import pytest

from games.cathedral.actions import placement_of
from games.engine import FAIR, Refused, Rng
from games.engine.records import read_record, replay
from games.matches import call_off
from games.models import Match, Seat
from games.storage import replays
from games.storage.restore import read_match
from games.xbattle.ending import put_out
from lobby.moderation.review import review
from lobby.ratings.models import RatingChange, Standing
from tests.support.hosted import xbattle_order
from tests.support.matches import ADD, BLUE_ARMY, RED_ARMY, move, offer

ABORT, RESIGN, CLAIM = {"type": "abort"}, {"type": "resign"}, {"type": "claim"}


def rating_changes():
    return {change.seat: change.points for change in RatingChange.objects.all()}


def no_shows():
    return list(Seat.objects.filter(no_show=True).values_list("number", flat=True))


def set_up(sim, blue_army=BLUE_ARMY, **terms):
    tabs = sim.begin("stratego", preset="barrage", clock={"base": 600}, **terms)
    for tab, army in zip(tabs, (RED_ARMY, blue_army), strict=True):
        tab.play({"type": "setup", "pieces": army})
        tab.play({"type": "ready"})
    return tabs


# Secrets


def stop_by_admin(sim, red, blue):
    red.play(move("E4-E5"))
    blue.play(move("J7-J6"))
    call_off(red.match_id)
    sim.row_changed(red.match_id)


EARLY_ENDS = {
    "abort": lambda sim, red, blue: red.play(ABORT),
    "resignation": lambda sim, red, blue: red.play(RESIGN),
    "resignation after one move": lambda sim, red, blue: [
        red.play(move("E4-E5")),
        red.play(RESIGN),
    ],
    "draw": lambda sim, red, blue: [tab.play(offer("draw")) for tab in (red, blue)],
    "no first move": lambda sim, red, blue: sim.wait(181),
    "admin": stop_by_admin,
}


def all_that_is_shown(sim, match_id, player_id):
    match, shown = read_match(match_id), [sim.open(match_id, player_id).view]
    for wanted in (None, "0", "1", "full", "fair"):
        try:
            audience = match.policy.audience_for(player_id, wanted)
        except Refused as why:
            shown.append(why.code)
        else:
            shown += [replays.frames(match, audience, 0, None), replays.events(match, audience)]
    record = replays.record(match, player_id)
    shown += [record["log"], record["seed"], replays.preview(match, player_id)]
    return [*shown, [line.action for line in review(match, player_id, None)["lines"]]]


@pytest.mark.parametrize("end", EARLY_ENDS)
def test_a_match_that_was_not_played_out_shows_nobody_the_other_side_s_setup(sim, end):
    shown = []
    for blue_army in (BLUE_ARMY, {**BLUE_ARMY, "E7": "spy", "D8": "marshal"}):
        red, blue = set_up(sim, blue_army)
        EARLY_ENDS[end](sim, red, blue)
        assert red.match["secrets_kept"]
        routes = [all_that_is_shown(sim, red.match_id, who) for who in (red.viewer.player_id, None)]
        shown.append([red.view, routes])
        with pytest.raises(Refused, match="secrets"):
            read_match(red.match_id).policy.check_analysis()
    assert shown[0] == shown[1]


@pytest.mark.parametrize("end", EARLY_ENDS)
def test_its_record_holds_one_s_own_setup_and_replays_to_the_same_end(sim, end):
    red, blue = set_up(sim)
    EARLY_ENDS[end](sim, red, blue)
    match = read_match(red.match_id)
    record = replays.record(match, red.viewer.player_id)
    assert (record["withheld"], record["log"][0]["action"]["pieces"]) == (True, RED_ARMY)
    assert replay(read_record(json.dumps(record).encode())).outcome == match.outcome


@pytest.mark.parametrize("walled_in", [0, 1])
def test_walling_oneself_in_reveals_nothing_and_counts_as_a_no_show(sim, walled_in):
    tabs = sim.begin("stratego", rated=True)
    for seat, tab in enumerate(tabs):
        ranks = [rank for rank, count in tab.view["army"].items() for _ in range(count)]
        ranks.sort(key=lambda rank: rank != ("bomb" if seat == walled_in else "scout"))
        rows = ("4", "3", "2", "1") if seat == 0 else ("7", "8", "9", "10")
        squares = [column + row for row in rows for column in "ABEFIJCDGH"]
        tab.play({"type": "setup", "pieces": dict(zip(squares, ranks, strict=True))})
        tab.play({"type": "ready"})
    if walled_in:
        tabs[0].play(move("A4-A5"))
    loser = tabs[walled_in]
    assert (loser.result["reason"], no_shows()) == ("no_moves", [walled_in])
    assert sum("rank" in piece for piece in loser.view["board"].values()) == 40


def test_an_aborted_match_in_fog_stays_in_fog(sim):
    first, _ = sim.begin("xbattle", options={"horizon": 1})
    first.play(ABORT)
    assert {owner for owner, *_ in first.view["cells"].values()} == {0}
    assert sim.open(first.match_id).viewer.role.audience == FAIR


def test_a_match_that_was_played_reveals_everything(sim):
    red, blue = set_up(sim)
    red.play(move("E4-E5"))
    blue.play(move("J7-J6"))
    blue.play(RESIGN)
    assert red.view["board"]["A7"]["rank"] == "flag"
    assert "withheld" not in replays.record(read_match(red.match_id), None)


# Ratings


def test_not_being_ready_in_time_aborts_the_match_and_counts_against_whoever_was_not(sim):
    red, _ = sim.begin("stratego", preset="barrage", rated=True, clock={"base": 600, "setup": 40})
    red.play({"type": "setup", "pieces": RED_ARMY})
    red.play({"type": "ready"})
    sim.wait(41)
    assert (red.match["status"], rating_changes(), no_shows()) == ("aborted", {}, [1])


def test_if_neither_sets_up_it_counts_against_both(sim):
    sim.begin("stratego", rated=True, clock={"base": 600, "setup": 40})
    sim.wait(41)
    assert (rating_changes(), no_shows()) == ({}, [0, 1])


def test_the_second_player_may_abort_until_their_own_first_move(sim):
    first, second = sim.begin(rated=True)
    first.play(ADD)
    assert first.act(ABORT) == "too_late"
    second.play(ABORT)
    assert (first.match["status"], no_shows()) == ("aborted", [1])


def test_aborting_because_the_opponent_never_came_counts_against_the_opponent(sim):
    first, second = sim.begin()
    first.close()
    sim.wait(60)
    second.play(ABORT)
    assert no_shows() == [0]


def test_being_away_while_play_waits_for_the_other_side_is_no_fault(sim):
    first, second = sim.begin()
    second.close()
    sim.wait(60)
    first.play(ABORT)
    assert no_shows() == [0]


def test_resigning_before_the_opponent_has_moved_counts_like_an_abort(sim):
    first, _ = sim.begin(rated=True)
    first.play(ADD)
    first.play(RESIGN)
    assert (rating_changes(), no_shows()) == ({}, [0])


def test_nothing_counts_against_someone_who_plays_the_computer(sim):
    [person] = sim.begin(people=1, bot="easy")
    person.play(ABORT)
    assert no_shows() == []


def test_a_match_is_rated_once_both_sides_have_moved(sim):
    first, second = sim.begin(rated=True)
    first.play(ADD)
    second.play(ADD)
    second.play(RESIGN)
    assert rating_changes() == {0: 111, 1: -111}


def test_a_stand_in_s_orders_do_not_make_a_match_rated(sim):
    first, second = sim.begin("race", rated=True)
    second.close()
    sim.wait(4)
    first.play(ADD)
    sim.wait(57)
    assert {"type": "added", "seat": 1} in first.events
    assert (first.match["status"], rating_changes(), no_shows()) == ("aborted", {}, [1])


def test_whoever_stays_away_from_a_rated_real_time_match_loses_it(sim):
    first, second = sim.begin("race", rated=True)
    sim.wait(4)
    first.play(ADD)
    second.play(ADD)
    second.close()
    sim.wait(60)
    assert first.result == {"winners": [0], "reason": "abandoned"}
    assert rating_changes() == {0: 111, 1: -111}


def xbattle_in_which_all_have_played(sim, **options):
    tabs = sim.begin("xbattle", options["sides"], rated=True, options=options)
    sim.wait(3.1)
    for tab in tabs:
        tab.play(xbattle_order(sim, tab))
    return tabs


def test_a_teammate_who_resigned_loses_although_the_team_wins(sim):
    tabs = xbattle_in_which_all_have_played(sim, sides=4, lineup=[0, 1, 0, 1])
    for seat in (2, 1, 3):
        tabs[seat].play(RESIGN)
    match = read_match(tabs[0].match_id)
    assert [seat.result for seat in match.seats.all()] == ["win", "loss", "loss", "loss"]
    assert [points > 0 for _, points in sorted(rating_changes().items())] == [True, *[False] * 3]
    record = replays.record(match, None)
    assert (
        replay(read_record(json.dumps(record).encode())).outcome
        == ((0,), "resigned")
        == match.outcome
    )
    as_in_0_1_0 = json.dumps({**record, "rules_version": 1}).encode()
    assert replay(read_record(as_in_0_1_0)).outcome == ((0, 2), "resigned")


def test_whoever_resigned_loses_although_the_others_draw(sim):
    first, second, third = xbattle_in_which_all_have_played(sim, sides=3)
    third.play(RESIGN)
    first.play(offer("draw"))
    second.play(offer("draw"))
    assert list(Seat.objects.values_list("result", flat=True)) == ["draw", "draw", "loss"]
    assert rating_changes()[2] < 0 < rating_changes()[0]


def test_whoever_resigned_loses_although_the_others_then_desert(sim, limits):
    limits(deserted_seconds=1)
    tabs = xbattle_in_which_all_have_played(sim, sides=3)
    tabs[2].play(RESIGN)
    for tab in tabs:
        tab.close()
    sim.wait(2)
    assert Match.objects.get().outcome == ((), "abandoned")
    assert list(rating_changes()) == [2]
    assert [(each.losses, each.mu < 1500) for each in Standing.objects.all()] == [(1, True)]


def test_a_side_that_was_wiped_out_has_lost_although_the_survivors_draw(sim):
    first, second, _ = xbattle_in_which_all_have_played(sim, sides=3)
    put_out(sim.runners[first.match_id].host.table.state, 2)
    first.play(offer("draw"))
    second.play(offer("draw"))
    assert list(Seat.objects.values_list("result", flat=True)) == ["draw", "draw", "loss"]


def test_stand_ins_do_not_play_on_for_the_sake_of_someone_who_is_out(sim, limits):
    limits(deserted_seconds=1)
    first, second, third = xbattle_in_which_all_have_played(sim, sides=3)
    third.play(RESIGN)
    first.close()
    second.close()
    sim.wait(2)
    assert third.result == {"winners": [], "reason": "abandoned"}


# Claims and offers


def test_the_win_cannot_be_claimed_on_one_s_own_turn_nor_straight_after_it(sim):
    first, second = sim.begin()
    first.play(ADD)
    second.play(ADD)
    second.close()
    sim.wait(600)
    assert (first.act(CLAIM), "gone_at" in first.match["seats"]["1"]) == ("bad_claim", False)
    first.play(ADD)
    sim.wait(59.9)
    assert (first.act(CLAIM), "claim" in first.match["allowed"]["0"]) == ("bad_claim", False)
    sim.wait(0.1)
    assert ("claim" in first.match["allowed"]["0"], first.act(CLAIM)) == (True, "ok")


def test_accepting_an_offer_that_was_just_withdrawn_makes_no_new_one(sim):
    first, second = sim.begin()
    first.play(offer("draw"))
    first.play({"type": "decline", "what": "draw"})
    assert second.events[-1] == {"type": "declined", "what": "draw", "seat": 0, "by": 0}
    assert (second.act({**offer("draw"), "accept": True}), first.match["offers"]) == (
        "no_offer",
        {},
    )


def test_someone_who_is_out_of_offers_can_still_accept_one(sim, limits):
    limits(offers_per_seat=1)
    first, second = sim.begin()
    first.play(offer("draw"))
    second.play({"type": "decline", "what": "draw"})
    second.play(offer("draw"))
    first.play(offer("draw"))
    assert first.result == {"winners": [], "reason": "agreed"}


@pytest.mark.parametrize("seat", [None, 0, 1])
def test_at_one_screen_a_takeback_undoes_one_move_even_after_a_skipped_turn(sim, seat):
    [person] = sim.begin("cathedral", people=1, shared_screen=True)
    movers, rng = [], Rng(1)
    while movers[-1:] != person.match["to_act"]:
        movers += person.match["to_act"]
        position = sim.runners[person.match_id].host.table.state.position
        person.play({"type": "place", **placement_of(position.random_placement(rng))})
    assert person.result is None
    for _ in range(2):
        person.play(offer("takeback"), id="once", seat=seat)
    assert person.view["moves"] == len(movers) - 1
