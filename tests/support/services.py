"""A Redis and a PostgreSQL of the tests' own."""

import os
import shutil
import signal
import subprocess
from itertools import count
from pathlib import Path

import psycopg
import pytest

from tests.support.processes import ROOT, Service, accepts, free_port, wait_until


def find_program(*names, path=None):
    """The first of these programs that is installed. With none, the test is skipped."""
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    pytest.skip(f"{names[0]} is not installed")


class Redis(Service):
    """Keeps nothing on disk, so a restart empties it."""

    ready_text = "Ready to accept connections"

    def __init__(self, folder):
        self._program = find_program("redis-server")
        super().__init__(folder)
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def popen_arguments(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        return {"args": [self._program, *options], "cwd": self.folder}


class Postgres(Service):
    """`folder` must be one that `nobody` can reach: PostgreSQL refuses to run as root."""

    ready_text = "ready to accept connections"
    stop_signal = signal.SIGINT

    def __init__(self, folder):
        debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
        initdb = find_program("initdb", path=os.pathsep.join([*os.get_exec_path(), *debian]))
        self.programs = Path(initdb).resolve().parent
        super().__init__(folder)
        self._numbers = count(1)
        self._how = {"cwd": self.folder, "env": {**os.environ, "LC_ALL": "C"}}
        if os.geteuid() == 0:
            shutil.chown(self.folder, "nobody")
            self._how["user"] = "nobody"
        options = ["-D", "data", "-U", "siegehall", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run([initdb, *options], check=True, stdout=subprocess.DEVNULL, **self._how)

    def popen_arguments(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return {"args": [self.programs / "postgres", *options], **self._how}

    def new_database(self):
        """The URL of an empty database."""
        base, name = f"postgres://siegehall@127.0.0.1:{self.port}", f"site{next(self._numbers)}"
        with psycopg.connect(f"{base}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{base}/{name}"


class PgBouncer(Service):
    """Its default settings, and a password. `folder` is as for `Postgres`."""

    ready_text = "process up"

    def __init__(self, folder, postgres, password):
        self._program = find_program("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
        super().__init__(folder)
        self._user = ["-u", "nobody"] if os.geteuid() == 0 else []
        if self._user:
            shutil.chown(self.folder, "nobody")
        (self.folder / "users").write_text(f'"siegehall" "{password}"\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\n"
        )

    def popen_arguments(self):
        return {"args": [self._program, *self._user, "pgbouncer.ini"], "cwd": self.folder}


class Nginx(Service):
    """The project's own proxy configuration, with a certificate made for localhost."""

    def __init__(self, folder):
        self._program = find_program("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
        super().__init__(folder)
        self.url = f"https://localhost:{self.port}"
        self.certificate = self.folder / "fullchain.pem"
        request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem"
        names = ["-addext", "subjectAltName=DNS:localhost", "-out", self.certificate]
        command = [find_program("openssl"), *request.split(), *names]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)

    def proxy(self, first, second):
        site = (ROOT / "deploy" / "nginx.conf").read_text()
        for theirs, ours in {
            ":8001": f":{first.port}",
            ":8002": f":{second.port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen 80": f"listen 127.0.0.1:{free_port()}",
            "/etc/letsencrypt/live/games.example.org": str(self.folder),
        }.items():
            site = site.replace(theirs, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {self.folder}/{kind};" for kind in kinds)
        top = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
        (self.folder / "nginx.conf").write_text(f"{top} http {{ access_log off; {paths} {site} }}")
        self.start(wait=False)
        wait_until(lambda: accepts(self.port), "nginx")

    def popen_arguments(self):
        return {"args": [self._program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]}
