"""Replaces everything in the database by a backup, or nothing."""

import json
import zipfile
import zlib
from itertools import islice
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.models import AutoField, Field, Model
from django.utils import timezone

from fuse_site.backups import contents, saving, usage
from simulation import bulk
from simulation.errors import InputError

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, ValidationError)


def restore(path: Path, *, replace: bool = False) -> Path:
    """Returns where a backup of the earlier content was put."""
    try:
        with zipfile.ZipFile(path) as archive:
            rows = _manifest(archive, path)["rows"]
            if not replace:
                _require_no_work()
            earlier = settings.FUSE_HOME / "backups" / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
            saving.save(earlier)
            _replace_all(archive, rows)
    except _DAMAGE:
        raise InputError(f"'{path}' is damaged, or is not from `fuse backup`. Nothing was changed.") from None
    except (DataError, IntegrityError) as error:
        raise InputError(
            f"'{path}' holds data that this database refuses. Nothing was changed. {error}"
        ) from None
    return earlier


def _manifest(archive: zipfile.ZipFile, path: Path) -> dict:
    manifest = json.loads(archive.read(contents.MANIFEST))
    if manifest["schema"] != contents.schema():
        raise InputError(
            f"'{path}' is from another version of Fuse ({manifest['version']}). "
            "Restore it with that version, then upgrade."
        )
    return manifest


def _require_no_work() -> None:
    if found := usage.found():
        raise InputError(
            f"This Fuse already holds work ({', '.join(found)}). Restore into a new FUSE_HOME or database, "
            "or add --replace to put the backup in its place."
        )


def _replace_all(archive: zipfile.ZipFile, rows: dict[str, int]) -> None:
    tables = [model._meta.db_table for model in contents.replaced()]
    with connection.constraint_checks_disabled(), transaction.atomic(), connection.cursor() as cursor:
        for statement in connection.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        for model in contents.saved():
            if _load_table(archive, model) != rows[contents.member(model)]:
                raise ValueError("rows are missing")
        connection.check_constraints()
        for model in contents.saved():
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
    fields, count = contents.fields(model), 0
    with archive.open(contents.member(model)) as member:
        while batch := [json.loads(line) for line in islice(member, 500)]:
            rows = [[_prepared(*cell) for cell in zip(fields, row, strict=True)] for row in batch]
            count += bulk.insert(model, [field.attname for field in fields], rows)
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
