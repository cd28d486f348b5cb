"""Transactions, connections and bulk inserts, where SQLite and PostgreSQL need different handling."""

import fcntl
import json
import os
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import cache
from typing import Any

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection, transaction
from django.db.models import Aggregate, Func, IntegerField, Model, QuerySet, TextField
from more_itertools import chunked

# What a database that is restarting or unreachable raises.
UNAVAILABLE = (OperationalError, InterfaceError)
_sqlite_writer = threading.RLock()

# A writer that waits for SQLite looks again every 25 ms at first, and every 100 ms later on.
_SHORT_PAUSE, _LONG_PAUSE = 0.025, 0.1


@contextmanager
def write_transaction() -> Iterator[None]:
    """A transaction that writes.

    SQLite has one writer at a time and makes the others sleep and poll, so that some threads starve under
    load. Queueing on a lock first hands over the database without a pause.
    """
    queue = connection.vendor == "sqlite" and not connection.in_atomic_block
    with _sqlite_lock() if queue else nullcontext(), transaction.atomic():
        yield


@contextmanager
def _sqlite_lock() -> Iterator[None]:
    """Threads queue within their process, and processes on a file, which is unlocked if its holder dies."""
    with _sqlite_writer:
        file = _lock_file(os.getpid())
        fcntl.flock(file, fcntl.LOCK_EX)
        try:
            yield
        finally:
            fcntl.flock(file, fcntl.LOCK_UN)


@cache
def _lock_file(process: int) -> int:
    """Keyed by process, because one that is forked would share its parent's hold on the lock."""
    return os.open(settings.FUSE_HOME / "writing.lock", os.O_RDONLY | os.O_CREAT, 0o644)


def release_connection() -> None:
    """Before a long wait, hand the connection back to PostgreSQL's small pool. SQLite has no pool."""
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()


def reconnect() -> None:
    """After an error, drop this connection and every broken one in the pool."""
    connection.close()
    check_pool()


def check_pool() -> None:
    """Left to itself, the pool finds broken connections one by one, with a longer pause after each."""
    if pool := getattr(connection, "pool", None):
        with suppress(Exception):
            pool.check()


@contextmanager
def batch_transaction() -> Iterator[None]:
    """One of many write transactions in a row. SQLite keeps no queue, so a pause lets the others in."""
    with write_transaction():
        start = time.monotonic()
        yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(_SHORT_PAUSE if time.monotonic() - start < _LONG_PAUSE else _LONG_PAUSE)


def bulk_insert(
    model: type[Model], names: Sequence[str], rows: Sequence[Sequence[Any]], **shared: object
) -> int:
    """Like `bulk_create(ignore_conflicts=True)`, for text, numbers and booleans. Returns the number added.

    Making model instances and compiling them takes several times longer than the database does.
    """
    fields = {field.attname: field for field in model._meta.concrete_fields}
    rest = [name for name in fields if name not in names and not fields[name].primary_key]
    values = [
        fields[name].get_db_prep_save(shared.get(name, fields[name].get_default()), connection)
        for name in rest
    ]
    quote = connection.ops.quote_name
    columns = [quote(str(fields[name].column)) for name in [*names, *rest]]
    statement = (
        f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(columns)}) "
        f"VALUES ({', '.join(['%s'] * len(columns))}) ON CONFLICT DO NOTHING"
    )
    with connection.cursor() as cursor:
        cursor.executemany(statement, [(*row, *values) for row in rows])
        return cursor.rowcount


def in_batches(rows: QuerySet, size: int, key: str = "pk") -> Iterator[list[Any]]:
    """The rows in the order of a unique field, which comes first in a `values_list`.

    `iterator` would read all of them at once, since a connection pooler allows no cursor on the server.
    An index must give the filtered rows in that order, or each batch sorts them all: see `in_batches_by_id`.
    """
    rest = rows = rows.order_by(key)
    while batch := list(rest[:size]):
        yield batch
        last = batch[-1]
        value = (
            last[0]
            if isinstance(last, tuple)
            else last[key]
            if isinstance(last, dict)
            else getattr(last, key)
        )
        rest = rows.filter(**{f"{key}__gt": value})


def in_batches_by_id(wanted: QuerySet, unfiltered: QuerySet, size: int) -> Iterator[list[Any]]:
    """The wanted rows in the order of their ids, with the fields that `unfiltered` selects.

    The filter runs once. If it ran with every batch, SQLite would start from its index each time.
    """
    (ids,) = read_columns(wanted, "pk")
    for some in chunked(sorted(ids), size):
        if batch := list(unfiltered.filter(pk__in=some).order_by("pk")):
            yield batch


class _JsonList(Aggregate):
    function = "JSON_GROUP_ARRAY"
    output_field = TextField()

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, template="JSON_AGG(%(expressions)s)::text")


def read_columns(rows: QuerySet, *fields: str) -> Iterator[list]:
    """A list for each field. The rows are in no particular order, but in the same one in every list.

    Each is made when it is asked for, since a list takes many times the memory of its text.
    """
    texts = rows.aggregate(**{f"list_{number}": _JsonList(field) for number, field in enumerate(fields)})
    return (json.loads(text or "[]") for text in texts.values())


def read_groups(rows: QuerySet, number: str, *fields: str) -> Iterator[tuple[tuple, str]]:
    """Each combination of the fields, with the `number` of each of its rows, joined by commas.

    Where the fields have few values, this moves a small part of what `read_columns` would.
    """
    groups = rows.order_by().values_list(*fields).annotate(numbers=_JsonList(number))
    return ((tuple(values), numbers[1:-1]) for *values, numbers in groups)


class JsonLength(Func):
    """The number of entries in a JSON list."""

    function = "JSON_ARRAY_LENGTH"
    output_field = IntegerField()

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, function="JSONB_ARRAY_LENGTH")


def check_connection() -> None:
    """Fails at once and with the server's own reason, where the pool would wait and then name none."""
    if connection.vendor == "postgresql":
        separate_connection().close()


def separate_connection() -> Any:
    """To PostgreSQL, outside the pool."""
    with connection.wrap_database_errors:
        return connection.Database.connect(**connection.get_connection_params())  # type: ignore[attr-defined]
