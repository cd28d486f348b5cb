"""The few places where SQLite and PostgreSQL need different handling."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

from django.db import InterfaceError, OperationalError, connection, transaction

# What a database that is restarting or unreachable raises.
UNAVAILABLE = (OperationalError, InterfaceError)
_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    """A transaction that writes.

    SQLite has one writer at a time and makes the others sleep and poll, so that some threads starve under
    load. Queueing this process's threads on a lock first hands over the database without a pause.
    """
    queue = connection.vendor == "sqlite" and not connection.in_atomic_block
    with _sqlite_writer if queue else nullcontext(), transaction.atomic():
        yield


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
