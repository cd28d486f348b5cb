"""What a backup holds."""

from django.apps import apps
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Model

MANIFEST = "fuse-backup.json"
# Migrating makes these.
_DERIVED = {"contenttypes.contenttype", "auth.permission"}
# These describe running processes and open browsers. A restore empties them.
_PASSING = {"sessions.session", "simulation.worker"}


def replaced() -> list[type[Model]]:
    models = apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.label_lower not in _DERIVED and not model._meta.proxy]


def saved() -> list[type[Model]]:
    return [model for model in replaced() if model._meta.label_lower not in _PASSING]


def fields(model: type[Model]) -> list[Field]:
    return sorted(model._meta.concrete_fields, key=lambda field: field.attname)


def member(model: type[Model]) -> str:
    return f"{model._meta.label_lower}.jsonl"


def schema() -> dict[str, object]:
    """A backup fits an installation whose schema is the same."""
    ours = {model._meta.app_label for model in saved()}
    applied = MigrationRecorder(connection).applied_migrations()
    return {
        "migrations": sorted(f"{app}.{name}" for app, name in applied if app in ours),
        "columns": {member(model): [field.attname for field in fields(model)] for model in saved()},
    }
