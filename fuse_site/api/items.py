from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers

from fuse_site.api import inputs
from fuse_site.api.resources import Paging, Resource
from simulation.models import Item
from simulation.vocabulary import Task


class ItemSerializer(serializers.ModelSerializer):
    key = serializers.CharField(help_text="Its id in files, where the column is called item.")
    truth = serializers.CharField(help_text="a or b.")

    class Meta:
        model = Item
        fields = [
            *("id", "dataset", "key", "task", "text", "question", "option_a", "option_b", "truth"),
            *("narrator", "scenario", "category", "interaction", "bias", "detail", "variant"),
            *("concerning", "facts_differ", "excluded"),
        ]


class ItemFilters(Paging):
    dataset = inputs.whole()
    study = inputs.whole(source="studies")
    key = inputs.text(trim_whitespace=False)
    task = inputs.one_of(Task)
    scenario = inputs.text()
    category = inputs.text()
    interaction = inputs.text("An interaction's key.")
    bias = inputs.text()
    detail = inputs.text()
    excluded = inputs.switch()
    search = inputs.text("Part of the text.", source="text__icontains", max_length=200)


class AboutItem(serializers.ModelSerializer):
    """What it takes to score an answer without fetching its item."""

    item_key = serializers.CharField(source="item.key")
    item_excluded = serializers.BooleanField(source="item.excluded", help_text="Reports leave it out.")
    truth = serializers.CharField(source="item.truth")


class AnswerFilters(Paging):
    item = inputs.whole()
    item_excluded = inputs.switch(source="item__excluded")
    task = inputs.one_of(Task, source="item__task")
    scenario = inputs.text(source="item__scenario")
    category = inputs.text(source="item__category")
    bias = inputs.text(source="item__bias")
    detail = inputs.text(source="item__detail")


@extend_schema_view(
    list=extend_schema(description="List transcripts and debriefs, with their truth."),
    retrieve=extend_schema(description="Read an item."),
)
class Items(Resource):
    queryset = Item.objects.order_by("pk")
    serializer_class = ItemSerializer
    filters = ItemFilters
