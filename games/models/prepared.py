"""Queries whose SQL is written once. Django takes longer to write a small one than to run it."""

from collections.abc import Callable
from copy import copy
from datetime import datetime
from functools import cached_property
from inspect import signature
from typing import Any, Generic, ParamSpec, TypeVar

from django.core.signals import setting_changed
from django.db import connections
from django.db.models import Expression, Field, QuerySet

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")


class _Argument(Expression):
    """Stands for an argument while the SQL is written, and then among its parameters."""

    def __init__(self, position: int) -> None:
        super().__init__(output_field=Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class prepared(Generic[Arguments, Row]):
    """Decorates a function that returns a queryset. Calling the result gives the rows, read anew.

    The function itself runs only once, with stand-ins for its arguments. So it may only compare
    columns with them, and must not read the time, or anything else that changes. Arguments are
    positional, and are numbers, strings or times. None equals nothing, as in SQL.
    """

    def __init__(self, build: Callable[Arguments, QuerySet[Any, Row]]) -> None:
        self._build: Callable[..., QuerySet[Any, Row]] = build
        setting_changed.connect(self._forget)

    def _forget(self, **_: Any) -> None:
        vars(self).pop("_written", None)

    @cached_property
    def _written(self) -> tuple[QuerySet[Any, Row], Any, str, Any]:
        count = len(signature(self._build).parameters)
        queryset = self._build(*map(_Argument, range(count)))
        compiler: Any = queryset.query.get_compiler(queryset.db)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        compiler.get_converters = lambda _: converters
        return queryset, compiler, sql, parameters

    def __call__(self, *values: Arguments.args, **_: Arguments.kwargs) -> list[Row]:
        written, its_compiler, sql, parameters = self._written
        connection = connections[written.db]
        adapt = connection.ops.adapt_datetimefield_value
        adapted = [adapt(value) if isinstance(value, datetime) else value for value in values]
        given = [adapted[p.position] if isinstance(p, _Argument) else p for p in parameters]
        compiler = copy(its_compiler)
        compiler.connection, compiler.as_sql = connection, lambda: (sql, given)
        queryset = written.all()
        queryset.query.get_compiler = lambda *_, **__: compiler  # type: ignore[method-assign]
        return list(queryset)
