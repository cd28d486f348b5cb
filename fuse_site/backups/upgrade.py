"""Brings an earlier version's backup up to date, by the migrations that its database would have had.

That happens in a process with a scratch database of its own, so a failure leaves the real one untouched.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from fuse_site.backups import archive
from simulation import processes
from simulation.errors import InputError


@contextmanager
def up_to_date(path: Path) -> Iterator[Path]:
    manifest, ours = archive.read_manifest(path), set(archive.applied_migrations())
    theirs = set(manifest["migrations"])
    if theirs == ours:
        yield path
        return
    if theirs - ours:
        raise InputError(f"'{path}' is from a later version of Fuse ({manifest['version']}). Upgrade first.")
    with TemporaryDirectory(dir=settings.FUSE_HOME) as scratch:
        upgraded = Path(scratch, "upgraded.zip")
        child = subprocess.run(
            [sys.executable, "-m", __name__, path.resolve(), upgraded],
            cwd=processes.ROOT,
            env={**os.environ, "FUSE_HOME": scratch, "DATABASE_URL": ""},
            capture_output=True,
            text=True,
        )
        if child.returncode:
            reason = child.stderr.strip().rpartition("\n")[2]
            raise InputError(f"'{path}' could not be brought up to date. Nothing was changed. {reason}")
        yield upgraded


def load_as_released(source: Path) -> None:
    """Fills an empty database with the backup, in the tables that its own version had."""
    executor = MigrationExecutor(connection)
    applied = {tuple(name.split(".")) for name in archive.read_manifest(source)["migrations"]}
    nodes = executor.loader.graph.node_map
    # To name a migration that another depends on would undo that other.
    last = [key for key, node in nodes.items() if key in applied and not applied & node.children]
    registry = executor.migrate(last).apps
    with archive.exclusive(registry):
        archive.load(source, registry)


def _rewrite(source: Path, target: Path) -> None:
    load_as_released(source)
    call_command("migrate", interactive=False, verbosity=0)
    archive.save(target)


if __name__ == "__main__":
    django.setup()
    _rewrite(*map(Path, sys.argv[1:]))
