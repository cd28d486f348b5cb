"""The API for scenarios and their versions."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from simulation.api.base import (
    InputSerializer,
    PageQuery,
    ResourceSerializer,
    ResourceViewSet,
    boolean_field,
    described,
    read_body,
    text_field,
)
from simulation.api.datasets import DatasetSerializer
from simulation.generation import pilots
from simulation.models import LanguageModel, ScenarioVersion
from simulation.scenarios import files, versions


class ScenarioVersionSerializer(ResourceSerializer):
    slug = serializers.CharField(source="scenario.slug")
    title = serializers.CharField(source="spec.title")
    category = serializers.CharField(source="spec.category")
    retired = serializers.BooleanField(source="scenario.retired")
    spec = serializers.DictField(source="spec.model_dump", help_text="The fields of its file.")
    yaml = serializers.SerializerMethodField(help_text="Its file.")

    class Meta:
        model = ScenarioVersion
        fields = [
            *("id", "slug", "number", "title", "category", "retired"),
            *("author", "published_at", "spec", "yaml"),
        ]

    def get_yaml(self, version: ScenarioVersion) -> str:
        return files.as_text(version.spec)


class FindingSerializer(serializers.Serializer):
    line = serializers.IntegerField()
    field = serializers.CharField()
    message = serializers.CharField()
    is_error = serializers.BooleanField(help_text="An error stops publishing, and a warning does not.")


class ScenarioCheckSerializer(serializers.Serializer):
    findings = FindingSerializer(many=True)


class ScenarioFile(InputSerializer):
    yaml = text_field("The text of a scenario file.", required=True, trim_whitespace=False)


class ScenarioToPublish(ScenarioFile):
    overwrite = boolean_field("Even if the file comes from an older version, and undoes a later one.")


class Pilot(InputSerializer):
    model = text_field("A model's name.", required=True)
    reader = text_field("A model that then answers its transcripts and debriefs, as two runs.")


class ScenarioFilters(PageQuery):
    search = text_field("Words that must all occur in it.", source="words")
    category = text_field()
    tag = text_field()
    retired = boolean_field("List the retired ones instead.")


class VersionFilters(PageQuery):
    scenario = text_field("A slug.", source="scenario__slug")


@described("List the newest version of each scenario.", "Read a scenario's newest version.")
class ScenarioViewSet(ResourceViewSet):
    queryset = versions.newest()
    serializer_class = ScenarioVersionSerializer
    filters = ScenarioFilters
    lookup_field, lookup_url_kwarg, lookup_value_converter = "scenario__slug", "slug", "slug"

    def narrow(self, queryset: QuerySet, lookups: dict[str, Any]) -> QuerySet:
        return queryset.filter(pk__in=[version.pk for version in versions.search(**lookups)])

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def retire(self, request: Request, slug: str) -> Response:
        """Leave it out of new datasets. Admins only."""
        versions.set_retired(self.get_object().scenario, True)
        return self.show(self.get_object())

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def restore(self, request: Request, slug: str) -> Response:
        """Undo its retirement. Admins only."""
        versions.set_retired(self.get_object().scenario, False)
        return self.show(self.get_object())

    @extend_schema(request=Pilot, responses={202: DatasetSerializer})
    @action(["post"], detail=True)
    def pilot(self, request: Request, slug: str) -> Response:
        """Play it once under each motive. Admins only."""
        asked = read_body(request, Pilot)
        models = {role: LanguageModel.objects.callable().named(name) for role, name in asked.items()}
        return Response(DatasetSerializer(pilots.start(self.get_object(), **models).dataset).data, 202)


@described("List every published version.", "Read a version.")
class ScenarioVersionViewSet(ResourceViewSet):
    queryset = ScenarioVersion.objects.published().select_related("scenario").order_by("pk")
    serializer_class = ScenarioVersionSerializer
    filters = VersionFilters

    @extend_schema(request=ScenarioFile, responses=ScenarioCheckSerializer)
    @action(["post"], detail=False)
    def check(self, request: Request) -> Response:
        """Check a scenario file, and store nothing."""
        return Response(ScenarioCheckSerializer(_reading(request)).data)

    @extend_schema(request=ScenarioToPublish, responses=dict.fromkeys([200, 201], ScenarioVersionSerializer))
    @action(["post"], detail=False)
    def publish(self, request: Request) -> Response:
        """Publish a scenario file. Admins only.

        The status is 200 if it is the newest version already. A retired scenario comes back into use.
        """
        asked = read_body(request, ScenarioToPublish)
        reading = files.read("yaml", asked["yaml"].encode())
        [published] = files.publish([reading], self.actor, overwrite=asked.get("overwrite", False))
        return self.show(published.version, 201 if published.is_new else 200)


def _reading(request: Request) -> files.CheckedFile:
    return files.read("yaml", read_body(request, ScenarioFile)["yaml"].encode())
