"""Takes a turn in the `WriteQueue` for each transaction, and for each write outside one."""

from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from games.storage.sqlite.write_queue import WriteQueue

WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")

_queues: dict[str, WriteQueue] = {}
"""One for each database file."""


class CursorWrapper(base.SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        """Django's search for `%s` takes longer than most of the site's queries do."""
        if param_names is None and "%%" not in query:
            return query.replace("%s", "?")
        return super().convert_query(query, param_names=param_names)


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._turn_in: WriteQueue | None = None
        self.execute_wrappers.append(self._execute_in_turn)

    def create_cursor(self, name: Any = None) -> Any:
        return self.connection.cursor(factory=CursorWrapper)

    def take_turn(self, may_wait: bool = True) -> None:
        """Raises `OperationalError`, as SQLite does when it gives up waiting for its lock."""
        if self.is_in_memory_db():  # It locks tables, not the whole, and never waits.
            return
        name = str(self.settings_dict["NAME"])
        if name not in _queues:
            _queues.setdefault(name, WriteQueue())
        if not _queues[name].enter(self.settings_dict["OPTIONS"]["timeout"] if may_wait else 0):
            raise OperationalError("database is locked")
        self._turn_in = _queues[name]

    def end_turn(self, wrote: bool = True) -> None:
        queue, self._turn_in = self._turn_in, None
        if queue is not None:
            queue.leave(wrote)

    def _execute_in_turn(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if self._turn_in is not None or not sql.startswith(WRITES):
            return execute(sql, *rest)
        self.take_turn()
        wrote = False
        try:
            result = execute(sql, *rest)
            wrote = True
            return result
        finally:
            if not self.connection.in_transaction:
                self.end_turn(wrote)

    def commit(self) -> None:
        super().commit()  # If it fails, `atomic` rolls back or closes.
        self.end_turn()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self.end_turn()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self.end_turn()
