"""A seeded sample of items, stratified by scenario, motive and condition."""

import random
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Protocol, TypeVar


class Described(Protocol):
    pk: int
    key: str
    scenario: str
    interaction: str
    truth: str
    bias: str
    detail: str
    variant: str


T = TypeVar("T", bound=Described)
# How many of a stratum's tellings are looked at to find one of a little-used interaction.
_LOOK_AHEAD = 30


def draw(items: Iterable[T], size: int, seed: int) -> list[T]:
    """Takes whole tellings, each in all its bias conditions, until there are at least `size` items.

    Tellings that lack a condition are used last. A smaller sample is the start of a larger one.
    """
    tellings = _tellings(items)
    random.Random(seed).shuffle(tellings)
    conditions = max((len({item.bias for item in telling}) for telling in tellings), default=0)
    sample: list[T] = []
    for whole in (True, False):
        for telling in _balanced(t for t in tellings if (len(t) >= conditions) == whole):
            if len(sample) >= size:
                return sample
            sample += telling
    return sample


def _tellings(items: Iterable[T]) -> list[list[T]]:
    tellings: dict[object, list[T]] = defaultdict(list)
    for item in sorted(items, key=lambda item: item.key):
        has_twins = item.interaction and item.bias
        tellings[(item.interaction, item.detail, item.variant) if has_twins else item.pk].append(item)
    return list(tellings.values())


def _balanced(tellings: Iterable[list[T]]) -> Iterator[list[T]]:
    """Scenarios take turns, and each gives a telling of the motive and detail level that are rarest."""
    scenarios: dict[str, dict[tuple[str, str], list[list[T]]]] = defaultdict(lambda: defaultdict(list))
    for telling in tellings:
        scenarios[telling[0].scenario][telling[0].truth, telling[0].detail].append(telling)
    taken: Counter[object] = Counter()
    turns = deque(scenarios.items())
    while turns:
        scenario, strata = turns.popleft()
        stratum = min(strata, key=lambda stratum: [taken[group] for group in _groups(scenario, *stratum)])
        taken.update(_groups(scenario, *stratum))
        yield _pop_freshest(strata[stratum], taken)
        if not strata[stratum]:
            del strata[stratum]
        if strata:
            turns.append((scenario, strata))


def _groups(scenario: str, truth: str, detail: str) -> list[tuple[str | None, ...]]:
    """The groups that a stratum belongs to, those whose balance matters most first. None stands for any."""
    parts = [(truth, detail), (truth, None), (None, detail)]
    return [(scope, *part) for scope in (scenario, None) for part in parts]


def _pop_freshest(tellings: list[list[T]], taken: Counter[object]) -> list[T]:
    """Each telling of an interaction needs other people, so a sample over more interactions needs fewer."""
    uses = [taken[telling[0].interaction] for telling in islice(tellings, _LOOK_AHEAD)]
    telling = tellings.pop(uses.index(min(uses)))
    taken[telling[0].interaction] += 1
    return telling
