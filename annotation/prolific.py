"""Applies Prolific's export, the only way to learn who has returned the study or been rejected."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import IO

from annotation import participants, platforms
from annotation.labelling import places
from annotation.models import Enrolment, Study
from simulation.db import write_transaction
from simulation.errors import InputError
from simulation.tables import reading
from simulation.tables.table import Layout
from simulation.text import first_few

_PARTICIPANT, _STATUS = "Participant id", "Status"
STATUSES = ("APPROVED", "AWAITING REVIEW", "REJECTED", "RETURNED", "TIMED-OUT", "SCREENED OUT", "ACTIVE")
_GONE = ("REJECTED", "RETURNED", "TIMED-OUT", "SCREENED OUT")
_PLACEHOLDERS = ("CONSENT_REVOKED", "DATA_EXPIRED")


@dataclass
class Outcome:
    statuses: Counter[str] = field(default_factory=Counter)
    excluded: int = 0
    strangers: int = 0
    # They await review, yet never earned a code here.
    unearned: list[str] = field(default_factory=list)

    def describe(self) -> str:
        counts = ", ".join(f"{count:,} {status.lower()}" for status, count in sorted(self.statuses.items()))
        sentences = [f"Applied statuses: {counts or 'none'}.", f"Newly excluded: {self.excluded:,}."]
        if self.strangers:
            sentences.append(f"In the file but never in this study: {self.strangers:,}.")
        if self.unearned:
            listed = first_few(self.unearned, 20)
            sentences.append(f"Awaiting review without having finished here: {listed}.")
        return " ".join(sentences)


def apply_export(study: Study, file: IO[bytes], keep_labels: bool = False, actor: str = "") -> Outcome:
    """Only a status that has changed has an effect, so a second upload undoes no decision."""
    statuses, outcome = read_export(file), Outcome()
    with write_transaction():
        people = {
            person.annotator.external_id: person for person in study.enrolments.select_related("annotator")
        }
        if not people.keys() & statuses.keys():
            raise InputError(f"Nobody in the file took part in '{study}'. Is it the export of another study?")
        for participant, status in statuses.items():
            person = people.get(participant)
            if status == "AWAITING REVIEW" and not (person and person.ending in platforms.EARNED):
                outcome.unearned.append(participant)
            if person is None:
                outcome.strangers += 1
            else:
                outcome.statuses[status] += 1
                outcome.excluded += _update(person, status, keep_labels, actor)
        study.log.create(action="Applied Prolific’s export", actor=actor)
    return outcome


def read_export(file: IO[bytes]) -> dict[str, str]:
    """Status by participant id."""
    by_letters = {_letters(status): status for status in STATUSES}
    columns = [_PARTICIPANT, _STATUS]
    statuses: dict[str, str] = {}
    for number, row in reading.read(file, Layout(columns)).records(columns):
        participant, status = row[_PARTICIPANT], by_letters.get(_letters(row[_STATUS]))
        if participant in _PLACEHOLDERS:
            continue
        if not participant or not participant.isprintable():
            raise InputError(f"Row {number}: {participant[:40]!r} is not a participant id.")
        if status is None:
            raise InputError(f"Row {number}: {row[_STATUS][:40]!r} is not a status ({', '.join(STATUSES)}).")
        if statuses.setdefault(participant, status) != status:
            raise InputError(
                f"Row {number}: '{participant}' is also listed as {statuses[participant]}. Keep one row."
            )
    return statuses


def _update(person: Enrolment, status: str, keep_labels: bool, actor: str) -> bool:
    """Tells whether the person is newly excluded."""
    if person.platform_status == status:
        return False
    Enrolment.objects.filter(pk=person.pk).update(platform_status=status)
    if status not in _GONE:
        return False
    places.release(person)
    only_slow = status == "TIMED-OUT" and person.ending in platforms.EARNED
    if keep_labels or only_slow or person.excluded or not person.labelled:
        return False
    participants.exclude(person, f"Prolific status: {status}", actor)
    return True


def _letters(status: str) -> str:
    return re.sub(r"[\s_-]", "", status).upper()
