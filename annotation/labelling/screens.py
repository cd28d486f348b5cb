"""Picks the page for where a person stands, and hands it the little that it may know."""

from django.urls import reverse

from annotation.crowd import platforms
from annotation.labelling import comprehension, journey, pages
from annotation.models import Assignment, Enrolment, Study
from simulation.models import Item


def address(token: str) -> str:
    return reverse("annotate:page", args=[token])


def current(
    enrolment: Enrolment, assignment: Assignment | None, notice: str = "", partial: bool = False
) -> str:
    study, action = enrolment.study, address(enrolment.token)
    if assignment:
        number = enrolment.labelled + enrolment.checked + 1
        around = (study.instructions, _revise_url(enrolment))
        frame = pages.Frame(
            action,
            assignment.position,
            number,
            total(study),
            *around,
            "",
            notice,
            partial,
            _dashboard_url(enrolment),
        )
        return _assignment(study, assignment, frame)
    if enrolment.stage == Enrolment.Stage.CONSENT:
        return pages.consent(study.consent, action)
    if enrolment.stage == Enrolment.Stage.INSTRUCTIONS:
        return instructions(study, enrolment.token, enrolment.failed_tries + 1, action, notice)
    return _ending(enrolment) if enrolment.ending else pages.not_open()


def revision(enrolment: Enrolment, assignment: Assignment) -> str:
    study, number = enrolment.study, enrolment.labelled + enrolment.checked
    action = address(enrolment.token)
    frame = pages.Frame(action, assignment.position, number, total(study), chosen=assignment.answer)
    return _assignment(study, assignment, frame)


def instructions(study: Study, seed: str, attempt: int, action: str, notice: str = "") -> str:
    questions = [
        (question.text, question.answers) for question in comprehension.read(study.comprehension, seed)
    ]
    return pages.instructions(study.instructions, questions, attempt, action, notice)


def item(item: Item, swapped: bool, frame: pages.Frame) -> str:
    return pages.item(item.task, item.narrator, item.text, item.question, item.options(swapped), frame)


def total(study: Study) -> int | None:
    return study.items_per_annotator and study.items_per_annotator + study.attention_checks


def _assignment(study: Study, assignment: Assignment, frame: pages.Frame) -> str:
    if assignment.item:
        return item(assignment.item, assignment.swapped, frame)
    return pages.attention_check(study.task, assignment.instructed, frame)


def _ending(enrolment: Enrolment) -> str:
    study, participant = enrolment.study, enrolment.annotator.external_id
    if dashboard_url := _dashboard_url(enrolment):
        return pages.researchers_ending(enrolment.labelled, dashboard_url)
    return pages.ending(
        enrolment.ending,
        study.codes[enrolment.ending],
        platforms.way_back(study, enrolment.ending, participant),
        guest_id=participant if platforms.is_guest(participant) else "",
        revise_url=_revise_url(enrolment),
        more_url=address(enrolment.token) if journey.can_ask_for_more(enrolment) else "",
    )


def _dashboard_url(enrolment: Enrolment) -> str:
    if not platforms.is_account(enrolment.annotator.external_id):
        return ""
    return f"{reverse('reports:dashboard', args=[enrolment.study.dataset_id])}?task={enrolment.study.task}"


def _revise_url(enrolment: Enrolment) -> str:
    possible = enrolment.labelled + enrolment.checked and enrolment.study.state != Study.State.CLOSED
    return reverse("annotate:revise", args=[enrolment.token]) if possible else ""
