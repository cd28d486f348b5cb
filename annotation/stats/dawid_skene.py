"""A vote that weighs annotators by how reliable they seem (Dawid and Skene, 1979), without the truth."""

import numpy as np

ROUNDS, TOLERANCE = 100, 1e-5
_TINY = 1e-10


def posteriors(items: np.ndarray, annotators: np.ndarray, answers: np.ndarray) -> np.ndarray:
    """For each item, the probability of each answer. The arrays hold a small number for each label."""
    size, people, kinds = (int(numbers.max()) + 1 for numbers in (items, annotators, answers))
    cells = annotators * kinds + answers
    is_used = (np.bincount(cells, minlength=people * kinds) > 0).reshape(people, kinds, 1)
    beliefs = _sums(items, np.eye(kinds)[answers], size)
    beliefs /= beliefs.sum(axis=1, keepdims=True)
    earlier = -np.inf
    for _ in range(ROUNDS):
        # How often each person gives each answer, when the right one is each of them.
        confusions = _sums(cells, beliefs[items], people * kinds).reshape(people, kinds, kinds)
        confusions = np.where(is_used, np.maximum(confusions, _TINY), 0)
        confusions /= confusions.sum(axis=1, keepdims=True)
        likelihoods = _sums(items, np.log(confusions.reshape(-1, kinds)[cells]), size)
        joint = likelihoods + np.log(np.maximum(beliefs.mean(axis=0), _TINY))
        peak = joint.max(axis=1, keepdims=True)
        weights = np.exp(joint - peak)
        totals = weights.sum(axis=1, keepdims=True)
        beliefs, fit = weights / totals, float((peak + np.log(totals)).sum()) / len(items)
        if fit - earlier < TOLERANCE:
            break
        earlier = fit
    return beliefs


def _sums(groups: np.ndarray, rows: np.ndarray, size: int) -> np.ndarray:
    return np.stack([np.bincount(groups, column, minlength=size) for column in rows.T], axis=1)
