from typing import Any

from django.db import migrations
from django.db.models import Value
from django.db.models.functions import Replace


def forwards(apps: Any, schema_editor: Any) -> None:
    """The sentence stood at the head of reports, even once people had labelled."""
    starter = apps.get_model("simulation", "Dataset").objects.filter(name="starter")
    starter.update(description=Replace("description", Value(" It comes with no human labels."), Value("")))


class Migration(migrations.Migration):
    dependencies = [("fuse_site", "0002_undo"), ("simulation", "0001_initial")]

    operations = [migrations.RunPython(forwards, migrations.RunPython.noop)]
