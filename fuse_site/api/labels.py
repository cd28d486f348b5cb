from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers

from annotation.models import Label
from fuse_site.api import inputs
from fuse_site.api.items import AboutItem, AnswerFilters
from fuse_site.api.resources import Resource
from simulation.vocabulary import Choice


class LabelSerializer(AboutItem):
    annotator = serializers.CharField(source="annotator.pseudonym", help_text="A pseudonym.")
    choice = serializers.CharField(help_text="a, b or unsure, whatever the order on the screen.")
    swapped = serializers.BooleanField(allow_null=True, help_text="Whether option b was shown first.")
    counts = serializers.BooleanField(help_text="False for a label that reports leave out.")

    class Meta:
        model = Label
        fields = [
            *("id", "item", "item_key", "item_excluded", "truth", "study", "annotator", "choice"),
            *("swapped", "seconds", "counts", "updated_at"),
        ]


class LabelFilters(AnswerFilters):
    dataset = inputs.whole(source="item__dataset")
    study = inputs.whole()
    annotator = inputs.text("A pseudonym.", source="annotator__pseudonym")
    choice = inputs.one_of(Choice)
    counts = inputs.switch()


@extend_schema_view(
    list=extend_schema(description="List people's labels. To add some, import them into their dataset."),
    retrieve=extend_schema(description="Read a label."),
)
class Labels(Resource):
    queryset = Label.objects.select_related("item", "annotator").defer("item__text").order_by("pk")
    serializer_class = LabelSerializer
    filters = LabelFilters
