"""Which items a run gets, and in which order each shows its options. Neither depends on the truth."""

import hashlib
import heapq
from collections import Counter
from collections.abc import Container, Iterator
from itertools import groupby
from operator import itemgetter

from django.db.models import Q, QuerySet

from annotation.models import Study
from evaluation.runs.config import Experiment
from simulation.enums import Task
from simulation.errors import InputError
from simulation.models import Dataset, Item
from simulation.options import AS_STORED, REVERSED
from simulation.text import check_name


def pool(dataset: Dataset, experiment: Experiment) -> tuple[str, QuerySet[Item]]:
    """The task, and the items that a sample is drawn from."""
    study = _study(dataset, experiment) if experiment.study else None
    task = study.task if study else experiment.task or Task.FIRST_MESSAGE.value
    items = dataset.items.included().filter(task=task)
    if study:
        items = items.filter(Q(pk__in=study.items.values("pk")) | Q(pk__in=study.labels.values("item")))
    if not experiment.saved_only and not items.exists():
        raise InputError(
            f"'{study or dataset}' has no {task} items. Generate or import some, or change task."
        )
    return task, items


def _study(dataset: Dataset, experiment: Experiment) -> Study:
    study = dataset.studies.filter(name=check_name(experiment.study, "study")).first()
    if study is None:
        known = ", ".join(dataset.studies.values_list("name", flat=True)) or "none"
        raise InputError(f"'{dataset}' has no study '{experiment.study}' (available: {known}).")
    if experiment.task not in ("", study.task):
        raise InputError(f"The study '{study}' is of the {study.task} task, not of '{experiment.task}'.")
    return study


def choose(items: QuerySet[Item], sample: int | None, seed: int) -> set[int]:
    """A larger sample holds every smaller one with its seed, and matched tellings are drawn together."""
    if sample is None:
        return set(items.values_list("pk", flat=True).iterator())
    ranked = (
        (stable_random(seed, name), place, pk)
        for name, ids in _matched(items)
        for place, pk in enumerate(ids)
    )
    return {pk for *_, pk in heapq.nsmallest(sample, ranked)}


def option_orders(items: QuerySet[Item], among: Container[int]) -> dict[int, str]:
    """The order in which each item shows its options.

    Matched tellings share an order, so that a liking for one position cannot pass for a bias effect. Of every
    two such sets, a lot picks one: plain alternation could fall into step with the truth.
    """
    orders: dict[int, str] = {}
    wanted = ((name, [pk for pk in ids if pk in among]) for name, ids in _matched(items))
    swap = False
    for index, (name, ids) in enumerate(filter(itemgetter(1), wanted)):
        swap = not swap if index % 2 else bool(stable_random("order", name) % 2)
        orders |= dict.fromkeys(ids, REVERSED if swap else AS_STORED)
    return orders


def stable_random(*parts: object) -> int:
    """A random number that is the same on every machine."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8])


def _matched(items: QuerySet[Item]) -> Iterator[tuple[str, list[int]]]:
    """Sets of items that tell the same events in different bias conditions, each with a name for lots."""
    columns = ("interaction", "detail", "variant", "key", "bias", "pk")
    rows = items.order_by(*columns).values_list(*columns).iterator()
    for _, telling in groupby(rows, lambda row: row[:3] if row[0] else row[3]):
        seen: Counter[str] = Counter()
        sets: dict[int, tuple[str, list[int]]] = {}
        for *_, key, bias, pk in telling:
            sets.setdefault(seen[bias], (key, []))[1].append(pk)
            seen[bias] += 1
        yield from sets.values()
