import time

import pytest
from django.core.cache import cache


@pytest.fixture(autouse=True)
def _fresh_quotas():
    cache.clear()


@pytest.fixture
def advance_quotas(monkeypatch):
    """Moves the cache's clock forward by some seconds."""

    def advance(seconds):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + seconds)

    return advance
