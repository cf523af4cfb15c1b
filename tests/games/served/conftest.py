import pytest

from tests.support.matches import QUICK


@pytest.fixture(scope="session")
def site(lasting_server):
    """A shared server with the toy games."""
    yield from lasting_server(**QUICK)
