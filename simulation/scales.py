"""The values that a figure can take.

A t interval on a few clusters can reach far beyond them. Files for programs keep such a bound as it is, and
whatever people read shows it at the edge.
"""

from collections.abc import Sequence
from typing import NamedTuple


class Scale(NamedTuple):
    lowest: float
    highest: float

    def cut(self, interval: Sequence[float]) -> list[float]:
        return [min(max(end, self.lowest), self.highest) for end in interval]


PERCENT = Scale(0, 100)
DIFFERENCE = Scale(-100, 100)
COEFFICIENT = Scale(-1, 1)
