from rest_framework import serializers

from annotation.models import LogEntry
from fuse_site.api import inputs
from fuse_site.api.resources import Paging, Resource, Stored, described


class LogEntrySerializer(Stored):
    actor = serializers.CharField(help_text="A username. Empty for the command line.")

    class Meta:
        model = LogEntry
        fields = ["id", "study_id", "enrolment_id", "action", "detail", "actor", "created_at"]


class LogFilters(Paging):
    study_id = inputs.whole()
    enrolment_id = inputs.whole()


@described("List the decisions on studies and their people, with the reasons.", "Read a decision.")
class LogEntries(Resource):
    queryset = LogEntry.objects.order_by("pk")
    serializer_class = LogEntrySerializer
    filters = LogFilters
