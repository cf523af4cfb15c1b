from functools import cache

import pytest

from games.cathedral import DARK, LIGHT
from games.cathedral.bots import BOTS
from games.cathedral.bots.endgame import solve
from games.cathedral.bots.evaluation import margin
from games.cathedral.bots.levels import position_in
from games.cathedral.filling import is_uncontested
from games.engine import Rng, Situation
from games.engine.arena import play_match
from tests.games.cathedral.diagrams import GAME, random_positions, random_table, town


def decision(level, table, seed=0):
    seat = table.to_act()[0]
    return BOTS[level].decide(Situation(seat, {}, table.view(seat), [], seed, effort=0.1))


@cache
def perfect_margin(position):
    """Light's final lead, by trying every line to its end."""
    if position.over:
        return margin(position)
    best = min if position.turn else max
    return best(perfect_margin(position.after(piece)) for piece in position.placements())


@pytest.mark.parametrize("level", BOTS)
def test_each_level_plays_a_pair_to_its_end_even_with_no_time_to_think(level):
    table, _ = play_match(GAME, GAME.configure("pair"), [level, "random"], 1, effort=0)
    assert table.outcome


def test_a_bot_rebuilds_the_true_position_from_its_view():
    for moves in range(45):
        table = random_table(5, lambda table, moves=moves: table.moves == moves, pair=True)
        assert position_in(table.view(table.to_act()[0])) == table.state.position


@pytest.mark.parametrize("level", BOTS)
def test_a_bot_carries_nothing_from_one_match_to_another(level):
    one, other = (random_table(seed, lambda table: table.moves == 12) for seed in (1, 2))
    first = decision(level, one)
    decision(level, other)
    assert decision(level, one) == first


@pytest.mark.parametrize(
    ("level", "weaker"),
    [("beginner", "random"), ("easy", "beginner"), ("easy", "random"), ("medium", "easy")],
)
def test_a_level_beats_the_one_below_it(level, weaker):
    wins = 0
    for seed in range(8):
        seats = [weaker, level] if seed % 2 else [level, weaker]
        table, _ = play_match(GAME, GAME.configure(), seats, seed, effort=0.3)
        wins += table.outcome.winners == (seed % 2,)
    assert wins >= 6


def test_expert_outscores_hard_over_a_pair_when_both_have_little_time():
    lead = 0
    for seed in range(3):
        table, _ = play_match(GAME, GAME.configure("pair"), ["expert", "hard"], seed, effort=0.05)
        lead += table.state.scores[DARK] - table.state.scores[LIGHT]
    assert lead > 0


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_a_searching_bot_takes_a_large_building_that_is_left_open(level):
    game = town("""
        z . z A . x
        z z z A . .
        . . . A . y
    """)
    piece = BOTS[level].choose(game.position, Rng(0), 0.2)
    captured = game.move(piece.building.code, piece.square, piece.facing)
    assert [captive.building.name for captive in captured] == ["Castle"]


def test_the_ending_is_solved_as_trying_every_line_would_solve_it():
    solved = 0
    for seed in range(25):
        for position in random_positions(seed, "easy"):
            if position.over or is_uncontested(position) or position.empty.bit_count() > 26:
                continue
            counts = [position._replace(turn=seat).count_placements() for seat in (LIGHT, DARK)]
            if sum(counts) <= 24 and (choice := solve(position, 20_000)):
                best = perfect_margin(position)
                assert choice.value == (-best if position.turn else best)
                assert perfect_margin(position.after(choice.piece)) == best
                solved += 1
    assert solved >= 15


def test_the_advantage_starts_level_leans_to_the_stronger_side_and_ends_at_the_result():
    for seat, sign in [(LIGHT, 1), (DARK, -1)]:
        levels = ["random", "medium"] if seat else ["medium", "random"]
        _, record = play_match(GAME, GAME.configure(), levels, 2, effort=0.1)
        table, chart = random_table(0, lambda table: True), []
        for entry in record.entries:
            table.replay(entry)
            chart.append(sign * GAME.advantage(table.state))
        assert abs(chart[0]) < 0.5 < min(chart[len(chart) // 2 :])
        assert chart[-1] == max(chart) == 1
