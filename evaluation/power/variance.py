"""How the gap between a model and people varies, and what a sample can therefore detect."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from annotation.stats.intervals import numbered, t_quantile

TARGET_POWER = 0.8
_FEWEST_DEGREES = 10


class Variances(NamedTuple):
    """In squared points. An item's gap is its scenario's part, plus its interaction's, plus its own."""

    scenario: float
    interaction: float
    item: float

    def without_negatives(self) -> "Variances":
        """An estimate can fall below zero by chance. The next level makes up for it, so the total stays."""
        interaction = self.interaction + min(self.scenario, 0)
        return Variances(max(self.scenario, 0), max(interaction, 0), max(self.item + min(interaction, 0), 0))


class Shape(NamedTuple):
    """All that the precision of a sample depends on."""

    items: int
    clusters: int
    # The sums of the squared sizes of its clusters and of its interactions.
    cluster_squares: int
    interaction_squares: int

    def standard_error(self, variances: Variances) -> float:
        shared = variances.scenario * self.cluster_squares + variances.interaction * self.interaction_squares
        return math.sqrt(shared + variances.item * self.items) / self.items

    def power(self, variances: Variances, gap: float) -> float:
        """The chance that the interval of `clustered_mean` lies wholly on the gap's side of zero."""
        # Imported here, since SciPy is slow to load and most commands do not need it.
        from scipy.special import nctdtr

        if self.clusters < 2:
            return 0
        degrees = self.clusters - 1
        missed = nctdtr(degrees, gap / self.standard_error(variances), t_quantile(degrees))
        # SciPy gives no number where a miss is too unlikely to work out.
        return 1 - float(np.nan_to_num(missed))

    def detectable(self, variances: Variances) -> float:
        """The smallest gap that has the target power. One cluster gives no interval, so none has."""
        if self.clusters < 2:
            return math.inf
        return _errors_needed(self.clusters - 1) * self.standard_error(variances)


@cache
def _errors_needed(degrees: int) -> float:
    from scipy.special import nctdtrinc

    return float(nctdtrinc(degrees, 1 - TARGET_POWER, t_quantile(degrees)))


def shapes(items: Iterable[tuple[Hashable, Hashable]]) -> Iterator[Shape]:
    """Of the first item, the first two, and so on. Each item is given as its cluster and its interaction."""
    clusters: Counter[Hashable] = Counter()
    interactions: Counter[Hashable] = Counter()
    cluster_squares = interaction_squares = 0
    for size, (cluster, interaction) in enumerate(items, 1):
        cluster_squares += 2 * clusters[cluster] + 1
        interaction_squares += 2 * interactions[cluster, interaction] + 1
        clusters[cluster] += 1
        interactions[cluster, interaction] += 1
        yield Shape(size, len(clusters), cluster_squares, interaction_squares)


def split(
    gaps: np.ndarray, clusters: np.ndarray, interactions: np.ndarray, usual: Variances
) -> tuple[Variances, bool]:
    """A nested analysis of variance for groups of unequal size, and whether it could measure every level.

    A level with too few repeats to be measured gets the share of the total that it has in `usual`.
    """
    interactions = numbered(zip(clusters.tolist(), interactions.tolist(), strict=True))
    clusters, gaps = numbered(clusters.tolist()), gaps - gaps.mean()
    cluster_sizes, interaction_sizes = np.bincount(clusters), np.bincount(interactions)
    by_cluster = (np.bincount(clusters, gaps) ** 2 / cluster_sizes).sum()
    by_interaction = (np.bincount(interactions, gaps) ** 2 / interaction_sizes).sum()
    # How often an interaction's variance counts in each of the sums of squares.
    in_clusters = (interaction_sizes[interactions] / cluster_sizes[clusters]).sum()
    in_mean = interaction_sizes[interactions].mean()
    item_degrees = len(gaps) - len(interaction_sizes)
    interaction_degrees = len(interaction_sizes) - len(cluster_sizes)

    _, interaction, item = np.array(usual) * gaps.var(ddof=1) / sum(usual)
    if item_degrees >= _FEWEST_DEGREES:
        item = (np.square(gaps).sum() - by_interaction) / item_degrees
    if interaction_degrees >= _FEWEST_DEGREES:
        interaction = (by_interaction - by_cluster - interaction_degrees * item) / (len(gaps) - in_clusters)
    from_below = (in_clusters - in_mean) * interaction + (len(cluster_sizes) - 1) * item
    scenario = (by_cluster - from_below) / (len(gaps) - cluster_sizes[clusters].mean())
    is_measured = min(item_degrees, interaction_degrees) >= _FEWEST_DEGREES
    return Variances(float(scenario), float(interaction), float(item)), is_measured
