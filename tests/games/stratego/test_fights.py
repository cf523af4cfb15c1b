from itertools import permutations

import pytest

from tests.games.stratego.diagrams import BLUE, RED, diagram, position


def after_attack(attacker, defender):
    game = position(f"r{attacker} b{defender}")
    game.move("A1", "B1")
    return " ".join(game.diagram()[0])


def test_the_higher_rank_survives_and_only_an_attacker_advances():
    for attacker, defender in permutations(range(2, 11), 2):
        survivor = f"r{attacker}" if attacker > defender else f"b{defender}"
        assert after_attack(attacker, defender) == f". {survivor}"


def test_equals_both_fall():
    assert {after_attack(rank, rank) for rank in ["S", *range(2, 11)]} == {". ."}


def test_the_spy_beats_the_marshal_only_as_attacker():
    assert after_attack("S", 10) == ". rS"
    assert after_attack(10, "S") == ". r10"


def test_the_spy_loses_to_everyone_else():
    for rank in range(2, 10):
        assert after_attack("S", rank) == f". b{rank}"


def test_a_miner_defuses_a_bomb_and_takes_its_square():
    game = position("""
        . bB .
        . r3 .
    """)
    game.move("B1", "B2")
    assert game.diagram() == diagram("""
        . r3 .
        .  . .
    """)


def test_a_bomb_kills_any_other_attacker_and_stays():
    assert {after_attack(rank, "B") for rank in ["S", 2, *range(4, 11)]} == {". bB"}


@pytest.mark.parametrize("audience", [RED, BLUE, "fair", "full"])
def test_a_fight_as_the_very_first_move_shows_both_ranks_and_counts_the_loss(audience):
    game = position("r4 r7 b6 b5")
    fight = game.move("B1", "C1")["fight"]
    assert fight == {"attacker": "major", "defender": "captain", "result": "attacker"}
    view = game.view(audience)
    assert view["board"]["C1"] == {"seat": 0, "rank": "major", "moved": True, "known": True}
    assert view["captured"] == {"0": {}, "1": {"captain": 1}}
    assert view["last"] == {"from": "B1", "to": "C1"}


def test_in_a_tournament_the_winner_turns_face_down_again():
    game = position("r4 r7 b6 b5", "tournament")
    assert game.move("B1", "C1")["fight"]["attacker"] == "major"
    assert game.view(BLUE)["board"]["C1"] == {"seat": 0, "moved": True}
    assert game.view(RED)["board"]["C1"]["known"] is True


def test_after_a_lost_attack_the_winner_cannot_be_moved_by_the_loser():
    game = position("r4 r5 b6 . . b5")
    game.play("B1-C1 F1-E1")
    assert game.refused("C1", "D1") == "not_your_piece"
