import pytest

from games.engine import Situation
from games.engine.arena import Series
from tests.games.stratego.bots.positions import BotPosition
from tests.games.stratego.diagrams import GAME, RED


def targets(game):
    situations = (Situation(RED, {}, game.view(RED), [], seed) for seed in range(20))
    return {GAME.bots()["beginner"].decide(situation)[0]["to"] for situation in situations}


def test_it_attacks_an_unknown_piece_at_any_odds_but_never_a_known_stronger_one():
    board = """
         . . b10 . bF
        rF .  r4 .  .
    """
    assert targets(BotPosition(board, moved="C2")) == {"C2"}
    assert "C2" not in targets(BotPosition(board, known="C2"))


@pytest.mark.parametrize("levels", [("beginner", "random"), ("easy", "beginner")])
def test_it_stands_between_random_play_and_easy(levels):
    results = Series("stratego", GAME.configure("barrage"), levels, seed=2).run(20, jobs=1)
    assert list(results).count("first") >= 14
