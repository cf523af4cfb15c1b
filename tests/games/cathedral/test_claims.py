from games.cathedral import DARK, LIGHT
from tests.games.cathedral.diagrams import played, shows, town


def test_ground_walled_off_by_one_side_becomes_its_territory():
    game = town("""
        . . A . x
        . . A . .
        . . . . y
    """)
    assert game.move("BR", "A3", "w") == ()
    assert shows(game, """
        w w W . B
        w w W . .
        W W W . B
    """)  # fmt: skip


def test_buildings_that_meet_only_at_a_corner_claim_nothing():
    game = town("""
        . . A . x
        . . A . .
        . . . . y
    """)
    game.move("ST", "A3", "w")
    assert game.territory(LIGHT) == []


def test_the_cathedral_is_no_part_of_a_wall():
    game = town("""
        . . . + . x
        . . + + + .
        . . . + . y
        . . . + . .
    """)
    game.move("BR", "A3", "w")
    assert game.territory(LIGHT) == []


def test_a_lone_building_is_captured_and_goes_back_to_its_owner():
    game = town("""
        z . A . x
        z z A . .
        . . . . y
    """)
    (captive,) = game.move("BR", "A3", "w")
    assert (captive.building.name, captive.squares) == ("Inn", ["A1", "A2", "B2"])
    assert shows(game, """
        w w W . B
        w w W . .
        W W W . B
    """)  # fmt: skip
    assert game.available_pieces(DARK).count("IN") == 2
    assert game.scores[DARK] == 45


def test_two_buildings_keep_each_other_safe():
    game = town("""
        u . A . x
        v v A . x
        . . . . y
    """)
    assert game.move("BR", "A3", "w") == ()
    assert game.is_valid_move("IN", "F6")
    assert game.territory(LIGHT) == []


def test_a_captured_cathedral_is_gone_for_good():
    game = town("""
        . + . A . x
        + + + A . .
        . + . A . y
        . + . B . .
        . . . B . .
    """)
    assert game.move("TA", "A5") == ()
    game.move("ST", "J1")
    (captive,) = game.move("ST", "B5", "w")
    assert captive.building.name == "Cathedral"
    assert len(game.territory(LIGHT)) == 12
    assert "CA" not in game.available_pieces(LIGHT) + game.available_pieces(DARK)


def test_a_first_building_claims_nothing_until_its_side_builds_again():
    game = played("CAwF5 INwA2 INeJ9")
    assert game.territory(DARK) == game.territory(LIGHT) == []
    game.move("TA", "E1")
    assert (game.territory(DARK), game.territory(LIGHT)) == (["A1"], [])


def test_a_region_that_touches_three_walls_is_claimed():
    game = town("""
        . . . . . . . . . .
        A A A B B C C D . .
        . . x . . . y . . .
    """)
    game.move("TA", "A7")
    game.move("ST", "A9")
    assert game.territory(LIGHT) == []
    game.move("SQ", "I2")
    assert game.territory(LIGHT) == [f"{column}1" for column in "ABCDEFGHIJ"]


def test_a_pocket_changes_owner_with_the_building_that_held_it():
    game = town(
        """
        . z A . x . B
        z z A . . . .
        . . . . y . .
        """,
        turn=DARK,
    )
    game.move("ST", "J9")
    assert game.territory(DARK) == ["A1"]
    game.move("BR", "A3", "w")
    assert (game.territory(DARK), game.territory(LIGHT)) == ([], ["A1", "B1", "A2", "B2"])


def test_a_captured_building_can_be_placed_again_in_every_facing():
    game = played("CAwF5 INeB1 BRwA3 TAnJ1 STnC1")
    assert game.history[-1].captured[0].facing == "e"
    facings = {facing for code, _, facing in game.legal_moves() if code == "IN"}
    assert facings == set("nesw")
    game.move("IN", "A8")
    assert game.history[-1].piece.squares == ["A8", "A9", "B9"]


def test_a_side_with_no_placement_is_skipped_and_the_game_ends_when_neither_has_one():
    game = town("A . x . y", hands=("TA ST", ""))
    game.move("TA", "A5")
    assert game.turn == LIGHT
    game.move("ST", "A8")
    assert game.is_over()
    assert game.notation() == "WTAnA5,WSTnA8!"
    assert not game.is_valid_move("TA", "J10")
