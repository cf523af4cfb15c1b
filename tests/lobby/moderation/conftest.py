import pytest

from tests.lobby.member_fixtures import *  # noqa: F403
from tests.lobby.members import account, browser_of


@pytest.fixture
def root(db):
    return account("Root", is_staff=True, is_superuser=True)


@pytest.fixture
def superuser_client(root):
    """A browser signed in as the superuser."""
    return browser_of(root)
