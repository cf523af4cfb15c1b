"""`siegehall serve` with its default settings, for the benchmarks of a full hall."""

import tempfile
from contextlib import contextmanager
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path

import psutil

from tests.support.processes import ROOT
from tests.support.server import Server

BROWSER = {
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate",
    "Accept-Language": "en-GB,en;q=0.9",
    "User-Agent": "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/130.0 Safari/537.36",
}


@contextmanager
def default_server(checkout=""):
    """`checkout` is the folder of another version, which runs on this one's libraries."""
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        server.project = Path(checkout or ROOT)
        try:
            yield server.start()
        finally:
            server.close_clients()
            server.stop()


def cpu_seconds(server):
    """Of the server and its workers."""
    process = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:4]) for each in (process, *process.children()))


def fill_lobby(server, waiting, playing):
    """Listed matches between guests, of each game in turn. Returns the ids of those in play."""
    games = ("stratego", "cathedral")
    host, visitor, ids = server.guest(), server.guest(), []
    for number in range(playing):
        ids.append(host.create(games[number % 2]))
        visitor.join(ids[-1])
    for number in range(waiting):
        server.guest().create(games[number % 2])
    return ids


class Connection:
    """A browser's kept connection and cookies. It costs far less CPU than httpx."""

    def __init__(self, server, **headers):
        self._http = HTTPConnection("127.0.0.1", server.port, timeout=60)
        self.headers = {**BROWSER, **headers}
        self._cookies = SimpleCookie()

    def get(self, path):
        self._http.request("GET", path, headers=self.headers)
        response = self._http.getresponse()
        body = response.read()
        assert response.status == 200, f"{path} gave {response.status}"
        for cookie in response.headers.get_all("Set-Cookie", ()):
            self._cookies.load(cookie)
            self.headers["Cookie"] = "; ".join(f"{k}={v.value}" for k, v in self._cookies.items())
        return body

    def close(self):
        self._http.close()
