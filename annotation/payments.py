"""Who is to be paid, in the lists that Prolific takes. Exclusion from the results plays no part in it."""

import re
from decimal import Decimal

from annotation import estimates, participants, platforms, progress
from annotation.models import Enrolment, Study
from simulation.db import write_transaction

# Anyone can type an id into the link, so one that could add a line or an amount to a list stays out of it.
_PLAIN_ID = re.compile(r"[A-Za-z0-9][\w.@+-]*", re.ASCII)
_UNDECIDED = ("", "ACTIVE", "AWAITING REVIEW")


def withhold(enrolment: Enrolment, reason: str, actor: str = "") -> None:
    _mark(enrolment, True, "Withheld pay", participants.require_reason(reason), actor)


def release(enrolment: Enrolment, actor: str = "") -> None:
    _mark(enrolment, False, "Released pay", "", actor)


def to_approve(study: Study) -> list[str]:
    return [person.annotator.external_id for person in _owed(study) if _can_be_approved(person)]


def to_settle_by_hand(study: Study) -> list[Enrolment]:
    """People who earned a code and are neither approved nor on the list."""
    unpaid = (person for person in _owed(study) if person.platform_status != "APPROVED")
    return [person for person in unpaid if person.ending in platforms.EARNED and not _can_be_approved(person)]


def approval_list(study: Study) -> str:
    return ",".join(to_approve(study))


def bonus_list(study: Study, each: Decimal, per_label: Decimal) -> str:
    """`each` goes to those who earned a code, and `per_label` for every label, counted or not."""
    lines = []
    for person in filter(_is_listable, _owed(study)):
        amount = per_label * person.labelled
        if person.ending in platforms.EARNED:
            amount += each
        if amount:
            lines.append(f"{person.annotator.external_id},{amount:.2f}\n")
    return "".join(lines)


def shortfall(study: Study, reward: Decimal) -> str:
    """A warning if the study has turned out to pay too little, with the bonus that puts it right."""
    minutes = progress.minutes_to_complete(study)
    if minutes is None or not (warning := estimates.low_pay(study.currency, reward, minutes)):
        return ""
    bonus = estimates.money(estimates.fair_reward(study.currency, minutes) - reward, study.currency)
    return f"At the median time, {warning} A bonus of {bonus} each brings it to the recommended rate."


def _owed(study: Study) -> list[Enrolment]:
    people = study.enrolments.filter(pay_withheld=False).exclude(platform_status="REJECTED")
    return list(people.select_related("annotator").order_by("pk"))


def _can_be_approved(person: Enrolment) -> bool:
    return person.ending in platforms.EARNED and person.platform_status in _UNDECIDED and _is_listable(person)


def _is_listable(person: Enrolment) -> bool:
    participant = person.annotator.external_id
    return bool(_PLAIN_ID.fullmatch(participant)) and not platforms.is_guest(participant)


def _mark(enrolment: Enrolment, withheld: bool, action: str, reason: str, actor: str) -> None:
    with write_transaction():
        if Enrolment.objects.filter(pk=enrolment.pk, pay_withheld=not withheld).update(pay_withheld=withheld):
            enrolment.log.create(study=enrolment.study, action=action, detail=reason, actor=actor)
    enrolment.pay_withheld = withheld
