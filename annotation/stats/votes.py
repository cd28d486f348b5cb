"""How several people's labels on one item become one answer."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from simulation.options import Choice


class Vote(NamedTuple):
    choice: Choice
    # A tie counts as "can't tell", but reports also give ties on their own.
    tied: bool


def majority(labels: Iterable[str] | Mapping[str, int]) -> Vote:
    """The most frequent answer, from the labels or from how many gave each. There must be at least one."""
    (first, most), *others = Counter(labels).most_common(2)
    if others and others[0][1] == most:
        return Vote(Choice.UNSURE, tied=True)
    return Vote(Choice(first), tied=False)
