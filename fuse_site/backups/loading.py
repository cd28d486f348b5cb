"""Puts a backup's rows in the place of all that the database holds, in one transaction."""

import json
import zipfile
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import AutoField, Field, Model

from fuse_site.backups import contents
from simulation import bulk


def load(path: Path, registry: Apps = apps) -> None:
    manifest = contents.manifest(path)
    if manifest["columns"] != contents.columns(registry):
        raise ValueError("the columns are not those of its migrations")
    tables = [model._meta.db_table for model in contents.replaced(registry)]
    with (
        zipfile.ZipFile(path) as archive,
        connection.constraint_checks_disabled(),
        transaction.atomic(),
        connection.cursor() as cursor,
    ):
        for statement in connection.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        for model in contents.saved(registry):
            if _load_table(archive, model) != manifest["rows"][contents.member(model)]:
                raise ValueError("rows are missing")
        connection.check_constraints()
        for model in contents.saved(registry):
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
