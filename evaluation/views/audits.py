"""The pages on which a researcher audits the judges, and goes over their own readings."""

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from evaluation.models import Audit, Response, Run
from evaluation.runs import audits, steps
from simulation.enums import choices
from simulation.errors import InputError
from simulation.models import Dataset
from simulation.options import Position


def audit(request: HttpRequest, dataset_id: int | None = None, run_id: int | None = None) -> HttpResponse:
    dataset, responses = _scope(dataset_id, run_id)
    auditor = request.user.get_username()
    if request.method == "POST":
        _record(request, auditor, responses)
        return redirect(request.path)
    own = Audit.objects.filter(auditor=auditor, response__in=responses.values("pk")).order_by("pk")
    revised = own.filter(response=_number(request.GET.get("response"))).first()
    context: dict[str, object] = {
        "dataset": dataset,
        "run_id": run_id,
        "done": own.count(),
        "last": own.last(),
        "revised": revised,
    }
    if response := revised.response if revised else audits.next_for(auditor, responses):
        # All that a judge is given, and no more.
        poll, as_shown = steps.poll(response), response.saw_options
        context |= {"response_id": response.pk, "text": response.answer, "poll": poll, "as_shown": as_shown}
    return render(request, "evaluation/runs/audit.html", context)


def audit_list(
    request: HttpRequest, dataset_id: int | None = None, run_id: int | None = None
) -> HttpResponse:
    dataset, responses = _scope(dataset_id, run_id)
    shows_all = bool(request.GET.get("all"))
    found = audits.readings(responses, only_differing=not shows_all)
    page = Paginator(found, 25).get_page(request.GET.get("page"))
    context = {"dataset": dataset, "run_id": run_id, "page": page, "shows_all": shows_all}
    return render(request, "evaluation/runs/audits.html", context)


def _scope(dataset_id: int | None, run_id: int | None) -> tuple[Dataset, QuerySet[Response]]:
    if run_id is not None:
        run = get_object_or_404(Run, pk=run_id)
        return run.dataset, run.responses.all()
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    return dataset, Response.objects.filter(run__dataset=dataset)


def _number(text: str | None) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 18 else 0


def _record(request: HttpRequest, auditor: str, responses: QuerySet[Response]) -> None:
    try:
        response = forms.ModelChoiceField(audits.judged(responses)).clean(request.POST.get("response"))
        assert response is not None
        if "withdraw" in request.POST:
            response.audits.filter(auditor=auditor).delete()
            messages.success(request, "Your reading is withdrawn.")
            return
        position = forms.ChoiceField(choices=choices(Position)).clean(request.POST.get("choice"))
    except forms.ValidationError:
        raise InputError("That is not an answer to this audit. Go back and choose again.") from None
    audits.record(auditor, response, Position(position))
