import pickle
from typing import get_args

import pytest

from games.engine import Rng, Situation
from games.engine.arena import play_match
from games.xbattle.actions import ACTIONS
from games.xbattle.grid import Tiling
from tests.games.xbattle.diagrams import GAME, A, E, Position, W
from tests.games.xbattle.fog_pairs import fogged_states, twin_of

LEVELS = ("easy", "medium", "hard", "expert")


def decide(level, state, seat=A, memory=None, effort=1.0):
    options, view = state.options.model_dump(mode="json"), GAME.view(state, seat)
    situation = Situation(seat, options, view, [], 7, effort, {} if memory is None else memory)
    return GAME.bots()[level].decide(situation)


def command(game, level, ticks, memory=None):
    """Let a bot play the first seat, at one look an update, against a side that does nothing."""
    memory = memory or {}
    for _ in range(ticks):
        for order in decide(level, game.state, memory=memory):
            GAME.act(game.state, A, ACTIONS.validate_python(order))
        memory = pickle.loads(pickle.dumps(memory))
        game.tick()


@pytest.mark.parametrize("level", ["beginner", *LEVELS])
def test_hidden_facts_do_not_change_a_bots_choice(level):
    rng, choices = Rng(3), []
    for state in fogged_states():
        for seat in state.in_play():
            choices.append(decide(level, state, seat))
            assert decide(level, twin_of(state, seat, rng), seat) == choices[-1]
    assert sum(map(bool, choices)) > len(choices) / (10 if level == "beginner" else 2)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_goes_for_a_free_town_before_the_enemy(level):
    game = Position("* . . a9* . b1")
    command(game, level, 1)
    assert game.state.vectors[3] == 1 << W


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_lays_a_supply_line_round_the_sea(level):
    game = Position("a20* ~ b1*\n. ~ .\n. . .")
    game.state.growth[2] = 1
    command(game, level, 40)
    assert game.state.holds(A, 2)


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_a_good_bot_attacks_a_full_cell_from_several_sides_and_not_from_one(level):
    alone = Position(". a14 .\n. b20 .\n. . .", attack=True)
    command(alone, level, 3)
    assert alone.state.totals()[A][1] == 14
    ringed = Position(". a20 .\na20 b20 a20\n. . .", attack=True)
    assert decide(level, ringed.state) == [{"type": "attack", "cell": 4}]


def test_a_good_bot_calls_off_a_hopeless_attack():
    game = Position("a6>E b20")
    assert decide("medium", game.state) == [{"type": "aim", "cell": 0, "sides": []}]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_scouts_the_fog_until_it_finds_the_enemy(level):
    game = Position("~ . a20* . . . . . b1", horizon=1, localmap=True)
    command(game, level, 60)
    assert game.state.out == [1]


def test_hard_drops_paratroops_on_an_empty_town_across_the_water():
    game = Position("a20 ~ * ~ b20", para=2)
    assert decide("hard", game.state) == [{"type": "para", "cell": 0, "target": 2}]


def test_a_long_drag_or_a_busy_server_costs_the_next_look():
    for board, effort in (("a9* . . . . *  ~ b1", 1), ("a9* * ~ b1", 0.05)):
        state, memory = Position(board).state, {}
        looks = [decide("hard", state, memory=memory, effort=effort) for _ in range(3)]
        assert [len(orders) for orders in looks] == [1, 0, 1]
    assert looks[0] == [{"type": "aim", "cell": 0, "sides": [E]}]


@pytest.mark.parametrize("tiling", get_args(Tiling))
def test_hard_beats_random_on_every_tiling_at_under_two_orders_a_second(tiling):
    options = GAME.configure(options={"tiling": tiling, "boardx": 11, "boardy": 8})
    table, record = play_match(GAME, options, ["hard", "random"], seed=1, max_seconds=300)
    assert table.outcome.winners == (A,)
    seconds = table.ticks * GAME.tick_seconds(options)
    assert sum(entry.seat == A for entry in record.entries) < 2 * seconds


def test_bots_win_a_fogged_team_match():
    given = {"sides": 4, "teams": 2, "boardx": 14, "boardy": 10, "rbases": 1, "capital": True}
    table, _ = play_match(GAME, GAME.configure("fog", given), ["medium", "random"] * 2, seed=1)
    assert table.outcome.winners == (0, 2)
