import pytest
from django.core.management import call_command

from lobby.club import site
from tests.lobby.member_fixtures import *  # noqa: F403
from tests.lobby.members import account


@pytest.fixture
def root(db):
    return account("Root", is_staff=True, is_superuser=True)


@pytest.fixture
def command(db, monkeypatch, capsys):
    """Runs a `siegehall` command on the test's database, and returns what it printed."""
    for name in ("site", "invite"):
        monkeypatch.setattr(f"lobby.club.management.commands.{name}.migrate", lambda: None)

    def run(*arguments):
        call_command(*arguments)
        site.refresh()
        return capsys.readouterr().out

    return run
