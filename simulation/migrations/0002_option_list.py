from typing import Any

from django.db import migrations, models
from django.db.models.functions import JSONArray


def fill_options(apps: Any, schema_editor: Any) -> None:
    apps.get_model("simulation", "Item").objects.update(options=JSONArray("option_a", "option_b"))


class Migration(migrations.Migration):
    dependencies = [("simulation", "0001_initial")]

    operations = [
        migrations.AddField("item", "options", models.JSONField(default=list)),
        migrations.RunPython(fill_options),
        migrations.RemoveField("item", "option_a"),
        migrations.RemoveField("item", "option_b"),
        migrations.RenameField("draft", "sheet", "data"),
        migrations.RenameField("draft", "base_sheet", "base_data"),
    ]
