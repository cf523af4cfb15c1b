from tests.games.stratego.diagrams import BLUE, RED, deploy, full_draft, new_table, position


def test_taking_the_flag_wins_and_lays_both_armies_open():
    game = position("rS bF b5")
    game.move("A1", "B1")
    assert game.outcome == ((RED,), "flag")
    view = game.view("fair")
    assert view["phase"] == "over"
    assert view["board"]["C1"]["rank"] == "lieutenant"
    assert not {"turn", "legal"} & game.view(BLUE).keys()


def test_losing_the_last_mobile_piece_loses():
    game = position("r6 b5 bB bF")
    game.move("A1", "B1")
    assert game.outcome == ((RED,), "no_moves")


def test_the_last_mobile_piece_can_die_on_its_own_move():
    game = position("rF r6 bB b5")
    game.move("B1", "C1")
    assert game.outcome == ((BLUE,), "no_moves")


def test_with_no_mobile_piece_on_either_side_it_is_a_draw():
    game = position("rF r6 b6 bF")
    game.move("B1", "C1")
    assert game.outcome == ((), "stalemate")


def test_a_side_that_is_walled_in_loses_when_its_turn_comes():
    game = position("""
        bB  . .  .
        b5 bF . r5
    """)
    assert game.outcome is None
    game.move("D1", "D2")
    assert game.outcome == ((RED,), "no_moves")


def test_red_loses_at_once_if_its_bombs_block_every_lane():
    table = new_table()
    pieces = full_draft(table, RED)
    bombs = [square for square, rank in pieces.items() if rank == "bomb"]
    for bomb, lane in zip(bombs, ("A4", "B4", "E4", "F4", "I4", "J4"), strict=True):
        pieces[bomb], pieces[lane] = pieces[lane], "bomb"
    deploy(table, RED, pieces)
    deploy(table, BLUE)
    assert table.outcome == ((BLUE,), "no_moves")


def test_a_side_whose_only_move_is_barred_loses():
    game = position("""
        rB rB  . . . . .
        r5  . rF . . . b5
    """)
    game.play("A1-B1 G1-G2 B1-A1 G2-F2 A1-B1 F2-F1")
    assert game.outcome == ((BLUE,), "no_moves")


def test_too_many_moves_without_a_fight_draw_and_a_fight_restarts_the_count():
    game = position("r5 . b4 . . . . b5", quiet_limit=3)
    game.play("A1-B1 H1-G1 B1-C1 G1-F1 C1-C2")
    assert (game.outcome, game.view("fair")["quiet"]) == (None, 2)
    game.move("F1", "F2")
    assert game.outcome == ((), "quiet")
