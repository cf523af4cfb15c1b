from itertools import product
from typing import get_args

import pytest

from games.xbattle.grid import Tiling, grid_of

GRIDS = [grid_of(*shape) for shape in product(get_args(Tiling), (6, 7), (4, 5), (False, True))]


def test_every_cell_is_a_neighbour_of_its_neighbours():
    for grid in GRIDS:
        for cell in grid.cells:
            assert all(cell in grid.neighbours[near] for near in grid.neighbours[cell])


@pytest.mark.parametrize(
    ("tiling", "cell", "expected"),
    [
        ("square", 12, {"N": 7, "W": 11, "S": 17, "E": 13}),
        ("diamond", 12, {"NW": 6, "SW": 11, "SE": 13, "NE": 8}),
        ("diamond", 11, {"NW": 10, "SW": 15, "SE": 17, "NE": 12}),
        ("triangle", 12, {"W": 11, "E": 13, "S": 17}),
        ("triangle", 11, {"W": 10, "E": 12, "N": 6}),
        ("octagon", 12, {"N": 7, "NW": 6, "W": 11, "SW": 16, "S": 17, "SE": 18, "E": 13, "NE": 8}),
        ("octagon", 11, {"N": 6, "W": 10, "S": 16, "E": 12}),
    ],
)
def test_each_tiling_numbers_its_sides_as_documented(tiling, cell, expected):
    grid = grid_of(tiling, 5, 5, False)
    assert list(zip(grid.headings[cell], grid.neighbours[cell], strict=True)) == list(
        expected.items()
    )


def test_a_wrapped_board_of_even_size_has_no_edge():
    for tiling in get_args(Tiling):
        grid = grid_of(tiling, 6, 4, True)
        assert not any(cell in grid.neighbours[cell] for cell in grid.cells)


def test_hexes_of_odd_width_wrap_only_from_top_to_bottom():
    assert grid_of("hex", 7, 5, True).wraps == (False, True)


def test_a_half_turn_keeps_neighbours_together_and_undoes_itself():
    for grid in GRIDS:
        twins = {cell: twin for cell in grid.cells if (twin := grid.half_turn(cell)) is not None}
        assert len(grid.cells) - len(twins) <= max(grid.width, grid.height)
        for cell, twin in twins.items():
            assert twins[twin] == cell
            turned = {twins[near] for near in grid.neighbours[cell] if near in twins} - {twin}
            assert turned == (set(grid.neighbours[twin]) & twins.keys()) - {twin}
