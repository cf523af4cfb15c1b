import pytest

from games.hosting import outages
from games.hosting.game_clock import Clock, Control


@pytest.fixture
def after(monkeypatch):
    """Lets seconds pass, and returns the one `Outages` that has watched them."""
    time = [0.0]
    monkeypatch.setattr(outages, "monotonic", lambda: time[0])
    watch = outages.Outages()

    def wait(seconds):
        time[0] += seconds
        return watch

    return wait


def test_nothing_is_lost_while_the_patrols_are_good(after):
    assert not any(after(1).report(True, True) for _ in range(5))
    assert after(2).lost_ms() == 0


def test_a_freeze_counts_in_full_before_any_patrol_has_seen_it(after):
    assert after(4).lost_ms() == 4000


def test_an_outage_counts_from_the_last_good_patrol_until_clients_have_had_time_to_return(after):
    after(1).report(True, True)
    after(1).report(True, False)
    assert (after(0.5).lost_ms(), after(0).cut_off) == (1500, True)
    assert [after(1).report(True, True) for _ in range(5)] == [True] * 3 + [False] * 2
    assert after(1).lost_ms() == 4500


def test_a_clock_gets_back_no_more_than_this_turn_has_taken():
    clock = Clock(Control(base=60), [60_000, 60_000], (0,), False, now=1000)
    clock.excuse(3000, now=6000)
    assert clock.left(6000) == [58_000, 60_000]
    clock.excuse(9000, now=6000)
    assert clock.left(6000) == [60_000, 60_000]
