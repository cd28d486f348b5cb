"""What goes to and comes from the API's endpoints about studies."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from annotation import progress, studies
from annotation.models import Ask, Study
from simulation.api.base import (
    InputSerializer,
    PageQuery,
    ResourceSerializer,
    boolean_field,
    choice_field,
    integer_field,
    text_field,
)
from simulation.enums import Task


def interval_field() -> serializers.ListField:
    help_text = "The 95% interval, clustered by scenario."
    return serializers.ListField(child=serializers.FloatField(), allow_null=True, help_text=help_text)


class FigureSerializer(serializers.Serializer):
    value = serializers.FloatField(allow_null=True)
    ci = interval_field()


class AgreementSerializer(serializers.Serializer):
    alpha = FigureSerializer(help_text="Krippendorff's alpha.")
    fleiss_kappa = FigureSerializer()
    ac1 = FigureSerializer(help_text="Gwet's AC1.")
    items = serializers.IntegerField(help_text="Those with two labels or more.")
    labels = serializers.IntegerField()
    clusters = serializers.IntegerField()
    categories = serializers.IntegerField(help_text="How many possible answers AC1 assumes.")


def _money(help_text: str, **options: Any) -> serializers.DecimalField:
    return serializers.DecimalField(8, 2, min_value=0, required=False, help_text=help_text, **options)


class _StudyInput(InputSerializer, serializers.ModelSerializer):
    """Takes its fields from the model. `studies` does the saving."""

    def build_standard_field(self, field_name: str, model_field: Any) -> Any:
        field_class, options = super().build_standard_field(field_name, model_field)
        return field_class, {**options, "help_text": Study.help_for(field_name)}


class StudySettings(_StudyInput):
    codes = serializers.DictField(
        child=serializers.CharField(), required=False, help_text="For every ending."
    )

    asks = serializers.ListField(child=choice_field(Ask), required=False, help_text="Beside the choice.")

    class Meta:
        model = Study
        fields = studies.EDITABLE


class NewStudy(StudySettings):
    dataset_id = integer_field(required=True)
    name = text_field(required=True)
    task = choice_field(Task, "Default: first-message.")
    sample = integer_field("How many items to draw. Default: all.")
    category = text_field("Only items of this category.")
    tag = text_field("Only items with this tag.")
    item_ids = serializers.ListField(
        child=integer_field(), required=False, allow_empty=False, help_text="To use only these."
    )

    class Meta:
        model = Study
        fields = [
            *studies.EDITABLE,
            "dataset_id",
            "name",
            "task",
            "sample",
            "item_ids",
            "category",
            "tag",
            *studies.FIXED,
        ]


class StudyOutline(NewStudy):
    name = text_field()


class Target(_StudyInput):
    class Meta:
        model = Study
        fields = ["labels_per_item"]
        extra_kwargs = {"labels_per_item": {"required": True, "help_text": "More than it is now."}}


class Bonuses(InputSerializer):
    each = _money("A bonus for everyone who earned a code.")
    per_label = _money("A bonus for each label.")


class Statuses(InputSerializer):
    file = serializers.FileField(help_text="Prolific's export.")
    keep_labels = boolean_field("Exclude nobody.")


class StudyFilters(PageQuery):
    dataset_id = integer_field()
    name = text_field()
    task = choice_field(Task)
    state = choice_field(Study.State.values)


class StudyProgressSerializer(serializers.Serializer):
    labels = serializers.IntegerField()
    target = serializers.IntegerField()


class StudySerializer(ResourceSerializer):
    link = serializers.SerializerMethodField(help_text="Where annotators enter.")
    progress = serializers.SerializerMethodField()

    class Meta:
        model = Study
        fields = [
            *("id", "dataset_id", "name", "task", "state", "link", "progress"),
            *studies.FIXED,
            *studies.EDITABLE,
            *("created_at", "prolific_id", "prolific_state"),
        ]

    def get_link(self, study: Study) -> str | None:
        return None if study.state == Study.State.IMPORTED else studies.link(study)

    @extend_schema_field(StudyProgressSerializer)
    def get_progress(self, study: Study) -> dict[str, int]:
        return vars(progress.study_progress(study))


class StudyEstimateSerializer(serializers.Serializer):
    items = serializers.IntegerField()
    labels = serializers.IntegerField()
    fewest_labels = serializers.IntegerField(help_text="With early stopping, if people always agree.")
    people = serializers.IntegerField(help_text="The fewest who can fill it.")
    items_each = serializers.IntegerField()
    minutes_each = serializers.IntegerField()
    currency = serializers.CharField()
    reward = serializers.FloatField()
    cost = serializers.FloatField(help_text="Before the platform's fee.")
    warnings = serializers.ListField(child=serializers.CharField())


class TurnoutSerializer(serializers.Serializer):
    entered = serializers.IntegerField()
    active = serializers.SerializerMethodField(help_text="Pseudonyms of those seen in the last five minutes.")
    dropped_out = serializers.IntegerField()
    endings = serializers.SerializerMethodField(help_text="How many people ended in each way.")
    seconds_per_item = serializers.FloatField(allow_null=True, help_text="The median.")
    minutes_to_complete = serializers.FloatField(allow_null=True, help_text="The median.")

    def get_active(self, turnout: progress.Turnout) -> list[str]:
        return [person.annotator.pseudonym for person in turnout.active]

    def get_endings(self, turnout: progress.Turnout) -> dict[str, int]:
        return {ending.value: count for ending, count in turnout.endings.items()}


class DisputeSerializer(serializers.Serializer):
    item_id = serializers.IntegerField(source="item.pk")
    item = serializers.CharField(source="item.key")
    a = serializers.IntegerField()
    b = serializers.IntegerField()
    c = serializers.IntegerField()
    d = serializers.IntegerField()
    e = serializers.IntegerField()
    f = serializers.IntegerField()
    unsure = serializers.IntegerField()


class StudyAgreementSerializer(serializers.Serializer):
    overall = AgreementSerializer()
    bias = serializers.DictField(child=AgreementSerializer())
    detail = serializers.DictField(child=AgreementSerializer())
    category = serializers.DictField(child=AgreementSerializer())
    scenario = serializers.DictField(child=AgreementSerializer())
    disputed = DisputeSerializer(many=True, help_text="The ten items on which people differ most.")


class DemographicsSerializer(serializers.Serializer):
    totals = serializers.DictField(child=serializers.DictField(child=serializers.IntegerField()))


class ShareSerializer(serializers.Serializer):
    hits = serializers.IntegerField()
    of = serializers.IntegerField()


class RecordSerializer(serializers.Serializer):
    enrolment_id = serializers.IntegerField(source="enrolment.pk")
    annotator = serializers.CharField(source="enrolment.annotator.pseudonym")
    standing = serializers.CharField(source="status.label")
    counted = ShareSerializer(help_text="Of their labels.")
    checks_passed = ShareSerializer()
    first_option = ShareSerializer(help_text="Of the answers that chose an option.")
    unsure = ShareSerializer()
    agreement = ShareSerializer(help_text="Of the pairs of their label and another's on the same item.")
    copied = ShareSerializer(help_text="Of their pages, if the study counts it.")
    left = ShareSerializer()
    median_seconds = serializers.FloatField(allow_null=True)
    flags = serializers.ListField(child=serializers.CharField())


class ReportedItemSerializer(serializers.Serializer):
    enrolment_id = serializers.IntegerField()
    item_id = serializers.IntegerField(allow_null=True)
    item = serializers.CharField(source="item.key", allow_null=True)
    problem = serializers.CharField()


class QualitySerializer(serializers.Serializer):
    people = RecordSerializer(many=True)
    reported = ReportedItemSerializer(many=True, help_text="What people said is wrong with an item.")


class PayListsSerializer(serializers.Serializer):
    approvals = serializers.CharField(help_text="Participant ids for Prolific's bulk approval.")
    bonuses = serializers.CharField(help_text="Lines of id,amount for its bulk bonus.")
    by_hand = serializers.ListField(
        child=serializers.CharField(), help_text="Those who earned a code and cannot be approved in bulk."
    )
    shortfall = serializers.CharField(help_text="A warning, if the study has turned out to pay too little.")


class AppliedSerializer(serializers.Serializer):
    statuses = serializers.DictField(child=serializers.IntegerField())
    excluded = serializers.IntegerField(help_text="People newly left out of the results.")
    strangers = serializers.IntegerField(help_text="In the file, but never in this study.")
    unearned = serializers.ListField(
        child=serializers.CharField(), help_text="Awaiting review without having finished here."
    )
