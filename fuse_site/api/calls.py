"""The exact prompts and replies behind every text."""

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers

from fuse_site.api import inputs
from fuse_site.api.resources import Paging, Resource
from simulation.models import Call, Job


class JobSerializer(serializers.ModelSerializer):
    model = serializers.CharField()
    messages = serializers.ListField(child=serializers.DictField(), help_text="The prompt.")

    class Meta:
        model = Job
        fields = ["id", "work", "key", "kind", "model", "state", "messages", "failures", "cause", "error"]


class JobFilters(Paging):
    work = inputs.whole()
    state = inputs.one_of(Job.State.values)
    cause = inputs.text("Of its last failure.")


@extend_schema_view(
    list=extend_schema(description="List the calls that are wanted, made or not."),
    retrieve=extend_schema(description="Read a job, with its prompt."),
)
class Jobs(Resource):
    queryset = Job.objects.prefetch_related("model").order_by("pk")
    serializer_class = JobSerializer
    filters = JobFilters


class CallSerializer(serializers.ModelSerializer):
    cause = serializers.CharField(help_text="Why the reply could not be used.")

    class Meta:
        model = Call
        fields = [
            *("id", "job", "identifier", "parameters", "served_by", "text", "reasoning", "cause"),
            *("input_tokens", "output_tokens", "cost", "created_at"),
        ]


class CallFilters(Paging):
    work = inputs.whole(source="job__work")
    job = inputs.whole()


@extend_schema_view(
    list=extend_schema(description="List the replies that were paid for, usable or not."),
    retrieve=extend_schema(description="Read a reply, with its settings and cost."),
)
class Calls(Resource):
    queryset = Call.objects.order_by("pk")
    serializer_class = CallSerializer
    filters = CallFilters
