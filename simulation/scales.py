"""The values that a figure can take.

A t interval on a few clusters can reach far beyond them. Files for programs keep such a bound as it is, and
whatever people read shows it at the edge.
"""

from collections.abc import Sequence
from typing import NamedTuple

NO_SPREAD = "no spread"


def has_width(interval: Sequence[float]) -> bool:
    return interval[1] - interval[0] > 1e-6


class Scale(NamedTuple):
    lowest: float
    highest: float

    def cut(self, interval: Sequence[float]) -> list[float]:
        return [min(max(end, self.lowest), self.highest) for end in interval]

    def written(self, interval: Sequence[float], form: str) -> str:
        """Clusters that all score alike give an interval of no width, which would read as certainty."""
        if not has_width(interval):
            return NO_SPREAD
        return " to ".join(format(end, form) for end in self.cut(interval))


PERCENT = Scale(0, 100)
DIFFERENCE = Scale(-100, 100)
COEFFICIENT = Scale(-1, 1)
