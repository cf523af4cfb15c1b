import pytest

from tests.support.matches import QUICK
from tests.support.server import RAISED_LIMITS, Server


@pytest.fixture(scope="session")
def site(tmp_path_factory, data_template):
    """A shared server with the toy games, on which people are soon missed."""
    graces = {
        "SIEGEHALL_LIMIT_CLAIM_SECONDS": 1,
        "SIEGEHALL_LIMIT_STAND_IN_SECONDS": 1,
        "SIEGEHALL_LIMIT_DESERTED_SECONDS": 4,
    }
    folder = tmp_path_factory.mktemp("site")
    server = Server(folder, template=data_template, **RAISED_LIMITS, **QUICK, **graces)
    try:
        yield server.start()
    finally:
        server.close_clients()
        server.stop()
