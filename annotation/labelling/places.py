"""Making, holding and filling places.

Every change is one conditional UPDATE, so of two people who go for a place, one gets it.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.utils import timezone

from annotation.labelling import queue
from annotation.models import Assignment, Enrolment, Label, Place, Sighting, Study
from simulation import bulk, rows
from simulation.errors import InputError

BATCH_PLACES = 20_000

# In SQL because it runs for every label. It is `_take` for one place out of those that are `free`.
_HOLD = """
    UPDATE annotation_place SET holder_id = %s, held_until = %s WHERE id = (
        SELECT id FROM annotation_place
        WHERE id = %s AND label_id IS NULL AND (held_until IS NULL OR held_until < %s) {lock}
    )
"""


class Batch(NamedTuple):
    """For each of the numbers, a place on every item of a study."""

    numbers: range
    places: list[tuple[int, str, int, bool, int, int]]


def lay_out(study: Study, items: Sequence[Any], numbers: range) -> list[Batch]:
    """The places to `add`, queued behind those that exist. Each batch fits in a short transaction."""
    entries = [
        queue.Entry(
            item.pk,
            Sighting.event_of(study.dataset_id, item.interaction, item.pk),
            (item.detail, item.variant),
        )
        for item in items
    ]
    last = Place.objects.filter(study=study.pk).aggregate(
        rank=Max("rank", default=0), lap=Max("lap", default=0)
    )
    step = max(BATCH_PLACES // len(items), 1)
    batches = [Batch(numbers[start : start + step], []) for start in range(0, len(numbers), step)]
    for rank, slot in enumerate(queue.arrange(entries, numbers, study.seed), last["rank"] + 1):
        place = (slot.item_id, slot.event, slot.number, slot.swapped, last["lap"] + 1 + slot.lap, rank)
        batches[(slot.number - numbers.start) // step].places.append(place)
    for batch in batches:
        # In the order of their index, they are stored several times faster.
        batch.places.sort()
    return batches


def add(study: Study, batch: Batch) -> None:
    """The target rises with the places, so after every transaction each item has exactly its target."""
    unchanged = Study.objects.filter(pk=study.pk, labels_per_item=batch.numbers.start)
    if not unchanged.update(labels_per_item=batch.numbers.stop):
        raise InputError(f"Someone else has just changed the target of '{study}'. Look at it, and try again.")
    study.labels_per_item = batch.numbers.stop
    bulk.insert(
        Place, ["item_id", "event", "number", "swapped", "lap", "rank"], batch.places, study_id=study.pk
    )
    if connection.vendor == "postgresql":
        # Until it has statistics, the planner sorts the whole queue each time to find its head.
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE {Place._meta.db_table}")


def free(now: datetime) -> QuerySet[Place]:
    return Place.objects.filter(Q(held_until__isnull=True) | Q(held_until__lt=now), label__isnull=True)


def lease_end(study: Study, now: datetime) -> datetime:
    return now + timedelta(minutes=study.lease_minutes)


def hold(place_id: int, enrolment: Enrolment, now: datetime) -> bool:
    lock = "FOR NO KEY UPDATE SKIP LOCKED" if connection.features.has_select_for_update_skip_locked else ""
    start, end = map(connection.ops.adapt_datetimefield_value, (now, lease_end(enrolment.study, now)))
    with connection.cursor() as cursor:
        cursor.execute(_HOLD.format(lock=lock), [enrolment.pk, end, place_id, start])
        return bool(cursor.rowcount)


def renew(assignment: Assignment, now: datetime) -> None:
    rows.update(Place, _still_held(assignment), held_until=lease_end(assignment.enrolment.study, now))


def release(enrolment: Enrolment) -> None:
    enrolment.places.update(holder=None, held_until=None)


def fill(assignment: Assignment, label: Label) -> bool:
    """Puts the label in the place that was held for it or, if that has gone, in a free one of its item."""
    filled = rows.update(Place, _still_held(assignment), label_id=label.pk, holder_id=None, held_until=None)
    return bool(filled) or _seat(label)


def settle(study: Study) -> None:
    """After places were added or reopened, gives them to the labels that have none, oldest first."""
    excluded = study.enrolments.filter(excluded=True).values("annotator_id")
    waiting = study.labels.filter(
        Q(counts=True) | Q(assignment__isnull=False),
        ~Exists(Place.objects.filter(label=OuterRef("pk"))),
        Exists(free(timezone.now()).filter(study=study, item=OuterRef("item"))),
    )
    for label in waiting.exclude(annotator__in=excluded).order_by("-counts", "pk"):
        if _seat(label):
            Label.objects.filter(pk=label.pk).update(counts=True)


def _still_held(assignment: Assignment) -> dict[str, int]:
    return {"id": assignment.place_id or 0, "holder_id": assignment.enrolment_id}


def _seat(label: Label) -> bool:
    """Prefers a place with the label's own option order, which keeps the orders balanced."""
    vacant = free(timezone.now()).filter(study=label.study_id, item=label.item_id)
    return any(
        _take(vacant.filter(pk=place.pk), label=label, holder=None, held_until=None)
        for place in sorted(vacant, key=lambda place: place.swapped != label.swapped)
    )


def _take(place: QuerySet[Place], **changes: object) -> bool:
    if connection.features.has_select_for_update_skip_locked:
        # Waiting for a place that someone else is taking would be in vain, and could end in a deadlock.
        place = Place.objects.filter(
            pk__in=place.select_for_update(skip_locked=True, no_key=True).values("pk")
        )
    return bool(place.update(**changes))
