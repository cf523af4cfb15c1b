"""Checkpoints are a cache: whatever is wrong with one, the log puts it right."""

import zlib

import orjson
import pytest

from games.models import Checkpoint, Fault
from games.storage import checkpoints, replays
from games.storage.fork_start import opening_at
from games.storage.restore import last_step, read_match
from tests.support.matches import ADD


def with_state(saved, **changes):
    table = orjson.loads(zlib.decompress(saved))
    return zlib.compress(orjson.dumps({**table, "state": {**table["state"], **changes}}))


DAMAGE = {
    "a table cut short": lambda each: {"table": each.table[:-5]},
    "a table that is not one": lambda each: {"table": zlib.compress(b'{"state": 1}')},
    "a table that the log does not fit": lambda each: {"table": with_state(each.table, totals=[])},
    "events cut short": lambda each: {"events": each.events[:-3]},
}


def stored():
    return [(each.number, each.tick, each.table, each.events) for each in Checkpoint.objects.all()]


@pytest.fixture(params=["nim", "race"])
def played(request, sim, monkeypatch):
    """The first player's tab, in a match with several checkpoints and some moves after the last."""
    monkeypatch.setattr(checkpoints, "CHECKPOINT_ENTRIES", 5)
    monkeypatch.setattr(checkpoints, "CHECKPOINT_SECONDS", 1)
    tabs = sim.begin(request.param, options={"goal": 1000})
    sim.wait(3)
    for tab in tabs * 6:
        sim.wait(0.3)
        tab.play(ADD)
    sim.wait(1 if request.param == "nim" else 0.35)
    sim.kill()
    assert len(stored()) > 1
    return tabs[0]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_match_plays_on_and_its_checkpoints_are_made_again_as_they_were(sim, played, damage):
    sound, match = stored(), read_match(played.match_id)
    view = replays.frames(match, 0, last_step(match), 0)["view"]
    for each in Checkpoint.objects.all():
        Checkpoint.objects.filter(id=each.id).update(**DAMAGE[damage](each))
    again = sim.reopen(played)
    assert (again.view, stored()) == (view, sound)
    sim.wait(3.1)
    again.play(ADD)
    assert not Fault.objects.exists()


def test_replays_and_forks_rebuild_them_too(played):
    match = read_match(played.match_id)
    step = last_step(match)
    for read in (
        lambda: replays.frames(match, 0, step - 1, None),
        lambda: replays.events(match, 0),
        lambda: opening_at(match, step).table.dump(),
    ):
        sound = read()
        Checkpoint.objects.update(table=b"damaged")
        assert read() == sound
