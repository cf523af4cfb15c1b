"""Stratego2Go's code slipped from its own written rules in ten places. None is copied."""

import orjson
import pytest

from tests.games.stratego.diagrams import (
    BLUE,
    RED,
    deploy,
    diagram,
    move,
    new_table,
    position,
    refusal,
)


def test_an_attack_must_be_a_legal_move():
    game = position("rB b4 . r9 . b4 . r2 . b4", "stratego2go")
    assert game.refused("A1", "B1") == "immobile"
    assert game.refused("D1", "F1") == "too_far"
    assert game.refused("H1", "J1") == "no_strike"


def test_two_along_and_one_back_is_not_a_step():
    game = position(
        """
        r5 . . b5
         . . .  .
        """,
        "stratego2go",
    )
    assert game.refused("A2", "C1") == "not_straight"


def test_spy_against_spy_kills_both():
    game = position("r5 rS bS b5", "stratego2go")
    game.move("B1", "C1")
    assert game.diagram() == diagram("r5 . . b5")


def test_a_winning_defender_is_revealed():
    game = position("r5 r4 b8", "stratego2go")
    game.move("B1", "C1")
    assert game.view(RED)["board"]["C1"] == {"seat": 1, "rank": "colonel", "known": True}


def test_after_a_tie_the_other_side_has_the_turn():
    game = position("r5 r4 b4 b5", "stratego2go")
    game.move("B1", "C1")
    assert game.table.to_act() == (BLUE,)


def test_taking_the_flag_ends_the_game():
    game = position("r5 bF b5", "stratego2go")
    game.move("A1", "B1")
    assert refusal(game.table, BLUE, move("C1", "B1")).code == "match_over"


def test_only_red_starts_with_the_turn():
    table = new_table("stratego2go")
    deploy(table, RED)
    deploy(table, BLUE)
    assert refusal(table, BLUE, move("A7", "A6")).code == "not_your_turn"


def test_play_waits_for_the_other_army():
    table = new_table("stratego2go")
    deploy(table, RED)
    assert refusal(table, RED, move("A4", "A5")).code == "not_started"


@pytest.mark.parametrize("square", ["A0", "A11", "K1", "A-1", "", "a2", 10, None, ["A", 2]])
def test_coordinates_are_checked(square):
    game = position("r5 . b5", "stratego2go")
    code = "bad_square" if isinstance(square, str) else "bad_action"
    assert game.refused("A1", square) == game.refused(square, "A1") == code


def test_a_player_is_not_sent_the_enemys_ranks():
    game = position("r5 . b10 bB bF", "stratego2go")
    sent = orjson.dumps({**game.view(RED), "army": None})
    assert b"lieutenant" in sent
    assert not any(rank in sent for rank in (b"marshal", b"bomb", b"flag"))
