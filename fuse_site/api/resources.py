"""What every resource shares: it can be listed and read, and its query string is checked."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from fuse_site.api import inputs
from fuse_site.api.protocol import Pages


def described(listing: str, reading: str) -> Callable[[Any], Any]:
    """Gives the two inherited actions their lines in the reference."""
    return extend_schema_view(
        list=extend_schema(description=listing), retrieve=extend_schema(description=reading)
    )


class Stored(serializers.ModelSerializer):
    """A name that ends in `_id` holds another resource's `id`. Other names mean what they do in files."""

    def build_property_field(self, field_name: str, model_class: Any) -> Any:
        if not field_name.endswith("_id"):
            return super().build_property_field(field_name, model_class)
        return serializers.IntegerField, {"allow_null": model_class._meta.get_field(field_name).null}


class Paging(inputs.Input):
    page = inputs.whole("Counts from 1.")
    page_size = inputs.whole(f"Default: {Pages.page_size}.", highest=Pages.max_page_size)


class Resource(viewsets.ReadOnlyModelViewSet):
    lookup_value_converter = "int"
    # The fields' sources are lookups on the queryset.
    filters: type[Paging] = Paging
    # The query parameters of other actions. Those not named here take none.
    parameters: dict[str, type[inputs.Input]] = {}

    @classmethod
    def query_of(cls, action: str) -> type[inputs.Input]:
        return cls.filters if action == "list" else cls.parameters.get(action, inputs.Input)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.asked = inputs.query(request, self.query_of(self.action))

    def filter_queryset(self, queryset: QuerySet) -> QuerySet:
        if self.action != "list":
            return queryset
        return self.narrow(queryset, {k: v for k, v in self.asked.items() if k not in Paging().fields})

    def narrow(self, queryset: QuerySet, lookups: dict[str, Any]) -> QuerySet:
        return queryset.filter(**lookups)

    @property
    def actor(self) -> str:
        return self.request.user.get_username()

    def show(self, instance: object, status: int = 200) -> Response:
        return Response(self.get_serializer(instance).data, status)
