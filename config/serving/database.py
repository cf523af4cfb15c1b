"""Getting the database ready when several servers may start at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock, ReadWriteLock, Timeout

MIGRATION_LOCK = int.from_bytes(b"siege")
"""The key of PostgreSQL's advisory lock."""


@contextmanager
def claim_data_dir() -> Iterator[None]:
    """Servers share a data folder only if they all have Redis, to agree who hosts a match."""
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = ReadWriteLock(settings.DATA_DIR / "serve.lock")
    acquire = lock.acquire_read if settings.REDIS_URL else lock.acquire_write
    try:
        held = acquire(timeout=0.5)
    except Timeout:
        raise CommandError(
            f"Another server is using {settings.DATA_DIR}. Stop it, choose another "
            "SIEGEHALL_DATA_DIR, or give every server the same REDIS_URL."
        ) from None
    with held:
        yield


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def migrate() -> None:
    try:
        with _one_at_a_time():
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", interactive=False, verbosity=0)
    except OperationalError as error:
        raise CommandError(f"Cannot prepare the database: {error}") from None
    finally:
        connection.close()
