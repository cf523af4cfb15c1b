"""The deployment files, as far as they can be run with no container engine or systemd."""

import configparser
import re
import tempfile

import pytest

from tests.support import ROOT
from tests.support.matches import ADD, QUICK, Duel
from tests.support.services import PgBouncer

PASSWORD = "p@ss/w#rd?%41:"
SHOW_TIMEOUT = (
    "from django.db import connection; cursor = connection.cursor();"
    "print(cursor.execute('SHOW idle_in_transaction_session_timeout').fetchone()[0])"
)


@pytest.fixture
def pgbouncer(postgres_server):
    with tempfile.TemporaryDirectory() as folder:
        service = PgBouncer(folder, postgres_server, PASSWORD)
        try:
            yield service.start()
        finally:
            service.kill()


def test_the_compose_file_s_settings_take_any_password_and_work_behind_pgbouncer(
    pgbouncer, postgres_url, make_server
):
    address = f"@127.0.0.1:{pgbouncer.port}/{postgres_url.rpartition('/')[2]}"
    text = (ROOT / "compose.yaml").read_text().replace("@postgres/siegehall", address)
    text = text.replace("${POSTGRES_PASSWORD:?}", PASSWORD)
    server = make_server(**dict(re.findall(r"(DATABASE_URL|PGPASSWORD): (.*)", text)), **QUICK)
    Duel(server).first.play(ADD)
    assert server.manage("shell", "-v", "0", "-c", SHOW_TIMEOUT).strip() == "4s"


def test_the_service_unit_never_gives_up_restarting():
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(ROOT / "deploy" / "siegehall@.service")
    assert (unit["Unit"]["StartLimitIntervalSec"], unit["Service"]["Restart"]) == ("0", "always")
