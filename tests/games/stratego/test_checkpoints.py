from itertools import islice

import orjson
import pytest

from games.engine.table import Table
from tests.games.stratego.diagrams import GAME, new_table
from tests.games.stratego.selfplay import steps


def restored(table):
    return Table(GAME, table.options, table.seed, orjson.loads(orjson.dumps(table.dump())))


@pytest.mark.parametrize("preset", GAME.presets)
def test_a_game_reloaded_before_every_action_goes_the_same_way(preset):
    table, copy = new_table(preset), new_table(preset)
    for seat, action in islice(steps(table, 3, ("easy", "easy")), 120):
        copy = restored(copy)
        copy.apply(seat, action)
        assert copy.state == table.state
    assert any(table.state.lost)
    assert restored(copy).state == table.state


def test_later_play_changes_no_earlier_view_or_checkpoint():
    table, kept = new_table("duel"), []
    for _ in islice(steps(table, 1, ("easy", "easy")), 60):
        given = [table.dump(), table.view(0), table.view("full")]
        kept.append((given, orjson.dumps(given)))
    assert all(orjson.dumps(given) == encoded for given, encoded in kept)


def test_the_diagram_shows_the_whole_board_with_red_at_the_bottom():
    table = new_table()
    table.apply(0, {"type": "setup", "pieces": {"A1": "flag", "J1": "marshal"}})
    rows = [" ".join(row.split()) for row in GAME.diagram(table.state).splitlines()]
    assert rows[4] == "6 . . ~ ~ . . ~ ~ . ."
    assert rows[9:] == ["1 rF . . . . . . . . r10", "A B C D E F G H I J"]
