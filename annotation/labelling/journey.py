"""A person's way through a study: entry, consent, instructions, items, ending.

Every step locks the enrolment and looks at where it stands, so a step that is sent twice happens once.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone

from annotation.crowd import annotators
from annotation.labelling import assignments, comprehension, places
from annotation.models import Annotator, Assignment, Ending, Enrolment, Study
from simulation import rows
from simulation.database import writing
from simulation.errors import InputError

Stage = Enrolment.Stage
_RUNNING = (Study.State.OPEN, Study.State.PAUSED)


@contextmanager
def locked(token: str) -> Iterator[Enrolment]:
    """Locks the annotator too, who may have two studies open that share an interaction."""
    with writing():
        enrolment = rows.get(Enrolment, "study", "annotator", lock=("self", "annotator"), token=token)
        yield enrolment
        enrolment.active_at = timezone.now()
        rows.save(enrolment)


def enter(study: Study, participant: str, briefed: bool = False) -> Enrolment:
    """Whoever comes back carries on where they were. Those who never began get a fresh start.

    Someone who is `briefed` already goes straight to the items.
    """
    if annotators.erased([participant]):
        raise InputError("The data of this participant ID was erased on request, so it cannot be used again.")
    with writing():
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
            question.right for question in comprehension.read(enrolment.study.comprehension)
        ]:
            advance(enrolment)
            return
        enrolment.failed_tries += 1
        if enrolment.failed_tries >= comprehension.TRIES:
            _end(enrolment, Ending.SCREENED_OUT)


def can_ask_for_more(enrolment: Enrolment) -> bool:
    """With no set share, a person can take up what others have abandoned since."""
    study = enrolment.study
    return study.items_per_annotator is None and study.state == Study.State.OPEN and not enrolment.excluded


def ask_for_more(token: str) -> None:
    with locked(token) as enrolment:
        if enrolment.stage == Stage.ENDED and can_ask_for_more(enrolment):
            advance(enrolment)


def advance(enrolment: Enrolment) -> Assignment | None:
    """Gives the next assignment, or ends the person's part. The enrolment must be locked."""
    share = enrolment.study.items_per_annotator
    if share and enrolment.labelled >= share:
        _end(enrolment, Ending.COMPLETED)
    elif may_work(enrolment) and (assignment := assignments.give_next(enrolment)):
        enrolment.stage, enrolment.ending, enrolment.ended_at = Stage.ITEMS, "", None
        return assignment
    elif enrolment.labelled:
        _end(enrolment, Ending.CUT_SHORT if share else Ending.COMPLETED)
    else:
        # Reading the briefing is work, and only reporting items is not.
        briefed = enrolment.consented_at and not enrolment.skipped
        _end(enrolment, Ending.CUT_SHORT if briefed else Ending.NO_WORK)
    return None


def resume(token: str) -> tuple[Enrolment, Assignment | None]:
    """Where the person stands. This is a plain read unless something has changed while they were away."""
    enrolment = rows.get(Enrolment, "study", "annotator", token=token)
    if enrolment.stage != Stage.ITEMS:
        return enrolment, None
    assignment = open_assignment(enrolment)
    recent = timezone.now() - enrolment.active_at < timedelta(minutes=enrolment.study.lease_minutes / 4)
    if assignment and recent and may_work(enrolment):
        return enrolment, assignment
    with locked(token) as enrolment:
        return enrolment, _refresh(enrolment) if enrolment.stage == Stage.ITEMS else None


def open_assignment(enrolment: Enrolment) -> Assignment | None:
    found = assignments.at(enrolment, enrolment.position, "item")
    return found if found and not found.answer else None


def may_work(enrolment: Enrolment) -> bool:
    return enrolment.study.state in _RUNNING and not enrolment.excluded


def _refresh(enrolment: Enrolment) -> Assignment | None:
    assignment = open_assignment(enrolment)
    if assignment and may_work(enrolment):
        places.renew(assignment, timezone.now())
        return assignment
    places.release(enrolment)
    return advance(enrolment)


def _start(enrolment: Enrolment, briefed: bool) -> None:
    enrolment.entered_at = timezone.now()
    admitted = enrolment.study.state == Study.State.OPEN and not enrolment.excluded
    if not admitted or not assignments.has_work(enrolment):
        _end(enrolment, Ending.NO_WORK)
    elif briefed:
        advance(enrolment)
    else:
        enrolment.stage, enrolment.ending, enrolment.ended_at = Stage.CONSENT, "", None


def _end(enrolment: Enrolment, ending: Ending) -> None:
    enrolment.stage, enrolment.ending, enrolment.ended_at = Stage.ENDED, ending, timezone.now()
