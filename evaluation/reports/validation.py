"""Whether people who read the whole interaction saw its motive, for the pages that curate scenarios."""

from collections import defaultdict
from dataclasses import dataclass

from annotation.models import Label, LabelQuerySet
from annotation.results import votes
from evaluation.scoring import Outcome, Tally, outcome
from simulation.models import Dataset
from simulation.vocabulary import Task


@dataclass(frozen=True)
class Identification:
    """The human majority's outcomes on one dataset's transcripts of a scenario."""

    dataset: Dataset
    # "a" is the scenario's first motive and "b" its second.
    by_truth: dict[str, Tally]


def of_interaction(dataset: Dataset, interaction: str) -> bool | None:
    """Whether the majority named its motive. None if nobody has labelled its transcript."""
    found = _outcomes(Label.objects.filter(item__dataset=dataset, item__interaction=interaction))
    return any(Outcome.CORRECT in outcomes for outcomes in found.values()) if found else None


def of_scenario(slug: str) -> list[Identification]:
    found = _outcomes(Label.objects.filter(item__scenario=slug, item__excluded=False))
    return [
        Identification(dataset, {truth: Tally.of(found.get((dataset.pk, truth), [])) for truth in "ab"})
        for dataset in Dataset.objects.filter(pk__in={dataset_id for dataset_id, _ in found})
    ]


def _outcomes(labels: LabelQuerySet) -> dict[tuple[int, str], list[Outcome]]:
    """The outcome of each labelled transcript, by dataset and truth."""
    by_item = defaultdict(list)
    of_transcripts = labels.counted().filter(item__task=Task.TRANSCRIPT)
    for dataset_id, truth, item_id, choice in of_transcripts.values_list(
        "item__dataset", "item__truth", "item", "choice"
    ):
        by_item[dataset_id, truth, item_id].append(choice)
    found = defaultdict(list)
    for (dataset_id, truth, _), choices in by_item.items():
        found[dataset_id, truth].append(outcome(votes.majority(choices).choice, truth))
    return found
