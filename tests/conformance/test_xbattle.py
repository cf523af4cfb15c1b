"""XBattle's rules against figures measured by running the original's own rule code."""

import math
import statistics

import orjson
import pytest

from games.xbattle import battle, fog
from games.xbattle.grid import grid_of, mask_of
from games.xbattle.state import NOBODY, Town
from games.xbattle.update import update
from tests.games.xbattle.diagrams import GAME, blank_state

BATTLE = -2
STANDARD_ERRORS = 4


class Lehmer:
    """The random source that the original was given."""

    def __init__(self, seed):
        self.state = seed

    def below(self, limit):
        self.state = self.state * 48271 % 2147483647
        return self.state % limit


@pytest.fixture
def oracle(shared_data):
    return orjson.loads((shared_data / "xbattle" / "oracle.json").read_bytes())


def build(scenario, rng):
    options = dict(scenario["options"])
    tiling = "hex" if options.pop("hex", False) else "square"
    state = blank_state(rng, tiling=tiling, sides=scenario.get("sides", 2), **options)
    for given in scenario["cells"]:
        cell = given["y"] * state.grid.width + given["x"]
        state.set_level(cell, given.get("level", 0))
        state.hand_to(cell, given["side"], given["troops"])
        state.vectors[cell] = mask_of(given.get("vectors", ()))
        state.reserve[cell] = given.get("reserve", 0)
        if given.get("growth"):
            state.set_town(cell, Town(given["growth"], state.segments))
    return state


def hexes(width, height, rng, *cells, **options):
    """`cells` are (x, y, side, troops, vectors)."""
    given = [dict(zip(("x", "y", "side", "troops", "vectors"), c, strict=True)) for c in cells]
    size = {"hex": True, "boardx": width, "boardy": height}
    return build({"options": size | options, "cells": given}, rng)


def frame(state):
    seats = range(state.options.sides)
    return [
        [BATTLE if cell in state.attackers else owner, *(forces.get(seat, 0) for seat in seats)]
        for cell, owner in enumerate(state.owner)
        for forces in [state.forces(cell)]
    ]


def assert_same_mean(ours, theirs, rounding, label):
    """Both means are estimates from as many trials, so their gap has √2 of one's error."""
    error = math.sqrt(2 * statistics.pvariance(ours) / len(ours))
    assert abs(statistics.fmean(ours) - theirs) <= STANDARD_ERRORS * error + rounding, label


def assert_same_share(hits, theirs, label):
    ours = statistics.fmean(hits)
    pooled = (ours + theirs) / 2
    error = math.sqrt(2 * pooled * (1 - pooled) / len(hits))
    assert abs(ours - theirs) <= STANDARD_ERRORS * error, label


def test_every_figure_in_the_oracle_has_a_test_here(oracle):
    assert set(oracle) - {"about", "rng", "cell_format"} == {
        "exact_traces",
        "single_cell_battles_fight5",
        "mean_traces",
        "assault",
        "single_flow_steps",
        "hex_neighbours_4x3",
        "visible_cells_from_one_cell",
        "update_period_ms",
        "march",
    }


def test_every_exact_trace_is_matched_frame_for_frame(oracle):
    assert len(oracle["exact_traces"]) == 11
    for name, trace in oracle["exact_traces"].items():
        state = build(trace, Lehmer(trace["seed"]))
        for number, expected in enumerate(trace["frames"], 1):
            update(state)
            assert frame(state) == expected, f"{name}, update {number}"


def test_battles_in_one_cell_end_as_often_and_as_dearly_as_the_originals(oracle):
    rng = Lehmer(1)
    state = hexes(1, 1, rng)
    for name, expected in oracle["single_cell_battles_fight5"].items():
        first, second = map(int, name.split("v"))
        winners, survivors, rounds = [], [], []
        for _ in range(expected["trials"]):
            state.hand_to(0, 0, first)
            battle.enter(state, 1, 0, second)
            rounds.append(0)
            while state.attackers:
                battle.fight(state, 0)
                rounds[-1] += 1
            winners.append(state.owner[0])
            survivors.append(state.forces(0).get(0, 0))
        for figure, winner in (("p_first_wins", 0), ("p_second_wins", 1), ("p_both_die", NOBODY)):
            assert_same_share([won == winner for won in winners], expected[figure], (name, figure))
        assert_same_mean(rounds, expected["mean_rounds"], 0.0005, name)
        assert_same_mean(survivors, expected["mean_first_survivors"], 0.0005, name)
        mean = statistics.fmean(survivors)
        spread = [(left - mean) ** 2 for left in survivors]
        assert_same_mean(spread, expected["sd_first_survivors"] ** 2, 0.007, name)


def test_supply_lines_fill_and_drain_at_the_originals_mean_rate(oracle):
    rng = Lehmer(2)
    for name, expected in oracle["mean_traces"].items():
        states = [build(oracle["exact_traces"][name], rng) for _ in range(expected["trials"])]
        for number, means in enumerate(expected["mean_troops_after_update"], 1):
            for state in states:
                update(state)
            for cell, mean in enumerate(means):
                troops = [state.troops[cell] for state in states]
                assert_same_mean(troops, mean, 0.005, (name, number, cell))


def test_assaults_from_each_number_of_sides_succeed_as_often_as_the_originals(oracle):
    rng, middle = Lehmer(3), 4
    for count, rate in oracle["assault"]["capture_rate_by_k"].items():
        taken = []
        for _ in range(2000):
            state = hexes(3, 3, rng, (1, 1, 1, 20, ()))
            for near in state.grid.neighbours[middle][: int(count)]:
                state.hand_to(near, 0, 20)
                state.vectors[near] = state.grid.towards(near, middle)
            for _ in range(30):
                update(state)
                # Once the attacker has the cell, or no troops, nothing can change the answer.
                if state.holds(0, middle) or not state.totals()[0][1]:
                    break
            taken.append(state.holds(0, middle))
        assert_same_share(taken, rate, count)


def test_one_update_moves_as_many_troops_as_the_original(oracle):
    assert oracle["single_flow_steps"]
    for step in oracle["single_flow_steps"]:
        state = build(step, Lehmer(12345))
        update(state)
        assert state.troops[1] == step["moved"], step


@pytest.mark.parametrize("edges", ["plain", "wrap"])
def test_hexes_have_the_originals_neighbours(oracle, edges):
    grid, expected = grid_of("hex", 4, 3, edges == "wrap"), oracle["hex_neighbours_4x3"]
    assert grid.headings[0] == expected["order"].split()
    assert expected[edges] == {
        "{},{}".format(*grid.place(cell)): [
            None if near == cell else list(grid.place(near)) for near in grid.neighbours[cell]
        ]
        for cell in grid.cells
    }


def test_a_cell_sees_as_many_cells_as_in_the_original(oracle):
    assert oracle["visible_cells_from_one_cell"]
    for name, expected in oracle["visible_cells_from_one_cell"].items():
        tiling, _, horizon = name.split()
        for case, troops in (("with_troops", 1), ("owned_but_empty", 0)):
            state = blank_state(Lehmer(1), tiling=tiling, horizon=int(horizon))
            state.hand_to(7 * 15 + 7, 0, troops)
            assert len(fog.sight(state, 0)) == expected[case], (name, case)


def test_updates_come_as_often_as_the_originals(oracle):
    periods = oracle["update_period_ms"]
    assert periods == {
        speed: 1000 * GAME.tick_seconds(GAME.configure(options={"speed": int(speed)}))
        for speed in periods
    }


def test_a_column_marches_as_the_originals_does(oracle):
    state = hexes(1, 6, Lehmer(12345), (0, 0, 0, 20, ()), march=3)
    GAME.act(state, 0, GAME.actions.validate_python({"type": "march", "cell": 0, "sides": [3]}))
    first_vector = {}
    for number, troops in enumerate(oracle["march"]["troops"], 1):
        update(state)
        assert state.troops == troops, f"update {number}"
        for cell in state.grid.cells:
            if state.vectors[cell]:
                first_vector.setdefault(cell, number)
    assert list(first_vector.values()) == oracle["march"]["update_when_each_cell_gets_its_vector"]
