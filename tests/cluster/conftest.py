import pytest

from tests.support.matches import QUICK
from tests.support.site import site

LIMITS = {
    "SIEGEHALL_LIMIT_MESSAGES_PER_SECOND": 100,
    "SIEGEHALL_LIMIT_SOCKETS_PER_PLAYER": 5,
    "SIEGEHALL_LIMIT_UNREAD_BYTES": 120_000,
}


@pytest.fixture(scope="session")
def _cluster():
    with site("daphne+uvicorn*2", **QUICK, **LIMITS) as made:
        yield made


@pytest.fixture
def cluster(_cluster):
    """A Daphne and a Uvicorn on one PostgreSQL and one Redis, all well."""
    for part in (_cluster.redis, _cluster.postgres, *_cluster.servers):
        if not part.running:
            part.start()
    yield _cluster
    for server in _cluster.servers:
        server.close_clients()
        print(server.log[-4000:])
