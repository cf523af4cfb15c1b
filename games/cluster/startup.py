"""What a server checks and locks before it joins the site, and migrating when several start."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Any, cast

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import Error, OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock, ReadWriteLock, Timeout
from redis import Redis, RedisError

from games.cluster import servers

MIGRATION_LOCK = int.from_bytes(b"siege")
SITE_LOCK = int.from_bytes(b"hall")
"""The keys of PostgreSQL's advisory locks."""
CANNOT_WRITE = (
    *(errno.ENOSPC, errno.EDQUOT, errno.EFBIG),
    *(errno.EROFS, errno.EACCES, errno.EPERM),
    *(errno.EEXIST, errno.ENOTDIR),
)
"""A folder is full, is read-only, or is not a folder."""


@contextmanager
def explaining_data_dir_errors() -> Iterator[None]:
    """Turns a failure to use the data folder into a `CommandError` with the remedy."""
    try:
        yield
    except Exception as error:
        cause = error.__cause__ if isinstance(error, Error) else error
        in_sqlite = type(cause) in (sqlite3.OperationalError, sqlite3.DatabaseError)
        if not in_sqlite and not (isinstance(cause, OSError) and cause.errno in CANNOT_WRITE):
            raise
        raise CommandError(
            f"Cannot use the data folder {settings.DATA_DIR}: {cause}. Check that it has room and "
            "that this user may write to it, or choose another with SIEGEHALL_DATA_DIR."
        ) from None


@contextmanager
def permission_to_serve(migrating: bool) -> Iterator[None]:
    """Hold this while serving. Raises `CommandError`, with the remedy, if this process may not."""
    with ExitStack() as locks:
        with explaining_data_dir_errors():
            locks.enter_context(_claim_data_dir())
        if connection.vendor == "postgresql":
            locks.enter_context(_claim_postgresql())
        with closing(connection):
            if migrating:
                migrate()
            elif _needs_migrating():
                raise CommandError("The database is not ready. Run `siegehall migrate` first.")
            if settings.REDIS_URL:
                _check_redis_and_key()
        yield


@contextmanager
def _claim_data_dir() -> Iterator[None]:
    """Servers share a data folder only if they all have Redis, to pass each other messages."""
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
def _claim_postgresql() -> Iterator[None]:
    """The same for the database, which servers with different data folders can share."""
    driver: Any = cast(Any, connection).Database
    try:
        own = driver.connect(**connection.get_connection_params(), autocommit=True)
    except driver.OperationalError as error:
        raise CommandError(f"Cannot reach the database: {error}") from None
    with closing(own):
        lock = "pg_try_advisory_lock_shared" if settings.REDIS_URL else "pg_try_advisory_lock"
        if not own.execute(f"SELECT {lock}(%s)", [SITE_LOCK]).fetchone()[0]:
            raise CommandError(
                "Another server is using this database. Stop it, or give every server the same "
                "REDIS_URL."
            )
        yield


def _check_redis_and_key() -> None:
    try:
        with Redis.from_url(settings.REDIS_URL, socket_timeout=5) as redis:
            redis.ping()
    except (RedisError, ValueError) as error:
        raise CommandError(f"Cannot reach REDIS_URL: {error}") from None
    if servers.live_servers().exclude(key_print=servers.key_fingerprint()).exists():
        raise CommandError("Give every server of the site the same SIEGEHALL_SECRET_KEY.")


def _needs_migrating() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


@contextmanager
def _migration_lock() -> Iterator[None]:
    if connection.vendor != "postgresql":
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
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
        with explaining_data_dir_errors(), _migration_lock():
            if _needs_migrating():
                call_command("migrate", interactive=False, verbosity=0)
    except OperationalError as error:
        raise CommandError(f"Cannot prepare the database: {error}") from None
    finally:
        connection.close()
