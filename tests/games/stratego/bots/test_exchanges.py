"""What the analysis board faults in Stratego, and what it lets pass."""

import pytest

from games.engine import Situation
from games.stratego.analyst import StrategoAnalyst
from games.stratego.bots.base import move_action, moves_in
from tests.games.stratego.bots.positions import BotPosition
from tests.games.stratego.diagrams import GAME, move, new_table

ANALYST = StrategoAnalyst()


def fault(position, played):
    """The cause of a move's fault, or None if it has none."""
    ranking = ANALYST.rank(position.situation(), 3, move(*played.split("-")))
    if ranking.best[0].value - ranking.asked < ANALYST.grades.inaccuracy:
        return None
    return ranking.cause["kind"], ranking.cause["square"]


def test_a_piece_left_to_a_known_stronger_neighbour_is_a_fault():
    position = BotPosition(
        """
         .  . b9  .  .  .  . bF
         .  . r8  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  . r8 r4 rF
        """,
        known="C4 C3",
    )
    assert fault(position, "G1-G2") == ("exposed", "C3")
    assert fault(position, "C3-C2") is None


def test_a_safe_capture_is_missed_but_a_guarded_piece_is_rightly_spared():
    drawing = """
         .  . {}  .  .  .  . bF
         .  . b8  .  .  .  . {}
         .  . r9  .  .  .  .  .
        rF  .  .  .  . r8 r8  .
    """
    loose = BotPosition(drawing.format(".", "b10"), known="C3 C2 H3")
    assert fault(loose, "F1-E1") == ("missed_capture", "C3")
    guarded = BotPosition(drawing.format("b10", "."), known="C3 C2 C4")
    assert fault(guarded, "F1-E1") is None


def test_a_marshal_should_not_attack_a_likely_bomb_but_a_scout_may():
    position = BotPosition(
        """
        bF bB  bB bB bB bB bB b10
         .  . r10 r2  .  .  .  .
         .  .  .  .  .  .  .  .
        rF  .  .  .  .  .  .  .
        """,
        known="H4",
    )
    assert fault(position, "D3-D4") is None
    assert fault(position, "C3-C4") == ("bad_attack", "C4")


def test_the_flag_must_not_be_left_to_an_intruder():
    position = BotPosition(
        """
         .  .  .  .  .  . b7 bF
         .  .  .  .  .  .  .  .
         . b4 r6  .  .  .  .  .
         . rF  .  .  .  . r6  .
        """,
        known="B2",
    )
    assert fault(position, "G1-F1") == ("open_flag", "B1")


def test_the_last_defender_must_not_let_an_intruder_past():
    position = BotPosition(
        """
        bF  .  .  .  .  .  .  .
         . b10 r10 . .  .  .  .
        rB  .  .  .  .  .  .  .
        rF  .  .  .  .  .  . r3
        """,
        known="B3 C3",
        army="barrage",
    )
    assert fault(position, "C3-C4") == ("open_flag", "A1")


@pytest.mark.parametrize("army", ["classic", "barrage"])
def test_no_quiet_first_move_is_a_fault(army):
    table = new_table(army=army)
    for seat in (0, 1):
        for action in GAME.bots()["hard"].decide(situation(table, seat)):
            table.apply(seat, action)
    start = situation(table, 0)
    quiet = [each for each in moves_in(start.view) if each[1] < 50]
    assert quiet
    for each in quiet:
        assert ANALYST.rank(start, 3, move_action(each)).asked == 0


def situation(table, seat):
    return Situation(seat, table.options.model_dump(), table.view(seat), [], seed=seat)
