from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from annotation.crowd import exclusions, payments
from annotation.models import Enrolment, Study
from annotation.results import quality
from simulation.errors import InputError
from simulation.views.acting import actor, reporting_errors


def listing(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    everyone = quality.records(study)
    search, flagged = request.GET.get("search", "").strip(), "flagged" in request.GET
    found = [record for record in everyone if _matches(record, search) and (record.flags or not flagged)]
    page = Paginator(found, 100).get_page(request.GET.get("page"))
    context = {"study": study, "page": page, "search": search, "flagged": flagged, "anyone": bool(everyone)}
    return render(request, "annotation/studies/people.html", context)


def detail(request: HttpRequest, enrolment_id: int) -> HttpResponse:
    enrolment = get_object_or_404(Enrolment, pk=enrolment_id)
    if request.method == "POST":
        with reporting_errors(request):
            _decide(
                enrolment, request.POST.get("decision", ""), request.POST.get("reason", ""), actor(request)
            )
        return redirect("studies:person", enrolment.pk)
    records = [record for record in quality.records(enrolment.study) if record.enrolment == enrolment]
    context = {"study": enrolment.study, "enrolment": enrolment, "records": records}
    return render(request, "annotation/studies/person.html", context)


def erase(request: HttpRequest, enrolment_id: int) -> HttpResponse:
    enrolment = get_object_or_404(Enrolment, pk=enrolment_id)
    if request.method == "POST":
        exclusions.erase(enrolment.annotator, actor(request))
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
            exclusions.exclude(enrolment, reason, actor)
        case "include":
            exclusions.include(enrolment, actor)
        case "withhold":
            payments.withhold(enrolment, reason, actor)
        case "release":
            payments.release(enrolment, actor)
        case _:
            raise InputError(f"{decision[:40]!r} is not a decision. Use one of the buttons.")
