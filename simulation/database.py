"""The few places where SQLite and PostgreSQL need different handling."""

import fcntl
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import cache

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection, transaction

# What a database that is restarting or unreachable raises.
UNAVAILABLE = (OperationalError, InterfaceError)
_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    """A transaction that writes.

    SQLite has one writer at a time and makes the others sleep and poll, so that some threads starve under
    load. Queueing on a lock first hands over the database without a pause.
    """
    queue = connection.vendor == "sqlite" and not connection.in_atomic_block
    with _sqlite_turn() if queue else nullcontext(), transaction.atomic():
        yield


@contextmanager
def _sqlite_turn() -> Iterator[None]:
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
