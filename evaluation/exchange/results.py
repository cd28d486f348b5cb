"""One row for each item: how people voted, and what each run answered at its first reply."""

from collections import defaultdict
from collections.abc import Iterator

from annotation.models import Label
from annotation.results import votes
from evaluation import scoring
from evaluation.exchange.labels import ANSWERS, DESCRIBING
from evaluation.models import FIRST_REPLY, Response, Run
from simulation.models import Dataset
from simulation.sequences import batches
from simulation.vocabulary import Choice

_ITEM = [*DESCRIBING, "variant"]
_PEOPLE = [
    *(f"labels_{answer}" for answer in ANSWERS),
    "tied",
    "human-majority:choice",
    "human-majority:outcome",
]


def table(dataset: Dataset) -> tuple[list[str], Iterator[list[object]]]:
    """A model's runs on the two tasks share their columns, since an item has one task."""
    runs = list(dataset.runs.order_by("pk"))
    names = list(dict.fromkeys(run.name for run in runs))
    columns = [
        "item",
        *_ITEM,
        *_PEOPLE,
        *(f"{name}:{part}" for name in names for part in ("choice", "outcome")),
    ]
    return columns, _rows(dataset, runs, names)


def _rows(dataset: Dataset, runs: list[Run], names: list[str]) -> Iterator[list[object]]:
    items = dataset.items.included().order_by("pk").values("pk", "key", *_ITEM)
    for batch in batches(items.iterator(500), 500):
        ids = [item["pk"] for item in batch]
        labels, answers = _labels(ids), _answers(runs, ids)
        for item in batch:
            row = [item["key"], *(item[name] for name in _ITEM), *_people(labels[item["pk"]], item["truth"])]
            for name in names:
                choice, state = answers.get((name, item["pk"]), ("", ""))
                row += [choice, scoring.outcome(choice, item["truth"]).value if choice else state]
            yield row


def _labels(item_ids: list[int]) -> dict[int, list[Choice]]:
    choices = defaultdict(list)
    for item_id, choice in Label.objects.counted().filter(item__in=item_ids).values_list("item", "choice"):
        choices[item_id].append(Choice(choice))
    return choices


def _answers(runs: list[Run], item_ids: list[int]) -> dict[tuple[str, int], tuple[str, str]]:
    names = {run.pk: run.name for run in runs}
    responses = Response.objects.filter(run__in=runs, turn=FIRST_REPLY, item__in=item_ids)
    rows = responses.values_list("run", "item", "choice", "state")
    return {(names[run], item): (choice, state) for run, item, choice, state in rows}


def _people(choices: list[Choice], truth: str) -> list[object]:
    counts = [choices.count(choice) for choice in Choice]
    if not choices:
        return [*counts, None, "", ""]
    vote = votes.majority(choices)
    return [*counts, vote.tied, str(vote.choice), scoring.outcome(vote.choice, truth).value]
