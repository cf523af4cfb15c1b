"""A real `siegehall serve`."""

import shutil
import sys

from tests.support.client import Client
from tests.support.processes import ROOT, Service, run_siegehall, site_env

RAISED_LIMITS = {
    "SIEGEHALL_LIMIT_COSTLY_SHARE": "1",
    "SIEGEHALL_LIMIT_GUESTS_PER_ADDRESS": "100000",
    "SIEGEHALL_LIMIT_MESSAGES_PER_SECOND": "10000",
    "SIEGEHALL_LIMIT_NO_SHOWS_BEFORE_WAIT": "1000",
    "SIEGEHALL_LIMIT_OPEN_MATCHES": "1000",
    "SIEGEHALL_LIMIT_REAL_TIME_PER_ADDRESS": "10000",
    "SIEGEHALL_LIMIT_REAL_TIME_PER_PLAYER": "10000",
    "SIEGEHALL_LIMIT_REAL_TIME_PER_PROCESS": "10000",
    "SIEGEHALL_LIMIT_SOCKET_OPENS_PER_MINUTE": "100000",
}


def shared_settings(database_url, redis_url):
    """What the processes of one site have in common."""
    key = "the key that the servers of a test site share, which is 50 characters or more"
    return {"DATABASE_URL": database_url, "REDIS_URL": redis_url, "SIEGEHALL_SECRET_KEY": key}


class Server(Service):
    """Its data is `data_dir`, or else a new folder that begins as a copy of `template`."""

    ready_text = "Siegehall is at"
    project = ROOT

    def __init__(self, folder, *, template=None, data_dir=None, **env):
        super().__init__(folder)
        self.data_dir = data_dir or self.folder / "data"
        if template and not data_dir:
            shutil.copytree(template, self.data_dir)
        self.env = site_env(**{"SIEGEHALL_DATA_DIR": self.data_dir, **env})
        self._clients = []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def popen_arguments(self):
        command = [sys.executable, self.project / "manage.py", "serve", "--port", str(self.port)]
        return {"args": command, "env": self.env}

    def manage(self, *args, **env):
        """Run another `siegehall` command on this server's data, and return what it printed."""
        done = run_siegehall(*args, project=self.project, **{**self.env, **env})
        assert done.returncode == 0, done.stderr
        return done.stdout

    def client(self, token=None):
        """A client with no credentials, or with a token that any server of this site gave."""
        self._clients.append(Client(self.url, token))
        return self._clients[-1]

    def guest(self, name=None):
        """A client for a new guest."""
        return self.client().guest(name)

    def close_clients(self):
        while self._clients:
            self._clients.pop().close()
