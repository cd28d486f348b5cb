"""Whether the human majority was right, item by item, from stored labels."""

from collections import defaultdict

from annotation.models import LabelQuerySet
from annotation.results import votes
from evaluation.scoring import Outcome, outcome


def outcomes(labels: LabelQuerySet, *fields: str) -> dict[tuple, list[Outcome]]:
    """An outcome for each item that has a counted label, grouped by these fields of the item."""
    choices = defaultdict(list)
    rows = labels.counted().values_list("choice", "item", "item__truth", *(f"item__{f}" for f in fields))
    for choice, item_id, truth, *group in rows.iterator():
        choices[tuple(group), item_id, truth].append(choice)
    found = defaultdict(list)
    for (key, _, truth), own in choices.items():
        found[key].append(outcome(votes.majority(own).choice, truth))
    return dict(found)
