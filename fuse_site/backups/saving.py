"""Writes a backup while the server goes on working."""

import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import metadata
from pathlib import Path

from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from fuse_site.backups import contents
from simulation import outputs

# Times, decimals and UUIDs become the text that their fields read back.
_ENCODER = json.JSONEncoder(default=str, separators=(",", ":"))


def save(path: Path) -> int:
    """Returns the number of rows. Only its owner can read the file: it holds annotators' ids and sign-ins."""
    with (
        outputs.replacing(path, 0o600) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        _snapshot(),
    ):
        rows = {contents.member(model): _save_table(archive, model) for model in contents.saved()}
        made = {"made_at": timezone.now().isoformat(), "version": _version()}
        layout = {"migrations": contents.migrations(), "columns": contents.columns(), "rows": rows}
        archive.writestr(contents.MANIFEST, json.dumps(made | layout, indent=1))
    return sum(rows.values())


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every table as it was at one moment, with no lock that a writer would wait for."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
        return
    # Django's own transactions take SQLite's write lock at once.
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _save_table(archive: zipfile.ZipFile, model: type[Model]) -> int:
    names, count = [field.attname for field in contents.fields(model)], 0
    with archive.open(contents.member(model), "w", force_zip64=True) as member:
        for row in model._base_manager.order_by("pk").values_list(*names).iterator(500):
            member.write(_ENCODER.encode(row).encode() + b"\n")
            count += 1
    return count


def _version() -> str:
    with suppress(metadata.PackageNotFoundError):
        return metadata.version("fuse-eval")
    return "unknown"
