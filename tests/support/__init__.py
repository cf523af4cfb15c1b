"""Real servers, services, browsers and clients for tests. See docs/contributing.md."""

from tests.support.client import ApiError, Client, Socket
from tests.support.processes import ROOT, free_port, run_siegehall, wait_until
from tests.support.server import RAISED_LIMITS, Server

__all__ = [
    "RAISED_LIMITS",
    "ROOT",
    "ApiError",
    "Client",
    "Server",
    "Socket",
    "free_port",
    "run_siegehall",
    "wait_until",
]
