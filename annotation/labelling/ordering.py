"""The order in which a study's places are given out. It depends on the seed, and never on the truth."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from simulation.options import FEWEST_OPTIONS, balanced_order


class Entry(NamedTuple):
    item_id: int
    event: str
    # The same for items that differ only in the narrator's belief.
    telling: tuple[str, ...]
    options: int = FEWEST_OPTIONS


class Slot(NamedTuple):
    item_id: int
    event: str
    number: int
    option_order: str
    lap: int


def arrange(entries: Iterable[Entry], numbers: range, seed: int) -> list[Slot]:
    """Lays the places out in laps, each of which visits an event at most once.

    A person can take one place of an event, so the events with the most places left always go first:
    that way the fewest people fill the study.
    """
    chance = random.Random(seed)
    shuffled = sorted(entries)
    chance.shuffle(shuffled)
    events: dict[str, dict[tuple[str, ...], list[tuple[Entry, int]]]] = defaultdict(lambda: defaultdict(list))
    for index, entry in enumerate(shuffled):
        events[entry.event][entry.telling].append((entry, index))
    queues = [list(_of_event(tellings.values(), numbers)) for tellings in events.values()]
    laps = max(map(len, queues), default=0)
    slots = [Slot(*place, lap) for queue in queues for lap, place in enumerate(queue, laps - len(queue))]
    chance.shuffle(slots)
    return sorted(slots, key=lambda slot: slot.lap)


def _of_event(
    tellings: Iterable[list[tuple[Entry, int]]], numbers: range
) -> Iterator[tuple[int, str, int, str]]:
    """A telling's conditions fill side by side, so a study that stops early still has whole pairs.

    The options take turns at coming first within an item, and each item starts one further on.
    """
    for conditions in tellings:
        for number in numbers:
            for entry, index in conditions:
                order = balanced_order(entry.options, index, number)
                yield entry.item_id, entry.event, number, order
