"""Writes many rows quickly, without keeping other writers waiting."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import connection
from django.db.models import Model

from simulation.database import writing

# A writer that waits for SQLite looks again every 25 ms at first, and every 100 ms later on.
_SHORT_PAUSE, _LONG_PAUSE = 0.025, 0.1


@contextmanager
def turn() -> Iterator[None]:
    """One of many write transactions in a row. SQLite keeps no queue, so a pause lets the others in."""
    with writing():
        start = time.monotonic()
        yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(_SHORT_PAUSE if time.monotonic() - start < _LONG_PAUSE else _LONG_PAUSE)


def insert(model: type[Model], names: Sequence[str], rows: Sequence[Sequence[Any]], **shared: object) -> int:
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
