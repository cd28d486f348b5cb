"""What a backup holds."""

import json
import zipfile
from pathlib import Path
from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Model

MANIFEST = "fuse-backup.json"
# Migrating makes these.
_DERIVED = {"contenttypes.contenttype", "auth.permission"}
# These describe running processes and open browsers. A restore empties them.
_PASSING = {"sessions.session", "simulation.worker"}


def replaced(registry: Apps = apps) -> list[type[Model]]:
    """`registry` may be that of an earlier version, as its migrations describe it."""
    models = registry.get_models(include_auto_created=True)
    return [model for model in models if model._meta.label_lower not in _DERIVED and not model._meta.proxy]


def saved(registry: Apps = apps) -> list[type[Model]]:
    return [model for model in replaced(registry) if model._meta.label_lower not in _PASSING]


def fields(model: type[Model]) -> list[Field]:
    return sorted(model._meta.concrete_fields, key=lambda field: field.attname)


def member(model: type[Model]) -> str:
    return f"{model._meta.label_lower}.jsonl"


def migrations() -> list[str]:
    ours = {model._meta.app_label for model in saved()}
    applied = MigrationRecorder(connection).applied_migrations()
    return sorted(f"{app}.{name}" for app, name in applied if app in ours)


def columns(registry: Apps = apps) -> dict[str, list[str]]:
    return {member(model): [field.attname for field in fields(model)] for model in saved(registry)}


def manifest(path: Path) -> dict[str, Any]:
    with zipfile.ZipFile(path) as archive:
        return json.loads(archive.read(MANIFEST))
