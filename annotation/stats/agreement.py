"""How far people agree beyond chance: Krippendorff's alpha, Fleiss' kappa and Gwet's AC1.

Each coefficient is a function of a few sums over items. Leaving a cluster out is then a subtraction, and
the whole jackknife is one array operation.
"""

import math
from collections.abc import Callable
from dataclasses import asdict, dataclass

import numpy as np
from numpy.typing import ArrayLike

from annotation.stats.intervals import Estimate, t_quantile
from simulation.options import FEWEST_OPTIONS, Choice

# Columns of the sums. The last two have a column for each answer.
_ITEMS, _AGREEING_SHARE, _AGREEING_LABELS = 0, 1, 2
_ANSWERS = len(Choice)
_LABELS, _SHARES = slice(3, 3 + _ANSWERS), slice(3 + _ANSWERS, 3 + 2 * _ANSWERS)


@dataclass(frozen=True)
class Agreement:
    alpha: Estimate
    fleiss_kappa: Estimate
    ac1: Estimate
    # These three leave out the items that have a single label.
    items: int
    labels: int
    clusters: int
    # How many possible answers AC1 assumes.
    categories: int

    @property
    def coefficients(self) -> tuple[Estimate, Estimate, Estimate]:
        return self.alpha, self.fleiss_kappa, self.ac1

    def as_json(self) -> dict[str, object]:
        return asdict(self)


def category_count(counts: np.ndarray, *, from_fuse: bool, options: int = FEWEST_OPTIONS) -> int:
    """How many answers AC1 assumes. Fuse offers all of them, used or not. Other tools may have offered fewer.

    Labels from Fuse are known by their option order, which they keep through an export. Where items differ,
    `options` is the most that any has.
    """
    return options + 1 if from_fuse else int(counts.any(axis=0).sum())


def measure(counts: ArrayLike, clusters: ArrayLike, categories: int) -> Agreement:
    """`counts` has a row per item: how many gave each answer. `clusters` numbers its cluster."""
    given = np.asarray(counts, dtype=float)
    counts = np.zeros((len(given), _ANSWERS))
    counts[:, : given.shape[-1]] = given
    paired = counts.sum(axis=1) > 1
    sums = _sums_by_cluster(counts[paired], np.asarray(clusters, dtype=int)[paired])
    return Agreement(
        alpha=_jackknife(_alpha, sums),
        fleiss_kappa=_jackknife(_fleiss_kappa, sums),
        ac1=_jackknife(lambda sums: _ac1(sums, categories), sums),
        items=int(paired.sum()),
        labels=int(counts[paired].sum()),
        clusters=len(sums),
        categories=categories,
    )


def _sums_by_cluster(counts: np.ndarray, clusters: np.ndarray) -> np.ndarray:
    size = counts.sum(axis=1)
    agreeing = (counts * (counts - 1)).sum(axis=1) / (size - 1)
    terms = np.column_stack([np.ones_like(size), agreeing / size, agreeing, counts, counts / size[:, None]])
    numbers = np.unique(clusters, return_inverse=True)[1]
    return np.column_stack([np.bincount(numbers, weights=column) for column in terms.T])


def _jackknife(coefficient: Callable[[np.ndarray], np.ndarray], sums: np.ndarray) -> Estimate:
    total = sums.sum(axis=0, keepdims=True)
    with np.errstate(divide="ignore", invalid="ignore"):
        value, without_each = float(coefficient(total)[0]), coefficient(total - sums)
    if not math.isfinite(value):
        return Estimate(None, None)
    if len(sums) < 2 or not np.isfinite(without_each).all():
        return Estimate(value, None)
    degrees = len(sums) - 1
    margin = t_quantile(degrees) * math.sqrt(degrees * without_each.var())
    return Estimate(value, (max(value - margin, -1.0), min(value + margin, 1.0)))


def _alpha(sums: np.ndarray) -> np.ndarray:
    labels = sums[:, _LABELS].sum(axis=1)
    unlike_pairs = labels**2 - np.square(sums[:, _LABELS]).sum(axis=1)
    return _if_varied(sums, 1 - (labels - 1) * (labels - sums[:, _AGREEING_LABELS]) / unlike_pairs)


def _fleiss_kappa(sums: np.ndarray) -> np.ndarray:
    return _if_varied(sums, _beyond(_chance_of_a_match(sums), sums))


def _ac1(sums: np.ndarray, categories: int) -> np.ndarray:
    if categories < 2:
        return np.full(len(sums), np.nan)
    return _beyond((1 - _chance_of_a_match(sums)) / (categories - 1), sums)


def _chance_of_a_match(sums: np.ndarray) -> np.ndarray:
    """Each item weighs the same, however many labels it has."""
    return np.square(sums[:, _SHARES] / sums[:, [_ITEMS]]).sum(axis=1)


def _beyond(chance: np.ndarray, sums: np.ndarray) -> np.ndarray:
    return (sums[:, _AGREEING_SHARE] / sums[:, _ITEMS] - chance) / (1 - chance)


def _if_varied(sums: np.ndarray, values: np.ndarray) -> np.ndarray:
    """With one answer only, the formula is 0/0. Whole counts tell that, where rounding could hide it."""
    return np.where(np.count_nonzero(sums[:, _LABELS], axis=1) > 1, values, np.nan)
