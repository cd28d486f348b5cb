from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from annotation import studies
from annotation.crowd import payments, prolific
from annotation.design import planning, rules
from annotation.models import Study
from simulation import downloads
from simulation.errors import InputError
from simulation.views.acting import actor, reporting_errors

_TEXT = "text/plain; charset=utf-8"


def overview(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    reward = planning.of(study, studies.describe(study.items.included())).reward
    context = {
        "study": study,
        "to_approve": len(payments.to_approve(study)),
        "by_hand": payments.to_settle_by_hand(study),
        "withheld": study.enrolments.filter(pay_withheld=True).count(),
        "shortfall": payments.shortfall(study, reward),
    }
    return render(request, "annotation/studies/pay.html", context)


@require_POST
def statuses(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    with reporting_errors(request):
        upload = request.FILES.get("file")
        if upload is None or upload.file is None:
            raise InputError("Choose the file that you exported from Prolific.")
        outcome = prolific.apply(study, upload.file, "keep_labels" in request.POST, actor(request))
        messages.success(request, outcome.describe())
    return redirect("studies:pay", study.pk)


def approvals(request: HttpRequest, study_id: int) -> HttpResponseBase:
    study = get_object_or_404(Study, pk=study_id)
    return downloads.file(f"{study}-approvals", "txt", payments.approval_list(study), _TEXT)


def bonuses(request: HttpRequest, study_id: int) -> HttpResponseBase:
    study = get_object_or_404(Study, pk=study_id)
    each, per_label = (rules.amount(request.GET.get(name) or 0) for name in ("each", "per_label"))
    return downloads.file(f"{study}-bonuses", "txt", payments.bonus_list(study, each, per_label), _TEXT)
