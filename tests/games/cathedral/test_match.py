import doctest
from itertools import pairwise
from pathlib import Path

import pytest

from games.cathedral import DARK, LIGHT
from games.engine import FULL, Refused, Rng
from tests.games.cathedral.diagrams import new_table, random_move, random_table


def place(table, seat, move):
    action = {"type": "place", "building": move[:2], "facing": move[2], "square": move[3:]}
    return [event.data for event in table.apply(seat, action)]


def before_a_capture():
    table = new_table()
    for move in ("CAwF5", "STwA2", "BRwE10", "TAnJ1", "TAnA1"):
        place(table, table.to_act()[0], move)
    return table


def test_a_capture_is_told_with_what_was_taken_and_claimed():
    tavern = {"building": "TA", "facing": "n"}
    assert place(before_a_capture(), DARK, "TAnB1") == [
        {
            "type": "place",
            "seat": DARK,
            "move": 6,
            "notation": "BTAnB1*",
            **tavern,
            "square": "B1",
            "squares": ["B1"],
            "captured": [{"seat": LIGHT, **tavern, "square": "A1", "squares": ["A1"]}],
            "claimed": ["A1"],
        }
    ]


def test_a_move_out_of_turn_is_refused():
    with pytest.raises(Refused, match="Dark's turn"):
        place(before_a_capture(), LIGHT, "TAnJ5")


def test_a_takeback_restores_what_the_move_captured():
    table = before_a_capture()
    place(table, DARK, "TAnB1")
    for seat in (DARK, LIGHT):
        table.apply(seat, {"type": "offer", "what": "takeback"})
    assert table.view(0) == before_a_capture().view(0)


def test_both_seats_are_shown_the_legal_moves_so_that_one_screen_serves_two():
    table = before_a_capture()
    legal = table.view(LIGHT)["legal"]
    listed = [(c, s, f) for c, facings in legal.items() for f in facings for s in facings[f]]
    assert listed == table.state.game.legal_moves()
    assert table.view(LIGHT) == table.view(DARK)
    assert "legal" not in table.view(FULL)


def test_a_skip_is_told_exactly_when_a_side_moves_twice_running():
    table, rng, events = new_table(), Rng(3), []
    levels = ("random", "medium")
    while not table.outcome:
        events += [event.data for event in random_move(table, rng, levels[table.to_act()[0]])]
    places = [n for n, event in enumerate(events) if event["type"] == "place"]
    assert len(places) < len(events)
    for this, following in pairwise(places):
        seat = events[this]["seat"]
        skipped = [{"type": "skip", "seat": 1 - seat}] if events[following]["seat"] == seat else []
        assert events[this + 1 : following] == skipped


def test_fewer_unplaced_squares_wins_and_equal_is_a_draw():
    outcomes = set()
    for seed in range(60):
        table = random_table(seed)
        light, dark = table.state.game.scores
        outcomes.add(((light > dark) - (light < dark), *table.outcome))
    assert outcomes == {
        (-1, (LIGHT,), "fewer_squares"),
        (1, (DARK,), "fewer_squares"),
        (0, (), "equal_squares"),
    }


def test_in_a_pair_the_first_town_stays_on_show_until_dark_places_the_cathedral():
    table = random_table(0, lambda table: table.state.game.is_over(), pair=True)
    view = table.view(DARK)
    assert (view["phase"], view["turn"], list(view["legal"])) == ("interval", DARK, ["CA"])
    with pytest.raises(Refused):
        place(table, DARK, "CAnA1")
    assert table.view(DARK) == view
    place(table, DARK, "CAnB1")
    second = table.view(DARK)
    assert (second["game"], second["turn"], list(second["board"])) == (2, LIGHT, ["B1"])
    assert second["scores"] == [left + 47 for left in view["left"]]


@pytest.mark.parametrize("seed", range(8))
def test_a_pair_is_won_on_the_sum_of_both_games(seed):
    table = random_table(seed, pair=True)
    first, second = (game.scores for game in table.state.games)
    totals = [first[seat] + second[seat] for seat in (LIGHT, DARK)]
    assert table.outcome.winners == tuple(s for s in (LIGHT, DARK) if totals[s] < totals[1 - s])


def test_the_manuals_example_runs_as_printed():
    manual = Path(__file__).parents[3] / "docs" / "cathedral.md"
    results = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed
