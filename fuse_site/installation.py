"""Brings the database up to date, and fills a new one with what Fuse ships."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from evaluation.runs import planning
from fuse_site import starter
from fuse_site.models import SetUpStep
from simulation.db import check_connection, separate_connection
from simulation.scenarios import drafts

STEPS: dict[str, Callable[[], object]] = {
    # First, so that the starter keeps its scenario versions when the library has newer ones.
    "starter": starter.install,
    # Numbered, so that an installation gets each release's new versions once.
    "scenario-library-2": drafts.install_library,
    "baselines": planning.install_baselines,
}
_ADVISORY_LOCK = int.from_bytes(b"fuse")


def prepare() -> None:
    check_connection()
    if not _needs_migrating() and not _missing_steps():
        return
    with _alone():
        if _needs_migrating():
            print("Setting up the database…", file=sys.stderr)
            call_command("migrate", interactive=False, verbosity=0)
        for name in _missing_steps():
            with transaction.atomic():
                STEPS[name]()
                SetUpStep.objects.create(name=name)


def _needs_migrating() -> bool:
    # Two first connections that both switch a new SQLite file to WAL can fail without waiting.
    with _file_lock():
        executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _missing_steps() -> list[str]:
    done = set(SetUpStep.objects.values_list("name", flat=True))
    return [name for name in STEPS if name not in done]


def _file_lock() -> FileLock:
    return FileLock(settings.FUSE_HOME / "set-up.lock", is_singleton=True)


@contextmanager
def _alone() -> Iterator[None]:
    """Keep out other processes that start at the same moment, here or on other machines."""
    with _file_lock():
        if connection.vendor != "postgresql":
            yield
            return
        # The lock lasts as long as a transaction, which is all that a connection pooler keeps together.
        with separate_connection() as holder, holder.transaction():
            holder.execute("SELECT pg_advisory_xact_lock(%s)", [_ADVISORY_LOCK])
            yield
