"""Chooses what a person sees next, and makes, holds and fills the places that labels go into.

Every change to a place is one conditional UPDATE, so of two people who go for it, one gets it. The caller
holds the lock on the enrolment, and saves it.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.utils import timezone

from annotation.labelling import checks, ordering
from annotation.models import Assignment, Enrolment, Label, Place, Sighting, Study
from simulation.db import bulk_insert
from simulation.errors import InputError
from simulation.models import Item

# How many places at the head of the queue are considered. It bounds the cost, whatever the study's size.
WINDOW = 40

# In SQL because it runs for every label, and building it with the ORM takes longer than running it.
_CANDIDATES = """
    SELECT place.id, place.item_id, place.event, place.option_order, place.lap,
           item.scenario, item.bias, item.detail
    FROM annotation_place AS place JOIN simulation_item AS item ON item.id = place.item_id
    WHERE place.study_id = %s AND place.label_id IS NULL AND NOT item.excluded
      AND (place.held_until IS NULL OR place.held_until < %s)
      AND place.event NOT IN (SELECT event FROM annotation_sighting WHERE annotator_id = %s)
    ORDER BY place.rank LIMIT %s
"""

BATCH_PLACES = 20_000

# In SQL because it runs for every label. It is `_take` for one place out of those that are `free`.
_HOLD = """
    UPDATE annotation_place SET holder_id = %s, held_until = %s WHERE id = (
        SELECT id FROM annotation_place
        WHERE id = %s AND label_id IS NULL AND (held_until IS NULL OR held_until < %s) {lock}
    )
"""


class Candidate(NamedTuple):
    place_id: int
    item_id: int
    event: str
    option_order: str
    lap: int
    scenario: str
    bias: str
    detail: str

    @property
    def traits(self) -> tuple[str, str, str]:
        return f"scenario {self.scenario}", f"bias {self.bias}", f"detail {self.detail}"


def assignment_at(enrolment: Enrolment, position: int) -> Assignment | None:
    return next(iter(enrolment.assignments.filter(position=position)), None)


def has_work(enrolment: Enrolment) -> bool:
    return bool(_candidates(enrolment, timezone.now(), 1))


def assign_next(enrolment: Enrolment) -> Assignment | None:
    """None if there is no place left that this person may take."""
    study = enrolment.study
    share = study.items_per_annotator or 0
    answer = checks.attention_check_due(
        enrolment.token, study.attention_checks, share, enrolment.labelled, enrolment.checked
    )
    if answer and has_work(enrolment):
        return _assign(enrolment, instructed=answer)
    if not (candidate := _hold_best(enrolment)):
        return None
    Sighting.objects.create(annotator_id=enrolment.annotator_id, event=candidate.event)
    for trait in candidate.traits:
        enrolment.spread[trait] = enrolment.spread.get(trait, 0) + 1
    item = Item.objects.get(pk=candidate.item_id)
    return _assign(enrolment, item=item, place_id=candidate.place_id, option_order=candidate.option_order)


def _assign(enrolment: Enrolment, **fields: object) -> Assignment:
    enrolment.position += 1
    return Assignment.objects.create(enrolment=enrolment, position=enrolment.position, **fields)


def _hold_best(enrolment: Enrolment) -> Candidate | None:
    """Others may take any of the candidates first, and then the search goes on."""
    lost: set[int] = set()
    while True:
        now = timezone.now()
        found = [c for c in _candidates(enrolment, now, WINDOW + len(lost)) if c.place_id not in lost]
        if not found:
            return None
        for candidate in sorted(found, key=lambda candidate: _penalty(candidate, enrolment.spread)):
            if hold(candidate.place_id, enrolment, now):
                return candidate
            lost.add(candidate.place_id)


def _penalty(candidate: Candidate, spread: dict[str, int]) -> tuple[int, int]:
    """Weighs giving this person more of what they have had against jumping the queue."""
    scenario, bias, detail = (spread.get(trait, 0) for trait in candidate.traits)
    return 2 * scenario + bias + candidate.lap, detail


def _candidates(enrolment: Enrolment, now: datetime, limit: int) -> list[Candidate]:
    moment = connection.ops.adapt_datetimefield_value(now)
    with connection.cursor() as cursor:
        cursor.execute(_CANDIDATES, [enrolment.study_id, moment, enrolment.annotator_id, limit])
        return [Candidate(*row) for row in cursor.fetchall()]


class PlaceBatch(NamedTuple):
    """For each of the numbers, a place on every item of a study."""

    numbers: range
    places: list[tuple[int, str, int, str, int, int]]


def plan_places(study: Study, items: Sequence[Any], numbers: range) -> list[PlaceBatch]:
    """The places to `add`, queued behind those that exist. Each batch fits in a short transaction."""
    entries = [
        ordering.Entry(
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
    batches = [PlaceBatch(numbers[start : start + step], []) for start in range(0, len(numbers), step)]
    for rank, slot in enumerate(ordering.arrange(entries, numbers, study.seed), last["rank"] + 1):
        place = (slot.item_id, slot.event, slot.number, slot.option_order, last["lap"] + 1 + slot.lap, rank)
        batches[(slot.number - numbers.start) // step].places.append(place)
    for batch in batches:
        # In the order of their index, they are stored several times faster.
        batch.places.sort()
    return batches


def add_places(study: Study, batch: PlaceBatch) -> None:
    """The target rises with the places, so after every transaction each item has exactly its target."""
    unchanged = Study.objects.filter(pk=study.pk, labels_per_item=batch.numbers.start)
    if not unchanged.update(labels_per_item=batch.numbers.stop):
        raise InputError(f"Someone else has just changed the target of '{study}'. Look at it, and try again.")
    study.labels_per_item = batch.numbers.stop
    bulk_insert(
        Place, ["item_id", "event", "number", "option_order", "lap", "rank"], batch.places, study_id=study.pk
    )
    if connection.vendor == "postgresql":
        # Until it has statistics, the planner sorts the whole queue each time to find its head.
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE {Place._meta.db_table}")


def free_places(now: datetime) -> QuerySet[Place]:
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
    _still_held(assignment).update(held_until=lease_end(assignment.enrolment.study, now))


def release(enrolment: Enrolment) -> None:
    enrolment.places.update(holder=None, held_until=None)


def fill(assignment: Assignment, label: Label) -> bool:
    """Puts the label in the place that was held for it or, if that has gone, in a free one of its item."""
    filled = _still_held(assignment).update(label_id=label.pk, holder_id=None, held_until=None)
    return bool(filled) or _place_label(label)


def place_waiting_labels(study: Study) -> None:
    """After places were added or reopened, gives them to the labels that have none, oldest first."""
    excluded = study.enrolments.filter(excluded=True).values("annotator_id")
    waiting = study.labels.filter(
        Q(counts=True) | Q(assignment__isnull=False),
        ~Exists(Place.objects.filter(label=OuterRef("pk"))),
        Exists(free_places(timezone.now()).filter(study=study, item=OuterRef("item"))),
    )
    for label in waiting.exclude(annotator__in=excluded).order_by("-counts", "pk"):
        if _place_label(label):
            Label.objects.filter(pk=label.pk).update(counts=True)


def _still_held(assignment: Assignment) -> QuerySet[Place]:
    return Place.objects.filter(pk=assignment.place_id or 0, holder=assignment.enrolment_id)


def _place_label(label: Label) -> bool:
    """Prefers a place with the label's own option order, which keeps the orders balanced."""
    vacant = free_places(timezone.now()).filter(study=label.study_id, item=label.item_id)
    return any(
        _take(vacant.filter(pk=place.pk), label=label, holder=None, held_until=None)
        for place in sorted(vacant, key=lambda place: place.option_order != label.option_order)
    )


def _take(place: QuerySet[Place], **changes: object) -> bool:
    if connection.features.has_select_for_update_skip_locked:
        # Waiting for a place that someone else is taking would be in vain, and could end in a deadlock.
        place = Place.objects.filter(
            pk__in=place.select_for_update(skip_locked=True, no_key=True).values("pk")
        )
    return bool(place.update(**changes))
