"""Fixtures for servers, services and outside data."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from django.db.models import Value

from games.engine import registry
from games.hosting import lost_time
from games.storage import batch_writer
from games.storage.threads import DatabaseThreads
from lobby.club import site
from tests.support.processes import ROOT
from tests.support.server import RAISED_LIMITS, Server
from tests.support.services import Postgres, Redis
from tests.support.toy_games import TOY_GAMES


@pytest.fixture(autouse=True)
def _site_that_sets_nothing(monkeypatch):
    """The settings are kept in memory, where they would outlast a test's database."""
    monkeypatch.setattr(site, "_site", site.Site())


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(os.environ.get("SIEGEHALL_TEST_DATA") or ROOT.parent / "shared" / "data")
    if not folder.is_dir():
        pytest.skip(f"No test data in {folder}: set SIEGEHALL_TEST_DATA")
    return folder


@pytest.fixture
def race(monkeypatch, settings):
    """The real-time toy game, registered in this process for one test."""
    monkeypatch.setitem(registry.GAMES, "race", "tests.support.toy_games:Race")
    settings.GAMES = dict(registry.GAMES)
    return registry.get_game("race")


@pytest.fixture(scope="session")
def data_template(tmp_path_factory):
    """A data folder that is already migrated, so that servers start quickly from copies of it."""
    first = Server(tmp_path_factory.mktemp("template"))
    try:
        first.start()
    finally:
        first.stop()
    return first.data_dir


@pytest.fixture(scope="session")
def lasting_server(tmp_path_factory, data_template):
    """For a fixture that outlives a test to `yield from`. Its limits are raised."""

    def serve(**env):
        folder = tmp_path_factory.mktemp("server")
        made = Server(folder, template=data_template, **{**RAISED_LIMITS, **env})
        try:
            yield made.start()
        finally:
            made.close_clients()
            made.stop()

    return serve


@pytest.fixture(scope="session")
def server(lasting_server):
    """One server for every test that need not stop it, nor have it to itself."""
    yield from lasting_server()


@pytest.fixture
def make_server(tmp_path_factory, data_template):
    """Starts servers for this test alone. Limits are the usual ones, unless `env` sets them."""

    def make(*, start=True, data_dir=None, **env):
        folder = tmp_path_factory.mktemp("server")
        made = Server(folder, template=data_template, data_dir=data_dir, **env)
        make.servers.append(made)
        return made.start() if start else made

    make.servers = []
    yield make
    for made in make.servers:
        made.kill()
        made.close_clients()


@pytest.fixture
def redis_server(tmp_path_factory):
    service = Redis(tmp_path_factory.mktemp("redis"))
    try:
        yield service.start()
    finally:
        service.kill()


@pytest.fixture
def redis_url(redis_server):
    return redis_server.url


@pytest.fixture(scope="session")
def _postgres():
    with tempfile.TemporaryDirectory(prefix="siegehall-postgres-") as folder:
        service = Postgres(folder)
        try:
            yield service
        finally:
            service.stop()


@pytest.fixture
def postgres_server(_postgres):
    return _postgres if _postgres.running else _postgres.start()


@pytest.fixture
def postgres_url(postgres_server):
    return postgres_server.new_database()


@pytest.fixture
def limits(settings):
    """Changes some of the site's limits for one test: `limits(claim_seconds=5)`."""

    def change(**values):
        settings.LIMITS = replace(settings.LIMITS, **values)

    return change


@pytest.fixture
def sim(transactional_db, settings, monkeypatch):
    """A `Simulation` of one server, with the toy games."""
    from tests.support.hosted import Simulation  # It imports models.

    settings.GAMES = {**settings.GAMES, **TOY_GAMES}
    simulation = Simulation()
    monkeypatch.setattr(DatabaseThreads, "run", simulation.run_in_database)
    monkeypatch.setattr(batch_writer, "SYNC_EVERY", 1)  # So that every commit can be held up.
    monkeypatch.setattr(lost_time, "Now", lambda: Value(simulation.date()))
    yield simulation
    simulation.close()
