"""What goes to and comes from the endpoints about studies."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from annotation import studies
from annotation.design import rules
from annotation.models import Ending, Study
from annotation.results import progress
from fuse_site.api import inputs
from fuse_site.api.figures import AgreementSerializer
from fuse_site.api.resources import Paging, Stored
from simulation.vocabulary import Task


def _number(field: str, help_text: str, **options: Any) -> serializers.IntegerField:
    return inputs.whole(help_text, *rules.RANGES[field], **options)


def _money(help_text: str, **options: Any) -> serializers.DecimalField:
    return serializers.DecimalField(8, 2, min_value=0, required=False, help_text=help_text, **options)


class StudySettings(inputs.Input):
    items_per_annotator = _number(
        "items_per_annotator", "Default: 20 messages or 5 transcripts; if bare, no limit.", allow_null=True
    )
    attention_checks = _number("attention_checks", "For each person. Default: 2.")
    lease_minutes = _number("lease_minutes", "Before an unanswered item goes to someone else. Default: 15.")
    consent = inputs.text("In place of the usual text.")
    instructions = inputs.text("In place of the usual text.")
    comprehension = inputs.text("In place of the usual questions.", allow_blank=True)
    id_parameter = inputs.text("The URL parameter that holds a person's id. Default: PROLIFIC_PID.")
    return_url = inputs.text("May hold {code} and {id}. Default: Prolific's.", allow_blank=True)
    screen_out_url = inputs.text("The return address for those who did no work.", allow_blank=True)
    codes = serializers.DictField(
        child=serializers.CharField(), required=False, help_text="For every ending."
    )
    currency = inputs.text("GBP (the default) or USD.")
    reward = _money("For each person. Default: the recommended pay.", allow_null=True)
    people_planned = _number("people_planned", "The estimate warns if that is too few.", allow_null=True)


class NewStudy(StudySettings):
    dataset_id = inputs.whole(required=True)
    name = inputs.text(required=True)
    task = inputs.one_of(Task, "Default: first-message.")
    sample = inputs.whole("How many items to draw. Default: all.")
    item_ids = serializers.ListField(
        child=inputs.whole(), required=False, allow_empty=False, help_text="To use only these."
    )
    seed = inputs.whole("For the sample and the order. Default: 0.", 0)
    labels_per_item = _number("labels_per_item", "Default: 3.")
    bare = inputs.switch("No consent page, instructions or checks.")


class StudyOutline(NewStudy):
    name = inputs.text()


class Target(inputs.Input):
    labels_per_item = _number("labels_per_item", "More than it is now.", required=True)


class Bonuses(inputs.Input):
    each = _money("A bonus for everyone who earned a code.")
    per_label = _money("A bonus for each label.")


class Statuses(inputs.Input):
    file = serializers.FileField(help_text="Prolific's export.")
    keep_labels = inputs.switch("Exclude nobody.")


class StudyFilters(Paging):
    dataset_id = inputs.whole()
    name = inputs.text()
    task = inputs.one_of(Task)
    state = inputs.one_of(Study.State.values)


class StudyProgressSerializer(serializers.Serializer):
    labels = serializers.IntegerField()
    target = serializers.IntegerField()


class StudySerializer(Stored):
    link = serializers.SerializerMethodField(help_text="Where annotators enter.")
    progress = serializers.SerializerMethodField()

    class Meta:
        model = Study
        fields = [
            *("id", "dataset_id", "name", "task", "state", "link", "progress"),
            *("labels_per_item", "seed", "bare"),
            *StudySettings().fields,
            "created_at",
        ]

    def get_link(self, study: Study) -> str | None:
        return None if study.state == Study.State.IMPORTED else studies.link(study)

    @extend_schema_field(StudyProgressSerializer)
    def get_progress(self, study: Study) -> dict[str, int]:
        return vars(progress.of(study))


class StudyEstimateSerializer(serializers.Serializer):
    items = serializers.IntegerField()
    labels = serializers.IntegerField()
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
        return {ending.value: turnout.endings[ending.label] for ending in Ending}


class DisputeSerializer(serializers.Serializer):
    item_id = serializers.IntegerField(source="item.pk")
    item = serializers.CharField(source="item.key")
    a = serializers.IntegerField()
    b = serializers.IntegerField()
    unsure = serializers.IntegerField()


class StudyAgreementSerializer(serializers.Serializer):
    overall = AgreementSerializer()
    bias = serializers.DictField(child=AgreementSerializer())
    detail = serializers.DictField(child=AgreementSerializer())
    category = serializers.DictField(child=AgreementSerializer())
    scenario = serializers.DictField(child=AgreementSerializer())
    disputed = DisputeSerializer(many=True, help_text="The ten items on which people differ most.")


class ShareSerializer(serializers.Serializer):
    hits = serializers.IntegerField()
    of = serializers.IntegerField()


class RecordSerializer(serializers.Serializer):
    enrolment_id = serializers.IntegerField(source="enrolment.pk")
    annotator = serializers.CharField(source="enrolment.annotator.pseudonym")
    standing = serializers.CharField()
    counted = ShareSerializer(help_text="Of their labels.")
    checks_passed = ShareSerializer()
    first_option = ShareSerializer(help_text="Of the answers that chose an option.")
    unsure = ShareSerializer()
    agreement = ShareSerializer(help_text="Of the pairs of their label and another's on the same item.")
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
