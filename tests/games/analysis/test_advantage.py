import pytest

from games.analysis import advantage
from games.analysis.advantage import Point, turning_points
from games.engine import Entry, Record, Refused
from games.engine.registry import get_game
from tests.support.matches import BLUE_ARMY, RED_ARMY, move

SETUP = [
    Entry(seat, action)
    for seat, army in enumerate((RED_ARMY, BLUE_ARMY))
    for action in ({"type": "setup", "pieces": army}, {"type": "ready"})
]


def trace(record):
    return advantage.trace(get_game(record.game), record)


def barrage(moves, *after, **options):
    entries = [Entry(number % 2, move(text)) for number, text in enumerate(moves.split())]
    rules = get_game("stratego").configure("barrage", options).model_dump(mode="json")
    return Record("stratego", rules, [*SETUP, *entries, *after])


def turns_in(*values):
    points = [Point(number, number, value) for number, value in enumerate(values)]
    return [point.move for point in turning_points(points)]


def test_the_lead_changes_when_a_piece_falls_and_a_resignation_is_no_move():
    points = trace(barrage("E4-E5 F7-F6 E5-F5 J7-J6 F5-F6", Entry(0, {"type": "resign"})))
    assert [(point.step, point.move) for point in points] == [(4 + n, n) for n in range(6)]
    assert [point.advantage for point in points[:5]] == [0] * 5
    assert 0.3 < points[5].advantage < 1
    assert turning_points(points) == [points[5]]


def test_moves_that_were_taken_back_are_left_out():
    def place(seat, building, square):
        action = {"type": "place", "building": building, "facing": "n", "square": square}
        return Entry(seat, action)

    game = get_game("cathedral")
    first = game.to_act(game.start(game.configure(), 0))[0]
    takeback = [Entry(seat, {"type": "offer", "what": "takeback"}) for seat in (1 - first, first)]
    entries = [place(first, "CA", "E5"), place(1 - first, "TA", "A1"), *takeback]
    points = trace(Record("cathedral", {}, [*entries, place(1 - first, "TA", "J1")]))
    assert [(point.step, point.move) for point in points] == [(0, 0), (1, 1), (5, 2)]


def test_a_long_match_is_thinned_and_keeps_its_first_and_last_positions():
    shuffling = "E4-E5 F7-F6 E5-E4 F6-F7 " * 1000
    points = trace(barrage(f"{shuffling} A4-A7", shuttle_limit=0, chase_rule=False, quiet_limit=0))
    assert 1000 < len(points) <= advantage.MOST_POINTS
    assert (points[0].move, points[-1].move, points[-1].advantage) == (0, 4001, 1)


def test_a_match_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(advantage, "CPU_SECONDS", -1)
    with pytest.raises(Refused, match="too long"):
        trace(barrage("E4-E5"))


def test_an_even_exchange_is_no_turning_point():
    assert turns_in(0, 0, 0.5, 0, 0, 0) == []


def test_the_first_judgement_of_a_match_is_no_turning_point():
    assert turns_in(0, -0.3, -0.3, -0.3) == []


def test_a_winning_move_is_a_turning_point_only_for_a_side_that_was_not_ahead():
    assert turns_in(0.4, 0.4, 1) == []
    assert turns_in(0.4, 0.4, -1) == [2]


def test_only_the_five_largest_swings_are_marked_in_the_order_played():
    levels = (0, 0.2, -0.3, 0.5, 0.35, -0.5, 0.1, 0.8)
    assert turns_in(*(level for level in levels for _ in range(4))) == [8, 12, 20, 24, 28]
