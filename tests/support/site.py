"""A whole site, of one server or several, and what its processes have used."""

import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import cycle, islice

import httpx
import psutil
import psycopg
from prometheus_client.parser import text_string_to_metric_families

from tests.support.server import RAISED_LIMITS, Server, shared_settings
from tests.support.services import Postgres, Redis

METRICS_TOKEN = "a test's token"


@dataclass
class Site:
    servers: list = field(default_factory=list)
    redis: Redis | None = None
    postgres: Postgres | None = None

    @property
    def urls(self):
        return [server.url for server in self.servers]

    def sql(self, statement, *values):
        """Run a statement on PostgreSQL, and return its rows."""
        with psycopg.connect(self.servers[0].env["DATABASE_URL"], autocommit=True) as database:
            cursor = database.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else []

    def metrics(self, number=0):
        """One server's samples, by name and then any label's value."""
        url, headers = f"{self.urls[number]}/metrics", {"Authorization": f"Bearer {METRICS_TOKEN}"}
        text = httpx.get(url, headers=headers, timeout=30, trust_env=False, verify=False).text
        return {
            " ".join((sample.name, *sample.labels.values())): sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
        }

    def megabytes(self):
        """The memory of the largest server."""
        pids = [server.process.pid for server in self.servers]
        return max(psutil.Process(pid).memory_info().rss for pid in pids) / 2**20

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
    """`kind` is a server's name, on SQLite. With `*N`, it is N on PostgreSQL and Redis.

    `daphne+uvicorn*2` is one of each.
    """
    names, _, count = kind.partition("*")
    made = Site()
    with ExitStack() as stack:

        def start(service, **options):
            running = service(stack.enter_context(tempfile.TemporaryDirectory()), **options)
            stack.callback(running.stop)
            return running.start()

        env = {**RAISED_LIMITS, "SIEGEHALL_METRICS_TOKEN": METRICS_TOKEN, **env}
        if count:
            made.redis, made.postgres = start(Redis), start(Postgres)
            env |= shared_settings(made.postgres.new_database(), made.redis.url)
        for each in islice(cycle(names.split("+")), int(count or 1)):
            made.servers.append(start(Server, SIEGEHALL_SERVER=each, **env))
            stack.callback(made.servers[-1].close_clients)
        yield made
