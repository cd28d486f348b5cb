"""How much the majority's score on an item varies, for any number of labels.

Labels are Dirichlet-multinomial: each item has its own chances of a correct answer, an abstention and an
incorrect one. Further labels therefore cure slips, but not an item that misleads most people.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from evaluation.scoring import DEFAULT_CREDIT

# The distribution does not exist at a rate of 0, nor at an agreement of 0 or 1.
_MARGIN = 1e-4


@dataclass(frozen=True)
class Crowd:
    """One annotator's rates, and how far two people agree on an item beyond chance. All run from 0 to 1."""

    correct: float
    not_attempted: float
    incorrect: float
    agreement: float


def fit(counts: np.ndarray, agreement: float | None = None) -> Crowd:
    """`counts` has a row for each item, and a column for each of a crowd's three rates."""
    totals = counts.sum(axis=1)
    rates = (counts / totals[:, None]).mean(axis=0)
    if agreement is None:
        alike = (counts * (counts - 1)).sum() / (totals * (totals - 1)).sum()
        by_chance = np.square(rates).sum()
        agreement = max((alike - by_chance) / max(1 - by_chance, _MARGIN), 0)
    correct, not_attempted, incorrect = rates.tolist()
    return Crowd(correct, not_attempted, incorrect, min(float(agreement), 1))


@lru_cache(maxsize=64)
def majority_variance(crowd: Crowd, labels: int) -> float:
    """In squared points, over every way in which that many labels can fall."""
    # Imported here, since SciPy is slow to load and most commands do not need it.
    from scipy.special import gammaln, softmax

    correct, cut = np.triu_indices(labels + 1)
    abstaining, incorrect = cut - correct, labels - cut
    rates = np.maximum([crowd.correct, crowd.not_attempted, crowd.incorrect], _MARGIN)
    weights = rates * (1 / np.clip(crowd.agreement, _MARGIN, 1 - _MARGIN) - 1)
    splits = np.column_stack([correct, abstaining, incorrect])
    chances = softmax((gammaln(splits + weights) - gammaln(splits + 1)).sum(axis=1))
    # A tie is not attempted, as in reports.
    points = np.full(len(splits), 100 * DEFAULT_CREDIT)
    points[correct > np.maximum(abstaining, incorrect)] = 100
    points[incorrect > np.maximum(abstaining, correct)] = 0
    return float(chances @ np.square(points - chances @ points))
