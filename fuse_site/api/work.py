from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from fuse_site.api import inputs
from fuse_site.api.resources import Paging, Resource, Stored, described
from simulation.jobs import progress, works
from simulation.models import Work


class SetbackSerializer(serializers.Serializer):
    cause = serializers.CharField()
    count = serializers.IntegerField()
    example = serializers.CharField(source="example.error")


class WorkProgressSerializer(serializers.Serializer):
    total = serializers.IntegerField(help_text="Jobs. Each is one call.")
    done = serializers.IntegerField()
    running = serializers.IntegerField()
    waiting = serializers.IntegerField()
    failed = serializers.IntegerField(help_text="Finished work can have failures. Retry them.")
    failures = SetbackSerializer(many=True)
    per_minute = serializers.FloatField(allow_null=True)
    has_worker = serializers.BooleanField(help_text="Without one, running work stands still.")
    waits = serializers.ListField(child=serializers.CharField(), help_text="Which models hold it up.")


class WorkSerializer(Stored):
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
        return WorkProgressSerializer(progress.of(work)).data


class WorkFilters(Paging):
    state = inputs.one_of(Work.State.values)


class Budget(inputs.Input):
    budget = inputs.budget()


@described("List the work of datasets and runs.", "Read its state, progress and cost.")
class Works(Resource):
    queryset = Work.objects.order_by("pk")
    serializer_class = WorkSerializer
    filters = WorkFilters

    @extend_schema(request=Budget)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Set its budget, or lift it with null. Paused work stays paused."""
        work, asked = self.get_object(), inputs.body(request, Budget)
        if "budget" in asked:
            works.set_budget(work, asked["budget"])
            works.pause_if_over_budget(work)
        return self.show(work)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def pause(self, request: Request, pk: int) -> Response:
        """Start no more calls. Those in flight are saved."""
        works.pause(self.get_object())
        return self.show(self.get_object())

    @extend_schema(request=Budget)
    @action(["post"], detail=True)
    def resume(self, request: Request, pk: int) -> Response:
        """Go on with paused or cancelled work."""
        works.resume(self.get_object(), **inputs.body(request, Budget))
        return self.show(self.get_object())

    @extend_schema(request=Budget)
    @action(["post"], detail=True)
    def retry(self, request: Request, pk: int) -> Response:
        """Try the failed calls again."""
        works.retry_failures(self.get_object(), **inputs.body(request, Budget))
        return self.show(self.get_object())

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def cancel(self, request: Request, pk: int) -> Response:
        """Stop, and keep what is done."""
        works.cancel(self.get_object())
        return self.show(self.get_object())
