"""A site to measure, and what its processes have used."""

import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

import psutil

from tests.support.server import RAISED_LIMITS, Server, shared_settings
from tests.support.services import Postgres, Redis


@dataclass
class Site:
    servers: list = field(default_factory=list)
    redis: Redis | None = None
    postgres: Postgres | None = None

    def pids(self):
        """The servers first, then Redis and PostgreSQL, then all their children."""
        parts = [part for part in (*self.servers, self.redis, self.postgres) if part]
        parents = [psutil.Process(part.process.pid) for part in parts]
        children = [child for parent in parents for child in parent.children()]
        return [process.pid for process in (*parents, *children)]

    def cpu_seconds(self):
        """Of every process, children that have ended included."""
        return sum(sum(psutil.Process(pid).cpu_times()[:4]) for pid in self.pids())


@contextmanager
def site(kind="daphne", **env):
    """`kind` is a server's name, on SQLite. With `*N`, it is N of them on PostgreSQL and Redis."""
    name, _, count = kind.partition("*")
    made = Site()
    with ExitStack() as stack:

        def start(service, **options):
            running = service(stack.enter_context(tempfile.TemporaryDirectory()), **options)
            stack.callback(running.stop)
            return running.start()

        env = {**RAISED_LIMITS, "SIEGEHALL_SERVER": name, **env}
        if count:
            made.redis, made.postgres = start(Redis), start(Postgres)
            env |= shared_settings(made.postgres.new_database(), made.redis.url)
        for _ in range(int(count or 1)):
            made.servers.append(start(Server, **env))
            stack.callback(made.servers[-1].close_clients)
        yield made
