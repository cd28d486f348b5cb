"""A request to export or import a batch file."""

import io
from collections.abc import Iterator
from typing import IO

from django.http.response import HttpResponseBase
from rest_framework import serializers

from fuse_site.api import inputs
from simulation import downloads
from simulation.jobs import batch_results
from simulation.jobs.batch_requests import MAX_REQUESTS, Export
from simulation.models import LanguageModel
from simulation.tables import writing

CONTENT_TYPE = writing.CONTENT_TYPES["jsonl"]


class BatchExport(inputs.Input):
    model = inputs.text("An offline model's name.", required=True)
    new = inputs.switch("Leave out requests that are already in a file.")
    limit = inputs.whole(f"Default: {MAX_REQUESTS}.", highest=MAX_REQUESTS)


class BatchImport(inputs.Input):
    file = serializers.FileField(help_text="JSON Lines in UTF-8, as the batch wrote it.")


class BatchImportedSerializer(serializers.Serializer):
    answers = serializers.IntegerField()
    repeats = serializers.IntegerField()
    failures = serializers.DictField(source="errors", child=serializers.IntegerField(), help_text="By cause.")
    skipped = serializers.ListField(child=serializers.CharField(), help_text="Each line, with the reason.")


def export(model: str, new: bool = False, limit: int = MAX_REQUESTS) -> HttpResponseBase:
    batch = Export(LanguageModel.objects.without_baselines().named(model), only_new=new, limit=limit)

    def lines() -> Iterator[bytes]:
        yield from map(str.encode, batch)
        batch.mark()

    return downloads.file(f"{model}-requests", "jsonl", lines(), CONTENT_TYPE)


def take_in(file: IO[bytes]) -> batch_results.Imported:
    return batch_results.take_in(io.TextIOWrapper(file, "utf-8", errors="surrogateescape"))
