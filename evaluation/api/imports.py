"""The API for the record of imports."""

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from evaluation.importexport import undo
from simulation.api.base import PageQuery, ResourceSerializer, ResourceViewSet, described, integer_field
from simulation.models import Import


@extend_schema_serializer(component_name="ImportRecord")
class ImportSerializer(ResourceSerializer):
    options = serializers.ListField(child=serializers.CharField(), help_text="As `fuse import` takes them.")

    class Meta:
        model = Import
        fields = [
            "id",
            "dataset_id",
            "kind",
            "file_name",
            "sha256",
            "options",
            "author",
            "state",
            "rows",
            "created_at",
        ]


class ImportFilters(PageQuery):
    dataset_id = integer_field()


@described("List the imports.", "Read an import.")
class ImportViewSet(ResourceViewSet):
    queryset = Import.objects.defer("replaced")
    serializer_class = ImportSerializer
    filters = ImportFilters

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def undo(self, request: Request, pk: int) -> Response:
        """Remove what it added, unless something rests on that."""
        undo.undo(self.get_object())
        return self.show(self.get_object())
