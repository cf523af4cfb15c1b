"""The connections in PostgreSQL's pool."""

from typing import Any, Self

import psycopg


class PooledConnection(psycopg.Connection[Any]):
    """A frozen process must let go of its rows before another takes its matches.

    The timeout is set by a statement, because PgBouncer refuses it as a start-up parameter.
    """

    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        connection = super().connect(*args, **kwargs)
        connection.execute("SET idle_in_transaction_session_timeout = '4s'")
        return connection
