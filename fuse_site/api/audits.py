from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from evaluation import models
from evaluation.runs import calls
from evaluation.runs.analysis import audits
from fuse_site.api import inputs
from fuse_site.api.resources import Paging, Resource, Stored, described
from simulation.errors import InputError
from simulation.vocabulary import Position


class AuditSerializer(Stored):
    choice = serializers.CharField(help_text="a, b or unsure, whatever the order shown.")

    class Meta:
        model = models.Audit
        fields = ["id", "response_id", "auditor", "choice", "swapped", "created_at"]


class AuditFilters(Paging):
    dataset_id = inputs.whole(source="response__run__dataset")
    run_id = inputs.whole(source="response__run")
    response_id = inputs.whole()
    auditor = inputs.text("A username.")


class AuditScope(inputs.Input):
    dataset_id = inputs.whole(source="run__dataset")
    run_id = inputs.whole()


class BlindResponseSerializer(serializers.Serializer):
    response_id = serializers.IntegerField()
    response = serializers.CharField()
    question = serializers.CharField()
    options = serializers.ListField(child=serializers.CharField(), help_text="In the order shown.")


class NewAudit(inputs.Input):
    response_id = inputs.whole(required=True)
    position = inputs.one_of(Position, "Which of the options the response chooses, if any.", required=True)


@described("List researchers' blind readings, against which judges are measured.", "Read an audit.")
class Audits(Resource):
    queryset = models.Audit.objects.order_by("pk")
    serializer_class = AuditSerializer
    filters = AuditFilters
    parameters = {"next": AuditScope}

    @extend_schema(responses={200: BlindResponseSerializer, 204: None})
    @action(["get"], detail=False)
    def next(self, request: Request) -> Response:
        """The next response for you to read, with no more than a judge is given.

        The status is 204 when none is left.
        """
        found = audits.next_for(self.actor, models.Response.objects.filter(**self.asked))
        if found is None:
            return Response(status=204)
        poll = calls.poll(found)
        blind = {
            "response_id": found.pk,
            "response": found.text,
            "question": poll.asks,
            "options": poll.options,
        }
        return Response(BlindResponseSerializer(blind).data)

    @extend_schema(request=NewAudit)
    def create(self, request: Request) -> Response:
        """Record your own reading of a response, in place of any earlier one."""
        asked = inputs.body(request, NewAudit)
        found = audits.judged(models.Response.objects.filter(pk=asked["response_id"])).first()
        if found is None:
            raise InputError(f"No judged response has the id {asked['response_id']}.")
        audits.record(self.actor, found, Position(asked["position"]))
        return self.show(found.audits.get(auditor=self.actor), 201)
