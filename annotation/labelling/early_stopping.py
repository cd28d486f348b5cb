"""Keeps on offer only the places that an item is sure to need, in a study that stops early."""

from collections import defaultdict
from collections.abc import Collection

from django.db.models import QuerySet
from more_itertools import chunked

from annotation.models import Label, Place, Study
from annotation.stats import votes

_BATCH = 500


def lock(study: Study, item_ids: Collection[int] | None = None) -> None:
    """Of two labels that arrive together, the second must see the first. Take this before any place."""
    if study.stop_early:
        held = _of_items(Study.items.through.objects.filter(study=study.pk), item_ids)
        list(held.select_for_update().order_by("item").values_list("pk"))


def update(study: Study, item_ids: Collection[int] | None = None) -> None:
    """After labels have come, gone or changed. None stands for every item. The caller holds `lock`."""
    if not study.stop_early:
        return
    by_item = defaultdict(list)
    places = _of_items(Place.objects.filter(study=study.pk), item_ids).order_by("number")
    columns = ("item", "pk", "dormant", "holder", "label", "label__choice", "label__extra")
    for place in places.values_list(*columns, named=True):
        by_item[place.item].append(place)
    dormant, extra = defaultdict(list), defaultdict(list)
    for its in by_item.values():
        filled = sorted((place for place in its if place.label), key=lambda place: place.label)
        needed = votes.labels_needed((place.label__choice for place in filled), len(its))
        # Someone who is reading the item already comes first.
        empty = sorted((place for place in its if not place.label), key=lambda place: not place.holder)
        for rank, place in enumerate([*empty, *filled]):
            if place.dormant != (should_sleep := needed <= rank < len(empty)):
                dormant[should_sleep].append(place.pk)
        for rank, place in enumerate(filled):
            if place.label__extra != (is_extra := rank >= votes.labels_needed([], len(its))):
                extra[is_extra].append(place.label)
    _set(Place.objects.all(), "dormant", dormant)
    _set(Label.objects.all(), "extra", extra)


def labels_saved(study: Study) -> int:
    """On the items that have closed."""
    places = study.places.filter(label=None, item__excluded=False)
    return (
        places.exclude(item__in=places.filter(dormant=False).values("item")).count()
        if study.stop_early
        else 0
    )


def _of_items(rows: QuerySet, item_ids: Collection[int] | None) -> QuerySet:
    return rows if item_ids is None else rows.filter(item__in=item_ids)


def _set(rows: QuerySet, field: str, ids_by_value: dict[bool, list[int]]) -> None:
    for value, ids in ids_by_value.items():
        for batch in chunked(ids, _BATCH):
            rows.filter(pk__in=batch).update(**{field: value})
