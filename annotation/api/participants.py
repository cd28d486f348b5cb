"""The API for the people in studies, their labels, and the log of decisions about them."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from annotation import participants, payments
from annotation.models import Enrolment, Label, LogEntry
from simulation.api.base import (
    InputSerializer,
    PageQuery,
    ResourceSerializer,
    ResourceViewSet,
    SwappedField,
    boolean_field,
    choice_field,
    described,
    integer_field,
    read_body,
    text_field,
)
from simulation.api.datasets import AboutItem, AnswerFilters
from simulation.errors import InputError
from simulation.options import Choice

_LABEL_HELP = "a, b or unsure, whatever the order on the screen."


class EnrolmentSerializer(ResourceSerializer):
    annotator = serializers.CharField(source="annotator.pseudonym", help_text="A pseudonym.")
    ending = serializers.CharField(help_text="Empty until their part has ended.")

    class Meta:
        model = Enrolment
        fields = [
            *("id", "study_id", "annotator", "stage", "ending", "labelled", "excluded", "pay_withheld"),
            *("platform_status", "entered_at", "consented_at", "ended_at"),
        ]


class EnrolmentFilters(PageQuery):
    study_id = integer_field()
    annotator = text_field("A pseudonym.", source="annotator__pseudonym")
    participant = text_field(
        "The id that they came with, as when they withdraw.", source="annotator__external_id"
    )
    excluded = boolean_field()


class Reason(InputSerializer):
    reason = text_field("It goes into the study's log.", required=True)


class Erasure(InputSerializer):
    confirm = text_field("Their pseudonym.")


@described("List each person's part in each study.", "Read one person's part in one study.")
class EnrolmentViewSet(ResourceViewSet):
    queryset = Enrolment.objects.select_related("annotator").order_by("pk")
    serializer_class = EnrolmentSerializer
    filters = EnrolmentFilters

    @extend_schema(request=Reason)
    @action(["post"], detail=True)
    def exclude(self, request: Request, pk: int) -> Response:
        """Leave their labels out of the results. They are still paid."""
        participants.exclude(self.get_object(), actor=self.actor, **read_body(request, Reason))
        return self.show(self.get_object())

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def include(self, request: Request, pk: int) -> Response:
        """Undo their exclusion."""
        participants.include(self.get_object(), self.actor)
        return self.show(self.get_object())

    @extend_schema(request=Reason)
    @action(["post"], detail=True, url_path="withhold-pay")
    def withhold_pay(self, request: Request, pk: int) -> Response:
        """Take them off the payment lists. Their labels still count."""
        payments.withhold(self.get_object(), actor=self.actor, **read_body(request, Reason))
        return self.show(self.get_object())

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="release-pay")
    def release_pay(self, request: Request, pk: int) -> Response:
        """Put them back on the payment lists."""
        payments.release(self.get_object(), self.actor)
        return self.show(self.get_object())

    @extend_schema(request=Erasure, responses={204: None})
    @action(["post"], detail=True)
    def erase(self, request: Request, pk: int) -> Response:
        """Delete the person and their labels for good, in every study.

        Without `confirm` nothing happens, and the error says what would be lost.
        """
        annotator = self.get_object().annotator
        if read_body(request, Erasure).get("confirm") != annotator.pseudonym:
            raise InputError(
                f"This would delete '{annotator}' and their labels ({annotator.labels.count():,}) for good, "
                "in every study. Confirm it with their pseudonym."
            )
        participants.erase(annotator, self.actor)
        return Response(status=204)


class LabelSerializer(AboutItem):
    annotator = serializers.CharField(source="annotator.pseudonym", help_text="A pseudonym.")
    study = serializers.CharField(allow_null=True)
    # Declared fields are taken off the class, so this hides no attribute of a serializer.
    label = serializers.CharField(source="choice", help_text=_LABEL_HELP)  # type: ignore[assignment]
    swapped = SwappedField()
    counts = serializers.BooleanField(help_text="False for a label that reports leave out.")
    evidence = serializers.ListField(child=serializers.CharField(), allow_null=True, help_text="Sentences.")

    class Meta:
        model = Label
        fields = [
            *("id", "item_id", "item", "item_excluded", "study_id", "study", "annotator", "label"),
            *("swapped", "seconds", "counts", "updated_at", "cues"),
            *("confidence", "evidence", "reason", "expert", "extra", "option_order"),
        ]


class LabelFilters(AnswerFilters):
    dataset_id = integer_field(source="item__dataset")
    study_id = integer_field()
    study = text_field(source="study__name")
    annotator = text_field("A pseudonym.", source="annotator__pseudonym")
    label = choice_field(Choice, source="choice")  # type: ignore[assignment]
    counts = boolean_field()


@described("List people's labels. To add some, import them into their dataset.", "Read a label.")
class LabelViewSet(ResourceViewSet):
    queryset = (
        Label.objects.select_related("item", "annotator")
        .prefetch_related("study")
        .defer("item__text")
        .order_by("pk")
    )
    serializer_class = LabelSerializer
    filters = LabelFilters


class LogEntrySerializer(ResourceSerializer):
    actor = serializers.CharField(help_text="A username. Empty for the command line.")

    class Meta:
        model = LogEntry
        fields = ["id", "study_id", "enrolment_id", "action", "detail", "actor", "created_at"]


class LogFilters(PageQuery):
    study_id = integer_field()
    enrolment_id = integer_field()


@described("List the decisions on studies and their people, with the reasons.", "Read a decision.")
class LogEntryViewSet(ResourceViewSet):
    queryset = LogEntry.objects.order_by("pk")
    serializer_class = LogEntrySerializer
    filters = LogFilters
