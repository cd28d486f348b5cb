"""Who took part, as totals. A person's answers live on their enrolment, and are erased with it."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from annotation.models import Demographics, Enrolment, Study
from simulation.text import storable

AGE_BANDS = {"18–24": 24, "25–34": 34, "35–44": 44, "45–54": 54, "55–64": 64, "65+": 130}
# For each name in the totals: the question, and each answer's stored value and caption.
QUESTIONS: dict[str, tuple[Any, dict[str, Any]]] = {
    "Age": (_("How old are you?"), {band: band for band in AGE_BANDS}),
    "Gender": (
        _("What is your gender?"),
        {"Woman": _("Woman"), "Man": _("Man"), "Another": _("Another gender")},
    ),
    "First language": (
        _("Is the language of this study your first language?"),
        {"Yes": _("Yes"), "No": _("No")},
    ),
}
PROLIFIC_COLUMNS = ("Age", "Sex", "Country of residence", "Language")
_WITHHELD = ("", "CONSENT_REVOKED", "DATA_EXPIRED")


def is_asked(enrolment: Enrolment) -> bool:
    study = enrolment.study
    has_worked = bool(enrolment.ending and enrolment.labelled)
    return has_worked and enrolment.demographics is None and study.demographics == Demographics.QUESTIONNAIRE


def save_answers(token: str, given: Mapping[str, object]) -> bool:
    enrolment = Enrolment.objects.select_related("study").get(token=token)
    answers = {name: given[name] for name, (question, known) in QUESTIONS.items() if given.get(name) in known}
    if is_asked(enrolment):
        Enrolment.objects.filter(pk=enrolment.pk).update(demographics=answers)
        return True
    return enrolment.demographics == answers


def from_prolific(cells: Mapping[str, str]) -> dict[str, str]:
    """An exact age says more about a person than any total needs."""
    answers = {name: storable(text)[:60] for name, text in cells.items() if text not in _WITHHELD}
    if (age := answers.pop("Age", "").removesuffix(".0")).isdecimal():
        answers["Age"] = next((band for band, oldest in AGE_BANDS.items() if int(age) <= oldest), "65+")
    return answers


def totals(study: Study) -> dict[str, dict[str, int]]:
    """Of the people whose labels count."""
    people = study.enrolments.filter(excluded=False, labelled__gt=0, demographics__isnull=False)
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for answers in people.values_list("demographics", flat=True):
        for name, answer in (answers or {}).items():
            found[name][answer] += 1
    return {name: dict(sorted(counts.items())) for name, counts in sorted(found.items())}
