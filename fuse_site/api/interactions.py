from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from fuse_site.api import inputs
from fuse_site.api.resources import Paging, Resource, Stored, described
from simulation.generation import curation
from simulation.models import Interaction


class InteractionSerializer(Stored):
    dataset_id = serializers.IntegerField(source="generation.dataset_id")
    interaction = serializers.CharField(source="key")
    scenario = serializers.CharField(source="scenario_version.scenario.slug")
    motive = serializers.CharField(source="hidden_motive.key")
    item_id = serializers.IntegerField(allow_null=True, help_text="Its transcript, once the last turn is in.")
    flags = serializers.ListField(child=serializers.CharField())

    class Meta:
        model = Interaction
        fields = [
            *("id", "dataset_id", "interaction", "scenario", "scenario_version_id", "realization", "draw"),
            *("motive", "item_id", "flags", "excluded", "replaced"),
        ]


class InteractionFilters(Paging):
    dataset_id = inputs.whole(source="generation__dataset")
    interaction = inputs.text(source="key")
    scenario = inputs.text("A slug.", source="scenario_version__scenario__slug")
    excluded = inputs.switch()


@described("List the interactions of generated datasets.", "Read an interaction.")
class Interactions(Resource):
    queryset = Interaction.objects.prefetch_related("generation", "scenario_version__scenario").order_by("pk")
    serializer_class = InteractionSerializer
    filters = InteractionFilters

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def exclude(self, request: Request, pk: int) -> Response:
        """Leave it out with its items, unless people have labelled them. Admins only."""
        curation.set_excluded(self.get_object(), True)
        return self.show(self.get_object())

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def include(self, request: Request, pk: int) -> Response:
        """Undo its exclusion. Admins only."""
        curation.set_excluded(self.get_object(), False)
        return self.show(self.get_object())

    @extend_schema(request=None, responses={202: InteractionSerializer})
    @action(["post"], detail=True)
    def regenerate(self, request: Request, pk: int) -> Response:
        """Exclude it, and start a new one in its place. Admins only."""
        return self.show(curation.regenerate(self.get_object()), 202)
