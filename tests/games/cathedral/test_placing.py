import copy
import pickle
from contextlib import suppress

import pytest

from games.cathedral import DARK, LIGHT, Engine, InvalidMove
from games.cathedral.board import TOWN
from games.cathedral.buildings import BUILDINGS
from tests.games.cathedral.diagrams import played

PLACEMENTS = "TA100 ST180 IN324 BR160 SQ81 MA288 AB144 IF64 CS288 TO256 AC256 CA224"


@pytest.mark.parametrize("seat", [LIGHT, DARK])
def test_each_building_has_its_known_number_of_placements_on_an_empty_board(seat):
    counts = [f"{code}{len(list(b.placements(TOWN)))}" for code, b in BUILDINGS[seat].items()]
    assert " ".join(counts) == PLACEMENTS


def test_the_anchor_turns_with_the_building():
    squares = [" ".join(move.piece.squares) for move in played("CAwF5 INnA3 BRwE1").history]
    assert squares == ["G4 F5 G5 H5 I5 G6", "A3 A4 B4", "E1 F1 G1"]


@pytest.mark.parametrize("code", ["AB", "AC"])
def test_the_two_sides_mirrored_buildings_never_cover_the_same_squares(code):
    light, dark = ({p.mask for p in BUILDINGS[s][code].placements(TOWN)} for s in (LIGHT, DARK))
    assert not light & dark


def test_light_places_the_cathedral_and_dark_builds_first():
    game = Engine()
    assert (game.turn, game.available_pieces(LIGHT)[0]) == (LIGHT, "CA")
    game.move("ca", "f5", "W")
    assert game.turn == DARK
    assert len(game.available_pieces(LIGHT)) == len(game.available_pieces(DARK)) == 14
    assert game.scores == (47, 47)


@pytest.mark.parametrize(
    ("history", "move", "code", "cause"),
    [
        ("", ("TA", "A1", "n"), "cathedral_first", "Cathedral"),
        ("CAwF5", ("CA", "B1", "n"), "none_left", "already been placed"),
        ("CAwF5 SQnA1 TAnJ1", ("SQ", "A8", "n"), "none_left", "Dark has no Square"),
        ("CAwF5", ("BR", "J1", "w"), "off_board", "wall"),
        ("CAwF5", ("BR", "A2", "e"), "off_board", "wall"),
        ("CAwF5", ("BR", "A9", "n"), "off_board", "wall"),
        ("CAwF5", ("BR", "G2", "n"), "occupied", "G4"),
        ("CAwF5 STwA2 TAnJ1 TAnB1", ("TA", "A1", "n"), "territory", "A1 is Dark's"),
        ("CAwF5", ("XX", "A1", "n"), "bad_building", "TA, ST"),
        ("CAwF5", ("TA", "K1", "n"), "bad_square", "A1 to J10"),
        ("CAwF5", ("TA", "A1", "ne"), "bad_facing", "n, e, s, w"),
    ],
)
def test_an_invalid_move_is_refused_with_its_cause(history, move, code, cause):
    game = played(history)
    assert not game.is_valid_move(*move)
    with pytest.raises(InvalidMove, match=cause) as refusal:
        game.move(*move)
    assert refusal.value.code == code
    assert vars(game) == vars(played(history))


def test_trying_a_move_leaves_the_board_as_it_was():
    game = played("CAwF5 STwA2 TAnJ10 TAnJ1 TAnA1")
    assert game.is_valid_move("TA", "B1")
    assert game.position.after(BUILDINGS[DARK]["TA"].facings["n"].at_anchor["B1"]).territory[DARK]
    with suppress(InvalidMove):
        game.move("BR", "B1")
    assert vars(game) == vars(played("CAwF5 STwA2 TAnJ10 TAnJ1 TAnA1"))


def test_reset_starts_a_new_game():
    game = played("CAwF5 STwA2 TAnJ10 TAnJ1 TAnA1 TAnB1")
    game.reset()
    assert vars(game) == vars(Engine())


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_of_a_game_plays_on_by_itself(clone):
    game = played("CAwF5 STwA2 TAnJ10 TAnJ1 TAnA1")
    assert [piece.building.name for piece in clone(game).move("TA", "B1")] == ["Tavern"]
    assert len(game.history) == 5
