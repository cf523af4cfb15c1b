"""Tournament matches on real hosts, with time that moves by hand."""

import io
import json
import zipfile

import pytest

from games.models import Match, Visit
from lobby.ratings.models import RatingChange
from tests.lobby.tournaments.cups import Cup
from tests.support.matches import ADD, RED_ARMY, offer

pytestmark = pytest.mark.usefixtures("sim", "site")


def sit(sim, cup, name):
    """Open a player's board, as their browser would."""
    match_id, player = cup.pairing_of(name)["match"], cup.people[name].player
    Visit.objects.create(match_id=match_id, player=player)
    return sim.open(match_id, player.pk)


def test_a_player_who_never_moves_forfeits_with_no_rating_change_and_is_paused(sim):
    cup = Cup("arena", 2, rated=True, accounts=True)
    sit(sim, cup, "Ann").play(ADD)
    sim.wait(181)
    assert cup.column("points") == {"Ann": 1, "Bob": 0}
    assert cup.column("state") == {"Ann": "active", "Bob": "absent"}
    assert (cup.in_play(), RatingChange.objects.count()) == ([], 0)
    cup.do("join", "Bob")
    bob, ann = sit(sim, cup, "Bob"), sit(sim, cup, "Ann")
    for tab, action in ((ann, ADD), (bob, ADD), (ann, {"type": "resign"})):
        tab.play(action)
    assert (cup.column("points"), RatingChange.objects.count()) == ({"Ann": 1, "Bob": 1}, 2)


def test_whoever_came_and_waited_for_a_first_move_gets_the_point(sim):
    cup = Cup(players=2)
    sit(sim, cup, "Bob")
    sim.wait(181)
    assert cup.column("marks") == {"Bob": ["forfeit_win"], "Ann": ["forfeit_loss"]}


@pytest.mark.parametrize("game", ["nim", "race"])
def test_a_tournament_with_no_clock_to_which_nobody_comes_finishes(sim, later, game):
    cup = Cup(game=game)
    for pairing in cup.in_play():
        sim.row_changed(pairing["match"])
    sim.wait(181)
    assert [pairing["result"] for pairing in cup.pairings()] == ["both_forfeit"] * 2
    later(minutes=5)
    assert cup.read()["status"] == "finished"


def test_in_real_time_whoever_never_gets_ready_forfeits_even_to_a_bot(sim):
    cup = Cup(game="race", players=3, fill_to=4)
    sit(sim, cup, "Ann").play({"type": "ready"})
    sim.row_changed(cup.pairing_of("Bob")["match"])
    cup.do("hold")
    sim.wait(62)
    assert cup.column("points") == {"Ann": 1, "Computer 1 (easy)": 1, "Bob": 0, "Cleo": 0}


def test_in_real_time_no_stand_in_wins_a_point_for_someone_who_left(sim):
    cup = Cup(game="race", players=2)
    ann, bob = sit(sim, cup, "Ann"), sit(sim, cup, "Bob")
    for action in ({"type": "ready"}, ADD):
        ann.play(action)
        bob.play(action)
        sim.wait(4)
    ann.close()
    sim.wait(62)
    assert cup.column("marks") == {"Bob": ["win"], "Ann": ["loss"]}


def test_a_pairing_has_no_abort_takeback_or_rematch_and_resigning_at_once_is_a_loss(sim):
    cup = Cup(players=2)
    ann, bob = sit(sim, cup, "Ann"), sit(sim, cup, "Bob")
    ann.play(ADD)
    assert ann.match["allowed"] == {"0": ["resign", "draw"], "1": ["resign", "draw"]}
    assert (bob.act({"type": "abort"}), ann.act(offer("takeback"))) == ("forbidden", "bad_offer")
    bob.play({"type": "resign"})
    assert cup.column("marks") == {"Ann": ["win"], "Bob": ["loss"]}
    assert cup.Bob.refused(f"matches/{bob.match_id}/rematch") == (403, "forbidden")


@pytest.mark.parametrize("game", ["nim", "race"])
def test_bots_play_each_other_with_nobody_watching(sim, game):
    cup = Cup("knockout", 0, game=game, fill_to=2, options={"goal": 5})
    match = Match.objects.get()
    assert match.needs_host
    sim.row_changed(match.id)
    sim.wait(10)
    assert (cup.read()["status"], sum(cup.column("points").values())) == ("finished", 1)


def test_an_arena_player_who_stalls_past_closing_time_still_loses(sim, later):
    cup = Cup("arena", 2, minutes=1, clock={"base": 120})
    ann, bob = sit(sim, cup, "Ann"), sit(sim, cup, "Bob")
    for tab in (ann, bob, ann):
        tab.play(ADD)
    later(minutes=1)
    assert (cup.read()["status"], cup.read()["ending"]["code"]) == ("running", "complete")
    sim.wait(121)
    assert (cup.read()["status"], cup.column("points")) == ("finished", {"Ann": 1, "Bob": 0})


def test_a_restart_in_mid_arena_costs_no_point_time_or_streak(sim):
    cup = Cup("arena", 2, streaks=True, clock={"base": 60})
    for _ in range(2):
        sit(sim, cup, "Bob").play({"type": "resign"})
    ann, bob = sit(sim, cup, "Ann"), sit(sim, cup, "Bob")
    for tab in (ann, bob):
        tab.play(ADD)
    before = cup.read()["standings"]
    sim.kill(down_for=600)
    ann = sim.reopen(ann)
    sim.wait(5)
    assert cup.read()["standings"] == before
    ann.play({**ADD, "count": 21})
    assert (cup.column("points")["Ann"], cup.column("streak")["Ann"]) == (4, 3)
    assert cup.in_play()


def test_by_correspondence_only_the_player_whose_turn_it_was_forfeits(sim):
    cup = Cup(players=2, clock={"days": 1})
    match_id = cup.in_play()[0]["match"]
    sim.row_changed(match_id)
    sim.kill(down_for=86_401)
    sim.row_changed(match_id)
    sim.wait(3)
    assert cup.column("marks") == {"Bob": ["forfeit_win"], "Ann": ["forfeit_loss"]}


def test_the_zip_does_not_give_away_the_setup_of_a_match_that_was_never_played(sim):
    cup = Cup(game="stratego", preset="barrage", players=2)
    ann = sit(sim, cup, "Ann")
    for action in ({"type": "setup", "pieces": RED_ARMY}, {"type": "ready"}):
        ann.play(action)
    sim.wait(301)
    assert cup.column("points") == {"Ann": 1, "Bob": 0}

    def record(name):
        archive = zipfile.ZipFile(io.BytesIO(cup.download("records", name)))
        return archive.read(f"stratego-{ann.match_id}.json")

    assert b"marshal" in json.dumps(json.loads(record("Ann"))["log"]).encode()
    assert b"marshal" not in json.dumps(json.loads(record(None))["log"]).encode()
