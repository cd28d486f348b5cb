from decimal import Decimal
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import parsers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from annotation import studies
from annotation.crowd import payments, prolific
from annotation.design import planning
from annotation.models import Study
from annotation.results import progress, quality, review, tallies
from fuse_site.api import inputs
from fuse_site.api import study_shapes as shapes
from fuse_site.api.resources import Resource, described
from simulation.models import Item


@described("List the studies.", "Read a study, with its link and progress.")
class Studies(Resource):
    queryset = Study.objects.order_by("pk")
    serializer_class = shapes.StudySerializer
    filters = shapes.StudyFilters
    parameters = {"pay": shapes.Bonuses}

    @extend_schema(request=shapes.NewStudy)
    def create(self, request: Request) -> Response:
        """Create a study as a draft. Open it to let people in."""
        return self.show(studies.create(actor=self.actor, **_asked(request, shapes.NewStudy)), 201)

    @extend_schema(request=shapes.StudyOutline, responses=shapes.StudyEstimateSerializer)
    @action(["post"], detail=False)
    def estimate(self, request: Request) -> Response:
        """Say how many people, minutes and how much money a study would take, and store nothing."""
        study, items = studies.outline(**_asked(request, shapes.StudyOutline))
        plan = vars(planning.of(study, items)) | {"currency": study.currency}
        return Response(shapes.StudyEstimateSerializer(plan).data)

    @extend_schema(request=shapes.StudySettings)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Change its settings. The amount of work is fixed once someone has come."""
        studies.update(self.get_object(), actor=self.actor, **inputs.body(request, shapes.StudySettings))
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

    @extend_schema(request=shapes.Target)
    @action(["post"], detail=True, url_path="raise")
    def raise_target(self, request: Request, pk: int) -> Response:
        """Ask for more labels on each item."""
        studies.raise_target(self.get_object(), actor=self.actor, **inputs.body(request, shapes.Target))
        return self.show(self.get_object())

    @extend_schema(responses=shapes.TurnoutSerializer)
    @action(["get"], detail=True)
    def turnout(self, request: Request, pk: int) -> Response:
        """Who is at work, how many dropped out or ended, and how long it takes."""
        return Response(shapes.TurnoutSerializer(progress.turnout(self.get_object())).data)

    @extend_schema(responses=shapes.StudyAgreementSerializer)
    @action(["get"], detail=True)
    def agreement(self, request: Request, pk: int) -> Response:
        """How far its annotators agree, overall and by condition."""
        tally = tallies.of(self.get_object().labels.filter(item__excluded=False))
        found = {"overall": tally.agreement(), "disputed": review.disputed(tally)}
        by_facet = {facet: tally.agreement_by(facet) for facet in tallies.FACETS}
        return Response(shapes.StudyAgreementSerializer(found | by_facet).data)

    @extend_schema(responses=shapes.QualitySerializer)
    @action(["get"], detail=True)
    def quality(self, request: Request, pk: int) -> Response:
        """How each person worked, and the items that they reported."""
        study = self.get_object()
        found = {"people": quality.records(study), "reported": review.reports(study)}
        return Response(shapes.QualitySerializer(found).data)

    @extend_schema(responses=shapes.PayListsSerializer)
    @action(["get"], detail=True)
    def pay(self, request: Request, pk: int) -> Response:
        """The payment lists, which hold participant ids and no pseudonyms."""
        study = self.get_object()
        each, per_label = (self.asked.get(name, Decimal(0)) for name in ("each", "per_label"))
        reward = planning.of(study, studies.describe(study.items.included())).reward
        lists = {
            "approvals": payments.approval_list(study),
            "bonuses": payments.bonus_list(study, each, per_label),
            "by_hand": [person.annotator.external_id for person in payments.to_settle_by_hand(study)],
            "shortfall": payments.shortfall(study, reward),
        }
        return Response(lists)

    @extend_schema(request=shapes.Statuses, responses=shapes.AppliedSerializer)
    @action(["post"], detail=True, parser_classes=[parsers.MultiPartParser])
    def statuses(self, request: Request, pk: int) -> Response:
        """Apply Prolific's export, which says who returned the study or was rejected."""
        asked = inputs.body(request, shapes.Statuses)
        keep_labels = asked.get("keep_labels", False)
        outcome = prolific.apply(self.get_object(), asked["file"].file, keep_labels, self.actor)
        return Response(shapes.AppliedSerializer(outcome).data)


def _asked(request: Request, shape: type[inputs.Input]) -> dict[str, Any]:
    asked = inputs.body(request, shape)
    dataset, ids = inputs.dataset(asked.pop("dataset_id")), asked.pop("item_ids", None)
    return asked | {"dataset": dataset, "items": ids and [Item(pk=pk) for pk in ids]}
