import pytest

from games.hosting.lost_time import OutageMeter


@pytest.fixture
def after():
    """Lets seconds pass, and returns the one `OutageMeter` that has watched them."""
    time = [0.0]
    watch = OutageMeter(lambda: time[0])

    def wait(seconds):
        time[0] += seconds
        return watch

    return wait


def test_nothing_is_lost_while_the_heartbeats_are_good(after):
    assert not any(after(1).report(True, True) for _ in range(5))
    assert after(2).lost_ms() == 0


def test_players_count_as_returning_until_a_gap_follows_the_last(after):
    assert not after(0).players_returning(1)
    after(5).note_return()
    assert (after(0.5).players_returning(1), after(0.5).players_returning(1)) == (True, False)


def test_a_freeze_counts_in_full_before_any_heartbeat_has_seen_it(after):
    assert after(4).lost_ms() == 4000


def test_an_outage_counts_from_the_last_good_heartbeat_until_clients_have_had_time_to_return(after):
    after(1).report(True, True)
    after(1).report(True, False)
    assert (after(0.5).lost_ms(), after(0).redis_down) == (1500, True)
    assert [after(1).report(True, True) for _ in range(5)] == [True] * 3 + [False] * 2
    assert after(1).lost_ms() == 4500
