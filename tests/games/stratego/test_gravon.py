import pytest

from games.engine import RecordError
from tests.games.stratego.diagrams import GAME, new_table

FIELD = "MBCDDEKLAA" + "A" * 30 + "AA__AA__AA" * 2 + "A" * 30 + "YNOPPQAAWX"
CLEAN = f"""<?xml version="1.0" encoding="UTF-8"?>
<stratego>
 <game type="barrage">
  <field content="{FIELD}"/>
  <move id="1" source="E1" target="E4"/>
  <move id="2" source="K:" target="K9"/>
  <player id="1">Red</player>
  <player id="2">Blue</player>
  <result type="3" winner="2"/>
 </game>
</stratego>
"""
FIRST_MOVE = '<move id="1" source="E1" target="E4"/>'


def read(text):
    return GAME.read_record(text.encode())


def test_a_record_replays_under_gravons_rules_and_keeps_its_result_apart():
    record = read(CLEAN)
    table = new_table(**record.options)
    for entry in record.entries:
        table.replay(entry)
    assert (table.options.shuttle_limit, table.options.chase_rule) == (5, False)
    assert table.view("full")["board"]["J9"] == {"seat": 1, "rank": "marshal", "moved": True}
    assert (table.moves, table.outcome) == (2, None)
    assert (record.players, record.recorded) == (["Red", "Blue"], ((1,), "resigned"))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        "\ufeff\r\n\r\n" + CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("K:", "J:").replace("K9", "J9"),
        CLEAN.replace("K:", " k10 ").replace(FIELD, FIELD.lower()).replace("barrage", "Barrage"),
        CLEAN.replace("stratego", "Stratego").replace("<move", "<MOVE").replace("source", "Source"),
    ],
    ids=["bom", "blank lines and crlf", "j for k", "case of values", "case of names"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    assert read(text) == read(CLEAN)


def test_a_move_written_twice_is_played_once():
    record = read(CLEAN.replace(FIRST_MOVE, FIRST_MOVE * 2))
    assert record.entries == read(CLEAN).entries
    assert record.notes == ["Move 1 is written twice, and was played once."]


def test_an_agreed_draw_has_no_winner_even_if_one_is_named():
    assert read(CLEAN.replace('type="3"', 'type="4"')).recorded == ((), "agreed")


def test_an_unknown_result_is_noted_and_not_guessed():
    record = read(CLEAN.replace('type="3"', 'type="7"'))
    assert record.recorded is None
    assert "type '7'" in record.notes[0]


def test_a_game_abandoned_in_setup_has_no_moves():
    record = read('<stratego><game type="duell"><result type="14" winner="1"/></game></stratego>')
    assert (record.options["army"], record.entries) == ("duel", [])
    assert record.recorded == ((0,), "abandoned")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("barrage", "classicfree", "classicfree"),
        ("barrage", "ultimate lightning", "ultimate lightning"),
        ("barrage", "classic", "Red's pieces are not a classic army"),
        ("MBC", "MB", "99 squares"),
        ("MBC", "MBZ", "'Z' on C1"),
        ("MBC", "MBO", "'O' on C1"),
        ("<field", "<meadow", "no field"),
        ("</game>", "", "XML is broken"),
        ("</game>", "</game><game/>", "one game, not 2"),
        ("<stratego>", '<!DOCTYPE s [<!ENTITY a "a">]><stratego>', "entities"),
        pytest.param("<player", " " * 1_000_000 + "<player", "at most", id="too large"),
    ],
)
def test_a_broken_record_is_refused_with_the_cause(old, new, cause):
    with pytest.raises(RecordError, match=cause):
        read(CLEAN.replace(old, new))


def test_a_bad_square_is_blamed_on_its_move():
    with pytest.raises(RecordError, match="'L9' is not a square") as caught:
        read(CLEAN.replace("K9", "L9"))
    assert caught.value.move == 2


@pytest.mark.parametrize("text", ["", "<svg/>", '{"game": "stratego", "players": ["<stratego>"]}'])
def test_another_format_is_left_to_other_readers(text):
    assert read(text) is None


def test_a_players_id_gives_the_colour_whatever_the_order():
    red, blue = '<player id="1">Red</player>', '<player id="2">Blue</player>'
    assert read(CLEAN.replace(red, "").replace(blue, blue + red)).players == ["Red", "Blue"]
    assert read(CLEAN.replace(red, "")).players == ["", "Blue"]
    assert "ids are not 1 and 2" in read(CLEAN.replace(blue, red)).notes[0]
