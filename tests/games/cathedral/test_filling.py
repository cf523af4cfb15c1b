from functools import cache

import pytest

from games.cathedral import DARK, LIGHT
from games.cathedral.filling import _pack, best_filling, is_uncontested
from games.engine import Refused, Rng
from games.engine.table import Table
from tests.games.cathedral.diagrams import (
    GAME,
    offers_fill,
    random_move,
    random_positions,
    random_table,
)


@cache
def uncontested_positions(games):
    """The first position of each game in which no ground is contested."""
    played = (random_positions(seed, "easy" if seed % 2 else "random") for seed in range(games))
    found = [next(filter(is_uncontested, positions), None) for positions in played]
    found = [position for position in found if position]
    assert len(found) > games / 2
    return found


@cache
def most_squares(stock, room):
    if not stock:
        return 0
    *rest, last = stock
    with_last = (
        last.size + most_squares(tuple(rest), room ^ p.mask) for p in last.placements(room)
    )
    return max([most_squares(tuple(rest), room), *with_last])


def both_can_fill():
    tables = (random_table(seed, offers_fill, "medium") for seed in range(200))
    return next(
        table
        for table in tables
        if not table.outcome
        and all(len(best_filling(table.state.position, seat).pieces) > 1 for seat in (LIGHT, DARK))
    )


def fill(table):
    view = table.view(0)
    return table.apply(view["turn"], {"type": "fill", "moves": view["fill"]})


def test_once_uncontested_no_way_of_playing_on_captures_or_takes_the_other_sides_room():
    rng = Rng(1)
    for start in uncontested_positions(150):
        position = start
        while not position.over:
            other = 1 - position.turn
            after = position.after(position.random_placement(rng))
            assert set(position.pieces) < set(after.pieces)
            assert best_filling(after, other).squares == best_filling(position, other).squares
            assert after.over or is_uncontested(after)
            position = after


def test_the_filling_covers_as_much_as_trying_every_arrangement_does():
    compared = 0
    for position in uncontested_positions(150):
        for seat in (LIGHT, DARK):
            if position.room(seat).bit_count() <= 24:
                filling = best_filling(position, seat)
                assert filling.squares == most_squares(position.stock[seat], position.room(seat))
                compared += len(filling.pieces) > 1
    assert compared > 20


def test_a_filling_is_played_one_building_a_turn_while_the_other_side_plays_by_hand():
    table = both_can_fill()
    seat, position = table.to_act()[0], table.state.position
    assert [event.data["type"] for event in fill(table)] == ["fill", "place"]
    assert table.view(0)["filling"] == [seat]
    table = Table(GAME, table.options, 0, table.dump())
    while not table.outcome:
        assert table.to_act() == (1 - seat,)
        random_move(table, Rng(0))
    assert table.state.scores[seat] == position.scores[seat] - best_filling(position, seat).squares


def test_when_both_fill_in_the_game_ends_and_its_history_replays():
    table = both_can_fill()
    fill(table)
    fill(table)
    assert table.outcome
    record = GAME.read_record(table.view(0)["history"].encode())
    assert (len(record.entries), record.notes) == (table.moves, [])


def test_the_filling_is_searched_for_once_however_often_the_position_is_shown():
    table = both_can_fill()
    _pack.cache_clear()
    restored = Table(GAME, table.options, 0, table.dump())
    for seat in (LIGHT, DARK, LIGHT):
        assert table.view(seat)["fill"] == restored.view(seat)["fill"]
    assert _pack.cache_info().misses == 1


def test_a_filling_with_one_bad_placement_is_refused_whole():
    table = both_can_fill()
    before, view = table.dump(), table.view(0)
    with pytest.raises(Refused):
        table.apply(view["turn"], {"type": "fill", "moves": view["fill"] + view["fill"][:1]})
    assert table.dump() == before


def test_filling_in_is_neither_offered_nor_accepted_while_ground_is_contested():
    table = random_table(0, lambda table: table.moves == 5)
    code, square, facing = table.state.game.legal_moves()[0]
    move = {"building": code, "facing": facing, "square": square}
    assert "fill" not in table.view(0)
    with pytest.raises(Refused, match="still ground"):
        table.apply(table.to_act()[0], {"type": "fill", "moves": [move]})
