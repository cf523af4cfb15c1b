import pytest

from games.engine import RecordError
from games.engine.records import read_record
from tests.games.stratego.test_gravon import CLEAN as XML
from tests.games.stratego.test_gravon import FIELD

GSN = f"""#X38FA11 Stratego-Notation v2
type 1
{FIELD}
E1-E4
K:-K9
END
Red vs Blue result 3 winner 1
"""


def read(text):
    return read_record(text.encode())


@pytest.mark.parametrize(
    "text",
    [
        GSN,
        "\ufeff" + GSN.replace("\n", "\r\n").replace("v2", "v1"),
        "\n" + GSN.replace("\n", " \n\n").replace(" ", "\u00a0").replace("E1-E4", "e1 - e4"),
        GSN.replace("K:-K9", "E4:6\nJ10-J9"),
    ],
    ids=["clean", "windows", "spaces", "a line that is no move"],
)
def test_a_gsn_file_reads_like_the_xml_of_the_same_game(text):
    assert read(text) == read(XML)


@pytest.mark.parametrize(("winner", "seats"), [(0, (0,)), (1, (1,)), (2, ())])
def test_the_winner_counts_from_zero(winner, seats):
    assert read(GSN.replace("winner 1", f"winner {winner}")).recorded.winners == seats


def test_names_may_have_spaces():
    assert read(GSN.replace("Red vs", "Zoë de Vries vs")).players == ["Zoë de Vries", "Blue"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("type 1", "type 2", "'classicfree' is not played"),
        ("type 1", "type 3", "'ultimate lightning' is not played"),
        ("type 1", "type 4", "not a duel army"),
        ("type 1", "type 9", "Line 2 should be like “type 0”"),
        ("v2", "v3", "Line 1 should be"),
        ("K:-K9", "resigns", "Line 5 should be like “E4-E5”, but is “resigns”"),
        ("END\nRed vs Blue result 3 winner 1", "", "cut short: it stops at line 5"),
        (" winner 1", "", "Line 7 should be"),
        ("winner 1\n", "winner 1\n" + GSN, "goes on at line 8"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(old, new, cause):
    with pytest.raises(RecordError, match=cause):
        read(GSN.replace(old, new))
