"""The statements that run for every label, written in SQL.

The ORM takes several times longer to build each of these than the database takes to run it, which halves the
labels that a server can take. `python -m benchmarks labelling` shows the difference. Use the ORM elsewhere.
"""

import json
from datetime import datetime
from typing import NamedTuple

from django.db import DEFAULT_DB_ALIAS, connection

from annotation.models import Annotator, Assignment, Enrolment, Study
from simulation.models import Item

# What an item's page needs of its study. Any other field is loaded when it is used.
_NEEDED = """id dataset_id task items_per_annotator state instructions attention_checks lease_minutes
    stop_early expert asks count_copying bare"""
_STUDY = [field.attname for field in Study._meta.concrete_fields if field.attname in _NEEDED.split()]
_ENROLMENT = f"""
    SELECT enrolment.*, annotator.external_id, {", ".join(f"study.{name} AS its_{name}" for name in _STUDY)}
    FROM annotation_enrolment AS enrolment
    JOIN annotation_study AS study ON study.id = enrolment.study_id
    JOIN annotation_annotator AS annotator ON annotator.id = enrolment.annotator_id
    WHERE enrolment.token = %s
"""
_ASSIGNMENT = "SELECT * FROM annotation_assignment WHERE enrolment_id = %s AND position = %s"
_ITEM = """
    SELECT id, dataset_id, interaction, task, narrator, text, question, options, language
    FROM simulation_item WHERE id = %s
"""
_CANDIDATES = """
    SELECT place.id, place.item_id, place.event, place.option_order, place.lap,
           item.scenario, item.bias, item.detail
    FROM annotation_place AS place JOIN simulation_item AS item ON item.id = place.item_id
    WHERE place.study_id = %s AND place.label_id IS NULL AND NOT place.dormant AND NOT item.excluded
      AND (place.held_until IS NULL OR place.held_until < %s)
      AND place.event NOT IN (SELECT event FROM annotation_sighting WHERE annotator_id = %s)
    ORDER BY place.rank LIMIT %s
"""
_HOLD = """
    UPDATE annotation_place SET holder_id = %s, held_until = %s WHERE id = (
        SELECT id FROM annotation_place
        WHERE id = %s AND label_id IS NULL AND NOT dormant AND (held_until IS NULL OR held_until < %s) {lock}
    )
"""
_FILL = """
    UPDATE annotation_place SET label_id = %s, holder_id = NULL, held_until = NULL
    WHERE id = %s AND holder_id = %s
"""
_ANSWER = "UPDATE annotation_assignment SET answer = %s, label_id = %s WHERE id = %s"
_SIGHTING = "INSERT INTO annotation_sighting (annotator_id, event) VALUES (%s, %s) ON CONFLICT DO NOTHING"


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


def get_enrolment(token: str, *, lock: bool = False) -> Enrolment:
    """With its study and annotator. The lock is on the enrolment and the annotator."""
    statement = _ENROLMENT
    if lock and connection.features.has_select_for_update:
        statement += "FOR NO KEY UPDATE OF enrolment, annotator"
    for found in Enrolment.objects.raw(statement, [token]):
        extra = vars(found)
        found.study = Study.from_db(DEFAULT_DB_ALIAS, _STUDY, [extra[f"its_{name}"] for name in _STUDY])
        # A raw query converts only its own model's columns.
        found.study.asks = json.loads(extra["its_asks"])
        person = [found.annotator_id, extra["external_id"]]
        found.annotator = Annotator.from_db(DEFAULT_DB_ALIAS, ["id", "external_id"], person)
        return found
    raise Enrolment.DoesNotExist


def find_assignment(enrolment: Enrolment, position: int) -> Assignment | None:
    for found in Assignment.objects.raw(_ASSIGNMENT, [enrolment.pk, position]):
        found.enrolment = enrolment
        return found
    return None


def get_shown_item(item_id: int) -> Item:
    """Only the fields that an annotator sees are loaded."""
    return Item.objects.raw(_ITEM, [item_id])[0]


def candidates(enrolment: Enrolment, now: datetime, limit: int) -> list[Candidate]:
    """The free places at the head of the queue, of events that this person has not read about."""
    with connection.cursor() as cursor:
        cursor.execute(_CANDIDATES, [enrolment.study_id, _moment(now), enrolment.annotator_id, limit])
        return [Candidate(*row) for row in cursor.fetchall()]


def hold_place(place_id: int, enrolment: Enrolment, *, now: datetime, until: datetime) -> bool:
    """False if someone else got there first."""
    lock = "FOR NO KEY UPDATE SKIP LOCKED" if connection.features.has_select_for_update_skip_locked else ""
    return _write(_HOLD.format(lock=lock), enrolment.pk, _moment(until), place_id, _moment(now))


def fill_held_place(assignment: Assignment, label_id: int) -> bool:
    """False if the place has gone to someone else."""
    return _write(_FILL, label_id, assignment.place_id, assignment.enrolment_id)


def save_answer(assignment: Assignment) -> None:
    _write(_ANSWER, assignment.answer, assignment.label_id, assignment.pk)


def add_sighting(annotator_id: int, event: str) -> None:
    _write(_SIGHTING, annotator_id, event)


def _write(statement: str, *parameters: str | int | None) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        return bool(cursor.rowcount)


def _moment(time: datetime) -> str | None:
    return connection.ops.adapt_datetimefield_value(time)
