"""Chooses what a person sees next. The caller holds the lock on the enrolment, and saves it."""

from datetime import datetime
from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from annotation.labelling import attention, places
from annotation.models import Assignment, Enrolment, Sighting
from simulation import rows
from simulation.models import Item

# How many places at the head of the queue are considered. It bounds the cost, whatever the study's size.
WINDOW = 40

# In SQL because it runs for every label, and building it with the ORM takes longer than running it.
_CANDIDATES = """
    SELECT place.id, place.item_id, place.event, place.swapped, place.lap,
           item.scenario, item.bias, item.detail
    FROM annotation_place AS place JOIN simulation_item AS item ON item.id = place.item_id
    WHERE place.study_id = %s AND place.label_id IS NULL AND NOT item.excluded
      AND (place.held_until IS NULL OR place.held_until < %s)
      AND place.event NOT IN (SELECT event FROM annotation_sighting WHERE annotator_id = %s)
    ORDER BY place.rank LIMIT %s
"""


class Candidate(NamedTuple):
    place_id: int
    item_id: int
    event: str
    swapped: bool
    lap: int
    scenario: str
    bias: str
    detail: str

    @property
    def traits(self) -> tuple[str, str, str]:
        return f"scenario {self.scenario}", f"bias {self.bias}", f"detail {self.detail}"


def at(enrolment: Enrolment, position: int, *related: str) -> Assignment | None:
    if assignment := rows.find(Assignment, *related, enrolment_id=enrolment.pk, position=position):
        assignment.enrolment = enrolment
    return assignment


def has_work(enrolment: Enrolment) -> bool:
    return bool(_candidates(enrolment, timezone.now(), 1))


def give_next(enrolment: Enrolment) -> Assignment | None:
    """None if there is no place left that this person may take."""
    study = enrolment.study
    share = study.items_per_annotator or 0
    answer = attention.due(
        enrolment.token, study.attention_checks, share, enrolment.labelled, enrolment.checked
    )
    if answer and has_work(enrolment):
        return _assign(enrolment, instructed=answer)
    if not (candidate := _hold_best(enrolment)):
        return None
    rows.create(Sighting, annotator_id=enrolment.annotator_id, event=candidate.event)
    for trait in candidate.traits:
        enrolment.spread[trait] = enrolment.spread.get(trait, 0) + 1
    item = rows.get(Item, id=candidate.item_id)
    return _assign(enrolment, item=item, place_id=candidate.place_id, swapped=bool(candidate.swapped))


def _assign(enrolment: Enrolment, **fields: object) -> Assignment:
    enrolment.position += 1
    return rows.create(Assignment, enrolment=enrolment, position=enrolment.position, **fields)


def _hold_best(enrolment: Enrolment) -> Candidate | None:
    """Others may take any of the candidates first, and then the search goes on."""
    lost: set[int] = set()
    while True:
        now = timezone.now()
        found = [c for c in _candidates(enrolment, now, WINDOW + len(lost)) if c.place_id not in lost]
        if not found:
            return None
        for candidate in sorted(found, key=lambda candidate: _drawback(candidate, enrolment.spread)):
            if places.hold(candidate.place_id, enrolment, now):
                return candidate
            lost.add(candidate.place_id)


def _drawback(candidate: Candidate, spread: dict[str, int]) -> tuple[int, int]:
    """Weighs giving this person more of what they have had against jumping the queue."""
    scenario, bias, detail = (spread.get(trait, 0) for trait in candidate.traits)
    return 2 * scenario + bias + candidate.lap, detail


def _candidates(enrolment: Enrolment, now: datetime, limit: int) -> list[Candidate]:
    moment = connection.ops.adapt_datetimefield_value(now)
    with connection.cursor() as cursor:
        cursor.execute(_CANDIDATES, [enrolment.study_id, moment, enrolment.annotator_id, limit])
        return [Candidate(*row) for row in cursor.fetchall()]
