from rest_framework import serializers

from annotation.models import Label
from fuse_site.api import inputs
from fuse_site.api.items import AboutItem, AnswerFilters
from fuse_site.api.resources import Resource, described
from simulation.vocabulary import Choice

_LABEL_HELP = "a, b or unsure, whatever the order on the screen."


class LabelSerializer(AboutItem):
    annotator = serializers.CharField(source="annotator.pseudonym", help_text="A pseudonym.")
    study = serializers.CharField(allow_null=True)
    # Declared fields are taken off the class, so this hides no attribute of a serializer.
    label = serializers.CharField(source="choice", help_text=_LABEL_HELP)  # type: ignore[assignment]
    swapped = serializers.BooleanField(allow_null=True, help_text="Whether option b was shown first.")
    counts = serializers.BooleanField(help_text="False for a label that reports leave out.")

    class Meta:
        model = Label
        fields = [
            *("id", "item_id", "item", "item_excluded", "study_id", "study", "annotator", "label"),
            *("swapped", "seconds", "counts", "updated_at"),
        ]


class LabelFilters(AnswerFilters):
    dataset_id = inputs.whole(source="item__dataset")
    study_id = inputs.whole()
    study = inputs.text(source="study__name")
    annotator = inputs.text("A pseudonym.", source="annotator__pseudonym")
    label = inputs.one_of(Choice, source="choice")  # type: ignore[assignment]
    counts = inputs.switch()


@described("List people's labels. To add some, import them into their dataset.", "Read a label.")
class Labels(Resource):
    queryset = (
        Label.objects.select_related("item", "annotator")
        .prefetch_related("study")
        .defer("item__text")
        .order_by("pk")
    )
    serializer_class = LabelSerializer
    filters = LabelFilters
