from itertools import combinations

import pytest

from games.engine import Rng
from games.rampart import grid, maps
from tests.games.rampart.diagrams import GAME

SEEDS = range(25)


def generated(players):
    return [maps.generate(players, Rng(seed)) for seed in SEEDS]


@pytest.mark.parametrize(("players", "castles"), [(1, 5), (2, 5), (3, 3)])
def test_every_castle_has_room_to_mend_its_ring_on_a_bank_in_one_piece(players, castles):
    drawn = generated(players)
    assert len({banks[0].land for banks in drawn}) > len(SEEDS) // 2
    for banks in drawn:
        assert len(banks) == players
        for land, sites in banks:
            assert len(sites) == castles
            assert grid.flood(grid.tile(*sites[0]), land) == land
            for x, y in sites:
                plot = grid.box(x - 3, y - 3, 8, 8)
                assert (grid.grown(plot) & land).bit_count() == 100
                assert [site for site in sites if grid.block(*site) & plot] == [(x, y)]


def test_a_duel_is_the_same_after_a_half_turn_across_a_river_four_wide():
    for west, east in generated(2):
        rows = maps.rows([west.land, east.land])
        assert all(row.strip("ab") == "~~~~" for row in rows)
        assert [row[::-1] for row in maps.rows([east.land, west.land])[::-1]] == rows
        assert [(40 - x, 28 - y) for x, y in west.castles] == east.castles


def test_four_banks_are_mirror_images_two_tiles_apart_with_room_for_every_ring():
    drawn = generated(4)
    assert len({banks[0].land for banks in drawn}) > len(SEEDS) // 2
    for banks in drawn:
        blue, red, gold, violet = (bank.land for bank in banks)
        rows = maps.rows([blue, red, gold, violet])
        assert [row[::-1] for row in maps.rows([red, blue, violet, gold])] == rows
        assert maps.rows([gold, violet, blue, red])[::-1] == rows
        assert not grid.grown(grid.grown(blue)) & (red | gold | violet)
        sites = banks[0].castles
        assert len(sites) == 3 and grid.flood(grid.tile(*sites[0]), blue) == blue
        for x, y in sites:
            assert (grid.plot(x, y) & blue).bit_count() == 64
            assert [site for site in sites if grid.block(*site) & grid.plot(x, y)] == [(x, y)]


@pytest.mark.parametrize(("players", "houses"), [(1, 6), (2, 6), (3, 4), (4, 4)])
def test_every_bank_starts_with_the_same_houses_and_bonus_squares(players, houses):
    for seed in SEEDS:
        state = GAME.start(GAME.configure("arcade", {"players": players}), seed)
        assert not state.houses & state.castle_plots()
        for seat, player in enumerate(state.players):
            assert (state.houses & player.land).bit_count() == houses
            squares = [bonus for bonus in state.bonuses.values() if bonus.seat == seat]
            assert [bonus.points for bonus in squares] == [100, 500, 1000]
            usable = grid.inland(player.land) & ~state.houses & ~state.castle_plots()
            assert len({b.spot for b in squares if grid.tile(*b.spot) & usable}) == 3
        drawn = GAME.diagram(state)
        if players in (2, 4):
            assert drawn == drawn[::-1]
        if players == 4:
            assert drawn.splitlines() == drawn.splitlines()[::-1]


def test_three_banks_are_within_three_percent_and_three_tiles_apart():
    drawn = generated(3)
    for banks in drawn:
        sizes = [bank.land.bit_count() for bank in banks]
        assert max(sizes) <= 1.03 * min(sizes)
        for one, other in combinations(banks, 2):
            assert not grid.beside(grid.grown(grid.grown(one.land))) & other.land
    east = maps.FORK_BANKS["east"]
    assert {seat for banks in drawn for seat in range(3) if banks[seat].land & east} == {0, 1, 2}
