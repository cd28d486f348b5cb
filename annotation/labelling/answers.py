"""What a person does with an item: answer it, change the answer, or report it.

A form names the position that it was made for. One that is out of date therefore never lands on another item.
"""

from typing import NamedTuple

from django.utils import timezone

from annotation.design import rules
from annotation.labelling import assignments, journey, places
from annotation.models import Assignment, Enrolment, Label, Study
from simulation import rows
from simulation.errors import InputError
from simulation.vocabulary import Position

ON_SCREEN = [position.value for position in Position]
SKIPPED = "skipped"
# Beyond this a reported item must still be answered, or reporting would be a way to choose one's items.
MOST_SKIPS = 3
LONGEST_REPORT = 1000


class Step(NamedTuple):
    """The outcome of a submission. With no assignment, `journey.resume` tells where the person stands."""

    enrolment: Enrolment
    assignment: Assignment | None
    # The form was for an item that already had another answer.
    outdated: bool = False


def submit(token: str, position: int, answer: str) -> Step:
    """The label and the next assignment are stored together or not at all."""
    _check(answer)
    with journey.locked(token) as enrolment:
        assignment = assignments.at(enrolment, position)
        if assignment is None or assignment.answer:
            return Step(enrolment, None, outdated=assignment is None or assignment.answer != answer)
        if assignment.instructed:
            enrolment.checked += 1
        else:
            assignment.label = _label(assignment, answer)
            enrolment.labelled += 1
        rows.update(Assignment, {"id": assignment.pk}, answer=answer, label_id=assignment.label_id)
        return Step(enrolment, journey.advance(enrolment) if position == enrolment.position else None)


def revisable(enrolment: Enrolment) -> Assignment | None:
    if enrolment.study.state == Study.State.CLOSED:
        return None
    return (
        enrolment.assignments.filter(answer__in=ON_SCREEN).select_related("item").order_by("position").last()
    )


def revise(token: str, position: int, answer: str) -> Step:
    _check(answer)
    with journey.locked(token) as enrolment:
        assignment = revisable(enrolment)
        if assignment is None or assignment.position != position:
            return Step(enrolment, None, outdated=True)
        Assignment.objects.filter(pk=assignment.pk).update(answer=answer)
        choice = Position(answer).choice(assignment.swapped)
        Label.objects.filter(assignment=assignment).update(choice=choice, updated_at=timezone.now())
        return Step(enrolment, None)


def report(token: str, position: int, problem: str) -> bool:
    """Tells whether the item was skipped. It then goes to someone else, and does not count as done."""
    problem = rules.text(problem.replace("\r\n", "\n").strip(), "report", LONGEST_REPORT)
    with journey.locked(token) as enrolment:
        assignment = assignments.at(enrolment, position)
        if assignment is None or assignment.instructed:
            return False
        assignment.problem = problem or "No reason given."
        if not assignment.answer and position == enrolment.position and enrolment.skipped < MOST_SKIPS:
            assignment.answer = SKIPPED
            enrolment.skipped += 1
            places.release(enrolment)
            journey.advance(enrolment)
        assignment.save(update_fields=["problem", "answer"])
        return assignment.answer == SKIPPED


def _check(answer: str) -> None:
    if answer not in ON_SCREEN:
        raise InputError(f"{answer[:40]!r} is not a choice. Send 1, 2 or unsure.")


def _label(assignment: Assignment, answer: str) -> Label:
    """The label is always kept. It counts if there is a place for it, and the results are not yet final."""
    enrolment = assignment.enrolment
    label = rows.create(
        Label,
        item_id=assignment.item_id or 0,
        annotator_id=enrolment.annotator_id,
        study_id=enrolment.study_id,
        choice=Position(answer).choice(assignment.swapped),
        swapped=assignment.swapped,
        seconds=round((timezone.now() - assignment.shown_at).total_seconds(), 2),
    )
    if not (journey.may_work(enrolment) and places.fill(assignment, label)):
        Label.objects.filter(pk=label.pk).update(counts=False)
        places.release(enrolment)
    return label
