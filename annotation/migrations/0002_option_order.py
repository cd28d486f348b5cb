from typing import Any

from django.db import migrations, models

MODELS = ["label", "place", "assignment"]


def fill_orders(apps: Any, schema_editor: Any) -> None:
    for name in MODELS:
        rows = apps.get_model("annotation", name).objects
        rows.filter(swapped=False).update(option_order="ab")
        rows.filter(swapped=True).update(option_order="ba")
    # An attention check has no item, and so no order.
    apps.get_model("annotation", "assignment").objects.filter(item=None).update(option_order="")
    if schema_editor.connection.vendor == "postgresql":
        # PostgreSQL alters no table while checks on its changed rows are still deferred.
        schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("annotation", "0001_initial")]

    operations = [
        migrations.AddField("label", "option_order", models.CharField(blank=True, max_length=6)),
        migrations.AddField(
            "place", "option_order", models.CharField(default="", max_length=6), preserve_default=False
        ),
        migrations.AddField("assignment", "option_order", models.CharField(blank=True, max_length=6)),
        migrations.RunPython(fill_orders),
        *(migrations.RemoveField(name, "swapped") for name in MODELS),
    ]
