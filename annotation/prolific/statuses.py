"""Applies the statuses of Prolific's submissions, which say who has returned the study or been rejected."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import IO, NamedTuple

from annotation import demographics, participants, platforms
from annotation.labelling import places
from annotation.models import Demographics, Enrolment, Study
from simulation.db import write_transaction
from simulation.errors import InputError
from simulation.tables import reading
from simulation.tables.table import Layout, Table
from simulation.text import first_few

_PARTICIPANT, _STATUS = "Participant id", "Status"
STATUSES = (
    *("APPROVED", "PARTIALLY APPROVED", "AWAITING REVIEW", "REJECTED", "RETURNED", "TIMED-OUT"),
    *("SCREENED OUT", "ACTIVE", "RESERVED", "UNKNOWN"),
)
# Fuse's own, for someone whom Prolific does not know.
NOT_LISTED = "NOT LISTED"
_PLACEHOLDERS = ("CONSENT_REVOKED", "DATA_EXPIRED")
_REASON = "Prolific status: "


class Submission(NamedTuple):
    status: str
    id: str = ""
    demographics: Mapping[str, str] | None = None


@dataclass
class Outcome:
    statuses: Counter[str] = field(default_factory=Counter)
    excluded: int = 0
    included: int = 0
    strangers: int = 0
    # They await review, yet never earned a code here.
    unearned: list[str] = field(default_factory=list)
    # They were here, and Prolific does not list them.
    unlisted: list[str] = field(default_factory=list)

    def describe(self) -> str:
        counts = ", ".join(f"{count:,} {status.lower()}" for status, count in sorted(self.statuses.items()))
        sentences = [f"Applied statuses: {counts or 'none'}.", f"Newly excluded: {self.excluded:,}."]
        if self.included:
            sentences.append(f"Included again, since Prolific no longer rules them out: {self.included:,}.")
        if self.strangers:
            sentences.append(f"On Prolific but never in this study: {self.strangers:,}.")
        if self.unearned:
            sentences.append(f"Awaiting review without having finished here: {first_few(self.unearned, 20)}.")
        if self.unlisted:
            sentences.append(
                f"Not listed by Prolific, so not on the pay lists: {first_few(self.unlisted, 20)}."
            )
        return " ".join(sentences)


def apply_export(study: Study, file: IO[bytes], keep_labels: bool = False, actor: str = "") -> Outcome:
    submissions = read_export(study, file)
    if not _ids(study) & submissions.keys():
        raise InputError(f"Nobody in the file took part in '{study}'. Is it the export of another study?")
    with write_transaction():
        study.log.create(action="Applied Prolific’s export", actor=actor)
        return apply(study, submissions, keep_labels, actor)


def apply(study: Study, submissions: Mapping[str, Submission], keep_labels: bool, actor: str) -> Outcome:
    """Only a status that has changed has an effect, so doing it twice undoes no decision."""
    outcome = Outcome()
    with write_transaction():
        people = {
            person.annotator.external_id: person for person in study.enrolments.select_related("annotator")
        }
        for participant in submissions.keys() - participants.erased(submissions.keys() - people.keys()):
            person, submission = people.get(participant), submissions[participant]
            if submission.status == "AWAITING REVIEW" and not (person and person.ending in platforms.EARNED):
                outcome.unearned.append(participant)
            if person is None:
                outcome.strangers += 1
            else:
                outcome.statuses[submission.status] += 1
                _update(person, submission, outcome, keep_labels, actor)
        for participant, person in people.items():
            is_known = participant in submissions or person.platform_status not in ("", NOT_LISTED)
            if not (is_known or platforms.is_guest(participant) or person.stage == Enrolment.Stage.IMPORTED):
                Enrolment.objects.filter(pk=person.pk, platform_status="").update(platform_status=NOT_LISTED)
                outcome.unlisted.append(participant)
    outcome.unearned.sort()
    return outcome


def read_export(study: Study, file: IO[bytes]) -> dict[str, Submission]:
    """By participant id."""
    table = reading.read(file, Layout([_PARTICIPANT, study.id_parameter, _STATUS]))
    id_column = _id_column(table, study)
    submissions: dict[str, Submission] = {}
    wanted = demographics.PROLIFIC_COLUMNS if study.demographics == Demographics.PROLIFIC else ()
    about = [name for name in wanted if table.position(name) is not None]
    for number, row in table.records([id_column, _STATUS, *about]):
        participant, status = row[id_column], status_named(row[_STATUS])
        if participant in _PLACEHOLDERS:
            continue
        if not participant or not participant.isprintable():
            raise InputError(f"Row {number}: {participant[:40]!r} is not a participant id.")
        if status is None:
            raise InputError(f"Row {number}: {row[_STATUS][:40]!r} is not a status ({', '.join(STATUSES)}).")
        answers = demographics.from_prolific({name: row[name] for name in about}) if about else None
        if (first := submissions.setdefault(participant, Submission(status, "", answers))).status != status:
            raise InputError(f"Row {number}: '{participant}' is also listed as {first.status}. Keep one row.")
    return submissions


def status_named(text: str) -> str | None:
    return next((status for status in STATUSES if _letters(status) == _letters(text)), None)


def _id_column(table: Table, study: Study) -> str:
    """One that has been renamed is known by the ids in it."""
    for name in (_PARTICIPANT, study.id_parameter, platforms.PROLIFIC.id_parameter):
        if table.position(name) is not None:
            return name
    known = _ids(study)
    rows = (zip(table.header, cells, strict=False) for _, cells in islice(table.rows(), 1000))
    hits = Counter(name for row in rows for name, cell in row if cell.strip() in known)
    return hits.most_common(1)[0][0] if hits else _PARTICIPANT


def _ids(study: Study) -> set[str]:
    return set(study.enrolments.values_list("annotator__external_id", flat=True))


def _update(
    person: Enrolment, submission: Submission, outcome: Outcome, keep_labels: bool, actor: str
) -> None:
    status = submission.status
    given = {
        "platform_status": status,
        "submission_id": submission.id,
        "demographics": submission.demographics,
    }
    changes = {name: value for name, value in given.items() if value not in ("", None, getattr(person, name))}
    if changes:
        Enrolment.objects.filter(pk=person.pk).update(**changes)
        # The update has waited for any answer that was on its way.
        person.refresh_from_db()
    if "platform_status" not in changes:
        return
    if person.has_left_platform:
        places.release(person)
        only_slow = status == "TIMED-OUT" and person.ending in platforms.EARNED
        if person.labelled and not (keep_labels or only_slow or person.excluded):
            participants.exclude(person, _REASON + status, actor)
            outcome.excluded += 1
    elif person.excluded and status != "UNKNOWN" and _was_excluded_for_status(person):
        participants.include(person, actor)
        outcome.included += 1


def _was_excluded_for_status(person: Enrolment) -> bool:
    latest = person.log.filter(action="Excluded").first()
    return bool(latest and latest.detail.startswith(_REASON))


def _letters(status: str) -> str:
    return re.sub(r"[\s_-]", "", status).upper()
