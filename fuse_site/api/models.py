"""Models can only be read here. A base URL decides where a key is sent, so no token may change one."""

from rest_framework import serializers

from fuse_site.api import inputs
from fuse_site.api.resources import Paging, Resource, Stored, described
from simulation.models import LanguageModel


class PriceSerializer(serializers.Serializer):
    input = serializers.FloatField()
    output = serializers.FloatField()


class ModelSerializer(Stored):
    is_baseline = serializers.BooleanField()
    price = PriceSerializer(allow_null=True, help_text="US dollars per million tokens.")

    class Meta:
        model = LanguageModel
        fields = [
            *("id", "name", "identifier", "family", "parameters"),
            *("is_baseline", "offline", "retired", "price"),
        ]


class ModelFilters(Paging):
    name = inputs.text()


@described("List the models and baselines. Requests refer to them by name.", "Read a model.")
class Models(Resource):
    queryset = LanguageModel.objects.order_by("pk")
    serializer_class = ModelSerializer
    filters = ModelFilters
