"""A program written against any release keeps working."""

from tests.promises.socket_surface import SETTINGS
from tests.promises.surface import pinned, surface


def test_nothing_that_is_pinned_has_gone_and_all_that_is_public_is_pinned(make_server):
    found = surface(make_server(**SETTINGS))
    assert sorted(pinned() - found) == [], "This would break a promise"
    assert sorted(found - pinned()) == [], "Run python -m tests.promises.surface"
