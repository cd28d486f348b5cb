"""Reads what a request asks for. Whether the values make sense is for the function that takes them."""

from collections.abc import Mapping
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from simulation.models import Dataset
from simulation.scenarios.checking.problems import suggest


class Input(serializers.Serializer):
    """Refuses a name that it does not know: a misspelt filter or budget must not pass for none."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := [name for name in data if name not in self.fields]):
            raise serializers.ValidationError(
                {
                    name: [f"Unknown name. {suggest(name, self.fields.keys())}".strip()]
                    for name in unknown[:20]
                }
            )
        return super().to_internal_value(data)


def body(request: Request, shape: type[Input]) -> dict[str, Any]:
    return _read(shape, request.data)


def query(request: Request, shape: type[Input]) -> dict[str, Any]:
    if repeated := [name for name, values in request.query_params.lists() if len(values) > 1]:
        raise serializers.ValidationError({name: ["Give it once."] for name in repeated})
    return _read(shape, request.query_params.dict())


def _read(shape: type[Input], data: object) -> dict[str, Any]:
    given = shape(data=data)
    given.is_valid(raise_exception=True)
    return dict(given.validated_data)


def text(help_text: str = "", **options: Any) -> serializers.CharField:
    return serializers.CharField(help_text=help_text, **{"required": False, **options})


def switch(help_text: str = "", **options: Any) -> serializers.BooleanField:
    return serializers.BooleanField(help_text=help_text, required=False, **options)


def one_of(words: Any, help_text: str = "", **options: Any) -> serializers.ChoiceField:
    return serializers.ChoiceField([*map(str, words)], help_text=help_text, **{"required": False, **options})


def whole(
    help_text: str = "", lowest: int = 1, highest: int = 2**53, **options: Any
) -> serializers.IntegerField:
    """By default an id. The highest is the last whole number that every JSON reader keeps exact."""
    return serializers.IntegerField(
        help_text=help_text, min_value=lowest, max_value=highest, **{"required": False, **options}
    )


def budget(**options: Any) -> serializers.DecimalField:
    help_text = "In US dollars. The work pauses when it has spent this much in all."
    return serializers.DecimalField(
        10, 4, min_value=0, allow_null=True, help_text=help_text, **{"required": False, **options}
    )


def dataset(pk: int) -> Dataset:
    found = Dataset.objects.filter(pk=pk).first()
    if found is None:
        raise serializers.ValidationError({"dataset_id": [f"No dataset has the id {pk}."]})
    return found
