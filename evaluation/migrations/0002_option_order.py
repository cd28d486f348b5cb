from typing import Any

from django.db import migrations, models

MODELS = ["response", "verdict", "audit"]


def fill_orders(apps: Any, schema_editor: Any) -> None:
    for name in MODELS:
        rows = apps.get_model("evaluation", name).objects
        rows.filter(swapped=False).update(option_order="ab")
        rows.filter(swapped=True).update(option_order="ba")
    if schema_editor.connection.vendor == "postgresql":
        # PostgreSQL alters no table while checks on its changed rows are still deferred.
        schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("evaluation", "0001_initial")]

    operations = [
        migrations.AddField("response", "option_order", models.CharField(blank=True, max_length=6)),
        migrations.AddField(
            "verdict", "option_order", models.CharField(default="", max_length=6), preserve_default=False
        ),
        migrations.AddField(
            "audit", "option_order", models.CharField(default="", max_length=6), preserve_default=False
        ),
        migrations.RunPython(fill_orders),
        *(migrations.RemoveField(name, "swapped") for name in MODELS),
    ]
