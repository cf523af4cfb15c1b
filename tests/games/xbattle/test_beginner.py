import pytest

from games.engine.arena import play_match
from tests.games.xbattle.diagrams import GAME, A
from tests.support.newcomers import SMALL_XBATTLE_MAPS, Idle, XBattleNovice

MAPS = {name: GAME.configure(name) for name in ("duel", "fog", "everything")}
MAPS |= {name: GAME.configure("duel", given) for name, given in SMALL_XBATTLE_MAPS.items()}


@pytest.mark.parametrize("name", MAPS)
@pytest.mark.parametrize("seed", [1, 2])
def test_someone_who_does_nothing_is_alive_after_three_minutes(name, seed):
    bots = [Idle(), "beginner"] if seed % 2 else ["beginner", Idle()]
    table, record = play_match(GAME, MAPS[name], bots, seed, max_seconds=180)
    assert not table.outcome
    assert record.entries


def test_it_gives_orders_in_each_of_those_minutes_and_attacks_afterwards():
    table, record = play_match(GAME, MAPS["duel"], ["beginner", Idle()], seed=1)
    minutes = {entry.tick * GAME.tick_seconds(table.options) // 60 for entry in record.entries}
    assert minutes >= {0, 1, 2}
    assert table.outcome.winners == (A,)


@pytest.mark.parametrize(
    "bots", [("beginner", "random"), ("easy", "beginner"), (XBattleNovice(), "beginner")]
)
def test_it_beats_random_play_and_loses_to_easy_and_to_a_slow_novice(bots):
    assert play_match(GAME, MAPS["duel"], bots, seed=1)[0].outcome.winners == (A,)
