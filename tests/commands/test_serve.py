import errno
import resource
import shutil
import signal
import socket
import stat
import subprocess
from unittest.mock import Mock

import ifaddr
import pytest
from django.core.management import CommandError

from games.cluster import startup
from games.web.servers import listening, open_files
from tests.support import run_siegehall
from tests.support.processes import SIEGEHALL, site_env


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_the_server_cleanly_with_a_socket_open(make_server, how):
    server = make_server()
    guest = server.guest()
    guest.connect(guest.create())
    assert server.stop(how) == 0
    assert server.url in server.log
    assert "files and connections open" in server.log
    assert "Traceback" not in server.log


def test_a_killed_server_starts_again_with_its_port_and_data(make_server):
    server = make_server()
    guest = server.guest()
    match_id = guest.create()
    server.kill()
    server.restart()
    assert guest.connect(match_id).seat == 0


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run_siegehall("serve", "--port", port)
    assert done.returncode == 1
    assert done.stderr == f"CommandError: Port {port} is in use. Choose another with --port.\n"


def test_a_second_server_on_one_folder_is_refused_unless_both_have_redis(server, redis_url):
    for redis in ("", redis_url):
        done = run_siegehall("serve", "--port", 0, **{**server.env, "REDIS_URL": redis})
        assert done.returncode == 1
        assert f"Another server is using {server.data_dir}" in done.stderr


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_two_servers_can_start_together_on_nothing(
    make_server, redis_url, tmp_path, request, database
):
    env = {"REDIS_URL": redis_url}
    if database == "postgres":
        env["DATABASE_URL"] = request.getfixturevalue("postgres_url")
    both = [make_server(start=False, data_dir=tmp_path / "new", **env) for _ in range(2)]
    for server in both:
        server.start(wait=False)
    first, second = (server.wait_ready() for server in both)
    assert second.client(first.guest().token).create()
    assert stat.S_IMODE((tmp_path / "new/secret_key").stat().st_mode) == 0o600


def test_every_interface_means_the_addresses_that_others_can_reach(monkeypatch):
    ips = ["127.0.0.1", "192.168.1.20", "169.254.3.4", ("fe80::1", 0, 2)]
    card = ifaddr.Adapter("eth0", "eth0", [ifaddr.IP(ip, 24, "eth0") for ip in ips])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [card])
    monkeypatch.setattr(socket, "gethostname", lambda: "den")
    assert listening.reachable_at("0.0.0.0") == ["127.0.0.1", "192.168.1.20"]
    assert listening.allowed_hosts("0.0.0.0")[1:] == ["192.168.1.20", "den", "den.local"]
    assert listening.allowed_hosts("::1") == ["[::1]"]


def test_a_misspelt_limit_stops_the_server():
    done = run_siegehall("check", SIEGEHALL_LIMIT_OPEN_MATCH=5)
    assert done.stderr == "SIEGEHALL_LIMIT_OPEN_MATCH is not the name of a limit.\n"


def serve_under(limit, most, **env):
    """How `serve` ends, under a limit on a resource."""
    return subprocess.run(
        [*SIEGEHALL, "serve", "--port", "0"],
        env=site_env(**env),
        preexec_fn=lambda: resource.setrlimit(limit, (most, most)),
        capture_output=True,
        text=True,
        timeout=60,
    )


@pytest.mark.parametrize("holding", ["nothing", "a key", "a site"])
def test_a_full_data_folder_is_named_with_no_traceback(tmp_path, data_template, holding):
    folder = tmp_path / "data"
    if holding == "a site":
        shutil.copytree(data_template, folder)
    key = "given" if holding == "a key" else ""
    env = {"SIEGEHALL_DATA_DIR": folder, "SIEGEHALL_SECRET_KEY": key, "PYTHONDONTWRITEBYTECODE": 1}
    done = serve_under(resource.RLIMIT_FSIZE, 0, **env)
    assert done.returncode == 1
    assert f"Cannot use the data folder {folder}" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("cause", [errno.EROFS, errno.EACCES])
def test_a_read_only_data_folder_is_named_with_its_remedy(monkeypatch, cause):
    """The error is injected, since permissions do not bind the root user that CI runs as."""
    monkeypatch.setattr(startup, "ReadWriteLock", Mock(side_effect=OSError(cause, "No writing")))
    with (
        pytest.raises(CommandError, match=r"No writing\. Check .* that this user may write"),
        startup.permission_to_serve(migrating=True),
    ):
        pass


@pytest.mark.parametrize(
    ("limits", "raised", "warns"),
    [((1024, 1_000_000), 65_536, False), ((256, 1024), 1024, True), ((99_999,) * 2, 99_999, False)],
)
def test_the_limit_on_open_files_is_raised_and_reported(monkeypatch, caplog, limits, raised, warns):
    history = [limits]
    monkeypatch.setattr(resource, "getrlimit", lambda _: history[-1])
    monkeypatch.setattr(resource, "setrlimit", lambda _, new: history.append(new))
    open_files.raise_limit()
    assert history[-1] == (raised, limits[1])
    assert f" {raised} files" in caplog.text
    assert ("ulimit" in caplog.text) == warns
