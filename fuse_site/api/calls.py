"""The exact prompts and replies behind every text."""

from django.http.response import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import parsers, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from fuse_site.api import batches, inputs
from fuse_site.api.resources import Paging, Resource, Stored, described
from simulation.models import Call, Job


class JobSerializer(Stored):
    model = serializers.CharField()
    messages = serializers.ListField(child=serializers.DictField(), help_text="The prompt.")

    class Meta:
        model = Job
        fields = ["id", "work_id", "key", "kind", "model", "state", "messages", "failures", "cause", "error"]


class JobFilters(Paging):
    work_id = inputs.whole()
    state = inputs.one_of(Job.State.values)
    cause = inputs.text("Of its last failure.")


@described("List the calls that are wanted, made or not.", "Read a job, with its prompt.")
class Jobs(Resource):
    queryset = Job.objects.prefetch_related("model").order_by("pk")
    serializer_class = JobSerializer
    filters = JobFilters

    @extend_schema(request=batches.BatchExport, responses={(200, batches.CONTENT_TYPE): OpenApiTypes.BINARY})
    @action(["post"], detail=False, url_path="export-batch")
    def export_batch(self, request: Request) -> HttpResponseBase:
        """Download an offline model's waiting requests as an OpenAI batch file.

        It leaves out work that is paused, and what a budget does not cover.
        """
        return batches.export(**inputs.body(request, batches.BatchExport))

    @extend_schema(request=batches.BatchImport, responses=batches.BatchImportedSerializer)
    @action(["post"], detail=False, url_path="import-batch", parser_classes=[parsers.MultiPartParser])
    def import_batch(self, request: Request) -> Response:
        """Take in the results or errors of a batch.

        Each line stands alone, so look at `skipped`. Importing twice adds nothing.
        """
        imported = batches.take_in(inputs.body(request, batches.BatchImport)["file"].file)
        return Response(batches.BatchImportedSerializer(imported).data)


class CallSerializer(Stored):
    cause = serializers.CharField(help_text="Why the reply could not be used.")

    class Meta:
        model = Call
        fields = [
            *("id", "job_id", "identifier", "parameters", "served_by", "text", "reasoning", "cause"),
            *("input_tokens", "output_tokens", "cost", "created_at"),
        ]


class CallFilters(Paging):
    work_id = inputs.whole(source="job__work")
    job_id = inputs.whole()


@described("List the replies that were paid for, usable or not.", "Read a reply, with its settings and cost.")
class Calls(Resource):
    queryset = Call.objects.order_by("pk")
    serializer_class = CallSerializer
    filters = CallFilters
