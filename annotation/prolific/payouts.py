"""Approves submissions and pays bonuses through Prolific's API."""

from collections.abc import Collection
from contextlib import suppress
from decimal import Decimal

from more_itertools import chunked

from annotation import estimates, payments
from annotation.models import Bonus, BonusPayment, Enrolment, Study
from annotation.prolific import client
from annotation.prolific.client import ProlificError
from simulation.db import write_transaction
from simulation.errors import InputError
from simulation.text import counted

# The most that Prolific advises for one request.
_APPROVALS, MOST_BONUSES = 1000, 200
State = BonusPayment.State


def awaiting_approval(study: Study) -> list[Enrolment]:
    people = payments.approvable(study)
    return [
        person for person in people if person.submission_id and person.platform_status == "AWAITING REVIEW"
    ]


def approval_sum(study: Study, people: Collection[Enrolment]) -> str:
    return estimates.money((study.reward or 0) * len(people), study.currency)


def approve(study: Study, people: Collection[Enrolment], actor: str = "") -> str:
    """Approving twice pays once."""
    for batch in chunked(people, _APPROVALS):
        ids = [person.submission_id for person in batch]
        client.call("POST", "submissions/bulk-approve/", json={"submission_ids": ids})
    news = f"Prolific is approving {counted(len(people), 'submission')}, for {approval_sum(study, people)}."
    study.log.create(action="Approved on Prolific", detail=news, actor=actor)
    return news


def prepare_bonuses(study: Study, each: Decimal, per_label: Decimal) -> BonusPayment:
    """Pays nothing, and learns the sum with Prolific's fees."""
    due = [owed for owed in payments.bonuses_due(study, each, per_label) if owed.person.submission_id]
    if not (due := due[:MOST_BONUSES]):
        raise InputError(payments.NO_BONUSES)
    # The request is in pounds or dollars, and the reply in pence or cents.
    lines = "".join(f"{owed.person.submission_id},{owed.amount / 100:.2f}\n" for owed in due)
    reply = client.call(
        "POST", "submissions/bonus-payments/", json={"study_id": study.prolific_id, "csv_bonuses": lines}
    )
    prolific_id, amount, total = client.fields(reply, id=str, amount=(int, float), total_amount=(int, float))
    if round(amount) != (expected := sum(owed.amount for owed in due)) or not client.is_id(prolific_id):
        raise ProlificError(
            f"Prolific read the bonuses as {amount} pence or cents, not {expected}. None is paid."
        )
    with write_transaction():
        payment = study.bonus_payments.create(prolific_id=prolific_id, amount=expected, total=round(total))
        Bonus.objects.bulk_create(
            Bonus(payment=payment, enrolment=owed.person, amount=owed.amount, earlier=owed.earlier)
            for owed in due
        )
    return payment


def describe(payment: BonusPayment) -> str:
    amount, total = (
        estimates.money(pence / 100, payment.study.currency) for pence in (payment.amount, payment.total)
    )
    return f"{amount} to {payment.bonuses.count():,} of the annotators, or {total} with Prolific's fees"


def pay(payment: BonusPayment, actor: str = "") -> str:
    _record_as_sent(payment, actor)
    stored = BonusPayment.objects.filter(pk=payment.pk)
    try:
        client.call("POST", f"bulk-bonus-payments/{payment.prolific_id}/pay/")
    except ProlificError as error:
        if not error.is_refusal:
            raise InputError(
                f"{error} It may have paid, so Fuse will not send these again. It will check."
            ) from None
        stored.update(state=State.REFUSED)
        raise InputError(f"{error} Nothing was paid.") from None
    stored.update(state=State.PAID)
    return f"Prolific is paying {describe(payment)}."


def _record_as_sent(payment: BonusPayment, actor: str) -> None:
    """Committed before the request leaves, so that whatever happens next, it cannot leave twice."""
    with write_transaction():
        study = Study.objects.select_for_update(no_key=True).get(pk=payment.study_id)
        payment.refresh_from_db()
        if payment.state != State.PREPARED:
            raise InputError("These bonuses have been sent already, and are not sent again.")
        sent, bonuses = payments.bonuses_sent(study), list(payment.bonuses.select_related("enrolment"))
        has_changed = any(
            sent[each.enrolment_id] != each.earlier or each.enrolment.pay_withheld for each in bonuses
        )
        if has_changed or sum(each.amount for each in bonuses) != payment.amount:
            raise InputError(
                "What is owed has changed since this list was made. Nothing was paid. Make it again."
            )
        payment.state = State.SENT
        payment.save(update_fields=["state"])
        study.log.create(action="Sent bonuses to Prolific", detail=describe(payment), actor=actor)


def confirm_sent(study: Study) -> None:
    """A list is paid whole or not at all, so one of its submissions tells."""
    for payment in study.bonus_payments.filter(state=State.SENT):
        if bonus := payment.bonuses.select_related("enrolment").first():
            with suppress(ProlificError):
                submission = client.call("GET", f"submissions/{bonus.enrolment.submission_id}/")
                [paid] = client.fields(submission, bonus_payments=list)
                if bonus.amount in paid and sum(paid) >= bonus.earlier + bonus.amount:
                    BonusPayment.objects.filter(pk=payment.pk).update(state=State.PAID)
