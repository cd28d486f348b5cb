"""Whether a reader is right as often as it says that it will be."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

BINS = 10


@dataclass(frozen=True)
class Bin:
    """In percent. A bin holds its lower edge, and the last holds 100 too."""

    low: int
    high: int
    n: int
    confidence: float
    accuracy: float


@dataclass(frozen=True)
class Calibration:
    n: int
    bins: list[Bin]
    # Expected calibration error, in points.
    ece: float
    # 0 is perfect, and always saying 0.5 gives 0.25.
    brier: float


def measure_calibration(claims: Sequence[tuple[float, bool]]) -> Calibration | None:
    """Each claim is a confidence from 0 to 1, and whether the choice was right."""
    if not claims:
        return None
    groups = defaultdict(list)
    for claim in claims:
        groups[bin_of(claim[0])].append(claim)
    bins = [_bin(index, group) for index, group in sorted(groups.items())]
    ece = sum(each.n * abs(each.confidence - each.accuracy) for each in bins) / len(claims)
    return Calibration(
        len(claims), bins, ece, fmean((confidence - right) ** 2 for confidence, right in claims)
    )


def bin_of(confidence: float) -> int:
    return min(int(confidence * BINS), BINS - 1)


def _bin(index: int, claims: list[tuple[float, bool]]) -> Bin:
    confidence, accuracy = (100 * fmean(column) for column in zip(*claims, strict=True))
    return Bin(index * 100 // BINS, (index + 1) * 100 // BINS, len(claims), confidence, accuracy)
