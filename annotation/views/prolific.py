"""The steps of the Pay page that go through Prolific's API."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from annotation import rules
from annotation.models import BonusPayment, Study
from annotation.prolific import drafts, payouts, sync
from simulation.errors import InputError
from simulation.http import confirmation, errors_as_messages, username_of
from simulation.text import counted


@require_POST
def create_draft(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    with errors_as_messages(request):
        drafts.create(
            study, request.POST.get("title", ""), request.POST.get("description", ""), username_of(request)
        )
        messages.success(request, "The draft is on Prolific. Open the study here, then publish it there.")
    return redirect("studies:detail", study.pk)


@require_POST
def refresh(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    with errors_as_messages(request):
        messages.success(request, sync.follow(study).describe())
    return redirect("studies:pay", study.pk)


def approve(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    people = payouts.awaiting_approval(study)
    ids = " ".join(str(person.pk) for person in people)
    if request.method == "POST":
        with errors_as_messages(request):
            # Just those whom the confirmation counted.
            confirmed = set(request.POST.get("confirmed", "").split())
            if not (people := [person for person in people if str(person.pk) in confirmed]):
                raise InputError("None of them is waiting for approval any more.")
            messages.success(request, payouts.approve(study, people, username_of(request)))
            sync.follow(study)
        return redirect("studies:pay", study.pk)
    return confirmation(
        request,
        f"Approve {counted(len(people), 'submission')} on Prolific?",
        f"This pays {payouts.approval_sum(study, people)}, before Prolific’s fees, and cannot be undone.",
        action="Approve and pay",
        back=reverse("studies:pay", args=[study.pk]),
        obstacles=[] if people else ["Nobody is waiting for approval."],
        confirmed=ids,
    )


@require_POST
def prepare_bonuses(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    with errors_as_messages(request):
        each, per_label = (rules.amount(request.POST.get(name) or 0) for name in ("each", "per_label"))
        return redirect("studies:pay-bonuses", payouts.prepare_bonuses(study, each, per_label).pk)
    return redirect("studies:pay", study.pk)


def pay_bonuses(request: HttpRequest, payment_id: int) -> HttpResponse:
    payment = get_object_or_404(BonusPayment, pk=payment_id)
    back = reverse("studies:pay", args=[payment.study_id])
    if request.method == "POST":
        with errors_as_messages(request):
            messages.success(request, payouts.pay(payment, username_of(request)))
        return redirect(back)
    is_full = payment.bonuses.count() == payouts.MOST_BONUSES
    return confirmation(
        request,
        "Pay these bonuses on Prolific?",
        f"This pays {payouts.describe(payment)}, and cannot be undone.",
        *(["That is the most for one payment. Repeat it afterwards for the others."] if is_full else []),
        action="Pay the bonuses",
        back=back,
        obstacles=[] if payment.state == BonusPayment.State.PREPARED else ["They have been sent already."],
    )
