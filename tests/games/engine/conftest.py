import pytest

from games.engine import registry


@pytest.fixture
def sprint(monkeypatch):
    monkeypatch.setitem(registry.GAMES, "sprint", "tests.games.engine.sprint:Sprint")
    return registry.get_game("sprint")
