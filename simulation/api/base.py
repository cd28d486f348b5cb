"""What every API resource shares: checked input, pagination, and list and detail actions.

Serializers check the types of values. Whether the values make sense is for the function that takes them.
"""

from collections.abc import Callable, Mapping
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import pagination, serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from simulation.models import Dataset
from simulation.options import is_swapped
from simulation.text import did_you_mean


class Pagination(pagination.PageNumberPagination):
    page_size = 100
    page_size_query_param = "page_size"
    max_page_size = 1000

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        """The inherited one marks what may be null in a way that OpenAPI 3.1 dropped."""
        link = {"type": ["string", "null"], "format": "uri"}
        properties = {"count": {"type": "integer"}, "next": link, "previous": link, "results": schema}
        return {"type": "object", "required": list(properties), "properties": properties}


class InputSerializer(serializers.Serializer):
    """Refuses a name that it does not know: a misspelt filter or budget must not pass for none."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := [name for name in data if name not in self.fields]):
            raise serializers.ValidationError(
                {
                    name: [f"Unknown name. {did_you_mean(name, self.fields.keys())}".strip()]
                    for name in unknown[:20]
                }
            )
        return super().to_internal_value(data)


def read_body(request: Request, shape: type[InputSerializer]) -> dict[str, Any]:
    return _read(shape, request.data)


def read_query(request: Request, shape: type[InputSerializer]) -> dict[str, Any]:
    if repeated := [name for name, values in request.query_params.lists() if len(values) > 1]:
        raise serializers.ValidationError({name: ["Give it once."] for name in repeated})
    return _read(shape, request.query_params.dict())


def _read(shape: type[InputSerializer], data: object) -> dict[str, Any]:
    given = shape(data=data)
    given.is_valid(raise_exception=True)
    return dict(given.validated_data)


def text_field(help_text: str = "", **options: Any) -> serializers.CharField:
    return serializers.CharField(help_text=help_text, **{"required": False, **options})


def boolean_field(help_text: str = "", **options: Any) -> serializers.BooleanField:
    return serializers.BooleanField(help_text=help_text, required=False, **options)


def choice_field(words: Any, help_text: str = "", **options: Any) -> serializers.ChoiceField:
    return serializers.ChoiceField([*map(str, words)], help_text=help_text, **{"required": False, **options})


def integer_field(
    help_text: str = "", lowest: int = 1, highest: int = 2**53, **options: Any
) -> serializers.IntegerField:
    """By default an id. The highest is the last whole number that every JSON reader keeps exact."""
    return serializers.IntegerField(
        help_text=help_text, min_value=lowest, max_value=highest, **{"required": False, **options}
    )


def budget_field(**options: Any) -> serializers.DecimalField:
    help_text = "In US dollars. The work pauses when it has spent this much in all."
    return serializers.DecimalField(
        10, 4, min_value=0, allow_null=True, help_text=help_text, **{"required": False, **options}
    )


def allow_mixed_field() -> serializers.Field:
    return boolean_field("Go on though a model's set-up has changed. The results are marked as mixed.")


def get_dataset(pk: int) -> Dataset:
    found = Dataset.objects.filter(pk=pk).first()
    if found is None:
        raise serializers.ValidationError({"dataset_id": [f"No dataset has the id {pk}."]})
    return found


def described(listing: str, reading: str) -> Callable[[Any], Any]:
    """Gives the two inherited actions their lines in the reference."""
    return extend_schema_view(
        list=extend_schema(description=listing), retrieve=extend_schema(description=reading)
    )


class ResourceSerializer(serializers.ModelSerializer):
    """A name that ends in `_id` holds another resource's `id`. Other names mean what they do in files."""

    def build_property_field(self, field_name: str, model_class: Any) -> Any:
        if not field_name.endswith("_id"):
            return super().build_property_field(field_name, model_class)
        return serializers.IntegerField, {"allow_null": model_class._meta.get_field(field_name).null}


class PageQuery(InputSerializer):
    page = integer_field("Counts from 1.")
    page_size = integer_field(f"Default: {Pagination.page_size}.", highest=Pagination.max_page_size)


class ResourceViewSet(viewsets.ReadOnlyModelViewSet):
    lookup_value_converter = "int"
    pagination_class = Pagination
    # The fields' sources are lookups on the queryset.
    filters: type[PageQuery] = PageQuery
    # The query parameters of other actions. Those not named here take none.
    parameters: dict[str, type[InputSerializer]] = {}

    @classmethod
    def query_of(cls, action: str) -> type[InputSerializer]:
        return cls.filters if action == "list" else cls.parameters.get(action, InputSerializer)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.asked = read_query(request, self.query_of(self.action))

    def filter_queryset(self, queryset: QuerySet) -> QuerySet:
        if self.action != "list":
            return queryset
        return self.narrow(queryset, {k: v for k, v in self.asked.items() if k not in PageQuery().fields})

    def narrow(self, queryset: QuerySet, lookups: dict[str, Any]) -> QuerySet:
        return queryset.filter(**lookups)

    @property
    def actor(self) -> str:
        return self.request.user.get_username()

    def show(self, instance: object, status: int = 200) -> Response:
        return Response(self.get_serializer(instance).data, status)


class SwappedField(serializers.BooleanField):
    def __init__(self) -> None:
        help_text = "Whether option b was shown first. Null with more than two options."
        super().__init__(source="option_order", help_text=help_text, allow_null=True)

    def to_representation(self, order: Any) -> Any:
        return is_swapped(order)
