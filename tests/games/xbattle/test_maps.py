from collections import Counter
from typing import get_args

import pytest

from games.engine import FULL, Refused, Rng
from games.xbattle import fairness
from games.xbattle.grid import Tiling
from games.xbattle.reach import Reach
from games.xbattle.state import NOBODY
from tests.games.xbattle.diagrams import GAME, new_table


def held(state, seat=None):
    return [c for c, owner in enumerate(state.owner) if owner != NOBODY and seat in (None, owner)]


def any_options(rng):
    return {
        "tiling": rng.choice(get_args(Tiling)),
        "boardx": 3 + rng.below(14),
        "boardy": 3 + rng.below(12),
        "wrap": not rng.below(3),
        "sides": rng.choice((2, 2, 3, 4, 11)),
        "sea": rng.below(10),
        "capital": not rng.below(2),
        **{name: rng.below(3) for name in ("bases", "rbases", "armies", "militia", "horizon")},
    }


def test_on_any_map_the_sides_start_equal_and_joined_by_land():
    played = 0
    for seed in range(120):
        try:
            table = new_table(seed=seed, **any_options(Rng(seed)))
        except Refused:
            continue
        played += 1
        state, options = table.state, table.options
        assert set(held(state)) <= state.grid.distances(held(state)[:1], state.level).keys(), seed
        assert all(state.level[cell] >= 0 for cell in (*held(state), *state.towns)), seed
        totals = state.totals()
        assert all(troops for _, troops, _ in totals), seed
        if options.tiling != "octagon":
            assert len({(land, troops) for land, troops, _ in totals}) == 1, seed
        capitals = sorted(state.capitals.values())
        assert capitals == list(range(options.sides * options.capital)), seed
    assert played > 80


@pytest.mark.parametrize("tiling", get_args(Tiling))
def test_a_duel_in_plain_sight_is_the_same_after_a_half_turn(tiling):
    for seed in range(4):
        state = new_table(seed=seed, tiling=tiling, boardx=14 + seed, rbases=1, militia=2).state
        for cell in state.grid.cells:
            twin = state.grid.half_turn(cell)
            if twin is None:
                assert state.level[cell] < 0
                continue
            for layer in (state.level, state.growth, state.troops):
                assert layer[cell] == layer[twin]
            assert {state.owner[cell], state.owner[twin]} in ({NOBODY}, {0, 1})


def test_under_fog_the_map_is_not_mirrored_and_no_enemy_starts_in_sight():
    for seed in range(3):
        table = new_table("fog", seed)
        assert table.state.level != table.state.level[::-1]
        assert {owner for owner, _, _ in table.view(0)["cells"].values()} == {0}


def test_the_sea_and_each_height_get_their_share():
    levels = Counter(
        new_table(boardx=20, boardy=20, sea=2, horizon=1, rbases=1, bases=0).state.level
    )
    assert levels == {**dict.fromkeys(range(-4, 0), 20), **dict.fromkeys(range(5), 64)}


def test_many_sides_are_spread_evenly_with_allies_side_by_side():
    state = new_table(boardx=30, boardy=30, sides=6, teams=2, sea=0, bases=1).state
    bases = [held(state, seat)[0] for seat in range(6)]
    for seat, base in enumerate(bases):
        steps = state.grid.distances([base], state.level)
        nearest = sorted(set(range(6)) - {seat}, key=lambda other: steps[bases[other]])[:2]
        assert 10 <= steps[bases[nearest[0]]] <= 18
        assert any(state.teams[other] == state.teams[seat] for other in nearest)


def test_among_many_sides_none_starts_with_much_more_within_reach():
    for seed in range(4):
        assert fairness.gap(new_table(seed=seed, sides=5, boardx=24, boardy=20).state) < 0.15


def test_however_steep_the_hills_the_sides_can_reach_each_other():
    for seed in range(12):
        state = new_table(seed=seed, hills=20 + 2 * seed, peaks=10, sides=2 + seed % 2).state
        starts = {seat: held(state, seat) for seat in range(state.options.sides)}
        reach = Reach(state.grid, state.level, starts, state.options.highest_climb)
        assert reach.warnings() == [], seed


def test_a_map_seed_fixes_the_map_but_not_the_luck_and_under_fog_it_does_nothing():
    first, second = (new_table(seed=seed, map_seed=7).state for seed in (1, 2))
    assert GAME.view(first, FULL) == GAME.view(second, FULL)
    assert first.rng.dump() != second.rng.dump()
    assert new_table(seed=1, map_seed=8).state.level != first.level
    for fog in ({"horizon": 2}, {"handicaps": [{"horizon": 2}]}):
        chosen, left = (new_table(seed=1, map_seed=given, **fog).state for given in (7, 0))
        assert GAME.dump(chosen) == GAME.dump(left)


@pytest.mark.parametrize(
    ("preset", "teams"), [("teams", [(0, 2), (1, 3)]), ("free_for_all", [(0,), (1,), (2,), (3,)])]
)
def test_the_presets_for_four_give_every_side_about_as_much(preset, teams):
    assert GAME.teams(GAME.configure(preset)) == teams
    for seed in range(3):
        assert fairness.gap(new_table(preset, seed).state) < 0.15


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"move": 0}, "move"),
        ({"boardx": 51}, "boardx"),
        ({"sides": 12}, "sides"),
        ({"teams": 1}, "teams"),
        ({"forest": 2}, "hills, forest"),
        ({"bases": 0}, "bases"),
        ({"boardx": 3, "boardy": 3}, "bases"),
        ({"boardx": 50, "boardy": 50, "speed": 11}, "speed"),
        ({"lineup": [0, 1, 0]}, "lineup"),
        ({"handicaps": [{"speed": 1}]}, "handicaps: speed of Red"),
        ({"handicaps": [{}, {"bases": 1.5}]}, "handicaps: bases of Blue"),
        ({"handicaps": [{"forest": 1}]}, "hills, forest"),
    ],
)
def test_unplayable_options_are_refused_by_name(options, name):
    with pytest.raises(Refused, match=f"^{name}"):
        GAME.configure(options=options)
