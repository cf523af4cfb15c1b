import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rampart import grid
from tests.games.rampart.diagrams import tiles

SKETCHES = {
    "a closed ring holds its yard": "####\n#++#\n####",
    "walls that touch only at a corner leak": ".###\n#..#\n####",
    "the map's edge is no wall": "..#\n..#\n###",
    "a ring within a ring holds both yards": "#######\n#+++++#\n#+###+#\n#+#+#+#\n#######",
}


@pytest.mark.parametrize("sketch", SKETCHES.values(), ids=SKETCHES)
def test_ground_is_enclosed_as_drawn(sketch):
    assert grid.enclosed_by(tiles(sketch, "#")) == tiles(sketch, "+")


def test_a_wall_does_not_carry_on_round_the_side_of_the_map():
    walls = tiles("##\n#.\n##", "#", x=40, y=5) | tiles("#\n#\n#\n#", "#", y=5)
    assert grid.enclosed_by(walls) == 0


def dry_tiles(walls):
    """The flood, a tile at a time, from a frame round the map."""
    everywhere = {(x, y) for x in range(-1, grid.WIDTH + 1) for y in range(-1, grid.HEIGHT + 1)}
    dry, front = everywhere - walls - {(-1, -1)}, [(-1, -1)]
    for x, y in front:
        wet = dry & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        dry -= wet
        front += wet
    return dry


POINTS = st.tuples(st.integers(0, grid.WIDTH - 1), st.integers(0, grid.HEIGHT - 1))
SIDES = st.integers(3, 14)


@st.composite
def ruins(draw):
    walls = 0
    for (x, y), wide, high in draw(st.lists(st.tuples(POINTS, SIDES, SIDES), max_size=12)):
        walls |= grid.box(x, y, wide, high) & ~grid.box(x + 1, y + 1, wide - 2, high - 2)
    for point in draw(st.lists(POINTS, max_size=40)):
        walls ^= grid.tile(*point)
    return walls


@settings(max_examples=60, derandomize=True, deadline=None)
@given(ruins())
def test_the_bitboard_flood_and_sweep_agree_with_plain_ones(walls):
    plain = set(grid.points(walls))
    assert set(grid.points(grid.enclosed_by(walls))) == dry_tiles(plain)
    assert set(grid.points(grid.loose(walls))) == {
        (x, y)
        for x, y in plain
        if len(plain & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}) < 2
    }


@settings(max_examples=60, derandomize=True, deadline=None)
@given(ruins())
def test_the_sweep_never_opens_enclosed_ground(walls):
    assert not grid.enclosed_by(walls) & ~grid.enclosed_by(walls ^ grid.loose(walls))


@settings(max_examples=30, derandomize=True, deadline=None)
@given(ruins())
def test_drawn_ground_reads_back_the_same(walls):
    enclosed = grid.enclosed_by(walls)
    rows = grid.draw(walls, enclosed)
    assert (grid.marked(rows, "#"), grid.marked(rows, "+")) == (walls, enclosed)
