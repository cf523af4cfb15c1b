import pytest

from games.engine import RecordError
from games.engine.records import read_record, replay

SETUPS = """../agents/north/north.py RED SETUP
BFB78B7888
7B6754B68B
6539s25465
9919943999
south BLUE SETUP
9993499199
56452s9356
B86B4576B7
8887B87BFB
"""
MOVES = "1 RED: 0 3 DOWN 3 BOTHDIE 9 9\n1 BLU: 4 6 UP 1 OK\n"
SURRENDER = "2 RED: SURRENDER OK\nGame ends on RED's turn - REASON: x\nnorth RED SURRENDER 2 9 9\n"
LOG = SETUPS + MOVES + SURRENDER


def read(text):
    return read_record(text.encode())


def ending(last_turn, verdict):
    return read(f"{SETUPS}{MOVES}{last_turn}\nGame ends on x\nnorth {verdict} 2 9 9")


def test_a_log_replays_with_the_marshal_as_one_and_red_on_the_first_rows():
    record = read(LOG)
    table = replay(record)
    board = table.view("full")["board"]
    assert [board[name]["rank"] for name in ("B1", "C4", "I10", "E6")] == [
        *("flag", "marshal", "flag", "major")
    ]
    assert not {"A4", "A7"} & board.keys()
    assert (record.players, table.moves) == (["north.py", "south"], 2)
    assert table.outcome == record.recorded == ((1,), "resigned")


def test_a_log_as_windows_saves_it_reads_like_the_clean_one():
    assert read("\ufeff" + LOG.replace("\n", " \r\n\r\n")) == read(LOG)


def test_the_referee_lets_a_piece_shuttle_for_ever():
    turns = "".join(
        f"{turn} RED: 4 {3 + back} {('DOWN', 'UP')[back]} OK\n"
        f"{turn} BLU: 9 {6 - back} {('UP', 'DOWN')[back]} OK\n"
        for turn, back in enumerate((0, 1) * 110, 1)
    )
    record = read(f"{SETUPS}{turns}Game ends on BLUE's turn\nsouth BLUE DRAW_DEFAULT 220 9 9")
    assert (replay(record).moves, record.recorded) == (440, ((), "too_long"))


@pytest.mark.parametrize("answer", ["1 0 DOWN ILLEGAL", "", "Segmentation fault"])
def test_an_illegal_last_answer_loses_and_is_not_played(answer):
    record = ending(f"2 RED: {answer}", "RED ILLEGAL")
    assert (replay(record).moves, record.recorded) == (2, ((1,), "illegal_move"))
    assert record.notes == ["The last answer, on line 13, was no legal move."]


def test_an_unknown_verdict_is_noted_and_not_guessed():
    record = ending("", "RED INTERNAL_ERROR")
    assert (record.recorded, record.notes) == (None, ["Line 15 gives no known result."])


@pytest.mark.parametrize(
    ("old", "new", "cause", "move"),
    [
        (SURRENDER, "", "cut short: it stops at line 12", None),
        ("BFB78B7888", "BFB78B7889", "after line 1 are not a whole army for Red", None),
        ("south BLUE SETUP\n", "", "Line 6 should be like “PROGRAM BLUE SETUP”", None),
        ("1 BLU: 4 6 UP 1 OK\n", "", "Line 12 should be like “1 BLU: ", 2),
        ("4 6 UP 1 OK", "4 6 UP 9 OK", "Line 12 should be", 2),
        ("4 6 UP 1", "4 6 UP 2", "scout", 2),
        ("BOTHDIE 9 9", "KILLS 1 9", "Line 11 says KILLS 1 9, but .* BOTHDIE 9 9", 1),
        (SURRENDER, SURRENDER + LOG, "goes on at line 16", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_damaged_log_is_refused_with_the_cause(old, new, cause, move):
    with pytest.raises(RecordError, match=cause) as caught:
        read(LOG.replace(old, new))
    assert caught.value.move == move
