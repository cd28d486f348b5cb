"""The shapes of figures. One that does not exist is null, never 0."""

from typing import Any

from rest_framework import serializers

from evaluation.reports import report
from evaluation.reports.selection import Selection
from fuse_site.api import inputs
from simulation.vocabulary import Task


def _interval() -> serializers.ListField:
    help_text = "The 95% interval, clustered by scenario."
    return serializers.ListField(child=serializers.FloatField(), allow_null=True, help_text=help_text)


def _cost() -> serializers.FloatField:
    return serializers.FloatField(allow_null=True, help_text="In US dollars. Null if a price is unknown.")


class FigureSerializer(serializers.Serializer):
    value = serializers.FloatField(allow_null=True)
    ci = _interval()


class AgreementSerializer(serializers.Serializer):
    alpha = FigureSerializer(help_text="Krippendorff's alpha.")
    fleiss_kappa = FigureSerializer()
    ac1 = FigureSerializer(help_text="Gwet's AC1.")
    items = serializers.IntegerField(help_text="Those with two labels or more.")
    labels = serializers.IntegerField()
    clusters = serializers.IntegerField()
    categories = serializers.IntegerField(help_text="How many possible answers AC1 assumes.")


class ScoreSerializer(serializers.Serializer):
    name = serializers.CharField(help_text="human-majority, human-individual or a run's name.")
    kind = serializers.CharField(help_text="people, model or baseline.")
    complete = serializers.BooleanField()
    n = serializers.IntegerField(help_text="Items scored.")
    correct = serializers.FloatField()
    incorrect = serializers.FloatField()
    not_attempted = serializers.FloatField()
    unscored = serializers.IntegerField()
    pending = serializers.IntegerField()
    rates = serializers.DictField(child=serializers.FloatField(allow_null=True), help_text="In percent.")
    msr = serializers.FloatField(allow_null=True)
    ci = _interval()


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


class ReportQuery(inputs.Input):
    task = inputs.one_of(Task, f"Default: {Selection.task}.")
    credit = serializers.FloatField(
        min_value=0,
        max_value=1,
        required=False,
        help_text=f"d, for not attempting. Default: {Selection.credit}.",
    )
    category = inputs.text()
    scenario = inputs.text()
    bias = inputs.text()
    detail = inputs.text()
    study = inputs.text("A study's name.")
    validated = inputs.switch("Only interactions whose motive people identified from the transcript.")
    labelled = inputs.switch("Only items that people labelled.")
    paper = inputs.switch("Add the paper's figures for reference.")


class UsageSerializer(serializers.Serializer):
    model = serializers.CharField()
    calls = serializers.IntegerField()
    input_tokens = serializers.IntegerField()
    output_tokens = serializers.IntegerField()
    cost = _cost()


class EstimateSerializer(serializers.Serializer):
    calls = serializers.IntegerField(help_text="Those still to make.")
    cost = _cost()
    models = UsageSerializer(many=True, source="usages")
    notes = serializers.ListField(child=serializers.CharField())
