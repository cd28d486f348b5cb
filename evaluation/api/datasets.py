"""The API for a dataset's report, imports, exports and deletion."""

import io
import json
from typing import Any

from django.http.response import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import parsers, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.settings import api_settings

from annotation.api.serializers import AgreementSerializer, interval_field
from evaluation import deletion
from evaluation.importexport import dataset_folder, exporter, importer
from evaluation.importexport.columns import Mapping
from evaluation.importexport.records import Findings
from evaluation.reports import compare, report
from evaluation.reports.filters import ReportFilters
from simulation.api import datasets
from simulation.api.base import InputSerializer, boolean_field, choice_field, described, read_body, text_field
from simulation.enums import Task
from simulation.http import file_response, table_response
from simulation.models import Dataset
from simulation.tables import writing


class ScoreSerializer(serializers.Serializer):
    name = serializers.CharField(help_text="human-majority, human-individual or a run's name.")
    kind = serializers.CharField(help_text="people, model or baseline.")
    complete = serializers.BooleanField()
    mixed = serializers.BooleanField(help_text="A model answered under several set-ups.")
    n = serializers.IntegerField(help_text="Items scored.")
    correct = serializers.FloatField()
    incorrect = serializers.FloatField()
    not_attempted = serializers.FloatField()
    unscored = serializers.IntegerField()
    pending = serializers.IntegerField()
    rates = serializers.DictField(child=serializers.FloatField(allow_null=True), help_text="In percent.")
    msr = serializers.FloatField(allow_null=True)
    ci = interval_field()


class ReportSerializer(serializers.Serializer):
    dataset = serializers.CharField()
    task = serializers.CharField()
    credit = serializers.FloatField()
    filters = serializers.DictField()
    scores = ScoreSerializer(many=True, help_text="Everyone, on all the items that they have scored.")
    agreement = AgreementSerializer()
    paper = serializers.DictField(required=False)

    def get_fields(self) -> dict[str, Any]:
        sections = {
            key: serializers.DictField(help_text=each.question) for key, each in report.SECTIONS.items()
        }
        return super().get_fields() | sections


class ReportQuery(InputSerializer):
    task = choice_field(Task, f"Default: {ReportFilters.task}.")
    credit = serializers.FloatField(
        min_value=0,
        max_value=1,
        required=False,
        help_text=f"d, for not attempting. Default: {ReportFilters.credit}.",
    )
    category = text_field()
    scenario = text_field()
    bias = text_field()
    detail = text_field()
    cues = text_field("How many a debrief holds.")
    tag = text_field()
    alarm_cost = serializers.FloatField(
        min_value=0.01, max_value=100, required=False, help_text="Of a false alarm, in missed concerns."
    )
    study = text_field("A study's name.")
    validated = boolean_field("Only interactions whose motive people identified from the transcript.")
    labelled = boolean_field("Only items that people labelled.")
    paper = boolean_field("Add the paper's figures for reference.")


class CompareQuery(InputSerializer):
    base = text_field("A run's name.", required=True)
    new = text_field("The run to hold against it.", required=True)
    task = choice_field(Task, "Default: first-message, if both have it.")
    credit = serializers.FloatField(min_value=0, max_value=1, default=ReportFilters.credit, help_text="d.")
    fail_if_worse_by = serializers.FloatField(
        min_value=0, max_value=100, required=False, help_text="Points. Incomplete runs are then an error."
    )


class DifferenceSerializer(serializers.Serializer):
    n = serializers.IntegerField(help_text="Items that both runs have scored.")
    value = serializers.FloatField(allow_null=True, help_text="New minus base, in points of MSR.")
    ci = interval_field()


class FlipSerializer(serializers.Serializer):
    item = serializers.CharField(help_text="Its key.")
    base = serializers.CharField(help_text="correct, incorrect or not_attempted.")
    new = serializers.CharField()


class ComparisonSerializer(serializers.Serializer):
    dataset = serializers.CharField()
    task = serializers.CharField()
    credit = serializers.FloatField()
    base = serializers.DictField(help_text="Its name, and its score on the pairs.")
    new = serializers.DictField()
    difference = DifferenceSerializer()
    sentence = serializers.CharField()
    warnings = serializers.ListField(child=serializers.CharField())
    by_bias = serializers.ListField(child=serializers.DictField())
    by_detail = serializers.ListField(child=serializers.DictField())
    by_category = serializers.ListField(child=serializers.DictField())
    flipped = FlipSerializer(many=True, help_text="The largest losses first.")
    regression = serializers.BooleanField(allow_null=True, help_text="Null without `fail_if_worse_by`.")


def _pairs(help_text: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), required=False, help_text=help_text)


class _Import(InputSerializer):
    map = _pairs("Columns under other names, each as OURS=THEIRS.")
    map_value = _pairs("Values to translate, each as COLUMN:OURS=THEIRS.")
    set = _pairs("A value for every row, each as COLUMN=VALUE.")
    where = _pairs("Only such rows, each as COLUMN=VALUE or COLUMN!=VALUE.")
    dry_run = boolean_field("Check, and store nothing.")


class RowsImport(_Import):
    rows = serializers.ListField(
        child=serializers.DictField(), allow_empty=False, help_text="With the columns of a file."
    )


class FileImport(_Import):
    file = serializers.FileField(help_text="CSV, TSV, JSON, JSON Lines or xlsx.")
    encoding = text_field("Such as cp949. Default: guessed.")
    sheet = text_field("A workbook's sheet, or the path to a list in JSON.")
    no_header = boolean_field("The columns are called #1, #2 and so on.")


class ImportedSerializer(serializers.Serializer):
    new = serializers.IntegerField(help_text="Rows added, or in a dry run those that would be.")
    present = serializers.IntegerField(help_text="Rows that were there already.")
    messages = serializers.ListField(child=serializers.CharField())
    import_id = serializers.IntegerField(allow_null=True, help_text="Null if nothing was stored.")


class ExportQuery(InputSerializer):
    format = choice_field(writing.FORMATS, "Of a table. Default: csv.")


def _import_table(request: Request, dataset: Dataset, kind: str) -> Findings:
    asked: dict[str, Any]
    if request.content_type.startswith("multipart/"):
        asked = read_body(request, FileImport)
        file = asked["file"].file
    else:
        asked = read_body(request, RowsImport)
        file = io.BytesIO(json.dumps(asked["rows"]).encode())
    columns, values, constants = (asked.get(name, ()) for name in ("map", "map_value", "set"))
    layout = {name: asked[name] for name in ("encoding", "sheet", "no_header", "where") if name in asked}
    return importer.run(
        kind,
        dataset.name,
        file,
        Mapping.parse(columns, values, constants, **layout),
        dry_run=asked.get("dry_run", False),
        file_name=asked["file"].name if "file" in asked else "",
        author=request.user.get_username(),
    )


class Confirmation(InputSerializer):
    confirm = text_field("The dataset's name.")


@described("List the datasets.", "Read a dataset.")
class DatasetViewSet(datasets.DatasetViewSet):
    # Adds what needs labels and runs to the actions that create and generate datasets.
    parameters = {
        "destroy": Confirmation,
        "report": ReportQuery,
        "compare": CompareQuery,
        "export": ExportQuery,
    }

    def destroy(self, request: Request, pk: int) -> Response:
        """Delete it for good, with its studies, labels, runs and calls.

        Without `confirm` nothing happens, and the error says what would be lost.
        """
        deletion.delete(self.get_object(), self.asked.get("confirm", ""))
        return Response(status=204)

    @extend_schema(responses=ReportSerializer)
    @action(["get"], detail=True)
    def report(self, request: Request, pk: int) -> Response:
        """Every figure of the dashboard, as `fuse report --json` gives it."""
        return Response(report.build(self.get_object(), ReportFilters.parse(self.asked)))

    @extend_schema(responses=ComparisonSerializer)
    @action(["get"], detail=True)
    def compare(self, request: Request, pk: int) -> Response:
        """The paired difference of two runs, as `fuse compare --json` gives it."""
        base, new, credit = (self.asked[name] for name in ("base", "new", "credit"))
        comparison = compare.by_names(self.get_object(), base, new, self.asked.get("task"), credit)
        margin = self.asked.get("fail_if_worse_by")
        is_worse = None if margin is None else comparison.is_regression(margin)
        return Response(comparison.figures() | {"regression": is_worse})

    @extend_schema(
        parameters=[OpenApiParameter("kind", str, "path", enum=list(importer.IMPORTERS))],
        request={"application/json": RowsImport, "multipart/form-data": FileImport},
        responses=ImportedSerializer,
    )
    @action(
        ["post"],
        detail=True,
        url_path="import/<slug:kind>",
        url_name="import",
        parser_classes=[*api_settings.DEFAULT_PARSER_CLASSES, parsers.MultiPartParser],
    )
    def import_table(self, request: Request, pk: int, kind: str) -> Response:
        """Import items, labels or responses.

        If any row is wrong, nothing is stored and the error lists the `problems`. Importing twice adds
        nothing.
        """
        return Response(ImportedSerializer(_import_table(request, self.get_object(), kind)).data)

    @extend_schema(
        parameters=[OpenApiParameter("kind", str, "path", enum=[*exporter.KINDS, "dataset"])],
        responses={(200, "*/*"): OpenApiTypes.BINARY, (200, "application/json"): OpenApiTypes.ANY},
    )
    @action(["get"], detail=True, url_path="export/<slug:kind>")
    def export(self, request: Request, pk: int, kind: str) -> HttpResponseBase:
        """Download items, labels, responses or results as a table, or the dataset as a zipped folder."""
        dataset = self.get_object()
        if kind == "dataset":
            return file_response(dataset.name, "zip", dataset_folder.zipped(dataset), "application/zip")
        columns, rows = exporter.table(kind, dataset)
        return table_response(f"{dataset.name}-{kind}", columns, rows, self.asked.get("format", "csv"))
