from django.db.models import Count
from django.http.response import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import parsers, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from evaluation import deletion
from evaluation.exchange import exports, folders, imports
from evaluation.reports import report
from evaluation.reports.selection import Selection
from fuse_site.api import figures, files, generation, inputs
from fuse_site.api.protocol import JsonParser
from fuse_site.api.resources import Paging, Resource, Stored, described
from simulation import downloads, names
from simulation.database import writing
from simulation.errors import InputError
from simulation.generation import costs, planning
from simulation.models import Dataset, Generation
from simulation.vocabulary import Task


class GenerationSerializer(Stored):
    target_model = serializers.CharField()
    cast_model = serializers.CharField()
    narrator_model = serializers.CharField()
    checker_model = serializers.CharField(allow_null=True)

    class Meta:
        model = Generation
        fields = [
            *("work_id", "target_model", "cast_model", "narrator_model", "checker_model"),
            *("seed", "variants", "free_recall", "aligned"),
        ]


class DatasetSerializer(Stored):
    items = serializers.SerializerMethodField(help_text="How many are included, by task.")
    generation = GenerationSerializer(allow_null=True, help_text="Null for imported items.")

    class Meta:
        model = Dataset
        fields = ["id", "name", "description", "is_pilot", "created_at", "items", "generation"]

    def get_items(self, dataset: Dataset) -> dict[str, int]:
        counts = dict(dataset.items.included().values_list("task").annotate(Count("pk")))
        return {task.value: counts.get(task, 0) for task in Task}


class NewDataset(inputs.Input):
    name = inputs.text(required=True)
    description = inputs.text(allow_blank=True, max_length=20_000)


class DatasetFilters(Paging):
    name = inputs.text()
    is_pilot = inputs.switch("A pilot is a trial of one scenario.")


class Confirmation(inputs.Input):
    confirm = inputs.text("The dataset's name.")


@described("List the datasets.", "Read a dataset.")
class Datasets(Resource):
    queryset = Dataset.objects.select_related("generation").order_by("pk")
    serializer_class = DatasetSerializer
    filters = DatasetFilters
    parameters = {"destroy": Confirmation, "report": figures.ReportQuery, "export": files.ExportQuery}

    @extend_schema(request=NewDataset)
    def create(self, request: Request) -> Response:
        """Make an empty dataset, to import items into."""
        asked = inputs.body(request, NewDataset)
        with writing():
            name = names.check(asked["name"], "dataset")
            dataset, is_new = Dataset.objects.get_or_create(name=name, defaults=asked)
        if not is_new:
            raise InputError(f"There is already a dataset '{dataset}'. Choose another name.")
        return self.show(dataset, 201)

    def destroy(self, request: Request, pk: int) -> Response:
        """Delete it for good, with its studies, labels, runs and calls.

        Without `confirm` nothing happens, and the error says what would be lost.
        """
        deletion.delete(self.get_object(), self.asked.get("confirm", ""))
        return Response(status=204)

    @extend_schema(request=generation.Generation, responses=figures.EstimateSerializer)
    @action(["post"], detail=False)
    def estimate(self, request: Request) -> Response:
        """Say what generating would cost, and start nothing."""
        plan = generation.plan(inputs.body(request, generation.Generation))
        return Response(figures.EstimateSerializer(costs.estimate(plan)).data)

    @extend_schema(request=generation.Generation, responses={202: DatasetSerializer})
    @action(["post"], detail=False)
    def generate(self, request: Request) -> Response:
        """Start generating, or do what a dataset still lacks.

        What is left out stays as the dataset has it. Follow `generation.work_id` for progress.
        """
        asked = inputs.body(request, generation.Generation)
        return self.show(planning.start(generation.plan(asked), asked.get("budget")).dataset, 202)

    @extend_schema(responses=figures.ReportSerializer)
    @action(["get"], detail=True)
    def report(self, request: Request, pk: int) -> Response:
        """Every figure of the dashboard, as `fuse report --json` gives it."""
        return Response(report.build(self.get_object(), Selection.parse(self.asked)))

    @extend_schema(
        parameters=[OpenApiParameter("kind", str, "path", enum=list(imports.KINDS))],
        request={"application/json": files.RowsImport, "multipart/form-data": files.FileImport},
        responses=files.ImportedSerializer,
    )
    @action(
        ["post"],
        detail=True,
        url_path="import/<slug:kind>",
        url_name="import",
        parser_classes=[JsonParser, parsers.MultiPartParser],
    )
    def take_in(self, request: Request, pk: int, kind: str) -> Response:
        """Import items, labels or responses.

        If any row is wrong, nothing is stored and the error lists the `problems`. Importing twice adds
        nothing.
        """
        return Response(files.ImportedSerializer(files.take_in(request, self.get_object(), kind)).data)

    @extend_schema(
        parameters=[OpenApiParameter("kind", str, "path", enum=[*exports.KINDS, "dataset"])],
        responses={(200, "*/*"): OpenApiTypes.BINARY, (200, "application/json"): OpenApiTypes.ANY},
    )
    @action(["get"], detail=True, url_path="export/<slug:kind>")
    def export(self, request: Request, pk: int, kind: str) -> HttpResponseBase:
        """Download items, labels, responses or results as a table, or the dataset as a zipped folder."""
        dataset = self.get_object()
        if kind == "dataset":
            return downloads.file(dataset.name, "zip", folders.zipped(dataset), "application/zip")
        columns, rows = exports.table(kind, dataset)
        return downloads.table(f"{dataset.name}-{kind}", columns, rows, self.asked.get("format", "csv"))
