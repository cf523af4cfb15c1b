import pytest

from games.engine import RecordError
from games.engine.records import read_record
from tests.games.cathedral.diagrams import GAME, random_table, table_after

HISTORY = "WCAwF5,BSTwA2,WBRwE10,BTAnJ1,WTAnA1,BTAnB1*"


def report(text):
    return GAME.report(table_after(text).state)


@pytest.mark.parametrize(
    "text",
    [
        HISTORY,
        HISTORY.lower(),
        HISTORY.upper(),
        f'"{HISTORY}"',
        "CAwF5 stwa2 brwe10 tanj1 tana1 TANB1",
        "\ufeff\r\nWCAwF5,\r\n\r\n  BSTwA2 ,\tWBRwE10;\r\nBTAnJ1\r\nWTAnA1\r\nBTAnB1 *.\r\n\r\n",
        "# Friday's game\n1. CAwF5\n2. STwA2 3) BRwE10\n4.TAnJ1 # bait\n5: TAnA1 TAnB1*",
        "1 CAwF5\n2\tSTwA2\n- BRwE10 - TAnJ1 \u2013 TAnA1-TAnB1",
        "W CA w F5, B ST w A2, BR w E10, B TA n J1, W TA n A1, B TA n B1",
    ],
)
def test_a_history_is_read_however_it_is_typed(text):
    assert report(text) == report(HISTORY)
    assert report(text)["history"] == HISTORY
    assert report(text)["scores"] == [44, 43]


def test_wrong_marks_are_corrected_and_named():
    record = read_record(b"WCAwF5,BSTwA2*,WBRwE10,BTAnJ1,WTAnA1,BTAnB1!")
    assert record.notes == [
        "Move 2 is BSTwA2: the mark * for a capture was removed.",
        "Move 6 is BTAnB1*: the mark * for a capture was added.",
        "Move 6 is BTAnB1*: the mark ! for the end of the game was removed.",
    ]
    assert read_record(HISTORY.encode()).notes == []


@pytest.mark.parametrize(
    ("text", "move", "code", "cause"),
    [
        ("WCAwF5,BINnF4", 2, "occupied", "BINnF4: F5 is already built on"),
        ("WCAwF5,WINnA3", 2, "not_your_turn", "Dark's turn"),
        ("INnA3", 1, "cathedral_first", "Cathedral"),
        ("CAwF5 INnA3 XXnA7", 3, "bad_notation", "“XXnA7” is not a move"),
        ("CAF5, INA3", 1, "bad_notation", "a facing"),
        ("CAwF5 INnA3 INxA7", 3, "bad_facing", "n, e, s, w"),
        ("CAwF5 INnA11", 2, "bad_square", "A1 to J10"),
        ("CAwF5 CAnB1", 2, "none_left", "already been placed"),
        ("CAwF5 INnA" + "1" * 5000, 2, "bad_square", "A1 to J10"),
        ("CAwF5" + " " * 70_000, None, "too_large", "64,000 bytes"),
        ("A shopping list", None, "unknown_format", "not a Siegehall record"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_move_is_named_by_its_number_and_its_cause(text, move, code, cause):
    with pytest.raises(RecordError, match=cause) as error:
        report(text)
    assert (error.value.move, error.value.code) == (move, code)


def test_a_move_after_the_end_is_refused():
    table = random_table(0)
    with pytest.raises(RecordError) as error:
        report(table.state.notation() + ",TAnA1")
    assert (error.value.move, error.value.code) == (table.moves + 1, "game_over")


@pytest.mark.parametrize("pair", [False, True])
def test_a_copied_history_replays_to_the_same_match(pair):
    for seed in range(10):
        table = random_table(seed, pair=pair)
        again = table_after(table.view(0)["history"])
        assert (again.outcome, again.view(0)) == (table.outcome, table.view(0))
