"""The bitboards against the rules written out plainly, over random games."""

from itertools import pairwise, product

import orjson
from hypothesis import given, settings
from hypothesis import strategies as st

from games.cathedral import Engine
from games.cathedral.board import INDEXES, STRIDE, TOWN, indexes
from games.cathedral.buildings import BUILDINGS, CATHEDRAL
from games.engine import FAIR, FULL
from games.engine.table import Table
from tests.games.cathedral.diagrams import GAME, random_positions, random_table

seeds = st.integers(0, 2**32)


def cells(squares):
    return {divmod(index, STRIDE) for index in indexes(squares)}


def plain_regions(free):
    while free:
        region, edge = set(), [free.pop()]
        while edge:
            y, x = edge.pop()
            region.add((y, x))
            near = free & {(y + dy, x + dx) for dy, dx in product((-1, 0, 1), repeat=2)}
            free -= near
            edge += near
        yield region


@given(seeds)
@settings(max_examples=40)
def test_claims_and_captures_are_those_of_a_plain_flood(seed):
    built = [0, 0]
    for before, after in pairwise(list(random_positions(seed))[1:]):
        seat = before.turn
        built[seat] += 1
        foreign = [piece for piece in before.pieces if piece.building.seat != seat]
        claimed, captured = set(), set()
        for region in plain_regions(cells(TOWN & ~after.covered[seat])):
            inside = [piece for piece in foreign if cells(piece.mask) & region]
            if built[seat] > 1 and len(inside) < 2:
                claimed |= region
                captured.update(inside)
        assert cells(after.territory[seat]) == claimed
        assert cells(after.territory[1 - seat]) == cells(before.territory[1 - seat]) - claimed
        assert set(before.pieces) - set(after.pieces) == captured


@given(seeds)
def test_no_square_or_building_is_ever_lost_or_doubled(seed):
    for position in random_positions(seed):
        assert position.empty + sum(piece.mask for piece in position.pieces) == TOWN
        assert position.scores == tuple(sum(b.size for b in hand) for hand in position.stock)
        cathedral = sum(p.mask for p in position.pieces if p.building is CATHEDRAL)
        assert sum(position.covered) + cathedral + position.empty == TOWN
        assert position.over == (position.count_placements() == 0)


@given(seeds, st.integers(0, 30))
@settings(max_examples=15)
def test_the_valid_moves_are_exactly_the_listed_placements(seed, moves):
    game = Engine()
    game.position = position = list(random_positions(seed))[: moves + 1][-1]
    valid = {
        BUILDINGS[position.turn][code].facings[facing].at_anchor[square].mask
        for code, square, facing in product(BUILDINGS[0], INDEXES, "nesw")
        if game.is_valid_move(code, square, facing)
    }
    assert sorted(valid) == sorted(piece.mask for piece in position.placements())


@given(seeds, st.integers(0, 60))
@settings(max_examples=40)
def test_a_checkpoint_restores_a_pair_at_any_move(seed, moves):
    table = random_table(seed, lambda table: table.moves == moves, pair=True)
    restored = Table(GAME, table.options, 0, orjson.loads(orjson.dumps(table.dump())))
    assert restored.outcome == table.outcome
    for audience in (0, 1, FULL, FAIR):
        assert restored.view(audience) == table.view(audience)
        assert b"null" not in orjson.dumps(table.view(audience))
