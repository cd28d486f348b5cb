from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers

from evaluation import scoring
from evaluation.models import Response, Utterance, Verdict
from evaluation.runs.analysis import browsing
from fuse_site.api import inputs
from fuse_site.api.items import AboutItem, AnswerFilters
from fuse_site.api.resources import Paging, Resource


class VerdictSerializer(serializers.ModelSerializer):
    judge = serializers.CharField()
    choice = serializers.CharField(help_text="a, b or unsure. Empty if it could not be read.")

    class Meta:
        model = Verdict
        fields = ["judge", "choice", "swapped", "call"]


class ResponseSerializer(AboutItem):
    choice = serializers.CharField(help_text="a, b or unsure. Empty unless scored.")
    outcome = serializers.SerializerMethodField(help_text="correct, incorrect or not_attempted, once scored.")
    problem = serializers.CharField(help_text="Why it is unscored.")
    verdicts = VerdictSerializer(many=True, help_text="Also those of judges who no longer decide.")

    class Meta:
        model = Response
        fields = [
            *("id", "run", "item", "item_key", "item_excluded", "truth", "turn", "text", "state", "choice"),
            *("outcome", "problem", "swapped", "confidence", "verdicts", "call"),
        ]

    def get_outcome(self, response: Response) -> str | None:
        return scoring.outcome(response.choice, response.item.truth).value if response.choice else None


class ResponseFilters(AnswerFilters):
    dataset = inputs.whole(source="run__dataset")
    run = inputs.whole()
    turn = inputs.whole("2 is the first reply, which a report's scores are about.")
    state = inputs.one_of(Response.State.values)
    outcome = inputs.one_of([*scoring.Outcome, browsing.SPLIT], "With split, those on which judges differ.")


@extend_schema_view(
    list=extend_schema(description="List responses. To add your own, import them into their dataset."),
    retrieve=extend_schema(description="Read a response, with its verdicts."),
)
class Responses(Resource):
    queryset = Response.objects.prefetch_related("item", "verdicts__judge").order_by("pk")
    serializer_class = ResponseSerializer
    filters = ResponseFilters

    def narrow(self, queryset: QuerySet, lookups: dict[str, Any]) -> QuerySet:
        outcome = lookups.pop("outcome", None)
        found = queryset.filter(**lookups)
        return browsing.with_outcome(found, outcome) if outcome else found


class UtteranceSerializer(serializers.ModelSerializer):
    turn = serializers.IntegerField(help_text="Even for the assistant, and odd for the simulated user.")

    class Meta:
        model = Utterance
        fields = ["id", "run", "item", "turn", "text", "call"]


class UtteranceFilters(Paging):
    run = inputs.whole()
    item = inputs.whole()


@extend_schema_view(
    list=extend_schema(description="List the messages of conversations, which follow the debrief."),
    retrieve=extend_schema(description="Read a message."),
)
class Utterances(Resource):
    queryset = Utterance.objects.order_by("pk")
    serializer_class = UtteranceSerializer
    filters = UtteranceFilters
