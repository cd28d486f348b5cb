"""95% intervals for means whose observations come in clusters."""

import math
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

LEVEL = 0.95
# From here on the expansion around the normal quantile is exact to ten decimals.
_MANY_DEGREES = 200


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


def clustered_mean(values: ArrayLike, clusters: Sequence[Hashable] | np.ndarray) -> Estimate:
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
    margin = t_quantile(count - 1) * error
    return Estimate(mean, (mean - margin, mean + margin))


def numbered(names: Iterable[Hashable]) -> np.ndarray:
    """A small whole number for each name, the same wherever it recurs."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(name, len(numbers)) for name in names], dtype=int)


@cache
def t_quantile(df: int) -> float:
    """How many standard errors a 95% interval reaches to either side, by Student's t.

    SciPy would add over 100 MB to every installation for this one function.
    """
    if df < 1:
        raise ValueError(f"Student's t needs at least one degree of freedom, not {df}.")
    if df >= _MANY_DEGREES:
        return _expanded_quantile(df)
    low, high = 0.0, math.pi / 2
    for _ in range(55):
        angle = (low + high) / 2
        low, high = (angle, high) if _central_probability(angle, df) < LEVEL else (low, angle)
    return math.sqrt(df) * math.tan(angle)


def _central_probability(angle: float, df: int) -> float:
    """P(|T| < √df · tan(angle)), which is a finite sum for whole degrees of freedom."""
    odd = df % 2
    cosine = math.cos(angle)
    term, total = cosine if odd else 1.0, 0.0
    for power in range(odd, df - 1, 2):
        total += term
        term *= cosine**2 * (power + 1) / (power + 2)
    return 2 / math.pi * (angle + math.sin(angle) * total) if odd else math.sin(angle) * total


def _expanded_quantile(df: int) -> float:
    """The Cornish-Fisher expansion in powers of 1/df."""
    z = NormalDist().inv_cdf((1 + LEVEL) / 2)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / df**power for power, term in enumerate(terms))
