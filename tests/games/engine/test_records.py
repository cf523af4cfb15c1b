import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import Entry, Outcome, RecordError, Refused
from games.engine.arena import play_match
from games.engine.records import MAX_BYTES, MAX_TICKS, opening, read_record, replay, write_record
from games.engine.registry import GAMES, get_game


@pytest.fixture(scope="module")
def played():
    game = get_game("stratego")
    return play_match(game, game.configure(), ["random", "random"], 2**127 + 5, max_moves=6)


def saved(record, **changes):
    return json.dumps({**write_record(record), **changes}, indent=1).encode()


def fault(data):
    with pytest.raises(RecordError) as caught:
        replay(read_record(data))
    return caught.value


def test_a_record_reads_back_whole_and_replays_to_the_same_state(played):
    table, record = played
    assert read_record(saved(record, id="abc", clock={"base": 60})) == record
    assert replay(record).dump() == table.dump()


def test_a_real_time_record_replays_the_ticks_after_its_last_order(sprint):
    table, record = play_match(sprint, sprint.configure(), ["easy", "random"], 3)
    assert record.ticks > record.entries[-1].tick > 0
    assert replay(read_record(saved(record))).dump() == table.dump()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_a_windows_editor_reads_the_same(played, encoding):
    _, record = played
    assert read_record(saved(record).decode().replace("\n", "\r\n").encode(encoding)) == record


def test_an_illegal_move_is_named_by_its_number_with_setup_left_out(played):
    log = write_record(played[1])["log"]
    log[-2]["action"] = {"type": "move", "from": "A1", "to": "J10"}
    assert fault(saved(played[1], log=log)).move == 5


def test_a_fault_in_setup_has_no_move_number(played):
    assert fault(saved(played[1], log=[{"seat": 0, "action": {"type": "ready"}}])).move is None


def test_a_resignation_in_the_log_counts_and_the_stated_result_does_not(played):
    record = read_record(saved(played[1], result={"winners": [0], "reason": "flag"}))
    assert replay(record).outcome is None
    record.entries.append(Entry(0, {"type": "resign"}))
    assert replay(record).outcome == Outcome((1,), "resigned")


def test_options_can_be_overridden(sprint):
    _, record = play_match(sprint, sprint.configure(), ["easy", "random"], 3)
    assert replay(record, {"goal": 1000}).outcome is None


def test_ticks_may_not_run_backwards(sprint):
    _, record = play_match(sprint, sprint.configure(), ["easy", "random"], 3)
    log = write_record(record)["log"][:4][::-1]
    assert fault(saved(record, log=log)).message == "Tick 0 comes after tick 5."


@pytest.mark.parametrize(
    ("changes", "code", "cause"),
    [
        ({"version": 3, "log": "another shape"}, "newer_version", "version 3 of the record"),
        ({"rules_version": 99}, "newer_version", "version 99 of the Stratego rules"),
        ({"game": "chess"}, "unknown_game", "stratego"),
        ({"seed": "xyz"}, "bad_record", "seed"),
        ({"ticks": MAX_TICKS + 1}, "bad_record", "ticks"),
        ({"log": [{"seat": 0, "action": {}, "tick": 10**12}]}, "bad_record", "log.0.tick"),
        ({"log": [{"seat": 5, "action": {}}]}, "bad_seat", "seats"),
        ({"options": {"army": 5}}, "bad_options", "army"),
    ],
)
def test_a_faulty_record_is_refused_with_its_cause(played, changes, code, cause):
    error = fault(saved(played[1], **changes))
    assert error.code == code
    assert cause in error.message


def test_what_is_not_a_whole_record_is_refused_with_its_cause(played):
    assert "empty" in fault(b"\n").message
    assert "line" in fault(saved(played[1])[:-20]).message
    assert fault(b"[" * 100_000).code == "unknown_format"
    assert fault(b"\x89PNG\r\n\x1a\n").code == "unknown_format"
    assert fault(bytes(MAX_BYTES + 1)).code == "too_large"


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["type", "seat", "to"]), inner),
    max_leaves=6,
)


@given(data=st.data())
def test_no_damage_to_a_record_raises_anything_but_a_record_error(played, data):
    document = json.loads(saved(played[1]))
    last = document["log"][-1]
    part = data.draw(st.sampled_from([document, document["options"], last, last["action"]]))
    part[data.draw(st.sampled_from(sorted(part)))] = data.draw(JSON)
    with suppress(RecordError):
        assert replay(read_record(json.dumps(document).encode())).moves <= 6


@pytest.mark.parametrize("name", list(GAMES))
def test_unknown_keys_are_ignored_everywhere_in_a_record_but_not_in_live_play(name):
    game = get_game(name)
    options = game.configure()
    bots = ["random"] * len(game.seat_names(options))
    _, record = play_match(game, options, bots, 1, max_moves=12, max_seconds=20)
    record.entries += [
        Entry(0, {"type": "offer", "what": "draw"}, record.ticks),
        Entry(None, {"type": "end", "reason": "too_long"}, record.ticks),
    ]
    file = json.loads(saved(record, result={"winners": [], "reason": "too_long"}))
    actions = [entry["action"] for entry in file["log"]]
    for part in (file, file["options"], file["result"], *file["log"], *actions):
        part["comment"] = {"text": "Well played"}
    read = read_record(json.dumps(file).encode())
    assert replay(read).dump() == replay(record).dump()
    assert read.notes == ["Unknown options were ignored: 'comment'."]
    with pytest.raises(Refused, match="comment"):
        opening(record).apply(0, actions[0])
