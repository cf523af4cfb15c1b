"""Stratego's rules against games that people and another engine played."""

import orjson
import pytest

from games.engine.records import read_record, replay
from games.stratego import gravon
from tests.games.stratego.diagrams import GAME, new_table, refusal

DECIDED_ON_THE_BOARD = ("flag", "no_moves", "stalemate")


def test_every_gravon_game_replays_legally_to_its_recorded_result(shared_data):
    paths = sorted((shared_data / "stratego" / "gravon").glob("*.xml"))
    assert paths
    for path in paths:
        record = GAME.read_record(path.read_bytes())
        table = new_table(**record.options)
        for entry in record.entries:
            table.replay(entry)
        on_the_board = record.recorded.reason in DECIDED_ON_THE_BOARD
        assert table.outcome == (record.recorded if on_the_board else None), path.name


def test_every_chase_game_is_refused_at_its_last_move_and_no_earlier(shared_data):
    lines = (shared_data / "stratego" / "chase.jsonl").read_text().splitlines()
    assert lines
    for game in map(orjson.loads, lines):
        table = new_table("classic", quiet_limit=0)
        *legal, last = (
            gravon.move_entry(number, *written.split("-"))
            for number, written in enumerate(game["moves"].split(), 1)
        )
        for entry in gravon.setups(game["field"], "classic") + legal:
            table.replay(entry)
        assert refusal(table, last.seat, last.action).code == "chase", game["name"]


@pytest.mark.parametrize(
    ("name", "moves", "winner"), [("made-by-us.gsn", 3, 0), ("ucc-referee.log", 376, 1)]
)
def test_the_other_formats_replay_to_their_recorded_results(shared_data, name, moves, winner):
    record = read_record((shared_data / "stratego" / "other-formats" / name).read_bytes())
    table = replay(record)
    assert (table.moves, record.notes) == (moves, [])
    assert table.outcome == record.recorded == ((winner,), "flag")
