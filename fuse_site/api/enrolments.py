from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.crowd import exclusions, payments
from annotation.models import Enrolment
from fuse_site.api import inputs
from fuse_site.api.resources import Paging, Resource, Stored, described
from simulation.errors import InputError


class EnrolmentSerializer(Stored):
    annotator = serializers.CharField(source="annotator.pseudonym", help_text="A pseudonym.")
    ending = serializers.CharField(help_text="Empty until their part has ended.")

    class Meta:
        model = Enrolment
        fields = [
            *("id", "study_id", "annotator", "stage", "ending", "labelled", "excluded", "pay_withheld"),
            *("platform_status", "entered_at", "consented_at", "ended_at"),
        ]


class EnrolmentFilters(Paging):
    study_id = inputs.whole()
    annotator = inputs.text("A pseudonym.", source="annotator__pseudonym")
    participant = inputs.text(
        "The id that they came with, as when they withdraw.", source="annotator__external_id"
    )
    excluded = inputs.switch()


class Reason(inputs.Input):
    reason = inputs.text("It goes into the study's log.", required=True)


class Erasure(inputs.Input):
    confirm = inputs.text("Their pseudonym.")


@described("List each person's part in each study.", "Read one person's part in one study.")
class Enrolments(Resource):
    queryset = Enrolment.objects.select_related("annotator").order_by("pk")
    serializer_class = EnrolmentSerializer
    filters = EnrolmentFilters

    @extend_schema(request=Reason)
    @action(["post"], detail=True)
    def exclude(self, request: Request, pk: int) -> Response:
        """Leave their labels out of the results. They are still paid."""
        exclusions.exclude(self.get_object(), actor=self.actor, **inputs.body(request, Reason))
        return self.show(self.get_object())

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def include(self, request: Request, pk: int) -> Response:
        """Undo their exclusion."""
        exclusions.include(self.get_object(), self.actor)
        return self.show(self.get_object())

    @extend_schema(request=Reason)
    @action(["post"], detail=True, url_path="withhold-pay")
    def withhold_pay(self, request: Request, pk: int) -> Response:
        """Take them off the payment lists. Their labels still count."""
        payments.withhold(self.get_object(), actor=self.actor, **inputs.body(request, Reason))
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
        if inputs.body(request, Erasure).get("confirm") != annotator.pseudonym:
            raise InputError(
                f"This would delete '{annotator}' and their labels ({annotator.labels.count():,}) for good, "
                "in every study. Confirm it with their pseudonym."
            )
        exclusions.erase(annotator, self.actor)
        return Response(status=204)
