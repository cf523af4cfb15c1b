from contextlib import suppress

import orjson
import pytest

from games.engine import FAIR, FULL, Refused, Rng
from games.engine.patch import diff, merge
from games.engine.table import Table
from tests.games.xbattle.diagrams import GAME, brawl, melee, new_table


def as_sent(value):
    return orjson.loads(orjson.dumps(value))


@pytest.mark.parametrize("seed", range(3))
def test_a_match_goes_on_the_same_from_any_checkpoint(seed):
    table = melee(seed, sides=3, basemap=True, capital=bool(seed))
    copy = Table(GAME, table.options, seed)
    for number, (seat, order) in enumerate(brawl(table, Rng(seed), 80)):
        copy.run_to(table.ticks)
        if number % 7 == 0:
            assert as_sent(copy.dump()) == as_sent(table.dump())
            assert orjson.dumps(copy.view(seat)) == orjson.dumps(table.view(seat))
            copy = Table(GAME, table.options, seed, as_sent(copy.dump()))
        with suppress(Refused):
            copy.apply(seat, order)
    assert copy.moves > 50


def test_patches_rebuild_every_audiences_view_and_old_views_never_change():
    table = melee(5, basemap=True)
    views = {audience: table.view(audience) for audience in (0, 1, FULL, FAIR)}
    received = {audience: as_sent(view) for audience, view in views.items()}
    for _ in brawl(table, Rng(5), 40):
        for audience, before in views.items():
            assert before == received[audience]
            views[audience] = table.view(audience)
            patch = as_sent(diff(before, views[audience]))
            received[audience] = merge(received[audience], patch)
    assert table.ticks == 40


@pytest.mark.parametrize(
    ("preset", "options", "totals"),
    [
        ("duel", {}, [[15, 175, 282], [24, 195, 428]]),
        ("fog", {"sides": 3}, [[26, 190, 547], [25, 141, 200], [50, 273, 517]]),
        ("everything", {"tiling": "octagon", "militia": 3}, [[68, 212, 500], [51, 145, 400]]),
    ],
)
def test_a_seed_and_orders_give_the_match_that_they_always_have(preset, options, totals):
    """If this fails, stored matches no longer replay: see `Game.rules_version`."""
    table = new_table(preset, 2026, **options)
    list(brawl(table, Rng(1), 100))
    assert table.state.table == totals
