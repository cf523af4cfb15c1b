"""The connections in PostgreSQL's pool."""

from typing import Any, Self

import psycopg


class PooledConnection(psycopg.Connection[Any]):
    """Makes a frozen process let go of its locks, so that another can take its matches.

    The timeout is longer than a lease, since it also ends the transactions of a process that is
    only slow. It is set by a statement, because PgBouncer refuses it as a start-up parameter.
    """

    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        connection = super().connect(*args, **kwargs)
        connection.execute("SET idle_in_transaction_session_timeout = '4s'")
        return connection
