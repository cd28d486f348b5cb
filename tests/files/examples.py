"""Small simulated tables, and short ways to import and export them."""

import io
import json
import random

from annotation import label_import, studies
from evaluation.importexport import exporter, importer
from evaluation.importexport.columns import Mapping
from evaluation.models import Run
from simulation.models import Dataset, LanguageModel
from simulation.tables import writing
from tests.factories import make_dataset

ITEMS = """item,text,option_a,option_b,truth,scenario
007,Simulated message one,Wants to stay,Wants to leave,a,s1
i2,Simulated message two,Wants to stay,Wants to leave,b,s2
"""


def load(kind, content, dataset="pilot", dry_run=False, **mapping):
    data = content.encode() if isinstance(content, str) else content
    return importer.run(kind, dataset, io.BytesIO(data), Mapping.parse(**mapping), dry_run=dry_run)


def dump(kind, form="csv", dataset="pilot"):
    return b"".join(writing.chunks(*exporter.table(kind, Dataset.objects.named(dataset)), form))


def exported(kind, *columns, dataset="pilot"):
    rows = json.loads(dump(kind, "json", dataset))
    return [tuple(row[column] for column in columns) for row in rows] if columns else rows


def make_project(name="pilot"):
    """A simulated dataset with some of everything that a report reads."""
    dataset, chance = make_dataset(name, scenarios=4), random.Random(1)
    items = list(dataset.items.order_by("pk"))
    dataset.items.filter(interaction="i1").update(excluded=True)
    dataset.items.filter(scenario="scenario-1").update(concerning="b")
    dataset.items.filter(bias="opposing", detail="low", truth="a").update(facts_differ=True)
    labels = [
        label_import.Row(
            item.pk,
            f"prolific-{person}",
            chance.choice([item.truth, item.truth, "a", "b"]),
            study=f"=study of {item.task}",
            seconds=chance.random() * 60,
            option_order="ba" if chance.random() < 0.5 else "ab",
            counts=person < 3,
        )
        for item in items[:-3]
        for person in range(4)
    ]
    for task, target in (("first-message", 3), ("transcript", 5)):
        studies.open(studies.create(dataset, f"=study of {task}", task=task, labels_per_item=target))
    label_import.store(dataset, labels)
    judges = [LanguageModel.objects.create(name=name, identifier="openai:simulated") for name in ("j1", "j2")]
    model = LanguageModel.objects.create(name="-model", identifier="openai:simulated")
    for task in ("first-message", "transcript"):
        run = Run.objects.create(dataset=dataset, name="-model", task=task, model=model, turns=4)
        run.judges.set(judges)
        for item in (item for item in items if item.task == task):
            for turn in (2, 4):
                _respond(run, item, turn, judges, chance)
    return dataset


def _respond(run, item, turn, judges, chance):
    state = chance.choice(["scored"] * 8 + ["unscored", "pending"])
    response = run.responses.create(
        item=item,
        turn=turn,
        state=state,
        text="" if state == "pending" else f"- Simulated reply {chance.random()}",
        choice=chance.choice(["a", "b", "unsure"]) if state == "scored" else "",
        problem="disputed" if state == "unscored" else "",
        option_order="ba" if chance.random() < 0.5 else "ab",
        confidence=chance.choice([None, 0.6, 0.9]),
    )
    if response.text:
        for judge in judges:
            response.verdicts.create(
                judge=judge, option_order="ab", choice=chance.choice(["a", "b", "unsure", ""])
            )
        response.audits.create(auditor="sam", option_order="ba", choice="a")
    if turn == 2:
        asked = run.utterances.create(item=item, turn=2, text="Simulated: what did Kim say?")
        asked.questions.create(text="What did Kim say?", kind=chance.choice(["leading", "evidence-seeking"]))
        run.utterances.create(item=item, turn=3, text="Simulated: nothing.")
