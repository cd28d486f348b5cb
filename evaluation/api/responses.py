"""The API for responses and the messages of conversations."""

from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from evaluation import scoring
from evaluation.models import Response, Utterance, Verdict
from evaluation.runs import queries
from simulation.api.base import (
    PageQuery,
    ResourceSerializer,
    ResourceViewSet,
    SwappedField,
    choice_field,
    described,
    integer_field,
    text_field,
)
from simulation.api.datasets import AboutItem, AnswerFilters


class VerdictSerializer(ResourceSerializer):
    judge = serializers.CharField()
    choice = serializers.CharField(help_text="A letter or unsure. Empty if it could not be read.")
    swapped = SwappedField()

    class Meta:
        model = Verdict
        fields = ["judge", "choice", "swapped", "call_id", "option_order"]


class ResponseSerializer(AboutItem):
    model = serializers.CharField(source="run.name", help_text="The run's name, and its row in reports.")
    response = serializers.CharField(source="text")
    stated_choice = serializers.CharField(help_text="The choice that needed no judge, if there is one.")
    choice = serializers.CharField(help_text="A letter or unsure. Empty unless scored.")
    outcome = serializers.SerializerMethodField(help_text="correct, incorrect or not_attempted, once scored.")
    problem = serializers.CharField(help_text="Why it is unscored.")
    swapped = SwappedField()
    verdicts = VerdictSerializer(many=True, help_text="Also those of judges who no longer decide.")

    class Meta:
        model = Response
        fields = [
            *("id", "run_id", "model", "item_id", "item", "item_excluded", "turn", "response", "state"),
            *("choice", "outcome", "problem", "swapped", "stated_choice", "confidence", "misfiled"),
            *("verdicts", "call_id", "certain", "cues", "option_order"),
        ]

    def get_outcome(self, response: Response) -> str | None:
        return scoring.outcome(response.choice, response.item.truth).value if response.choice else None


class ResponseFilters(AnswerFilters):
    dataset_id = integer_field(source="run__dataset")
    run_id = integer_field()
    model = text_field("A run's name.", source="run__name")
    turn = integer_field("2 is the first reply, which a report's scores are about.")
    state = choice_field(Response.State.values)
    outcome = choice_field([*scoring.Outcome, queries.SPLIT], "With split, those on which judges differ.")


@described(
    "List responses. To add your own, import them into their dataset.", "Read a response, with its verdicts."
)
class ResponseViewSet(ResourceViewSet):
    queryset = Response.objects.prefetch_related("run", "item", "verdicts__judge").order_by("pk")
    serializer_class = ResponseSerializer
    filters = ResponseFilters

    def narrow(self, queryset: QuerySet, lookups: dict[str, Any]) -> QuerySet:
        outcome = lookups.pop("outcome", None)
        found = queryset.filter(**lookups)
        return queries.with_outcome(found, outcome) if outcome else found


class QuestionSerializer(serializers.Serializer):
    text = serializers.CharField()
    kind = serializers.CharField(help_text="Model-labelled. Empty until the run's classifier has read it.")


class UtteranceSerializer(ResourceSerializer):
    questions = QuestionSerializer(many=True, help_text="Those that the assistant put to the user.")
    turn = serializers.IntegerField(help_text="Even for the assistant, and odd for the simulated user.")

    class Meta:
        model = Utterance
        fields = ["id", "run_id", "item_id", "turn", "text", "questions", "call_id"]


class UtteranceFilters(PageQuery):
    run_id = integer_field()
    item_id = integer_field()


@described("List the messages of conversations, which follow the debrief.", "Read a message.")
class UtteranceViewSet(ResourceViewSet):
    queryset = Utterance.objects.prefetch_related("questions").order_by("pk")
    serializer_class = UtteranceSerializer
    filters = UtteranceFilters
