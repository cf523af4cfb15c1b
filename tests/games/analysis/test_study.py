import pytest

from games.analysis import paths, positions
from games.analysis.paths import Path
from games.engine import Entry, Record, Refused
from games.engine.arena import play_match
from games.engine.patch import merge
from games.engine.registry import get_game
from tests.support.matches import move
from tests.support.studies import SETUP_STEPS, barrage_record, place, study_of


def refusal(study, path, action=None):
    with pytest.raises(Refused) as caught:
        positions.variation(study, Path.parse(path), action)
    return caught.value.code


def test_the_line_starts_after_setup_and_can_go_on_from_where_a_side_resigned():
    study = study_of(barrage_record("E4-E5 F7-F6"))
    assert study.steps == [SETUP_STEPS, 5, 6]
    assert [each.name for each in study.moves] == ["E4-E5", "F7-F6"]
    found = positions.variation(study, Path(6), move("A4-A7"))
    assert [(each["name"], each["number"]) for each in found["moves"]] == [("A4-A7", 3)]
    assert found["position"]["result"] == {"winners": [0], "reason": "flag"}
    assert refusal(study, "6/A4-A7", move("F6-F5")) == "match_over"


def test_each_side_has_its_own_view_and_the_choices_are_the_movers():
    position = positions.variation(study_of(barrage_record()), Path(5), None)["position"]
    ranks = {who: view["board"]["E7"].get("rank") for who, view in position["views"].items()}
    assert ranks == {"full": "marshal", "0": None, "1": "marshal"}
    assert position["turn"] == 1
    assert set(position["choices"]["legal"]["E7"]) == {"E6", "E8", "D7"}


def test_a_variation_obeys_the_repetition_rule_with_the_moves_of_the_match():
    study = study_of(barrage_record("E4-E5 F7-F6 E5-E4 J7-J6 E4-E5 J6-J7", shuttle_limit=3))
    assert refusal(study, "10", move("E5-E4")) == "shuttle"
    assert positions.variation(study, Path(8), move("E4-E5"))["position"]["turn"] == 1


@pytest.mark.parametrize(
    ("path", "action", "code"),
    [
        ("2", None, "bad_path"),
        ("99", None, "bad_path"),
        ("4/", None, "bad_path"),
        ("-1", None, "bad_path"),
        ("4/nonsense", None, "bad_square"),
        ("4", {"type": "resign"}, "bad_action"),
        ("4" + "/E4-E5" * 201, None, "too_large"),
    ],
    ids=range(7),
)
def test_what_is_no_position_or_no_move_is_refused(path, action, code):
    assert refusal(study_of(barrage_record()), path, action) == code


def test_a_variation_cannot_be_played_past_the_longest(monkeypatch):
    monkeypatch.setattr(paths, "LONGEST_VARIATION", 1)
    assert refusal(study_of(barrage_record()), "4/E4-E5", move("F7-F6")) == "too_large"


def test_moves_that_were_taken_back_are_no_part_of_the_line():
    takeback = [Entry(seat, {"type": "offer", "what": "takeback"}) for seat in (1, 0)]
    entries = [Entry(0, place("CAnE5")), Entry(1, place("TAnA1")), *takeback]
    study = study_of(Record("cathedral", {}, [*entries, Entry(1, place("taSj1"))]))
    assert [(each.step, each.name) for each in study.moves] == [(1, "CAnE5"), (5, "TAnJ1")]
    assert refusal(study, "2") == "bad_path"


def test_a_match_that_ended_in_setup_has_nothing_to_analyse():
    with pytest.raises(Refused, match="before play began"):
        study_of(Record("stratego", {}, [Entry(1, {"type": "resign"})]))


@pytest.mark.parametrize("name", ["stratego", "cathedral"])
def test_the_moves_by_name_lead_to_the_positions_of_the_match(name):
    game = get_game(name)
    _, record = play_match(game, game.configure(), ["random", "random"], 3, max_moves=50)
    study, shown = study_of(record), []
    for first in range(0, len(study.steps), positions.POSITIONS_AT_ONCE):
        position = {}
        for patch in positions.positions(study, first)["patches"]:
            shown.append(position := merge(position, patch))
    names = [each.name for each in study.moves]
    assert len(shown) == len(names) + 1 > 15
    for count in (0, 7, len(names)):
        path = Path(study.start, tuple(names[:count]))
        assert positions.variation(study, path, None)["position"] == shown[count]


def test_an_edited_position_is_the_start_even_with_no_move_after_it():
    pieces = [{"building": "CA", "facing": "n", "square": "E5"}]
    pieces.append({"seat": 0, "building": "TA", "facing": "n", "square": "A1"})
    edited = Entry(None, {"type": "play_on", "position": {"turn": 1, "pieces": pieces}})
    study = study_of(Record("cathedral", {}, [edited]))
    assert study.steps == [1]
    found = positions.variation(study, Path(1), place("TAnJ1"))
    assert set(found["position"]["views"]["full"]["board"]) == {"E5", "A1", "J1"}
    assert found["actions"] == [{"seat": 1, "action": place("TAnJ1")}]
