"""95% intervals for means whose observations come in clusters, and how they are written."""

import math
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

LEVEL = 0.95

NO_SPREAD = "no spread"
TOO_WIDE = "too wide"


@dataclass(frozen=True)
class Estimate:
    """A figure and its interval. Either is None where it does not exist."""

    value: float | None
    ci: tuple[float, float] | None


def cluster_of(scenario: str, interaction: str, item: Hashable) -> tuple[str, Hashable]:
    """The widest group that an item is known to belong to."""
    if scenario:
        return "scenario", scenario
    return ("interaction", interaction) if interaction else ("item", item)


def clustered_mean(
    values: ArrayLike, clusters: Sequence[Hashable] | np.ndarray, level: float = LEVEL
) -> Estimate:
    """The mean, with the cluster-robust standard error and a t quantile. One cluster gives no interval.

    `clusters` names each value's cluster. An array of small whole numbers is the fast form.
    """
    values = np.asarray(values, dtype=float)
    if not values.size:
        return Estimate(None, None)
    mean = float(values.mean())
    numbers = (
        clusters if isinstance(clusters, np.ndarray) and clusters.dtype.kind == "i" else numbered(clusters)
    )
    count = int(np.count_nonzero(np.bincount(numbers)))
    if count < 2:
        return Estimate(mean, None)
    residuals = np.bincount(numbers, weights=values - mean)
    error = math.sqrt(count / (count - 1) * np.square(residuals).sum()) / values.size
    margin = t_quantile(count - 1, level) * error
    return Estimate(mean, (mean - margin, mean + margin))


def numbered(names: Iterable[Hashable]) -> np.ndarray:
    """A small whole number for each name, the same wherever it recurs."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(name, len(numbers)) for name in names], dtype=int)


def t_quantile(df: int, level: float = LEVEL) -> float:
    """How many standard errors an interval reaches to either side, by Student's t."""
    # Imported here, since SciPy is slow to load and most commands need no interval.
    from scipy.special import stdtrit

    if df < 1:
        raise ValueError(f"Student's t needs at least one degree of freedom, not {df}.")
    return float(stdtrit(df, (1 + level) / 2))


def has_width(interval: Sequence[float]) -> bool:
    return interval[1] - interval[0] > 1e-6


class Scale(NamedTuple):
    lowest: float
    highest: float

    def cut(self, interval: Sequence[float]) -> list[float]:
        return [min(max(end, self.lowest), self.highest) for end in interval]

    def is_covered_by(self, interval: Sequence[float]) -> bool:
        return interval[0] <= self.lowest and interval[1] >= self.highest

    def written(self, interval: Sequence[float], form: str) -> str:
        """Clusters that all score alike give an interval of no width, which would read as certainty."""
        if not has_width(interval):
            return NO_SPREAD
        if self.is_covered_by(interval):
            return TOO_WIDE
        return " to ".join(format(end, form) for end in self.cut(interval))


PERCENT = Scale(0, 100)
DIFFERENCE = Scale(-100, 100)
COEFFICIENT = Scale(-1, 1)
