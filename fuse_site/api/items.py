from rest_framework import serializers

from evaluation.exchange.labels import DESCRIBING
from fuse_site.api import inputs
from fuse_site.api.resources import Paging, Resource, Stored, described
from simulation.models import Item
from simulation.vocabulary import Task


class ItemSerializer(Stored):
    item = serializers.CharField(source="key", help_text="Its id in files and imports.")
    truth = serializers.CharField(help_text="a or b.")

    class Meta:
        model = Item
        fields = [
            *("id", "dataset_id", "item", "task", "text", "question", "option_a", "option_b", "truth"),
            *("narrator", "scenario", "category", "interaction", "bias", "detail", "variant"),
            *("concerning", "facts_differ", "excluded"),
        ]


class ItemFilters(Paging):
    dataset_id = inputs.whole()
    study_id = inputs.whole(source="studies")
    item = inputs.text(source="key")
    task = inputs.one_of(Task)
    scenario = inputs.text()
    category = inputs.text()
    interaction = inputs.text()
    bias = inputs.text()
    detail = inputs.text()
    excluded = inputs.switch()
    search = inputs.text("Part of the text.", source="text__icontains", max_length=200)


class AboutItem(Stored):
    """An answer with its item's truth and conditions, as in an export."""

    item = serializers.CharField(source="item.key", help_text="Its id in files and imports.")
    item_excluded = serializers.BooleanField(source="item.excluded", help_text="Reports leave it out.")

    def get_fields(self) -> dict[str, serializers.Field]:
        return super().get_fields() | {
            name: serializers.CharField(source=f"item.{name}") for name in DESCRIBING
        }


class AnswerFilters(Paging):
    item_id = inputs.whole()
    item = inputs.text(source="item__key")
    item_excluded = inputs.switch(source="item__excluded")
    task = inputs.one_of(Task, source="item__task")
    scenario = inputs.text(source="item__scenario")
    category = inputs.text(source="item__category")
    interaction = inputs.text(source="item__interaction")
    bias = inputs.text(source="item__bias")
    detail = inputs.text(source="item__detail")


@described("List transcripts and debriefs, with their truth.", "Read an item.")
class Items(Resource):
    queryset = Item.objects.order_by("pk")
    serializer_class = ItemSerializer
    filters = ItemFilters
