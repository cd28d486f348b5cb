"""The researcher's pages about the people in a study, and their pay."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from annotation import demographics, estimates, participants, payments, quality, rules, studies
from annotation.models import Enrolment, Study
from annotation.prolific import payouts
from annotation.prolific.statuses import apply_export
from simulation.errors import InputError
from simulation.http import errors_as_messages, file_response, username_of

_TEXT = "text/plain; charset=utf-8"


def people_list(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    everyone = quality.records(study)
    search, flagged = request.GET.get("search", "").strip(), "flagged" in request.GET
    found = [record for record in everyone if _matches(record, search) and (record.flags or not flagged)]
    page = Paginator(found, 100).get_page(request.GET.get("page"))
    context = {"study": study, "page": page, "search": search, "flagged": flagged, "anyone": bool(everyone)}
    context["demographics"] = demographics.totals(study)
    return render(request, "annotation/studies/people.html", context)


def person_detail(request: HttpRequest, enrolment_id: int) -> HttpResponse:
    enrolment = get_object_or_404(Enrolment, pk=enrolment_id)
    if request.method == "POST":
        with errors_as_messages(request):
            _decide(
                enrolment,
                request.POST.get("decision", ""),
                request.POST.get("reason", ""),
                username_of(request),
            )
        return redirect("studies:person", enrolment.pk)
    records = [record for record in quality.records(enrolment.study) if record.enrolment == enrolment]
    context = {"study": enrolment.study, "enrolment": enrolment, "records": records}
    return render(request, "annotation/studies/person.html", context)


def erase(request: HttpRequest, enrolment_id: int) -> HttpResponse:
    enrolment = get_object_or_404(Enrolment, pk=enrolment_id)
    if request.method == "POST":
        participants.erase(enrolment.annotator, username_of(request))
        messages.success(request, "The person and their labels are erased.")
        return redirect("studies:people", enrolment.study_id)
    return render(
        request, "annotation/studies/erase.html", {"study": enrolment.study, "enrolment": enrolment}
    )


def _matches(record: quality.Record, search: str) -> bool:
    annotator = record.enrolment.annotator
    return search.casefold() in f"{annotator.external_id} {annotator.pseudonym}".casefold()


def _decide(enrolment: Enrolment, decision: str, reason: str, actor: str) -> None:
    match decision:
        case "exclude":
            participants.exclude(enrolment, reason, actor)
        case "include":
            participants.include(enrolment, actor)
        case "withhold":
            payments.withhold(enrolment, reason, actor)
        case "release":
            payments.release(enrolment, actor)
        case _:
            raise InputError(f"{decision[:40]!r} is not a decision. Use one of the buttons.")


def pay(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    reward = estimates.estimate_study(study, studies.describe(study.items.included())).reward
    context = {
        "study": study,
        "to_approve": len(payments.to_approve(study)),
        "by_hand": payments.to_settle_by_hand(study),
        "withheld": study.enrolments.filter(pay_withheld=True).count(),
        "to_approve_there": len(payouts.awaiting_approval(study)),
        "payments": [
            (each, payouts.describe(each)) for each in study.bonus_payments.exclude(state="prepared")
        ],
        "shortfall": payments.shortfall(study, reward),
    }
    return render(request, "annotation/studies/pay.html", context)


@require_POST
def statuses(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    with errors_as_messages(request):
        upload = request.FILES.get("file")
        if upload is None or upload.file is None:
            raise InputError("Choose the file that you exported from Prolific.")
        outcome = apply_export(study, upload.file, "keep_labels" in request.POST, username_of(request))
        messages.success(request, outcome.describe())
    return redirect("studies:pay", study.pk)


def approvals(request: HttpRequest, study_id: int) -> HttpResponseBase:
    study = get_object_or_404(Study, pk=study_id)
    return file_response(f"{study}-approvals", "txt", payments.approval_list(study), _TEXT)


def bonuses(request: HttpRequest, study_id: int) -> HttpResponseBase:
    study = get_object_or_404(Study, pk=study_id)
    each, per_label = (rules.amount(request.GET.get(name) or 0) for name in ("each", "per_label"))
    if lines := payments.bonus_list(study, each, per_label):
        return file_response(f"{study}-bonuses", "txt", lines, _TEXT)
    messages.warning(request, payments.NO_BONUSES)
    return redirect("studies:pay", study.pk)
