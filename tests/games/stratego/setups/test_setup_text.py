import re

import pytest

from games.engine import RecordError
from games.engine.records import replay
from games.stratego.setups.layout import army_of, named
from games.stratego.setups.text import read, read_record, write
from tests.support.setups import BARRAGE, CLASSIC

AMERICAN = "9569959969\n7138924397\n6B45S4578B\n8B7BFB88B6"


def test_the_front_row_comes_first_and_each_row_runs_from_the_players_left():
    pieces = named(read(CLASSIC))
    wanted = {"A4": "scout", "B3": "marshal", "E2": "spy", "E1": "flag", "J1": "lieutenant"}
    assert {square: pieces[square] for square in wanted} == wanted


@pytest.mark.parametrize("separator", ["", " ", ", ", ";", "\t", "|", "-", ".", "/", "\xa0"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\n\n", " / "])
def test_any_separator_or_none_will_do_in_either_case(separator, newline):
    typed = newline.join(separator.join(row.split()) for row in CLASSIC.splitlines())
    assert read(typed) == read(typed.lower()) == read(CLASSIC)


def test_the_counts_tell_which_number_the_marshal_has():
    assert read(AMERICAN) == read(CLASSIC.replace("S", "1")) == read(CLASSIC)
    assert read("9...12...9\n..8S......\n..........\nFB........") == read(BARRAGE)


def test_a_title_a_byte_order_mark_and_a_tables_rules_are_passed_over():
    rows = [f"| {' | '.join(row.split())} |" for row in CLASSIC.splitlines()]
    table = ["\ufeffMy best, 2024-03-05", "|---" * 10 + "|", *rows, "Beat Bob 3 times"]
    assert read("\n".join(table)) == read(CLASSIC)


@pytest.mark.parametrize("empty, separator", [(".", ""), ("-", " "), ("_", ","), ("", "\t")])
def test_a_small_army_marks_its_empty_squares(empty, separator):
    rows = [separator.join(row.split()).replace(".", empty) for row in BARRAGE.splitlines()]
    layout = read("\n".join(rows))
    assert (army_of(layout), named(layout)["D3"]) == ("barrage", "spy")
    assert layout == read(BARRAGE)


@pytest.mark.parametrize("layout", [read(CLASSIC), read(BARRAGE), {0: "flag", 39: "general"}])
def test_what_is_written_reads_back_even_if_it_is_unfinished(layout):
    assert read(write(layout)) == layout


@pytest.mark.parametrize(
    "typed, why",
    [
        (CLASSIC.replace("S", "X"), "Line 3 has “X”, which is no piece."),
        (CLASSIC.replace("S", ""), "Line 3 has 9 pieces, but a row has ten squares."),
        (CLASSIC.replace("F", "B"), "classic army. Too many: 1 bomb. Missing: 1 flag."),
        (AMERICAN.replace("S", "9"), "marshal as 1, this is not a whole classic army."),
        (BARRAGE.replace("2", "."), "barrage army. Too many: nothing. Missing: 2 scouts."),
        (CLASSIC.rpartition("\n")[0], "this has 3 such rows"),
        (f"{CLASSIC}\n\n{CLASSIC}", "this has 8 such rows"),
        (f"Marshal = 1\n{CLASSIC}", "has a 10, but says that the marshal is 1"),
        ("", "this has 0 such rows"),
        ("2" * 4001, "at most 4,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_line_or_the_pieces(typed, why):
    with pytest.raises(RecordError, match=re.escape(why)):
        read(typed)


def test_a_setup_replays_as_reds_and_other_text_is_left_to_other_readers():
    board = replay(read_record(BARRAGE)).view("full")["board"]
    assert {square: piece["rank"] for square, piece in board.items()} == named(read(BARRAGE))
    for other in ("Not a record", '{"game": "stratego", "seed": 12345}', "1. CA E5 n\n2. TA A1 n"):
        assert read_record(other) is None
