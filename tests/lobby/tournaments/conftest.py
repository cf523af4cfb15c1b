from datetime import timedelta

import pytest
from django.utils import timezone

from lobby.tournaments import pairing_pool
from tests.support.toy_games import TOY_GAMES


@pytest.fixture
def site(db, settings, monkeypatch):
    """The toy games, with pairing in the test's own process."""
    settings.GAMES = {**settings.GAMES, **TOY_GAMES}
    monkeypatch.setattr(pairing_pool, "pair", lambda format, event: format.pair(event))


@pytest.fixture
def later(monkeypatch):
    """Moves the date forward: `later(minutes=5)`, or `later(to=moment)`."""

    def move(to=None, **span):
        before = timezone.now
        step = to - before() if to else timedelta(**span)
        monkeypatch.setattr(timezone, "now", lambda: before() + step)

    return move
