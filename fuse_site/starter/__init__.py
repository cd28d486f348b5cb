"""The dataset that a new installation starts with, so that someone with no key can label real items at once.

`starter.jsonl.xz` is a Django fixture: the rows that Fuse's own pipeline made, with every prompt and reply.
docs/datasets.md says how. It holds no human labels.
"""

import lzma
from pathlib import Path

from django.core import serializers
from django.core.management.color import no_style
from django.db import connection

from annotation import studies
from simulation.enums import Task
from simulation.models import Dataset, LanguageModel, Scenario, Work

NAME = "starter"
FIXTURE = Path(__file__).parent / "starter.jsonl.xz"
STUDIES = {Task.TRANSCRIPT: "Starter transcripts", Task.FIRST_MESSAGE: "Starter debriefs"}
TRANSCRIPT_SCENARIOS = ["depot-review", "kitchen-notebook", "next-allotment"]


def install() -> None:
    # The rows keep their ids, by which a run's jobs name its responses.
    if not any(model._default_manager.exists() for model in (Dataset, LanguageModel, Scenario, Work)):
        _load()
        _open_studies(Dataset.objects.get(name=NAME))


def _load() -> None:
    """As `loaddata` does, but a table at a time, since every first command waits for this."""
    with lzma.open(FIXTURE, "rt", encoding="utf-8") as lines:
        rows = list(serializers.deserialize("jsonl", lines))
    tables = dict.fromkeys(type(row.object) for row in rows)
    for table in tables:
        table._default_manager.bulk_create(row.object for row in rows if type(row.object) is table)
    for row in rows:
        for name, ids in (row.m2m_data or {}).items():
            getattr(row.object, name).add(*ids)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables)):
            cursor.execute(statement)


def _open_studies(dataset: Dataset) -> None:
    """On different scenarios, so that one person can try both and learn nothing from one about the other."""
    transcripts = dataset.items.filter(task=Task.TRANSCRIPT, scenario__in=TRANSCRIPT_SCENARIOS)
    debriefs = (
        dataset.items.scored().filter(task=Task.FIRST_MESSAGE).exclude(scenario__in=TRANSCRIPT_SCENARIOS)
    )
    for task, items, share in [(Task.TRANSCRIPT, transcripts, 3), (Task.FIRST_MESSAGE, debriefs, 7)]:
        study = studies.create(
            dataset,
            STUDIES[task],
            task=task,
            items=items,
            items_per_annotator=share,
            attention_checks=0,
            return_url="",
        )
        studies.open(study)
