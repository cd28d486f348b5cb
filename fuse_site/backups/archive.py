"""Writes a backup while the server goes on working, and loads one in place of the database's rows."""

import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import metadata
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import AutoField, Field, Model
from django.utils import timezone

from simulation.cli import atomic_write
from simulation.db import bulk_insert, in_batches, write_transaction

MANIFEST = "fuse-backup.json"
# Migrating makes these.
_DERIVED = {"contenttypes.contenttype", "auth.permission"}
# These describe running processes and open browsers. A restore empties them.
_TRANSIENT = {"sessions.session", "simulation.worker", "fuse_site.submission"}

# Times, decimals and UUIDs become the text that their fields read back.
_ENCODER = json.JSONEncoder(default=str, separators=(",", ":"))


def replaced_models(registry: Apps = apps) -> list[type[Model]]:
    """`registry` may be that of an earlier version, as its migrations describe it."""
    models = registry.get_models(include_auto_created=True)
    return [model for model in models if model._meta.label_lower not in _DERIVED and not model._meta.proxy]


def saved_models(registry: Apps = apps) -> list[type[Model]]:
    return [model for model in replaced_models(registry) if model._meta.label_lower not in _TRANSIENT]


def _fields(model: type[Model]) -> list[Field]:
    return sorted(model._meta.concrete_fields, key=lambda field: field.attname)


def _member(model: type[Model]) -> str:
    return f"{model._meta.label_lower}.jsonl"


def applied_migrations() -> list[str]:
    ours = {model._meta.app_label for model in saved_models()}
    applied = MigrationRecorder(connection).applied_migrations()
    return sorted(f"{app}.{name}" for app, name in applied if app in ours)


def _columns(registry: Apps = apps) -> dict[str, list[str]]:
    return {_member(model): [field.attname for field in _fields(model)] for model in saved_models(registry)}


def read_manifest(path: Path) -> dict[str, Any]:
    with zipfile.ZipFile(path) as archive:
        return json.loads(archive.read(MANIFEST))


def save(path: Path) -> int:
    """Returns the number of rows. Only its owner can read the file: it holds annotators' ids and sign-ins."""
    with (
        atomic_write(path, 0o600) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        _snapshot(),
    ):
        rows = {_member(model): _save_table(archive, model) for model in saved_models()}
        made = {"made_at": timezone.now().isoformat(), "version": _version()}
        layout = {"migrations": applied_migrations(), "columns": _columns(), "rows": rows}
        archive.writestr(MANIFEST, json.dumps(made | layout, indent=1))
    return sum(rows.values())


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every table as it was at one moment, with no lock that a writer would wait for."""
    if connection.in_atomic_block:
        # As in a restore, which keeps every other writer out.
        yield
        return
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
    names, count = [field.attname for field in _fields(model)], 0
    with archive.open(_member(model), "w", force_zip64=True) as member:
        for batch in in_batches(model._base_manager.values("pk", *names), 500):
            lines = (_ENCODER.encode([row[name] for name in names]) + "\n" for row in batch)
            member.write("".join(lines).encode())
            count += len(batch)
    return count


def _version() -> str:
    with suppress(metadata.PackageNotFoundError):
        return metadata.version("fuse-eval")
    return "unknown"


@contextmanager
def exclusive(registry: Apps = apps) -> Iterator[None]:
    """One transaction, during which no other process can write, here or on another machine."""
    with connection.constraint_checks_disabled(), write_transaction():
        if connection.vendor == "postgresql":
            tables = (connection.ops.quote_name(model._meta.db_table) for model in replaced_models(registry))
            with connection.cursor() as cursor:
                cursor.execute(f"LOCK TABLE {', '.join(tables)}")
        yield
        connection.check_constraints()


def load(path: Path, registry: Apps = apps) -> None:
    """The caller holds `exclusive`."""
    manifest = read_manifest(path)
    if manifest["columns"] != _columns(registry):
        raise ValueError("the columns are not those of its migrations")
    tables = [model._meta.db_table for model in replaced_models(registry)]
    with zipfile.ZipFile(path) as archive, connection.cursor() as cursor:
        for statement in connection.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        for model in saved_models(registry):
            if _load_table(archive, model) != manifest["rows"][_member(model)]:
                raise ValueError("rows are missing")
        for model in saved_models(registry):
            _raise_sequence(model)


def _raise_sequence(model: type[Model]) -> None:
    """Never lowered, as on SQLite: a running server would take new items for those that it has in memory."""
    if connection.vendor == "postgresql" and isinstance(model._meta.pk, AutoField):
        table = connection.ops.quote_name(model._meta.db_table)
        with connection.cursor() as cursor:
            cursor.execute(
                f"SELECT setval(name, GREATEST(nextval(name), (SELECT MAX(id) FROM {table}))) "
                "FROM pg_get_serial_sequence(%s, 'id') AS name",
                [table],
            )


def _load_table(archive: zipfile.ZipFile, model: type[Model]) -> int:
    fields, count = _fields(model), 0
    with archive.open(_member(model)) as member:
        while batch := [json.loads(line) for line in islice(member, 500)]:
            rows = [[_prepared(*cell) for cell in zip(fields, row, strict=True)] for row in batch]
            count += bulk_insert(model, [field.attname for field in fields], rows)
    return count


def _prepared(field: Field, value: object) -> object:
    if field.get_internal_type() in {
        "DateField",
        "DateTimeField",
        "DecimalField",
        "JSONField",
        "UUIDField",
    } or (field.is_relation and isinstance(value, str)):
        return field.get_db_prep_save(field.to_python(value), connection)
    return value
