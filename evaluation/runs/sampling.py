"""Which items a run gets, and in which order each shows its options. Neither depends on the truth."""

import hashlib
import heapq
from collections import Counter
from collections.abc import Container, Iterator
from itertools import groupby
from operator import itemgetter

from django.db.models import Q
from more_itertools import map_reduce

from annotation.models import Study
from evaluation.runs.config import Experiment
from simulation.enums import Task
from simulation.errors import InputError
from simulation.models import Dataset
from simulation.models.datasets import ItemQuerySet
from simulation.options import FEWEST_OPTIONS, balanced_order
from simulation.text import check_name


def pool(dataset: Dataset, experiment: Experiment) -> tuple[str, ItemQuerySet]:
    """The task, and the items that a sample is drawn from."""
    study = _study(dataset, experiment) if experiment.study else None
    task = study.task if study else experiment.task or Task.FIRST_MESSAGE.value
    items = dataset.items.included().filter(task=task).about(experiment.category, experiment.tag)
    if study:
        items = items.filter(Q(pk__in=study.items.values("pk")) | Q(pk__in=study.labels.values("item")))
    if not experiment.saved_only and not items.exists():
        kind = " of that category or tag" if experiment.category or experiment.tag else ""
        raise InputError(
            f"'{study or dataset}' has no {task} items{kind}. Generate or import some, or change task."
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


def choose(items: ItemQuerySet, sample: int | None, seed: int) -> set[int]:
    """A larger sample holds every smaller one with its seed, and matched tellings are drawn together."""
    if sample is None:
        return set(items.values_list("pk", flat=True).iterator())
    ranked = (
        (stable_random(seed, name), place, pk)
        for name, ids in _matched(items)
        for place, pk in enumerate(ids)
    )
    return {pk for *_, pk in heapq.nsmallest(sample, ranked)}


def option_orders(items: ItemQuerySet, among: Container[int]) -> dict[int, str]:
    """The order in which each item shows its options.

    Matched tellings share an order, so that a liking for one position cannot pass for a bias effect. For each
    round of as many such sets as there are options, a lot picks the start: plain turns could fall into step
    with the truth.
    """
    many = {
        pk: len(options) for pk, options in items.of_many_options().values_list("pk", "options").iterator()
    }
    orders: dict[int, str] = {}
    taken: Counter[int] = Counter()
    lots = {}
    wanted = ((name, [pk for pk in ids if pk in among]) for name, ids in _matched(items))
    for name, ids in filter(itemgetter(1), wanted):
        for options, alike in map_reduce(ids, lambda pk: many.get(pk, FEWEST_OPTIONS)).items():
            if not (step := taken[options] % options):
                lots[options] = stable_random("order", name)
            taken[options] += 1
            orders |= dict.fromkeys(alike, balanced_order(options, lots[options], step))
    return orders


def stable_random(*parts: object) -> int:
    """A random number that is the same on every machine."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8])


def _matched(items: ItemQuerySet) -> Iterator[tuple[str, list[int]]]:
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
