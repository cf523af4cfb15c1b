"""Many callers' reads and visits share a trip to the database."""

import asyncio

import pytest
from django.db import OperationalError

from games import matches
from games.matches import NewMatch
from games.models import Match, Visit
from games.storage import batched
from games.storage.batched import Batched
from games.storage.match_rows import fetch_match
from games.storage.threads import BACKGROUND
from games.storage.visit_log import VisitLog
from lobby.models import Player


async def test_keys_that_are_asked_for_together_share_lookups_of_a_bounded_size(monkeypatch):
    monkeypatch.setattr(batched, "MOST_KEYS", 3)
    lookups = []

    def double_odd(keys):
        lookups.append(keys)
        return {key: 2 * key for key in keys if key % 2}

    answers = await asyncio.gather(*map(Batched(double_odd).get, [1, 2, 1, 3, 5]))
    assert (answers, lookups) == ([2, None, 2, 6, 10], [[1, 2, 3], [5]])


async def test_a_failed_lookup_and_a_caller_who_left_do_not_stop_the_next():
    def look_up(keys):
        if "bad" in keys:
            raise OperationalError
        return dict.fromkeys(keys, "found")

    lookups = Batched(look_up)
    with pytest.raises(OperationalError):
        await lookups.get("bad")
    left, stays = (asyncio.create_task(lookups.get(key)) for key in "ab")
    await asyncio.sleep(0)
    left.cancel()
    assert await stays == "found"


async def test_a_database_that_is_away_is_asked_once_for_the_whole_batch():
    lookups = []

    def look_up(keys):
        lookups.append(keys)
        raise OperationalError

    answers = await asyncio.gather(*map(Batched(look_up).get, "ab"), return_exceptions=True)
    assert ([type(each) for each in answers], lookups) == ([OperationalError] * 2, [["a", "b"]])


async def test_a_key_whose_lookup_raises_fails_only_its_own_caller():
    inverses = Batched(lambda keys: {key: 1 / key for key in keys})
    half, bad, quarter = await asyncio.gather(*map(inverses.get, [2, 0, 4]), return_exceptions=True)
    assert (half, type(bad), quarter) == (0.5, ZeroDivisionError, 0.25)


@pytest.fixture
def match_id(transactional_db):
    return matches.create(Player.create_guest(), NewMatch(game="stratego")).match_id


async def test_a_match_that_does_not_exist_fails_only_its_own_caller(match_id):
    asked = map(fetch_match, ["none", "a\0", match_id])
    *missing, match = await asyncio.gather(*asked, return_exceptions=True)
    assert [type(each) for each in missing] == [Match.DoesNotExist] * 2
    assert len(match.seats.all()) == 2


async def test_visits_are_stored_together_even_if_one_is_to_a_deleted_match(match_id):
    log = VisitLog()
    visits = [Visit(match_id=to, audience=str(n)) for n, to in enumerate([match_id, "x", match_id])]
    for visit in visits:
        log.begin(visit)
    log.end(visits[0])
    await asyncio.sleep(0)
    stored = await BACKGROUND.run(lambda: {v.audience: v.closed_at for v in Visit.objects.all()})
    assert {audience: bool(at) for audience, at in stored.items()} == {"0": True, "2": False}
