"""Stores labels that were collected elsewhere, under the same rules as those of a study."""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache, partial
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, QuerySet
from more_itertools import chunked

from annotation import participants
from annotation.labelling import places
from annotation.models import Annotator, Assignment, Enrolment, Label, Place, Sighting, Study
from simulation.db import bulk_insert, write_transaction
from simulation.errors import InputError
from simulation.models import Dataset, Import, Item
from simulation.text import MAX_NAME_LENGTH, check_name


class Row(NamedTuple):
    item_id: int
    annotator: str
    choice: str
    study: str = ""
    seconds: float | None = None
    option_order: str = ""
    counts: bool = True
    confidence: float | None = None
    evidence: list[str] | None = None
    reason: str = ""
    expert: bool = False
    extra: bool = False


class Stored(NamedTuple):
    added: int
    # Left out, because the person has withdrawn.
    erased: int
    # Added, but not counted while the person is excluded.
    excluded: int
    # Added, but not counted while their study has no place for them.
    surplus: int


class _NewLabel(NamedTuple):
    """Columns of the label table."""

    item_id: int
    annotator_id: int
    study_id: int | None
    choice: str
    seconds: float | None
    option_order: str
    counts: bool
    confidence: float | None
    # As JSON.
    evidence: str | None
    reason: str
    expert: bool
    extra: bool
    suspended: bool = False


def store(dataset: Dataset, rows: Sequence[Row], source: Import | None = None) -> Stored:
    """A person's second label on an item is ignored: finding conflicts is up to the caller.

    Labelling waits while this runs, so give a large file in batches of a few thousand rows.
    """
    with write_transaction():
        people = participants.register({row.annotator for row in rows})
        kept = [row for row in rows if row.annotator in people]
        items = dataset.items.only("dataset", "task", "interaction").in_bulk({row.item_id for row in kept})
        labels = _suspend_excluded(dataset, _new_labels(dataset, kept, people, items))
        bulk_insert(Label, _NewLabel._fields, labels, source_id=source and source.pk)
        _record_sightings(labels, items)
        _withdraw_open_assignments(labels)
        surplus = 0
        for study in Study.objects.filter(pk__in={label.study_id for label in labels if label.study_id}):
            _join(study, [label for label in labels if label.study_id == study.pk])
            surplus += places.suspend_surplus(study)
    return Stored(len(labels), len(rows) - len(kept), sum(label.suspended for label in labels), surplus)


def store_target(
    dataset: Dataset, name: str, task: str, target: int, stop_early: bool, item_ids: Collection[int]
) -> None:
    """Records how many labels a study elsewhere wanted on these items. One run here keeps its own."""
    study = _study(dataset, name, task)
    if study.state == Study.State.IMPORTED:
        study.labels_per_item, study.has_target, study.stop_early = target, True, stop_early
        study.save(update_fields=["labels_per_item", "has_target", "stop_early"])
        _add_items(study, item_ids)


def _new_labels(
    dataset: Dataset, rows: list[Row], people: dict[str, int], items: dict[int, Item]
) -> list[_NewLabel]:
    present = set(Label.objects.filter(item__in=list(items)).values_list("item_id", "annotator_id"))
    study_named = cache(partial(_study, dataset))
    labels = []
    for row in rows:
        if (pair := (row.item_id, people[row.annotator])) not in present:
            present.add(pair)
            study = study_named(row.study, items[row.item_id].task) if row.study else None
            label = _NewLabel(
                *pair,
                study_id=study.pk if study else None,
                choice=row.choice,
                seconds=row.seconds,
                option_order=row.option_order,
                counts=row.counts,
                confidence=row.confidence,
                evidence=None if row.evidence is None else json.dumps(row.evidence),
                reason=row.reason,
                expert=row.expert or bool(study and study.expert),
                extra=row.extra,
            )
            labels.append(label)
    return labels


def _study(dataset: Dataset, name: str, task: str) -> Study:
    """Names are unique across datasets and tasks, so one that is taken gets these added."""
    name = check_name(name, "study")
    new = {"dataset": dataset, "task": task, "state": Study.State.IMPORTED, "bare": True, "has_target": False}
    for suffix in ("", f" ({dataset.name[:40]})", f" ({dataset.name[:40]}, {task})"):
        study, _ = Study.objects.get_or_create(
            name=name[: MAX_NAME_LENGTH - len(suffix)] + suffix, defaults=new
        )
        if (study.dataset_id, study.task) == (dataset.pk, task):
            return study
    raise InputError(f"The study name '{name}' is in use for another dataset. Change it in the file.")


def _suspend_excluded(dataset: Dataset, labels: list[_NewLabel]) -> list[_NewLabel]:
    """A label that names no study falls under an exclusion from any study of its dataset."""
    exclusions = Enrolment.objects.filter(study__dataset=dataset, excluded=True)
    barred: set[tuple[int, int | None]] = set(exclusions.values_list("annotator_id", "study_id"))
    barred |= {(annotator_id, None) for annotator_id, _ in barred}
    return [
        label._replace(counts=False, suspended=True)
        if label.counts and (label.annotator_id, label.study_id) in barred
        else label
        for label in labels
    ]


def _record_sightings(labels: list[_NewLabel], items: dict[int, Item]) -> None:
    events = {pk: Sighting.event_of(item.dataset_id, item.interaction, pk) for pk, item in items.items()}
    seen = {(label.annotator_id, events[label.item_id]) for label in labels}
    bulk_insert(Sighting, ["annotator_id", "event"], sorted(seen))


def _withdraw_open_assignments(labels: list[_NewLabel]) -> None:
    """Someone who has one of these items on their screen could no longer store an answer to it."""
    pairs = {(label.item_id, label.annotator_id) for label in labels}
    for assignment in Assignment.objects.filter(
        answer="", item__in={item for item, _ in pairs}
    ).select_related("enrolment"):
        if (assignment.item_id, assignment.enrolment.annotator_id) in pairs:
            places.release(assignment.enrolment)
            assignment.delete()


def _join(study: Study, labels: list[_NewLabel]) -> None:
    new = {label.annotator_id for label in labels} - set(
        study.enrolments.values_list("annotator_id", flat=True)
    )
    enrolments = [
        Enrolment(study=study, annotator_id=pk, stage=Enrolment.Stage.IMPORTED) for pk in sorted(new)
    ]
    Enrolment.objects.bulk_create(enrolments, batch_size=500, ignore_conflicts=True)
    if study.state != Study.State.IMPORTED:
        places.place_waiting_labels(study)
    elif not study.has_target:
        _add_items(study, {label.item_id for label in labels})
        _guess_target(study)


def _add_items(study: Study, item_ids: Collection[int]) -> None:
    bulk_insert(Study.items.through, ["item_id"], [(pk,) for pk in item_ids], study_id=study.pk)


def _guess_target(study: Study) -> None:
    sizes = Counter(study.labels.values("item").annotate(size=Count("pk")).values_list("size", flat=True))
    study.labels_per_item = max(sizes, key=lambda size: (sizes[size], size))
    study.save(update_fields=["labels_per_item"])


def remove(dataset: Dataset, labels: QuerySet[Label]) -> None:
    """Takes imported labels out, with all that was there only for them. The caller holds a transaction."""
    people = set(labels.values_list("annotator", flat=True).distinct())
    studies = list(Study.objects.filter(pk__in=labels.values("study")))
    Place.objects.filter(label__in=labels).update(label=None)
    labels._raw_delete(labels.db)
    for batch in chunked(people, 500):
        _forget_sightings(dataset, batch)
    for study in studies:
        labelled = Label.objects.filter(study=study, annotator=OuterRef("annotator"))
        # A decision about someone, such as an exclusion, still holds for the corrected file.
        study.enrolments.filter(~Exists(labelled), stage=Enrolment.Stage.IMPORTED, log=None).delete()
        _shrink(study)
    for batch in chunked(people, 500):
        Annotator.objects.filter(pk__in=batch, enrolments=None, labels=None).delete()


def _forget_sightings(dataset: Dataset, people: list[int]) -> None:
    labels = Label.objects.filter(annotator__in=people, item__dataset=dataset)
    shown = Assignment.objects.filter(enrolment__annotator__in=people, item__dataset=dataset)
    seen = {
        (person, Sighting.event_of(dataset.pk, interaction, item))
        for rows, by in ((labels, "annotator"), (shown, "enrolment__annotator"))
        for person, interaction, item in rows.values_list(by, "item__interaction", "item")
    }
    events = {Sighting.event_of(dataset.pk, *item) for item in dataset.items.values_list("interaction", "pk")}
    recorded = Sighting.objects.filter(annotator__in=people).values_list("pk", "annotator", "event")
    stale = [pk for pk, person, event in recorded if event in events and (person, event) not in seen]
    for batch in chunked(stale, 500):
        Sighting.objects.filter(pk__in=batch).delete()


def _shrink(study: Study) -> None:
    if study.state != Study.State.IMPORTED:
        places.place_waiting_labels(study)
    elif not study.has_target and study.labels.exists():
        Study.items.through.objects.filter(study=study).exclude(item__in=study.labels.values("item")).delete()
        _guess_target(study)
    elif not study.has_target:
        study.items.clear()
        if not study.enrolments.exists():
            study.delete()
