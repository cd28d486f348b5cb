"""The API for models and their work: progress, budgets, jobs, calls and batch files."""

import io
from collections.abc import Iterator
from typing import IO

from django.http.response import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_field, extend_schema_serializer
from rest_framework import parsers, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from simulation.api.base import (
    InputSerializer,
    PageQuery,
    ResourceSerializer,
    ResourceViewSet,
    allow_mixed_field,
    boolean_field,
    budget_field,
    choice_field,
    described,
    integer_field,
    read_body,
    text_field,
)
from simulation.http import file_response
from simulation.jobs import batch_files, control, progress
from simulation.jobs.batch_files import MAX_REQUESTS, BatchExport
from simulation.models import Call, Job, LanguageModel, Work
from simulation.tables import writing

CONTENT_TYPE = writing.CONTENT_TYPES["jsonl"]


def _cost_field() -> serializers.FloatField:
    return serializers.FloatField(allow_null=True, help_text="In US dollars. Null if a price is unknown.")


class UsageSerializer(serializers.Serializer):
    model = serializers.CharField()
    calls = serializers.IntegerField()
    input_tokens = serializers.IntegerField()
    output_tokens = serializers.IntegerField()
    cost = _cost_field()


class EstimateSerializer(serializers.Serializer):
    calls = serializers.IntegerField(help_text="Those still to make.")
    cost = _cost_field()
    models = UsageSerializer(many=True, source="usages")
    notes = serializers.ListField(child=serializers.CharField())


class PriceSerializer(serializers.Serializer):
    input = serializers.FloatField()
    output = serializers.FloatField()


class ModelSerializer(ResourceSerializer):
    is_baseline = serializers.BooleanField()
    price = PriceSerializer(allow_null=True, help_text="US dollars per million tokens.")

    class Meta:
        model = LanguageModel
        fields = [
            *("id", "name", "identifier", "family", "parameters"),
            *("is_baseline", "offline", "retired", "price"),
        ]


class ModelFilters(PageQuery):
    name = text_field()


@described("List the models and baselines. Requests refer to them by name.", "Read a model.")
class LanguageModelViewSet(ResourceViewSet):
    queryset = LanguageModel.objects.order_by("pk")
    serializer_class = ModelSerializer
    filters = ModelFilters


@extend_schema_serializer(component_name="Setback")
class FailureGroupSerializer(serializers.Serializer):
    cause = serializers.CharField()
    count = serializers.IntegerField()
    example = serializers.CharField(source="example.error")


class WorkProgressSerializer(serializers.Serializer):
    total = serializers.IntegerField(help_text="Jobs. Each is one call.")
    done = serializers.IntegerField()
    running = serializers.IntegerField()
    waiting = serializers.IntegerField()
    failed = serializers.IntegerField(help_text="Finished work can have failures. Retry them.")
    failures = FailureGroupSerializer(many=True)
    per_minute = serializers.FloatField(allow_null=True)
    has_worker = serializers.BooleanField(help_text="Without one, running work stands still.")
    waits = serializers.ListField(child=serializers.CharField(), help_text="Which models hold it up.")
    warnings = serializers.ListField(
        child=serializers.CharField(), help_text="Mixed set-ups, and servers that named another model."
    )


class WorkSerializer(ResourceSerializer):
    notice = serializers.CharField(help_text="Why it paused itself.")
    spent = serializers.FloatField(help_text="In US dollars, without the unpriced calls.")
    progress = serializers.SerializerMethodField()

    class Meta:
        model = Work
        fields = [
            *("id", "title", "state", "notice", "progress", "budget", "spent", "unpriced_calls"),
            *("input_tokens", "output_tokens", "started_at"),
        ]

    @extend_schema_field(WorkProgressSerializer)
    def get_progress(self, work: Work) -> dict[str, object]:
        return WorkProgressSerializer(progress.work_progress(work)).data


class WorkFilters(PageQuery):
    state = choice_field(Work.State.values)


class Budget(InputSerializer):
    budget = budget_field()


@extend_schema_serializer(component_name="GoOn")
class GoOnInput(Budget):
    allow_mixed = allow_mixed_field()


@described("List the work of datasets and runs.", "Read its state, progress and cost.")
class WorkViewSet(ResourceViewSet):
    queryset = Work.objects.order_by("pk")
    serializer_class = WorkSerializer
    filters = WorkFilters

    @extend_schema(request=Budget)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Set its budget, or lift it with null. Paused work stays paused."""
        work, asked = self.get_object(), read_body(request, Budget)
        if "budget" in asked:
            control.set_budget(work, asked["budget"])
            control.pause_if_over_budget(work)
        return self.show(work)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def pause(self, request: Request, pk: int) -> Response:
        """Start no more calls. Those in flight are saved."""
        control.pause(self.get_object())
        return self.show(self.get_object())

    @extend_schema(request=GoOnInput)
    @action(["post"], detail=True)
    def resume(self, request: Request, pk: int) -> Response:
        """Go on with paused or cancelled work."""
        control.resume(self.get_object(), **read_body(request, GoOnInput))
        return self.show(self.get_object())

    @extend_schema(request=GoOnInput)
    @action(["post"], detail=True)
    def retry(self, request: Request, pk: int) -> Response:
        """Try the failed calls again."""
        control.retry_failures(self.get_object(), **read_body(request, GoOnInput))
        return self.show(self.get_object())

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def cancel(self, request: Request, pk: int) -> Response:
        """Stop, and keep what is done."""
        control.cancel(self.get_object())
        return self.show(self.get_object())


@extend_schema_serializer(component_name="BatchExport")
class BatchExportInput(InputSerializer):
    model = text_field("An offline model's name.", required=True)
    new = boolean_field("Leave out requests that are already in a file.")
    limit = integer_field(f"Default: {MAX_REQUESTS}.", highest=MAX_REQUESTS)


@extend_schema_serializer(component_name="BatchImport")
class BatchImportInput(InputSerializer):
    file = serializers.FileField(help_text="JSON Lines in UTF-8, as the batch wrote it.")


class BatchImportedSerializer(serializers.Serializer):
    answers = serializers.IntegerField()
    repeats = serializers.IntegerField()
    failures = serializers.DictField(source="errors", child=serializers.IntegerField(), help_text="By cause.")
    skipped = serializers.ListField(child=serializers.CharField(), help_text="Each line, with the reason.")


def _export_batch(model: str, new: bool = False, limit: int = MAX_REQUESTS) -> HttpResponseBase:
    batch = BatchExport(LanguageModel.objects.without_baselines().named(model), only_new=new, limit=limit)

    def lines() -> Iterator[bytes]:
        yield from map(str.encode, batch)
        batch.mark()

    return file_response(f"{model}-requests", "jsonl", lines(), CONTENT_TYPE)


def _import_batch(file: IO[bytes]) -> batch_files.ImportSummary:
    return batch_files.import_results(io.TextIOWrapper(file, "utf-8", errors="surrogateescape"))


class JobSerializer(ResourceSerializer):
    model = serializers.CharField()
    messages = serializers.ListField(child=serializers.DictField(), help_text="The prompt.")

    class Meta:
        model = Job
        fields = ["id", "work_id", "key", "kind", "model", "state", "messages", "failures", "cause", "error"]


class JobFilters(PageQuery):
    work_id = integer_field()
    state = choice_field(Job.State.values)
    cause = text_field("Of its last failure.")


@described("List the calls that are wanted, made or not.", "Read a job, with its prompt.")
class JobViewSet(ResourceViewSet):
    queryset = Job.objects.prefetch_related("model").order_by("pk")
    serializer_class = JobSerializer
    filters = JobFilters

    @extend_schema(request=BatchExportInput, responses={(200, CONTENT_TYPE): OpenApiTypes.BINARY})
    @action(["post"], detail=False, url_path="export-batch")
    def export_batch(self, request: Request) -> HttpResponseBase:
        """Download an offline model's waiting requests as an OpenAI batch file.

        It leaves out work that is paused, and what a budget does not cover.
        """
        return _export_batch(**read_body(request, BatchExportInput))

    @extend_schema(request=BatchImportInput, responses=BatchImportedSerializer)
    @action(["post"], detail=False, url_path="import-batch", parser_classes=[parsers.MultiPartParser])
    def import_batch(self, request: Request) -> Response:
        """Take in the results or errors of a batch.

        Each line stands alone, so look at `skipped`. Importing twice adds nothing.
        """
        imported = _import_batch(read_body(request, BatchImportInput)["file"].file)
        return Response(BatchImportedSerializer(imported).data)


class CallSerializer(ResourceSerializer):
    cause = serializers.CharField(help_text="Why the reply could not be used.")

    class Meta:
        model = Call
        fields = [
            *("id", "job_id", "identifier", "parameters", "served_by", "text", "reasoning", "cause"),
            *("input_tokens", "output_tokens", "cost", "created_at"),
        ]


class CallFilters(PageQuery):
    work_id = integer_field(source="job__work")
    job_id = integer_field()


@described("List the replies that were paid for, usable or not.", "Read a reply, with its settings and cost.")
class CallViewSet(ResourceViewSet):
    queryset = Call.objects.order_by("pk")
    serializer_class = CallSerializer
    filters = CallFilters
