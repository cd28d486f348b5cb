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

from annotation.labelling import checks, early_stopping, ordering, statements
from annotation.labelling.statements import Candidate
from annotation.models import Assignment, Enrolment, Label, Place, Sighting, Study
from simulation.db import bulk_insert
from simulation.errors import InputError

# How many places at the head of the queue are considered. It bounds the cost, whatever the study's size.
WINDOW = 40


BATCH_PLACES = 20_000


def has_work(enrolment: Enrolment) -> bool:
    now = timezone.now()
    _note_items_seen(enrolment)
    if statements.candidates(enrolment, now, 1):
        return True
    _shorten_impossible_holds(enrolment.study, lease_end(enrolment.study, now))
    return False


def assign_next(enrolment: Enrolment) -> Assignment | None:
    """None if there is no place left that this person may take."""
    study = enrolment.study
    share = study.items_per_annotator or 0
    answer = checks.attention_check_due(
        enrolment.token, study.attention_checks, share, enrolment.labelled, enrolment.checked
    )
    if answer and has_work(enrolment):
        return _assign(enrolment, instructed=answer)
    _note_items_seen(enrolment)
    if not (candidate := _hold_best(enrolment)):
        return None
    statements.add_sighting(enrolment.annotator_id, candidate.event)
    for trait in candidate.traits:
        enrolment.spread[trait] = enrolment.spread.get(trait, 0) + 1
    item = statements.get_shown_item(candidate.item_id)
    if study.expert:
        # They can no longer be one of the crowd on this interaction.
        statements.add_sighting(
            enrolment.annotator_id, Sighting.event_of(item.dataset_id, item.interaction, item.pk)
        )
    return _assign(enrolment, item=item, place_id=candidate.place_id, option_order=candidate.option_order)


def _note_items_seen(enrolment: Enrolment) -> None:
    """An expert may read every item of an event, but a person still has only one label on an item."""
    study, person = enrolment.study, enrolment.annotator_id
    if study.expert:
        labelled = Label.objects.filter(annotator=person, item__studies=study.pk).exclude(study=study.pk)
        shown = Assignment.objects.filter(enrolment__annotator=person, item__studies=study.pk, answer="")
        seen = {*labelled.values_list("item", flat=True), *shown.values_list("item", flat=True)}
        bulk_insert(Sighting, ["event"], [(_event(study, "", pk),) for pk in seen], annotator_id=person)


def _event(study: Study, interaction: str, item_id: int) -> str:
    """What nobody sees twice."""
    return Sighting.event_of(study.dataset_id, f"expert {item_id}" if study.expert else interaction, item_id)


def _assign(enrolment: Enrolment, **fields: object) -> Assignment:
    enrolment.position += 1
    return Assignment.objects.create(enrolment=enrolment, position=enrolment.position, **fields)


def _hold_best(enrolment: Enrolment) -> Candidate | None:
    """Others may take any of the candidates first, and then the search goes on."""
    lost: set[int] = set()
    while True:
        now = timezone.now()
        until = lease_end(enrolment.study, now)
        found = [
            c for c in statements.candidates(enrolment, now, WINDOW + len(lost)) if c.place_id not in lost
        ]
        if not found:
            _shorten_impossible_holds(enrolment.study, until)
            return None
        for candidate in sorted(found, key=lambda candidate: _penalty(candidate, enrolment.spread)):
            if statements.hold_place(candidate.place_id, enrolment, now=now, until=until):
                return candidate
            lost.add(candidate.place_id)


def _shorten_impossible_holds(study: Study, longest: datetime) -> None:
    """After the clock was set back, an abandoned place would stay held for that much longer."""
    too_long = Place.objects.filter(
        study=study.pk, label=None, dormant=False, held_until__gt=longest + timedelta(minutes=1)
    )
    too_long.update(held_until=longest)


def _penalty(candidate: Candidate, spread: dict[str, int]) -> tuple[int, int]:
    """Weighs giving this person more of what they have had against jumping the queue."""
    scenario, bias, detail = (spread.get(trait, 0) for trait in candidate.traits)
    return 2 * scenario + bias + candidate.lap, detail


class PlaceBatch(NamedTuple):
    """For each of the numbers, a place on every item of a study."""

    numbers: range
    places: list[tuple[int, str, int, str, int, int]]


def numbers_per_batch(items: int) -> int:
    """By how much one short transaction can change the target of a study of this many items."""
    return max(BATCH_PLACES // max(items, 1), 1)


def plan_places(study: Study, items: Sequence[Any], numbers: range) -> list[PlaceBatch]:
    """The places to `add`, queued behind those that exist. Each batch fits in a short transaction."""
    entries = [
        ordering.Entry(
            item.pk,
            _event(study, item.interaction, item.pk),
            (item.detail, item.variant),
            len(item.options),
        )
        for item in items
    ]
    last = Place.objects.filter(study=study.pk).aggregate(
        rank=Max("rank", default=0), lap=Max("lap", default=0)
    )
    step = numbers_per_batch(len(items))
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
    columns = ["item_id", "event", "number", "option_order", "lap", "rank"]
    bulk_insert(Place, columns, batch.places, study_id=study.pk, dormant=study.stop_early)
    if connection.vendor == "postgresql":
        # Until it has statistics, the planner sorts the whole queue each time to find its head.
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE {Place._meta.db_table}")


def remove_places(study: Study, *, keep: int) -> None:
    """The target falls with the places. Only for a study in which nobody has taken part."""
    study.labels_per_item = keep
    study.save(update_fields=["labels_per_item"])
    # Naming the items lets the database find the places through the index.
    items = Study.items.through.objects.filter(study=study.pk).values("item")
    surplus = Place.objects.filter(item__in=items, study=study.pk, number__gte=keep)
    surplus._raw_delete(surplus.db)


def free_places(now: datetime) -> QuerySet[Place]:
    return Place.objects.filter(Q(held_until__isnull=True) | Q(held_until__lt=now), label__isnull=True)


def lease_end(study: Study, now: datetime) -> datetime:
    return now + timedelta(minutes=study.lease_minutes)


def renew(assignment: Assignment, now: datetime) -> None:
    held = Place.objects.filter(pk=assignment.place_id or 0, holder=assignment.enrolment_id)
    held.update(held_until=lease_end(assignment.enrolment.study, now))


def release(enrolment: Enrolment) -> None:
    enrolment.places.update(holder=None, held_until=None)


def fill(assignment: Assignment, label: Label) -> bool:
    """Puts the label in the place that was held for it or, if that has gone, in a free one of its item."""
    return statements.fill_held_place(assignment, label.pk) or _place_label(label)


def place_waiting_labels(study: Study) -> None:
    """After places were added or reopened, gives them to the labels that have none, oldest first."""
    early_stopping.lock(study)
    excluded = study.enrolments.filter(excluded=True).values("annotator_id")
    waiting = study.labels.filter(
        Q(counts=True) | Q(suspended=True) | Q(assignment__isnull=False),
        ~Exists(Place.objects.filter(label=OuterRef("pk"))),
        Exists(free_places(timezone.now()).filter(study=study, item=OuterRef("item"))),
    )
    for label in waiting.exclude(annotator__in=excluded).order_by("-counts", "pk"):
        if _place_label(label):
            Label.objects.filter(pk=label.pk).update(counts=True, suspended=False)
    early_stopping.update(study)


def suspend_surplus(study: Study) -> int:
    """Imported labels beyond the target wait for a place, as the study's own do. Returns their number."""
    surplus = study.labels.filter(
        ~Exists(Place.objects.filter(label=OuterRef("pk"))),
        Exists(Place.objects.filter(study=study, item=OuterRef("item"))),
        counts=True,
    )
    return surplus.update(counts=False, suspended=True)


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
