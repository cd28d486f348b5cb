"""The items that deserve a second look."""

from typing import NamedTuple

import numpy as np
from django.db.models import QuerySet

from annotation.models import Assignment, Study
from annotation.results.tallies import Tally
from simulation.models import Item


class Dispute(NamedTuple):
    item: Item
    a: int
    b: int
    unsure: int


def disputed(tally: Tally, limit: int = 10) -> list[Dispute]:
    """Ordered by the share of pairs of labels that differ, then by how many chose opposite ways."""
    sizes = tally.counts.sum(axis=1)
    differing = (sizes**2 - np.square(tally.counts).sum(axis=1)) / np.maximum(sizes * (sizes - 1), 1)
    order = np.lexsort((tally.item_ids, -tally.counts[:, 0] * tally.counts[:, 1], -differing))
    rows = [row for row in order[:limit] if differing[row]]
    items = Item.objects.in_bulk([tally.item_ids[row] for row in rows])
    return [Dispute(items[tally.item_ids[row]], *tally.counts[row].tolist()) for row in rows]


def reports(study: Study) -> QuerySet[Assignment]:
    reported = Assignment.objects.filter(enrolment__study=study).exclude(problem="")
    return reported.select_related("item", "enrolment__annotator").order_by("-pk")
