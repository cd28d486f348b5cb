"""How several people's labels on one item become one answer."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from simulation.vocabulary import Choice


class Vote(NamedTuple):
    choice: Choice
    # A tie counts as "can't tell", but reports also give ties on their own.
    tied: bool


def majority(labels: Iterable[str]) -> Vote:
    """The most frequent of the three answers. There must be at least one label."""
    (first, most), *others = Counter(labels).most_common(2)
    if others and others[0][1] == most:
        return Vote(Choice.UNSURE, tied=True)
    return Vote(Choice(first), tied=False)
