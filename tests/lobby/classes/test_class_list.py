import pytest

from lobby.classes.class_list import ListError, Name, decode, read_names
from lobby.classes.usernames import choose_usernames
from tests.lobby.members import account

TWO = [Name("Zoë", "de Boer"), Name("Seán", "O’Neill")]


@pytest.mark.parametrize(
    "text",
    [
        "Zoë de Boer\nSeán O’Neill",
        "\r\n  Zoe\u0308\u00a0de  Boer \r\n\r\nSeán O’Neill\u200b\r\n",
        "Zoë de Boer\rSeán O’Neill",
        "1. Zoë de Boer\n2) Seán O’Neill",
        "• Zoë de Boer,\n- Seán O’Neill,",
        "Zoë\tde Boer\nSeán\tO’Neill",
        "1,Zoë,de Boer,4B,zoe@example.org\n2,Seán,O’Neill,4B,",
        "\ufeffFirst name,Last name\nZoë,de Boer\nSeán,O’Neill",
        "sep=;\nName;Vorname;Geb.\nde Boer;Zoë;1.2.2016\nO’Neill;Seán;3.4.2016\n;;",
        "Class 4B,,\n,,\nSURNAME,Pupil's first name,House\nde Boer,Zoë,Oak\nO’Neill,Seán,Elm",
        "Voornaam;Tussenvoegsel;Achternaam\nZoë;de;Boer\nSeán;;O’Neill",
        'Student name,Notes\n"de Boer, Zoë","two\nlines"\n"O’Neill, Seán",',
        "Name\nde Boer, Zoë\nName\nO’Neill, Seán",
        "de Boer, Zoë;4B\nO’Neill, Seán;4B",
    ],
)
def test_a_list_is_read_however_it_was_typed_or_saved(text):
    assert read_names(decode(text.encode())) == TWO


@pytest.mark.parametrize("text", ["de Boer Zoë\nO’Neill Seán", "de Boer, Zoë\nO’Neill, Seán"])
def test_last_names_may_come_first(text):
    assert read_names(text, last_name_first=True) == TWO


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b" \n", "There are no names"),
        (b"Ann\n\n=SUM(A1)\n12", "(?s)Line 3: .* has “=”.*Line 4: It has no name"),
        (b"Ann, Ben, Cy", "Line 1: It has more than two columns"),
        (b"Oak class\nAnn,Lee\nBen,Ng", "Line 1 has one column"),
        (b"Name,House\n,Oak", "Line 2: It has no name"),
        (b"Name,House\nLee, Ann,Oak", "Line 2: It has more columns than the header"),
        (b'Ann\n"Ben\nCy', "Line 2 has a quotation mark"),
        (b"A" * 101, "at most 100 characters"),
        (b"Ann\n" * 61, "at most 60 names at a time, not 61"),
        (b"A" * 200_001, "at most 200 kB"),
        ("Zoë".encode("cp1252"), "not UTF-8.*Save As.*“CSV UTF-8”"),
        ("Ann".encode("utf-16-le"), "not UTF-8"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_a_bad_list_is_refused_by_line_and_cause(data, problem):
    with pytest.raises(ListError, match=problem):
        read_names(decode(data))


def test_usernames_are_plain_short_and_like_nobody_elses(db):
    account("W1lliamT")
    expected = {
        "Anna de Boer": "AnnaB",
        "anna bakker": "AnnaBa",
        "ANNA B": "AnnaB2",
        "William Tell": "WilliamTe",
        "Søren-Łukasz Groß": "SorenLukaszG",
        "Иван Петров": "IvanP",
        "Admin Jones": "Pupil",
        "Q": "Q2",
        "Oluwadamilolaoluwa Smith": "OluwadamilolaoS",
    }
    assert choose_usernames(read_names("\n".join(expected))) == list(expected.values())
