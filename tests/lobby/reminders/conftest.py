import runpy

import pytest

from config.settings import accounts
from tests.lobby.member_fixtures import *  # noqa: F403
from tests.support.mail_server import MailServer


@pytest.fixture
def smtp(request, settings, monkeypatch, tmp_path):
    """A real server, which the site reaches by the settings that its URL gives."""
    server = MailServer(getattr(request, "param", "smtp"), tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
    monkeypatch.setenv("SIEGEHALL_EMAIL_URL", server.url)
    for name, value in runpy.run_path(accounts.__file__).items():
        if name.startswith(("EMAIL_", "MAIL_")):
            setattr(settings, name, value)
    server.controller.start()
    yield server
    server.controller.stop()
