from games.rampart import grid
from games.rampart.state import Bonus
from tests.games.rampart.diagrams import BLUE, GOLD, Match, tiles

FIRST_RING = 1100


def with_bonus(x, y):
    match, bonus = Match(bonus_squares=True).go_to("build"), Bonus(BLUE, (x, y), 500)
    match.state.bonuses = {101: bonus}
    return match, bonus


def test_a_square_pays_when_building_ends_with_it_enclosed_and_then_moves_away():
    match, bonus = with_bonus(12, 12)
    match.build(tiles("###\n#.#\n###", "#", x=11, y=11))
    match.shows("###\n#$#\n###", x=11, y=11)
    assert match.wait(20).players[BLUE].score == 0
    assert match.finish_phase().told("bonus") == [
        {"type": "bonus", "seat": BLUE, "x": 12, "y": 12, "points": 500}
    ]
    assert match.players[BLUE].score == 500 + match.told("settled")[BLUE]["points"]
    away = match.state.open_ground(BLUE) & ~grid.grown(grid.grown(match.state.enclosed))
    assert grid.tile(*bonus.spot) & away & grid.inland(match.players[BLUE].land)
    assert len(match.finish_round().told("bonus")) == 1


def test_a_wall_that_leaks_at_a_corner_earns_nothing():
    match, bonus = with_bonus(12, 12)
    match.build(tiles("##.\n#.#\n###", "#", x=11, y=11))
    assert (match.finish_phase().players[BLUE].score, bonus.spot) == (FIRST_RING, (12, 12))


def test_a_square_can_be_built_over_and_pays_nothing_under_the_wall():
    match, _ = with_bonus(2, 2)
    match.place(BLUE, "dot", 2, 2)
    assert not match.finish_phase().told("bonus")


def test_with_the_whole_bank_enclosed_a_square_stays_and_pays_again():
    match, bonus = with_bonus(12, 12)
    land = match.players[BLUE].land
    match.build(land ^ grid.inland(land))
    assert len(match.finish_phase().finish_round().told("bonus")) == 2
    assert bonus.spot == (12, 12)


def test_the_squares_and_houses_of_a_player_who_is_out_go_with_them():
    match = Match("arcade", players=3)
    match.resign(GOLD)
    state = match.finish_round().state
    assert len(state.bonuses) == 6 and not state.houses & match.players[GOLD].land
