from importlib.resources import files

import pytest

from games.engine import Situation
from games.stratego.board import SQUARES
from games.stratego.bots.assessment import assess
from games.stratego.bots.ranks import FLAG, NUMBERS
from games.stratego.bots.survey import priors_text, read_setups, survey
from games.stratego.pieces import ARMIES
from tests.games.stratego.bots.positions import BotPosition
from tests.games.stratego.diagrams import BLUE, RED, deploy, new_table

SETUP = "A" * 29 + "B" + "A" * 8 + "LM"


def opening_enemies(seat):
    table = new_table()
    deploy(table, RED)
    deploy(table, BLUE)
    return assess(Situation(seat, {}, table.view(seat), [], 1), advanced=True).enemy_pieces


def test_a_pieces_odds_make_one_and_a_ranks_make_its_count():
    enemies = opening_enemies(RED).values()
    for enemy in enemies:
        assert sum(chance for _, chance in enemy.odds) == pytest.approx(1)
    for rank, count in ARMIES["classic"].items():
        assert sum(enemy.chance(NUMBERS[rank]) for enemy in enemies) == pytest.approx(
            count, rel=0.02
        )


@pytest.mark.parametrize(("seat", "back", "front"), [(RED, "D10", "D7"), (BLUE, "D1", "D4")])
def test_the_flag_is_expected_where_people_put_it(seat, back, front):
    enemies = opening_enemies(seat)
    assert enemies[SQUARES[back]].chance(FLAG) > 10 * enemies[SQUARES[front]].chance(FLAG)


def test_a_piece_that_moves_is_no_bomb_and_no_flag():
    position = BotPosition("""
        bF bB b5
         .  .  .
        rF r4  .
    """)
    assert position.belief("C3", "bomb") > 0
    position.play("B1-C1 C3-C2")
    assert position.belief("C2", "captain") == position.belief("C2", "bomb") == 0
    assert position.belief("C2", "lieutenant") == 1


def test_a_bomb_draws_suspicion_to_its_neighbour():
    position = BotPosition(
        """
        bF  . . b5 b5 . . . . b4
        bB  . .  .  . . . . .  .
        r2 r4 .  .  . . . . . rF
        """,
        corner="A8",
    )
    position.play("A8-A9 E10-E9")
    assert position.belief("A10", "flag") > 2 * position.belief("J10", "flag")


@pytest.mark.parametrize(("reply", "bold"), [("D2-C2", True), ("F2-F1", False)])
def test_only_hard_takes_a_piece_that_comes_at_a_known_one_to_be_stronger(reply, bold):
    position = BotPosition(
        """
         . b2  . b4  . b9 b4 bF
        rF r7  .  .  .  .  .  .
        """,
        moved="D2 F2 G2",
    )
    position.play(f"B1-B2 {reply}")
    suspect = reply[3:]
    assert position.belief(suspect, "general", advanced=False) == pytest.approx(1 / 3)
    assert (position.belief(suspect, "general") > 0.5) == bold


def test_a_survey_reads_the_front_row_first_and_pools_left_and_right(tmp_path):
    path = tmp_path / "setups.txt"
    path.write_text(f"\ufeff# A comment\r\n{SETUP}\r\n]")
    found = survey(read_setups(path))
    assert (found["setups"], found["guards"]) == (1, 500)
    assert found["ranks"]["flag"] == [500] + [0] * 19
    assert found["ranks"]["bomb"][5] == 500


def test_a_file_without_setups_is_refused_by_name(tmp_path):
    (tmp_path / "empty.txt").write_text("# Nothing\n")
    with pytest.raises(ValueError, match=r"empty\.txt has no line"):
        read_setups(tmp_path / "empty.txt")


def test_the_priors_are_what_the_survey_finds(shared_data):
    sources = (shared_data / "stratego" / f"setups-{army}.txt" for army in ("classic", "barrage"))
    kept = files("games.stratego.bots").joinpath("priors.json").read_text()
    assert priors_text(*sources) == kept.strip()
