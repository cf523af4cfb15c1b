import orjson

from games.engine.table import Table
from tests.games.stratego.diagrams import GAME, position

CORNER = """
     . b5 . .  .
     .  . . .  .
    r9  . . . r4
"""
ROUND_AND_ROUND = "A1-A2 B3-B2 E1-E2 B2-B3 A2-B2 B3-A3 B2-B3 A3-A2 B3-A3 A2-B2 A3-A2 B2-B3"


def test_a_chaser_may_not_bring_back_a_position():
    game = position(CORNER)
    game.play(ROUND_AND_ROUND)
    assert game.refused("A2", "B2") == "chase"
    assert game.targets("A2") == {"A1", "A3"}


def test_without_the_rule_the_chase_goes_on():
    game = position(CORNER, chase_rule=False)
    game.play(ROUND_AND_ROUND)
    assert "B2" in game.targets("A2")


def test_breaking_off_the_chase_forgets_its_positions():
    game = position(CORNER)
    game.play(ROUND_AND_ROUND + " E2-E1 B3-C3 E1-E2 C3-B3")
    assert "B2" in game.targets("A2")


def test_a_chaser_may_always_step_straight_back():
    game = position(
        """
        b5  . .
         . r9 .
        """,
        shuttle_limit=0,
    )
    game.play("B1-A1 A2-B2 A1-B1 B2-A2 " * 3)
    assert "A1" in game.targets("B1")


def test_a_checkpoint_remembers_the_chase():
    game = position(CORNER)
    game.play(ROUND_AND_ROUND)
    game.table = Table(GAME, game.table.options, 0, orjson.loads(orjson.dumps(game.table.dump())))
    assert game.refused("A2", "B2") == "chase"
