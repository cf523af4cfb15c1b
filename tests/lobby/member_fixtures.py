"""The usual players. A folder's conftest imports these."""

import pytest

from games.cluster.topics import topics
from lobby.models import Player
from tests.lobby.members import account

__all__ = ["ann", "bob", "close_codes", "guest"]


@pytest.fixture
def ann(db):
    return account("Ann")


@pytest.fixture
def bob(db):
    return account("Bob")


@pytest.fixture
def guest(db):
    return Player.create_guest("Wily Mason")


@pytest.fixture
def close_codes(monkeypatch):
    """The close code last sent to each player's sockets."""
    sent = {}

    def note(topic, data):
        if topic.startswith("sockets."):
            sent[int(topic.removeprefix("sockets."))] = data["close"]

    monkeypatch.setattr(topics, "publish_on_commit", note)
    return sent
