import orjson

from games.models import Move
from games.storage.log_reader import read_log
from games.storage.restore import read_match
from tests.support.matches import ADD


def played(sim, game, moves):
    tabs = sim.begin(game, options={"goal": 1000})
    sim.wait(3.1)
    for tab in tabs * (moves // 2):
        sim.wait(0.3)
        tab.play(ADD)
    sim.wait(1)
    return read_match(tabs[0].match_id)


def test_rows_come_in_order_and_as_they_were_stored(sim):
    match = played(sim, "nim", 12)
    odd = {
        "action": '{"z": "é\\"", "a": 1.0}',
        "action_id": "[1]",
        "seat": None,
        "clocks": "[5, 6]",
    }
    Move.objects.filter(match=match, number=3).update(**odd)
    stored = match.log.values_list("number", "seat", "action", "action_id", "tick", "clocks")
    assert read_log(match) == list(stored)
    assert read_log(match)[2].entry.action == orjson.loads(odd["action"])


def test_a_stretch_of_a_turn_based_log_is_bounded_by_numbers(sim):
    match = played(sim, "nim", 6)
    assert [row.number for row in read_log(match, after=2, until=4)] == [3, 4]
    assert read_log(match, after=6) == []


def test_a_stretch_of_a_real_time_log_ends_at_a_tick(sim):
    match = played(sim, "race", 6)
    rows = read_log(match)
    assert rows[3].tick < rows[4].tick
    assert read_log(match, until=rows[3].tick) == rows[:4]


def test_entries_that_were_stored_after_the_row_was_read_are_left_out(sim):
    match = played(sim, "nim", 6)
    match.entries = 4
    assert len(read_log(match)) == len(read_log(match, until=6)) == 4
