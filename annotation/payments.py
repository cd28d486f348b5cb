"""Who is to be paid, in the lists that Prolific takes. Exclusion from the results plays no part in it."""

import re
from collections import Counter
from decimal import Decimal
from typing import NamedTuple

from django.db.models import Sum

from annotation import estimates, participants, platforms, progress
from annotation.models import Bonus, Enrolment, Study
from annotation.prolific.statuses import NOT_LISTED
from simulation.db import write_transaction

# Anyone can type an id into the link, so one that could add a line or an amount to a list stays out of it.
_PLAIN_ID = re.compile(r"[A-Za-z0-9][\w.@+-]*", re.ASCII)
_UNDECIDED = ("", "ACTIVE", "RESERVED", "UNKNOWN", "AWAITING REVIEW")
NO_BONUSES = (
    "Nobody is due a bonus: both amounts are 0, nobody from the platform has earned it, or it is paid."
)


def withhold(enrolment: Enrolment, reason: str, actor: str = "") -> None:
    _mark(enrolment, True, "Withheld pay", participants.require_reason(reason), actor)


def release(enrolment: Enrolment, actor: str = "") -> None:
    _mark(enrolment, False, "Released pay", "", actor)


def approvable(study: Study) -> list[Enrolment]:
    return list(filter(_can_be_approved, _owed(study)))


def to_approve(study: Study) -> list[str]:
    return [person.annotator.external_id for person in approvable(study)]


def to_settle_by_hand(study: Study) -> list[Enrolment]:
    """People who earned a code and are neither approved nor on the list."""
    unpaid = (person for person in _owed(study) if not person.platform_status.endswith("APPROVED"))
    return [person for person in unpaid if person.ending in platforms.EARNED and not _can_be_approved(person)]


def approval_list(study: Study) -> str:
    return ",".join(to_approve(study))


class Owed(NamedTuple):
    person: Enrolment
    # In pence or cents: what is still due, and what Fuse has sent through Prolific's API.
    amount: int
    earlier: int


def bonuses_due(study: Study, each: Decimal, per_label: Decimal) -> list[Owed]:
    """`each` goes to those who earned a code, and `per_label` for every label, counted or not.

    Together they are a person's whole bonus, so asking for the same again adds only what is new.
    """
    sent, found = bonuses_sent(study), []
    for person in filter(_is_listable, _owed(study)):
        whole = per_label * person.labelled + (each if person.ending in platforms.EARNED else 0)
        if (amount := round(whole * 100) - sent[person.pk]) > 0:
            found.append(Owed(person, amount, sent[person.pk]))
    return found


def bonuses_sent(study: Study) -> Counter[int]:
    """In pence or cents, by enrolment. One that may have been paid counts as paid."""
    sent = Bonus.objects.filter(payment__study=study, payment__state__in=["sent", "paid"])
    return Counter(dict(sent.values_list("enrolment").annotate(Sum("amount"))))


def bonus_list(study: Study, each: Decimal, per_label: Decimal) -> str:
    due = bonuses_due(study, each, per_label)
    return "".join(f"{owed.person.annotator.external_id},{owed.amount / 100:.2f}\n" for owed in due)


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
    is_stranger = person.platform_status == NOT_LISTED
    return bool(_PLAIN_ID.fullmatch(participant)) and not is_stranger and not platforms.is_guest(participant)


def _mark(enrolment: Enrolment, withheld: bool, action: str, reason: str, actor: str) -> None:
    with write_transaction():
        if Enrolment.objects.filter(pk=enrolment.pk, pay_withheld=not withheld).update(pay_withheld=withheld):
            enrolment.log.create(study=enrolment.study, action=action, detail=reason, actor=actor)
    enrolment.pay_withheld = withheld
