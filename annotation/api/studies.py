"""The API for studies: settings, state, agreement, quality and pay."""

from decimal import Decimal
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import parsers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from annotation import demographics, estimates, payments, progress, quality, studies
from annotation.api import serializers
from annotation.models import Study
from annotation.prolific.statuses import apply_export
from simulation.api.base import InputSerializer, ResourceViewSet, described, get_dataset, read_body
from simulation.models import Item


@described("List the studies.", "Read a study, with its link and progress.")
class StudyViewSet(ResourceViewSet):
    queryset = Study.objects.order_by("pk")
    serializer_class = serializers.StudySerializer
    filters = serializers.StudyFilters
    parameters = {"pay": serializers.Bonuses}

    @extend_schema(request=serializers.NewStudy)
    def create(self, request: Request) -> Response:
        """Create a study as a draft. Open it to let people in."""
        return self.show(studies.create(actor=self.actor, **_asked(request, serializers.NewStudy)), 201)

    @extend_schema(request=serializers.StudyOutline, responses=serializers.StudyEstimateSerializer)
    @action(["post"], detail=False)
    def estimate(self, request: Request) -> Response:
        """Say how many people, minutes and how much money a study would take, and store nothing."""
        study, items = studies.outline(**_asked(request, serializers.StudyOutline))
        plan = vars(estimates.estimate_study(study, items)) | {"currency": study.currency}
        return Response(serializers.StudyEstimateSerializer(plan).data)

    @extend_schema(request=serializers.StudySettings)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Change its settings. The amount of work is fixed once someone has come."""
        studies.update(self.get_object(), actor=self.actor, **read_body(request, serializers.StudySettings))
        return self.show(self.get_object())

    def destroy(self, request: Request, pk: int) -> Response:
        """Delete a study in which nobody has taken part."""
        studies.delete(self.get_object())
        return Response(status=204)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def open(self, request: Request, pk: int) -> Response:
        """Let people in."""
        studies.open(self.get_object(), self.actor)
        return self.show(self.get_object())

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def pause(self, request: Request, pk: int) -> Response:
        """Let nobody new in."""
        studies.pause(self.get_object(), self.actor)
        return self.show(self.get_object())

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def close(self, request: Request, pk: int) -> Response:
        """Give out no more items."""
        studies.close(self.get_object(), self.actor)
        return self.show(self.get_object())

    @extend_schema(request=serializers.Target)
    @action(["post"], detail=True, url_path="raise")
    def raise_target(self, request: Request, pk: int) -> Response:
        """Ask for more labels on each item."""
        studies.raise_target(self.get_object(), actor=self.actor, **read_body(request, serializers.Target))
        return self.show(self.get_object())

    @extend_schema(responses=serializers.TurnoutSerializer)
    @action(["get"], detail=True)
    def turnout(self, request: Request, pk: int) -> Response:
        """Who is at work, how many dropped out or ended, and how long it takes."""
        return Response(serializers.TurnoutSerializer(progress.turnout(self.get_object())).data)

    @extend_schema(responses=serializers.StudyAgreementSerializer)
    @action(["get"], detail=True)
    def agreement(self, request: Request, pk: int) -> Response:
        """How far its annotators agree, overall and by condition."""
        tally = quality.count_labels(self.get_object().labels.filter(item__excluded=False))
        found = {"overall": tally.agreement(), "disputed": quality.disputed_items(tally)}
        by_facet = {facet: tally.agreement_by(facet) for facet in quality.FACETS}
        return Response(serializers.StudyAgreementSerializer(found | by_facet).data)

    @extend_schema(responses=serializers.QualitySerializer)
    @action(["get"], detail=True)
    def quality(self, request: Request, pk: int) -> Response:
        """How each person worked, and the items that they reported."""
        study = self.get_object()
        found = {"people": quality.records(study), "reported": quality.reported_items(study)}
        return Response(serializers.QualitySerializer(found).data)

    @extend_schema(responses=serializers.DemographicsSerializer)
    @action(["get"], detail=True)
    def demographics(self, request: Request, pk: int) -> Response:
        """How many people gave each answer, if the study keeps demographics."""
        return Response({"totals": demographics.totals(self.get_object())})

    @extend_schema(responses=serializers.PayListsSerializer)
    @action(["get"], detail=True)
    def pay(self, request: Request, pk: int) -> Response:
        """The payment lists, which hold participant ids and no pseudonyms."""
        study = self.get_object()
        each, per_label = (self.asked.get(name, Decimal(0)) for name in ("each", "per_label"))
        reward = estimates.estimate_study(study, studies.describe(study.items.included())).reward
        lists = {
            "approvals": payments.approval_list(study),
            "bonuses": payments.bonus_list(study, each, per_label),
            "by_hand": [person.annotator.external_id for person in payments.to_settle_by_hand(study)],
            "shortfall": payments.shortfall(study, reward),
        }
        return Response(lists)

    @extend_schema(request=serializers.Statuses, responses=serializers.AppliedSerializer)
    @action(["post"], detail=True, parser_classes=[parsers.MultiPartParser])
    def statuses(self, request: Request, pk: int) -> Response:
        """Apply Prolific's export, which says who returned the study or was rejected."""
        asked = read_body(request, serializers.Statuses)
        keep_labels = asked.get("keep_labels", False)
        outcome = apply_export(self.get_object(), asked["file"].file, keep_labels, self.actor)
        return Response(serializers.AppliedSerializer(outcome).data)


def _asked(request: Request, shape: type[InputSerializer]) -> dict[str, Any]:
    asked = read_body(request, shape)
    dataset, ids = get_dataset(asked.pop("dataset_id")), asked.pop("item_ids", None)
    return asked | {"dataset": dataset, "items": ids and [Item(pk=pk) for pk in ids]}
