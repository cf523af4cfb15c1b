from tests.games.stratego.diagrams import BLUE, diagram, position


def test_a_scout_slides_over_empty_squares_up_to_the_first_piece():
    game = position("""
        rB . .  . .
         . . .  . .
        r2 . . b5 .
    """)
    assert game.targets("A1") == {"A2", "B1", "C1", "D1"}
    assert game.refused("A1", "E1") == game.refused("A1", "A4") == "blocked"


def test_a_scout_does_not_cross_a_lake():
    game = position("r2 ~ ~ . b5", corner="B5")
    assert game.refused("B5", "E5") == "lake"


def test_a_slide_gives_a_scout_away_but_a_step_does_not():
    game = position("r2 . . . . . b5")
    assert "scout" not in game.move("A1", "B1")
    assert game.view(BLUE)["board"]["B1"] == {"seat": 0, "moved": True}
    game.move("G1", "F1")
    assert game.move("B1", "D1")["scout"] is True
    assert game.view(BLUE)["board"]["D1"]["rank"] == "scout"


def test_a_scout_slides_and_attacks_in_one_move():
    game = position("r2 . . bS b5")
    game.move("A1", "D1")
    assert game.diagram() == diagram(". . . r2 b5")


def test_without_scout_strike_it_must_walk_up_first():
    game = position("r2 . . bS . b5", scout_strike=False)
    assert game.refused("A1", "D1") == "no_strike"
    assert "D1" not in game.targets("A1")
    game.play("A1-C1 F1-E1 C1-D1")
    assert game.diagram() == diagram(". . . r2 b5 .")
