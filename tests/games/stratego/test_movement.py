from itertools import islice

import pytest

from games.engine import Refused
from games.stratego.board import NAMES
from games.stratego.movement import check_move, legal_moves
from tests.games.stratego.diagrams import (
    BLUE,
    GAME,
    RED,
    diagram,
    move,
    new_table,
    position,
    refusal,
)
from tests.games.stratego.selfplay import steps


def test_a_piece_steps_one_square_along_a_row_or_a_file():
    game = position("""
        .  . . b5
        . r5 .  .
        .  . .  .
    """)
    assert game.targets("B2") == {"B1", "A2", "C2", "B3"}
    assert game.move("B2", "C2") == {
        "type": "move",
        "seat": 0,
        "from": "B2",
        "to": "C2",
        "number": 1,
    }
    assert game.diagram() == diagram("""
        . .  . b5
        . . r5  .
        . .  .  .
    """)


@pytest.mark.parametrize(
    ("source", "target", "code"),
    [
        ("A2", "B3", "not_straight"),
        ("A2", "C2", "too_far"),
        ("A2", "A2", "no_pass"),
        ("A2", "A1", "own_piece"),
        ("A1", "B1", "immobile"),
        ("C1", "C2", "immobile"),
        ("B2", "B3", "no_piece"),
        ("C3", "C2", "not_your_piece"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(source, target, code):
    game = position("""
         . . b5
        r5 .  .
        rF . rB
    """)
    assert game.refused(source, target) == code


def test_a_row_does_not_wrap_round_to_the_next():
    game = position("r5 . b5", corner="A2")
    assert game.refused("A2", "J1") == "not_straight"


def test_nothing_enters_a_lake():
    game = position(
        """
        b5  ~ ~
        r5  ~ ~
         . r6 .
        """,
        corner="B4",
    )
    assert game.refused("B5", "C5") == game.refused("C4", "C5") == "lake"


def test_without_lakes_the_middle_is_open():
    game = position("r5 . . b5", corner="B5", lakes=False)
    game.move("B5", "C5")
    assert game.view("fair")["lakes"] == []


def test_the_sides_take_turns():
    game = position("r5 . . . b5")
    assert refusal(game.table, BLUE, move("E1", "D1")).message == "It is Red's turn."
    game.move("A1", "B1")
    assert refusal(game.table, RED, move("B1", "C1")).code == "not_your_turn"


@pytest.mark.parametrize("preset", GAME.presets)
def test_the_moves_on_offer_are_exactly_those_that_are_accepted(preset):
    table = new_table(preset)
    for _ in islice(steps(table, seed=1), 4, 200, 20):
        state, accepted = table.state, set()
        for source in (square for square, piece in enumerate(state.board) if piece):
            for target in range(len(NAMES)):
                try:
                    check_move(state, state.turn, source, target)
                except Refused:
                    continue
                accepted.add((source, target))
        assert accepted == set(legal_moves(state, state.turn))
    assert table.moves > 20
