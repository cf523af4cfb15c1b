from tests.games.stratego.diagrams import position

APART = "r5 . r2 . . . . . . b5"


def test_a_piece_may_not_cross_one_boundary_four_moves_running():
    game = position(APART)
    game.play("A1-A2 J1-J2 A2-A1 J2-J3 A1-A2 J3-J4")
    assert game.refused("A2", "A1") == "shuttle"
    assert game.targets("A2") == {"A3", "B2"}


def test_moving_another_piece_restarts_the_count():
    game = position(APART)
    game.play("A1-A2 J1-J2 A2-A1 J2-J3 A1-A2 J3-J4 C1-C2 J4-J5")
    assert "A1" in game.targets("A2")


def test_a_scout_cannot_escape_the_rule_by_varying_its_slides():
    game = position(APART)
    game.play("C1-G1 J1-J2 G1-D1 J2-J3 D1-H1 J3-J4")
    assert game.refused("H1", "F1") == game.refused("H1", "B1") == "shuttle"
    assert "G1" in game.targets("H1")


def test_an_attack_counts_as_a_crossing():
    game = position("""
         . . b4
        r5 .  .
    """)
    game.play("A1-B1 C2-B2 B1-A1 B2-A2 A1-B1 A2-A1")
    assert game.refused("B1", "A1") == "shuttle"


def test_the_limit_can_be_raised_or_lifted():
    game, free = position(APART, shuttle_limit=5), position(APART, shuttle_limit=0)
    for each in (game, free):
        each.play("A1-A2 J1-J2 A2-A1 J2-J3 A1-A2 J3-J4 A2-A1 J4-J5 A1-A2 J5-J6")
    assert game.refused("A2", "A1") == "shuttle"
    assert "A1" in free.targets("A2")
