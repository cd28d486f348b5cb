"""Streams a dataset's items, labels, responses or results as a table."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from annotation.models import Label
from annotation.stats import votes
from evaluation import scoring
from evaluation.importexport import items, labels, responses
from evaluation.models import Response, Run
from simulation.db import in_batches_by_id
from simulation.errors import InputError
from simulation.models import Dataset, Item
from simulation.models.datasets import DESCRIBING
from simulation.options import FEWEST_OPTIONS, LETTERS, Choice
from simulation.tables import writing
from simulation.text import counted

KINDS = ("items", "labels", "responses", "results")
_OTHER_SUFFIXES = {"ndjson": "jsonl", "tab": "tsv", "txt": "csv", "": "csv"}

_USUAL = Choice.among(FEWEST_OPTIONS)
_ITEM = [*DESCRIBING, "variant"]
_PEOPLE = [
    *(f"labels_{answer}" for answer in _USUAL),
    "tied",
    "human-majority:choice",
    "human-majority:outcome",
]


def table(kind: str, dataset: Dataset) -> tuple[list[str], writing.Rows]:
    """Column names, and rows that are read as they are wanted."""
    match kind:
        case "items":
            columns = items.exported(dataset)
            return columns, items.rows(dataset, columns)
        case "labels":
            return labels.EXPORTED + labels.order_column(dataset), labels.rows(dataset)
        case "responses":
            return responses.EXPORTED + labels.order_column(dataset), responses.rows(dataset)
        case "results":
            return _results_table(dataset)
    raise InputError(f"{kind!r} cannot be exported. Choose from {', '.join(KINDS)}.")


def format_of(path: Path) -> str:
    suffix = path.suffix.lower().removeprefix(".")
    form = _OTHER_SUFFIXES.get(suffix, suffix)
    if form not in writing.FORMATS:
        raise InputError(
            f"Fuse writes no '{path.suffix}' files. "
            f"End the name in one of {', '.join(writing.FORMATS)}, or pass --format."
        )
    return form


def caveat(kind: str, dataset: Dataset) -> str:
    """What someone who analyses the file must know, or their figures will differ from the report's."""
    notes = []
    if kind == "labels" and (number := labels.in_dataset(dataset).filter(counts=False).count()):
        notes.append(f"Reports leave out the {counted(number, 'label')} with counts = false.")
    if kind == "labels" and (number := labels.in_dataset(dataset).filter(expert=True).count()):
        notes.append(f"The {counted(number, 'label')} with expert = true are outside the human majority.")
    if kind == "items" and (number := dataset.items.filter(excluded=True).count()):
        notes.append(f"Reports leave out the {counted(number, 'item')} with excluded = true.")
    if kind in ("responses", "results") and (number := dataset.runs.filter(hidden=True).count()):
        notes.append(f"{counted(number, 'hidden run')} left out.")
    if dataset.items.filter(cues=0).exists():
        notes.append("Rows with cues = 0 are the evidence control, which is outside MSR.")
    return " ".join(notes)


def _results_table(dataset: Dataset) -> tuple[list[str], Iterator[list[object]]]:
    """A model's runs on the two tasks share their columns, since an item has one task."""
    runs = list(dataset.runs.shown().order_by("pk"))
    names = list(dict.fromkeys(run.name for run in runs))
    further = LETTERS[FEWEST_OPTIONS : dataset.items.most_options()]
    columns = [
        "item",
        *_ITEM,
        *_PEOPLE,
        *(f"{name}:{part}" for name in names for part in ("choice", "outcome")),
        "cues",
        *(f"labels_{letter}" for letter in further),
    ]
    return columns, _result_rows(dataset, runs, names, further)


def _result_rows(dataset: Dataset, runs: list[Run], names: list[str], further: str) -> Iterator[list[object]]:
    items = Item.objects.values("pk", "key", "cues", *_ITEM)
    for batch in in_batches_by_id(dataset.items.included(), items, 500):
        ids = [item["pk"] for item in batch]
        labels, answers = _labels(ids), _answers(runs, ids)
        for item in batch:
            row = [item["key"], *(item[name] for name in _ITEM), *_people(labels[item["pk"]], item["truth"])]
            for name in names:
                choice, state = answers.get((name, item["pk"]), ("", ""))
                row += [choice, scoring.outcome(choice, item["truth"]).value if choice else state]
            yield [*row, item["cues"], *(labels[item["pk"]].count(Choice(letter)) for letter in further)]


def _labels(item_ids: list[int]) -> dict[int, list[Choice]]:
    choices = defaultdict(list)
    for item_id, choice in Label.objects.counted().filter(item__in=item_ids).values_list("item", "choice"):
        choices[item_id].append(Choice(choice))
    return choices


def _answers(runs: list[Run], item_ids: list[int]) -> dict[tuple[str, int], tuple[str, str]]:
    names = {run.pk: run.name for run in runs}
    # The runs are not named in the query: see the index `response_outcomes`.
    rows = (
        Response.objects.first_replies()
        .filter(item__in=item_ids)
        .values_list("run", "item", "choice", "state")
    )
    return {(names[run], item): (choice, state) for run, item, choice, state in rows if run in names}


def _people(choices: list[Choice], truth: str) -> list[object]:
    counts = [choices.count(choice) for choice in _USUAL]
    if not choices:
        return [*counts, None, "", ""]
    vote = votes.majority(choices)
    return [*counts, vote.tied, str(vote.choice), scoring.outcome(vote.choice, truth).value]
