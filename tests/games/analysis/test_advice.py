import pytest

from games.analysis import advice, positions
from games.analysis.paths import Path
from games.cathedral import analyst as cathedral_analyst
from games.cathedral.bots.endgame import solve
from games.cathedral.filling import is_uncontested
from games.engine import Refused
from games.engine.analyst import best_first
from games.engine.arena import play_match
from games.engine.registry import get_game
from tests.support.matches import BLUE_ARMY, RED_ARMY, move
from tests.support.studies import barrage_record, review, study_of

BEFORE_THE_BLUNDER = Path(15)


@pytest.fixture(scope="module")
def town():
    game = get_game("cathedral")
    return study_of(play_match(game, game.configure(), ["easy", "easy"], 2)[1])


def test_only_the_best_few_moves_are_searched_in_full():
    floors = []

    def value_of(number, floor):
        floors.append(floor)
        return number

    assert best_first([3, 9, 5, 7, 1], value_of, 2)[:2] == [(9, 9), (7, 7)]
    assert floors[2:] == [3, 5, 7]


def test_the_spy_should_take_the_marshal_and_sparing_it_is_a_blunder():
    found = advice.advise(study_of(barrage_record()), BEFORE_THE_BLUNDER, "J6-J7")
    assert found["choices"][0] == {"action": move("F7-F6"), "loss": 0, "grade": "good"}
    losses = [choice["loss"] for choice in found["choices"]]
    assert len(losses) == 3
    assert losses == sorted(losses)
    assert found["asked"]["grade"] == "blunder"
    assert found["asked"]["cause"] == {"kind": "missed_capture", "square": "F6"}


def test_advice_and_odds_are_the_same_whatever_the_side_had_not_seen():
    def as_red(blue):
        study = study_of(barrage_record("E4-E5 F7-F6 E5-F5 J7-J6", blue=blue))
        return advice.advise(study, Path(8), "A4-A7"), positions.odds(study, Path(8), 0)

    swapped = BLUE_ARMY | {"A7": "bomb", "B10": "flag", "F7": "spy", "D8": "general"}
    assert as_red(BLUE_ARMY) == as_red(swapped)


def test_odds_cover_each_unseen_piece_and_a_piece_that_moved_is_no_bomb():
    odds = positions.odds(study_of(barrage_record()), BEFORE_THE_BLUNDER, 1)["odds"]
    assert set(odds) == set(RED_ARMY) - {"E4", "A4"} | {"A5"}
    assert {"bomb", "flag", "marshal"}.isdisjoint(odds["A5"])
    assert odds["A1"]["flag"] > 0
    for chances in odds.values():
        assert sum(chances.values()) == pytest.approx(1, abs=0.001)


def test_an_illegal_move_is_not_judged():
    with pytest.raises(Refused):
        advice.advise(study_of(barrage_record()), BEFORE_THE_BLUNDER, "A7-A6")


def test_a_review_finds_the_blunder_however_it_is_sliced(monkeypatch):
    study = study_of(barrage_record())
    whole = review(study, 1)
    assert (whole["moves"], whole["grades"]["16"]) == (6, "blunder")
    assert whole["worst"][-1] == {"step": 16, **advice.advise(study, BEFORE_THE_BLUNDER, "J6-J7")}
    monkeypatch.setattr(advice, "SLICE_SECONDS", -1)
    assert len(advice.review_slice(study, 1, 0)[0]) == 1
    assert review(study, 1) == whole


def judged(step, loss, *better):
    asked = {"loss": loss, "grade": "mistake" if loss else "good"}
    choices = [{"action": action, "grade": "good"} for action in better]
    return {"step": step, "asked": asked, "choices": choices}


def test_one_fight_in_a_long_match_supplies_one_of_the_worst_moves():
    losses = {10: 45, 140: 300, 141: 500, 143: 400, 147: 200}
    summary = advice.summarise([judged(step, losses.get(step, 0), step) for step in range(150)])
    assert [each["step"] for each in summary["worst"]] == [10, 141]


def test_the_worst_five_are_in_the_order_played_and_a_chance_missed_twice_counts_once():
    losses = [(50, "a"), (90, "a"), (0, "a"), (41, "a"), (80, "b"), (70, "c"), (60, "d"), (55, "e")]
    summary = advice.summarise([judged(step, *each) for step, each in enumerate(losses)])
    assert [each["step"] for each in summary["worst"]] == [1, 4, 5, 6, 7]
    assert list(summary["grades"]) == ["1", "3", "4", "5", "6", "7"]


def test_a_chance_counts_once_for_as_long_as_it_is_among_the_good_moves():
    moves = [judged(0, 50, "a"), judged(1, 60, "b", "a"), judged(2, 45, "c")]
    assert list(advice.summarise(moves)["grades"]) == ["1", "2"]


def test_a_fault_with_one_cause_counts_once_until_it_has_been_absent_for_long():
    moves = [judged(step, {0: 50, 3: 60, 4: 45, 20: 45}.get(step, 0), step) for step in range(21)]
    for step, square in ((0, "A1"), (3, "A1"), (4, "B1"), (20, "A1")):
        moves[step]["asked"]["cause"] = {"kind": "exposed", "square": square}
    assert list(advice.summarise(moves)["grades"]) == ["3", "4", "20"]


def test_too_long_a_review_is_refused(monkeypatch):
    monkeypatch.setattr(advice, "LONGEST_REVIEW", 5)
    with pytest.raises(Refused, match="at most 5 moves"):
        advice.review_slice(study_of(barrage_record()), 0, 0)


def test_the_computer_has_no_preference_for_the_cathedral(town):
    assert advice.advise(town, Path(0), "CAnE5") == {"choices": []}


def test_a_tavern_in_the_opening_is_a_fault_and_asking_changes_no_choice(town, monkeypatch):
    monkeypatch.setattr(cathedral_analyst, "WORK", 2000)
    path = Path(0, ("CAnE5",))
    found = advice.advise(town, path, "TAnA1")
    assert found["choices"] == advice.advise(town, path, None)["choices"]
    assert len({str(choice["action"]) for choice in found["choices"]}) == 3
    assert found["asked"]["grade"] in advice.FAULTS


def test_in_the_ending_the_best_value_is_the_solvers(town):
    checked = 0
    for step in town.steps[-9:-1]:
        cursor = town.at(Path(step))
        position = cursor.table.state.position
        if not is_uncontested(position) and (solved := solve(position, 3000)):
            ranking = town.analyst.rank(cursor.situation(cursor.mover()), 3)
            assert ranking.best[0].value == solved.value
            checked += 1
    assert checked


def test_filling_in_is_a_move_and_the_best_filling_loses_nothing(town):
    step = next(s for s in town.steps if is_uncontested(town.at(Path(s)).table.state.position))
    played = next(each for each in town.moves if each.step > step)
    assert advice.advise(town, Path(step), played.name)["asked"] == {"loss": 0, "grade": "good"}
    assert positions.variation(town, Path(step, ("fill",)), None)["moves"][0]["name"] == "fill"
