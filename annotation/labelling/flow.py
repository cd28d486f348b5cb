"""A person's way through a study: entry, consent, instructions, answers and ending.

Every step locks the enrolment and checks its stage, so a step that is sent twice happens once. A form names
the position that it was made for, so one that is out of date never lands on another item.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext

from annotation import participants
from annotation.labelling import checks, early_stopping, explanations, places, statements
from annotation.labelling.explanations import Explanation
from annotation.models import Annotator, Ask, Assignment, Ending, Enrolment, Label, Study
from simulation.db import write_transaction
from simulation.errors import InputError
from simulation.options import FEWEST_OPTIONS, Position
from simulation.text import UNSTORABLE, storable

Stage = Enrolment.Stage
_RUNNING = (Study.State.OPEN, Study.State.PAUSED)

ON_SCREEN = [position.value for position in Position]
SKIPPED = "skipped"
# Beyond this a reported item must still be answered, or reporting would be a way to choose one's items.
MOST_SKIPS = 3
LONGEST_REPORT = 1000
_NOTHING = Explanation()


@contextmanager
def locked(token: str) -> Iterator[Enrolment]:
    """Locks the annotator too, who may have two studies open that share an interaction."""
    with write_transaction():
        enrolment = statements.get_enrolment(token, lock=True)
        yield enrolment
        enrolment.active_at = timezone.now()
        enrolment.save()


def enter(study: Study, participant: str, briefed: bool = False) -> Enrolment:
    """Whoever comes back carries on where they were. Those who never began get a fresh start.

    Someone who is `briefed` already goes straight to the items.
    """
    if participants.erased([participant]):
        raise InputError(
            gettext("The data of this participant ID was erased on request, so it cannot be used again.")
        )
    with write_transaction():
        annotator, _ = Annotator.objects.get_or_create(external_id=participant)
        known, is_new = Enrolment.objects.get_or_create(study=study, annotator=annotator)
        with locked(known.token) as enrolment:
            never_began = enrolment.ending in (Ending.NO_WORK, Ending.DECLINED) and not enrolment.position
            if is_new or never_began or enrolment.stage == Stage.IMPORTED:
                _start(enrolment, briefed or study.bare)
    return enrolment


def consent(token: str, agrees: bool) -> None:
    with locked(token) as enrolment:
        if enrolment.stage == Stage.CONSENT and agrees:
            enrolment.stage, enrolment.consented_at = Stage.INSTRUCTIONS, timezone.now()
        elif enrolment.stage == Stage.CONSENT:
            _end(enrolment, Ending.DECLINED)


def try_comprehension(token: str, attempt: int, answers: Sequence[str]) -> None:
    """`attempt` counts from 1, so that a form that is sent twice uses up one try."""
    with locked(token) as enrolment:
        if enrolment.stage != Stage.INSTRUCTIONS or attempt != enrolment.failed_tries + 1:
            return
        if list(answers) == [
            question.right for question in checks.parse_questions(enrolment.study.comprehension)
        ]:
            advance(enrolment)
            return
        enrolment.failed_tries += 1
        if enrolment.failed_tries >= checks.COMPREHENSION_TRIES:
            _end(enrolment, Ending.SCREENED_OUT)


def can_ask_for_more(enrolment: Enrolment) -> bool:
    """With no set share, a person can take up what others have abandoned since."""
    study = enrolment.study
    return study.items_per_annotator is None and study.state == Study.State.OPEN and may_work(enrolment)


def ask_for_more(token: str) -> None:
    with locked(token) as enrolment:
        if enrolment.stage == Stage.ENDED and can_ask_for_more(enrolment):
            advance(enrolment)


def advance(enrolment: Enrolment) -> Assignment | None:
    """Gives the next assignment, or ends the person's part. The enrolment must be locked."""
    share = enrolment.study.items_per_annotator
    if share and enrolment.labelled >= share and not enrolment.has_left_platform:
        _end(enrolment, Ending.COMPLETED)
    elif may_work(enrolment) and (assignment := places.assign_next(enrolment)):
        enrolment.stage, enrolment.ending, enrolment.ended_at = Stage.ITEMS, "", None
        return assignment
    elif enrolment.has_left_platform:
        # A code that earns pay would be one for a place that the platform has taken back.
        _end(enrolment, Ending.NO_WORK)
    elif enrolment.labelled:
        # A reported item uses up an event, of which there may be no more than the share.
        is_short = share and enrolment.labelled + enrolment.skipped < share
        _end(enrolment, Ending.CUT_SHORT if is_short else Ending.COMPLETED)
    else:
        # Reading the briefing is work, and only reporting items is not.
        briefed = enrolment.consented_at and not enrolment.skipped
        _end(enrolment, Ending.CUT_SHORT if briefed else Ending.NO_WORK)
    return None


def resume(token: str) -> tuple[Enrolment, Assignment | None]:
    """Where the person stands. This is a plain read unless something has changed while they were away."""
    enrolment = statements.get_enrolment(token)
    if enrolment.stage != Stage.ITEMS:
        return enrolment, None
    assignment = open_assignment(enrolment)
    recent = timezone.now() - enrolment.active_at < timedelta(minutes=enrolment.study.lease_minutes / 4)
    if assignment and recent and may_work(enrolment):
        return enrolment, assignment
    with locked(token) as enrolment:
        return enrolment, _refresh(enrolment) if enrolment.stage == Stage.ITEMS else None


def open_assignment(enrolment: Enrolment) -> Assignment | None:
    assignment = statements.find_assignment(enrolment, enrolment.position)
    if assignment is None or assignment.answer:
        return None
    if assignment.item_id:
        assignment.item = statements.get_shown_item(assignment.item_id)
    return assignment


def may_work(enrolment: Enrolment) -> bool:
    return enrolment.study.state in _RUNNING and not enrolment.excluded and not enrolment.has_left_platform


def _refresh(enrolment: Enrolment) -> Assignment | None:
    assignment = open_assignment(enrolment)
    if assignment and may_work(enrolment):
        places.renew(assignment, timezone.now())
        return assignment
    places.release(enrolment)
    return advance(enrolment)


def _start(enrolment: Enrolment, briefed: bool) -> None:
    enrolment.entered_at = timezone.now()
    admitted = enrolment.study.state == Study.State.OPEN and may_work(enrolment)
    if not admitted or not places.has_work(enrolment):
        _end(enrolment, Ending.NO_WORK)
    elif briefed:
        advance(enrolment)
    else:
        enrolment.stage, enrolment.ending, enrolment.ended_at = Stage.CONSENT, "", None


def _end(enrolment: Enrolment, ending: Ending) -> None:
    enrolment.stage, enrolment.ending, enrolment.ended_at = Stage.ENDED, ending, timezone.now()


class Step(NamedTuple):
    """The outcome of a submission. With no assignment, `resume` tells where the person stands."""

    enrolment: Enrolment
    assignment: Assignment | None
    # The form was for an item that already had another answer.
    outdated: bool = False


def submit(token: str, position: int, answer: str, said: Explanation = _NOTHING) -> Step:
    """The label and the next assignment are stored together or not at all."""
    _check_answer(answer)
    with locked(token) as enrolment:
        assignment = statements.find_assignment(enrolment, position)
        if assignment is None or assignment.answer:
            return Step(enrolment, None, outdated=assignment is None or assignment.answer != answer)
        _check_answer(answer, assignment)
        if assignment.instructed:
            enrolment.checked += 1
        else:
            assignment.label = _save_label(assignment, answer, said)
            enrolment.labelled += 1
        assignment.answer = answer
        statements.save_answer(assignment)
        if enrolment.study.count_copying and (said.copied or said.left):
            Assignment.objects.filter(pk=assignment.pk).update(copied=said.copied, left=said.left)
        return Step(enrolment, advance(enrolment) if position == enrolment.position else None)


def revisable(enrolment: Enrolment) -> Assignment | None:
    if enrolment.study.state == Study.State.CLOSED:
        return None
    return (
        enrolment.assignments.filter(answer__in=ON_SCREEN).select_related("item").order_by("position").last()
    )


def revise(token: str, position: int, answer: str, said: Explanation = _NOTHING) -> Step:
    with locked(token) as enrolment:
        assignment = revisable(enrolment)
        if assignment is None or assignment.position != position:
            return Step(enrolment, None, outdated=True)
        _check_answer(answer, assignment)
        Assignment.objects.filter(pk=assignment.pk).update(answer=answer)
        if assignment.item_id:
            early_stopping.lock(enrolment.study, [assignment.item_id])
            choice = Position(answer).choice(assignment.option_order)
            fields = _explained(enrolment.study, assignment, answer, said)
            Label.objects.filter(assignment=assignment).update(
                choice=choice, updated_at=timezone.now(), **fields
            )
            early_stopping.update(enrolment.study, [assignment.item_id])
        return Step(enrolment, None)


class Report(StrEnum):
    # The item goes to someone else, and does not count as done.
    SKIPPED = "skipped"
    KEPT = "reported"
    ABOUT_A_CHECK = "check"
    OUTDATED = "unsent"


def report(token: str, position: int, problem: str) -> Report:
    problem = problem.replace("\r\n", "\n").strip()
    if len(problem) > LONGEST_REPORT or UNSTORABLE.search(problem):
        raise InputError(gettext("A report must be plain text of at most 1,000 characters."))
    with locked(token) as enrolment:
        assignment = statements.find_assignment(enrolment, position)
        if assignment is None or assignment.instructed:
            return Report.ABOUT_A_CHECK if assignment else Report.OUTDATED
        assignment.problem = problem or "No reason given."
        if not assignment.answer and position == enrolment.position and enrolment.skipped < MOST_SKIPS:
            assignment.answer = SKIPPED
            enrolment.skipped += 1
            places.release(enrolment)
            advance(enrolment)
        assignment.save(update_fields=["problem", "answer"])
        return Report.SKIPPED if assignment.answer == SKIPPED else Report.KEPT


def _check_answer(answer: str, assignment: Assignment | None = None) -> None:
    """An attention check has no order of its own, and two options."""
    offered = Position.among(len(assignment.option_order) or FEWEST_OPTIONS) if assignment else ON_SCREEN
    if answer not in offered:
        message = gettext("{answer!r} is not a choice. Send an option's number, or unsure.")
        raise InputError(message.format(answer=answer[:40]))


def _save_label(assignment: Assignment, answer: str, said: Explanation) -> Label:
    """The label is always kept. It counts if there is a place for it, and the results are not yet final."""
    enrolment = assignment.enrolment
    seconds = round((timezone.now() - assignment.shown_at).total_seconds(), 2)
    early_stopping.lock(enrolment.study, [assignment.item_id or 0])
    label = Label.objects.create(
        item_id=assignment.item_id or 0,
        annotator_id=enrolment.annotator_id,
        study_id=enrolment.study_id,
        choice=Position(answer).choice(assignment.option_order),
        option_order=assignment.option_order,
        # Below zero, the clock was set back meanwhile.
        seconds=seconds if seconds >= 0 else None,
        expert=enrolment.study.expert,
        **_explained(enrolment.study, assignment, answer, said),
    )
    if not (may_work(enrolment) and places.fill(assignment, label)):
        Label.objects.filter(pk=label.pk).update(counts=False)
        places.release(enrolment)
    early_stopping.update(enrolment.study, [label.item_id])
    return label


def _explained(study: Study, assignment: Assignment, answer: str, said: Explanation) -> dict[str, Any]:
    """A label's fields for what its study asks. A label without them is still a label."""
    fields: dict[str, Any] = {}
    if Ask.CONFIDENCE in study.asks:
        is_given = said.percent is not None and answer != Position.NEITHER
        fields["confidence"] = (said.percent or 0) / 100 if is_given else None
    if Ask.EVIDENCE in study.asks and assignment.item:
        fields["evidence"] = explanations.chosen_sentences(study.task, assignment.item.text, said.sentences)
    if Ask.REASON in study.asks:
        fields["reason"] = storable(said.reason.strip())[: explanations.LONGEST_REASON]
    return fields
