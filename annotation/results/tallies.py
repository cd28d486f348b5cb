"""Stored labels, counted by item, in the form that agreement needs."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from django.db.models import Count, Q

from annotation.models import LabelQuerySet
from annotation.results import agreement
from annotation.results.agreement import Agreement
from simulation.intervals import cluster_of, numbered
from simulation.vocabulary import Choice

FACETS = ("bias", "detail", "category", "scenario")


@dataclass(frozen=True)
class Tally:
    """Each field but the last has an entry for each item."""

    item_ids: list[int]
    counts: np.ndarray
    clusters: np.ndarray
    facets: dict[str, list[str]]
    categories: int

    def agreement(self) -> Agreement:
        return agreement.measure(self.counts, self.clusters, self.categories)

    def agreement_by(self, facet: str) -> dict[str, Agreement]:
        """Every row assumes the same number of answers, so that the rows can be compared."""
        groups = defaultdict(list)
        for row, value in enumerate(self.facets[facet]):
            groups[value].append(row)
        return {
            value: agreement.measure(self.counts[rows], self.clusters[rows], self.categories)
            for value, rows in sorted(groups.items())
            if value
        }


def of(labels: LabelQuerySet) -> Tally:
    """Takes the labels that count from among those given."""
    counted = labels.counted()
    answers = {choice.value: Count("pk", filter=Q(choice=choice)) for choice in Choice}
    described = ["item_id", "item__interaction", *(f"item__{facet}" for facet in FACETS)]
    rows = list(counted.order_by().values(*described).annotate(**answers))
    clusters = (cluster_of(row["item__scenario"], row["item__interaction"], row["item_id"]) for row in rows)
    counts = np.array([[row[answer] for answer in answers] for row in rows], dtype=int).reshape(-1, 3)
    return Tally(
        item_ids=[row["item_id"] for row in rows],
        counts=counts,
        clusters=numbered(clusters),
        facets={facet: [row[f"item__{facet}"] for row in rows] for facet in FACETS},
        categories=len(Choice) if _collected_in_fuse(counted) else int(counts.any(axis=0).sum()),
    )


def _collected_in_fuse(labels: LabelQuerySet) -> bool:
    """Fuse offers three answers, used or not. Its labels carry their option order, also through an export."""
    return labels.filter(swapped__isnull=False).exists()
