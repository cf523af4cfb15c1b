"""Positions from the editor."""

import json

import pytest

from games.cathedral import DARK, LIGHT
from games.cathedral.arranging import describe, laid_out, playable
from games.cathedral.bots import BOTS
from games.cathedral.buildings import STOCKS
from games.cathedral.lessons.positions import read_town
from games.cathedral.notation import grid
from games.engine import Entry, Record, Refused, Situation
from games.engine.records import read_record, replay, write_record
from games.engine.table import Table
from tests.games.cathedral.diagrams import GAME, new_table, random_positions

CORNER = """
    . A . . . + . . . x
    B A . . + + + . . .
    . . . . . + . . . .
    . . . . . + . . . y
"""
"""Light has walled off A1."""


def drawn(picture, turn=LIGHT):
    return describe(read_town(picture)._replace(turn=turn))


def refusal(position):
    with pytest.raises(Refused) as raised:
        playable(position)
    return raised.value.code, raised.value.message


def piece(written, seat=None):
    return {"building": written[:2], "facing": written[2], "square": written[3:], "seat": seat}


def test_territory_and_hands_follow_from_the_buildings():
    town = playable(drawn(CORNER, DARK))
    assert [row[:5] for row in grid(town)[:3]] == ["w W .", "W W .", ". . ."]
    assert (town.turn, town.scores, len(town.stock[DARK])) == (DARK, (44, 45), 12)


def test_a_side_with_one_building_claims_nothing():
    town = playable(drawn(CORNER.replace("B", "A")))
    assert town.territory == (0, 0)


@pytest.mark.parametrize("level", ["random", "easy"])
def test_every_position_of_a_real_game_is_accepted_and_has_its_territory(level):
    for seed in range(40):
        for real in random_positions(seed, level):
            if real.over:
                assert refusal(describe(real))[0] == "game_over"
                continue
            edited = playable(describe(real))
            assert (edited.turn, edited.stock, edited.empty) == (real.turn, real.stock, real.empty)
            if all(len(real.stock[seat]) < len(STOCKS[seat]) - 1 for seat in (LIGHT, DARK)):
                assert edited.territory == real.territory


def test_a_building_that_would_have_been_captured_is_refused():
    position = drawn(CORNER.replace(". A . . . +", "z A . . . +").replace("x", "."))
    assert refusal(position) == (
        "impossible_position",
        "The Tavern on A1 is alone in ground that Light surrounds, so it would have been captured.",
    )
    assert len(laid_out(position).pieces) == 5


def test_the_cathedral_is_missing_only_where_it_could_have_been_captured():
    assert "The Cathedral is missing" in refusal(drawn(CORNER.replace("+", ".")))[1]
    captured = """
        . . . A . . . . . x
        . . . A . . . . . .
        . . . A . . . . . y
        . . . B . . . . . .
        C C D B . . . . . .
    """
    assert playable(drawn(captured)).territory[LIGHT].bit_count() == 12


def test_a_side_with_no_room_cannot_be_to_move():
    stuck = next(
        real
        for real in random_positions(1)
        if not real.over and not real._replace(turn=1 - real.turn).count_placements()
    )
    assert "has no room to build" in refusal({**describe(stuck), "turn": 1 - stuck.turn})[1]


@pytest.mark.parametrize(
    ("pieces", "why"),
    [
        ([piece("CAnE5"), piece("TAnE6", 0)], "E6 is already built on."),
        ([piece("CAnE5"), piece("CAnB1")], "There is only one Cathedral."),
        ([piece("BRnA1", 1), piece("BRnC1", 1)], "Dark has only 1 copy of the Bridge."),
        ([piece("BRnA10", 0)], "The Bridge would cross the town wall."),
        ([piece("TAnA1")], "TAnA1 needs a seat: 0 for Light, or 1 for Dark."),
        ([piece("TAnK1", 0)], "The squares are A1 to J10."),
        ([piece("TAnA1", 2)], "pieces.0.seat: Input should be less than or equal to 1"),
    ],
)
def test_what_the_box_of_pieces_cannot_show_is_refused(pieces, why):
    assert refusal({"pieces": pieces, "turn": 0})[1] == why


@pytest.mark.parametrize("position", [drawn(CORNER, DARK), {"pieces": [], "turn": DARK}])
def test_bots_play_an_edited_town_out_through_checkpoints_and_its_record_replays(position):
    table, entries = new_table(), []

    def apply(seat, action):
        entries.append(Entry(seat, action))
        table.apply(seat, action)

    apply(None, {"type": "play_on", "position": position})
    assert table.to_act() == (DARK,)
    while not table.outcome:
        (seat,) = table.to_act()
        apply(seat, *BOTS["easy"].decide(Situation(seat, {}, table.view(seat), [], len(entries))))
        table = Table(GAME, table.options, 0, json.loads(json.dumps(table.dump())))
    written = write_record(Record("cathedral", {}, entries))
    written["log"][0]["action"] = {"type": "play_on", "position": {**position, "from_later": 1}}
    assert replay(read_record(json.dumps(written).encode())).view(0) == table.view(0)


def test_a_position_cannot_replace_one_in_play():
    table = new_table()
    table.apply(LIGHT, {"type": "place", "building": "CA", "facing": "n", "square": "E5"})
    with pytest.raises(Refused, match="before any move"):
        table.apply(None, {"type": "play_on", "position": drawn(CORNER)})
