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


def labels_needed(labels: Iterable[str], target: int) -> int:
    """The fewest further labels that could settle an item, so that none of them can turn out needless.

    It is settled once the rest of its target could neither overturn its majority nor tie it.
    """
    counts = Counter(labels)
    first, second, *_ = [*sorted(counts.values(), reverse=True), 0, 0]
    remaining = max(target - counts.total(), 0)
    return min(max((remaining + second - first) // 2 + 1, 0), remaining)
