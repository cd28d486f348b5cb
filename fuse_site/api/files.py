"""A request to import or export a table."""

import io
import json
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from evaluation.exchange import imports
from evaluation.exchange.findings import Findings
from evaluation.exchange.mapping import Mapping
from fuse_site.api import inputs
from simulation.models import Dataset
from simulation.tables import writing


def _pairs(help_text: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), required=False, help_text=help_text)


class _Import(inputs.Input):
    map = _pairs("Columns under other names, each as OURS=THEIRS.")
    map_value = _pairs("Values to translate, each as COLUMN:OURS=THEIRS.")
    set = _pairs("A value for every row, each as COLUMN=VALUE.")
    dry_run = inputs.switch("Check, and store nothing.")


class RowsImport(_Import):
    rows = serializers.ListField(
        child=serializers.DictField(), allow_empty=False, help_text="With the columns of a file."
    )


class FileImport(_Import):
    file = serializers.FileField(help_text="CSV, TSV, JSON, JSON Lines or xlsx.")
    encoding = inputs.text("For a file whose encoding cannot be told.")


class ImportedSerializer(serializers.Serializer):
    new = serializers.IntegerField(help_text="Rows added, or in a dry run those that would be.")
    present = serializers.IntegerField(help_text="Rows that were there already.")
    messages = serializers.ListField(child=serializers.CharField())


class ExportQuery(inputs.Input):
    format = inputs.one_of(writing.FORMATS, "Of a table. Default: csv.")


def take_in(request: Request, dataset: Dataset, kind: str) -> Findings:
    asked: dict[str, Any]
    if request.content_type.startswith("multipart/"):
        asked = inputs.body(request, FileImport)
        file = asked["file"].file
    else:
        asked = inputs.body(request, RowsImport)
        file = io.BytesIO(json.dumps(asked["rows"]).encode())
    columns, values, constants = (asked.get(name, ()) for name in ("map", "map_value", "set"))
    mapping = Mapping.parse(columns, values, constants, asked.get("encoding", ""))
    return imports.run(kind, dataset.name, file, mapping, dry_run=asked.get("dry_run", False))
