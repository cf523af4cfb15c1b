from tests.lobby.member_fixtures import *  # noqa: F403
