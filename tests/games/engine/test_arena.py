import pytest

from games.engine import Bot, Refused
from games.engine.arena import Series, Tally, play_match
from games.engine.registry import get_game
from tests.games.engine.sprint import Pusher


def test_a_real_time_bot_decides_at_its_own_pace(sprint):
    quick, slow = Pusher(0), Pusher(0)
    quick.pace, slow.pace = 0.2, 1.0
    table, _ = play_match(sprint, sprint.configure(), [quick, slow], 1, max_seconds=2)
    assert (table.ticks, table.outcome) == (20, None)
    assert (len(quick.situations), len(slow.situations)) == (10, 2)


def test_a_bot_is_given_only_its_own_view_lasting_events_and_memory(sprint):
    bot = Pusher(2)
    play_match(sprint, sprint.configure(), [Pusher(1), bot], 7)
    first, last = bot.situations[0], bot.situations[-1]
    assert (first.view, bot.situations[1].view) == ({"total": 0}, {"total": 2})
    assert last.events == [{"type": "pushed", "seat": 1}] * len(bot.situations)
    assert last.memory == {"decisions": len(bot.situations)}
    assert len({7, *(each.seed for each in bot.situations)}) == len(bot.situations) + 1


def test_a_refused_real_time_order_is_dropped(sprint):
    table, record = play_match(sprint, sprint.configure(), [Pusher(3), Pusher(1)], 1)
    assert table.outcome.winners == (1,)
    assert {entry.seat for entry in record.entries} == {1}


def test_a_refused_turn_is_not_hidden():
    class Clumsy(Bot):
        def decide(self, situation):
            return [{"type": "ready"}]

    game = get_game("stratego")
    with pytest.raises(Refused):
        play_match(game, game.configure(), [Clumsy(), "random"], 1)


def test_a_bot_is_credited_whichever_seat_it_has(sprint):
    series = Series("sprint", sprint.configure(), ("random", "easy"), seed=1)
    assert list(series.run(4, jobs=1)) == ["second"] * 4


def test_the_bots_change_seats_after_each_match(sprint, monkeypatch):
    watched = Pusher(2)
    monkeypatch.setattr(sprint, "bots", lambda: {"easy": watched, "random": Pusher(1)})
    series = Series("sprint", sprint.configure(), ("easy", "random"), seed=1)
    seats = []
    for number in range(4):
        series.play(number)
        seats.append(watched.situations[-1].seat)
    assert seats == [0, 1, 0, 1]


def test_a_win_shared_by_both_bots_is_a_draw(sprint):
    assert Series("sprint", sprint.configure(), ("easy", "easy"), seed=1).play(0) == "draw"


def test_a_match_is_unfinished_at_the_move_cap():
    game = get_game("stratego")
    assert Series(game.name, game.configure(), ("random", "random"), 1, 2).play(0) == "unfinished"


def test_the_interval_is_wilsons():
    tally = Tally(wins=[81, 182])  # Newcombe (1998), Statistics in Medicine 17, table II.
    assert tally.interval() == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_drawn_and_unfinished_matches_count_half():
    tally = Tally()
    for result in ("first", "first", "second", "draw", "unfinished"):
        tally.add(result)
    assert (tally.games, tally.wins, tally.score) == (5, [2, 1], 0.6)
