import pytest
from pydantic import ValidationError

from games.hosting.game_clock import LAG_GAIN, LAG_QUOTA, GameClock
from games.policy.time_control import DAY_MS, Control


def clock(**control):
    control = Control(**control)
    return GameClock(control, [control.starting_ms(False)] * 2, (0,), False, now=0)


def test_only_the_running_seat_is_charged():
    game = clock(base=60, increment=2)
    game.press(0, (1,), False, now=10_000)
    assert game.left(15_000) == [52_000, 55_000]


def test_a_seat_is_flagged_at_its_deadline_and_not_before():
    game = clock(base=60)
    assert (game.out_of_time(59_999), game.out_of_time(60_000), game.deadline()) == (
        [],
        [0],
        60_000,
    )


def test_the_setup_limit_is_not_taken_from_the_base_time():
    control = Control(base=60, setup=30)
    game = GameClock(control, [30_000] * 2, (0, 1), True, now=0)
    game.press(None, (1,), True, now=10_000)
    assert game.deadline() == 30_000
    game.press(None, (0,), False, now=25_000)
    assert game.left(25_000) == [60_000, 60_000]


def test_each_move_by_correspondence_has_the_whole_starting_ms():
    game = clock(days=2)
    game.press(0, (1,), False, now=DAY_MS)
    assert game.left(DAY_MS) == [2 * DAY_MS, 2 * DAY_MS]


def test_measured_lag_is_given_back():
    game = clock(base=60)
    game.report_lag(0, 200)
    game.press(0, (1,), False, now=1_000)
    assert game.remaining[0] == 59_200


def test_claimed_lag_is_bounded_by_the_quota():
    game = clock(base=600)
    game.report_lag(0, 1e9)
    for move in range(1, 51):
        game.press(0, (0,), False, now=move * 5_000)
    assert game.remaining[0] - (600_000 - 250_000) <= LAG_QUOTA + 50 * LAG_GAIN


@pytest.mark.parametrize("control", [{}, {"base": 60, "days": 1}, {"base": 0}, {"days": 99}])
def test_a_control_is_one_kind_and_in_range(control):
    with pytest.raises(ValidationError):
        Control(**control)


def test_a_clock_gets_back_no_more_than_this_turn_has_taken():
    game = clock(base=60)
    game.give_back(3000, now=5000)
    assert game.left(5000) == [58_000, 60_000]
    game.give_back(9000, now=5000)
    assert game.left(5000) == [60_000, 60_000]
