"""The OpenAPI description of the API."""

from functools import cache
from typing import Any

from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe
from drf_spectacular import extensions, generators, openapi
from rest_framework import serializers

from fuse_site.api.protocol import MiddlewareAuthentication
from simulation.api.base import ResourceViewSet

_FAILURES = {
    "400": "Bad input. Nothing was changed.",
    "401": "No valid token.",
    "403": "Only admins can do this.",
    "404": "There is no such thing.",
}


class RowProblemSerializer(serializers.Serializer):
    row = serializers.IntegerField()
    column = serializers.CharField()
    reason = serializers.CharField()


class ErrorSerializer(serializers.Serializer):
    detail = serializers.CharField(help_text="What is wrong, and how to fix it.")
    problems = RowProblemSerializer(many=True, required=False, help_text="Of an import.")

    def get_fields(self) -> dict[str, serializers.Field]:
        # A serializer has an attribute of this name already.
        by_name = serializers.DictField(child=serializers.CharField(), required=False)
        return super().get_fields() | {"fields": by_name}


class Bearer(extensions.OpenApiAuthenticationExtension):
    target_class = MiddlewareAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class Operation(openapi.AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        assert isinstance(self.view, ResourceViewSet)
        query = self.view.query_of(self.view.action)
        return [query] if query().fields else []

    def get_operation(self, *args: Any, **options: Any) -> Any:
        operation: Any = super().get_operation(*args, **options)
        content = {"application/json": {"schema": self.resolve_serializer(ErrorSerializer(), "response").ref}}
        failures = {status: {"description": text, "content": content} for status, text in _FAILURES.items()}
        return operation | {"responses": operation["responses"] | failures}


@cache
def document() -> dict[str, Any]:
    return generators.SchemaGenerator(urlconf="fuse_site.api.urls").get_schema(public=True)


@require_safe
def serve(request: HttpRequest) -> JsonResponse:
    return JsonResponse(document(), json_dumps_params={"indent": 1})
