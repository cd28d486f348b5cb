"""The pages on which responses are read. Their routes are those of `runs`."""

from django import forms
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from evaluation.models import Audit, Response, Run
from evaluation.runs import calls
from evaluation.runs.analysis import audits, readings
from evaluation.runs.analysis.filters import ResponseFilters
from simulation.errors import InputError
from simulation.models import Dataset, Item
from simulation.vocabulary import Position, choices


def browse(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    filters = ResponseFilters(request.GET, dataset)
    # Sorting ids alone keeps the texts of a whole dataset out of the sort.
    ids = filters.responses().order_by("item", "run", "turn").values_list("pk", flat=True)
    page = Paginator(ids, 25).get_page(request.GET.get("page"))
    shown = (
        Response.objects.filter(pk__in=list(page))
        .select_related("item", "run")
        .order_by("item", "run", "turn")
    )
    context = {"dataset": dataset, "filters": filters, "page": page, "responses": shown}
    return render(request, "evaluation/runs/responses.html", context)


def item(request: HttpRequest, item_id: int) -> HttpResponse:
    item = get_object_or_404(Item, pk=item_id)
    context = {
        "dataset": item.dataset,
        "item": item,
        "people": readings.people(item),
        "readings": readings.of(item),
    }
    return render(request, "evaluation/runs/item.html", context)


def audit(request: HttpRequest, dataset_id: int | None = None, run_id: int | None = None) -> HttpResponse:
    run = get_object_or_404(Run, pk=run_id) if run_id is not None else None
    dataset = run.dataset if run else get_object_or_404(Dataset, pk=dataset_id)
    responses = run.responses.all() if run else Response.objects.filter(run__dataset=dataset)
    auditor = request.user.get_username()
    if request.method == "POST":
        _record(request, auditor, responses)
        return redirect(request.path)
    context: dict[str, object] = {
        "dataset": dataset,
        "run_id": run_id,
        "done": Audit.objects.filter(auditor=auditor, response__in=responses.values("pk")).count(),
    }
    if response := audits.next_for(auditor, responses):
        # All that a judge is given, and no more.
        poll, as_shown = calls.poll(response), response.swapped is not None
        context |= {"response_id": response.pk, "text": response.text, "poll": poll, "as_shown": as_shown}
    return render(request, "evaluation/runs/audit.html", context)


def _record(request: HttpRequest, auditor: str, responses: QuerySet[Response]) -> None:
    try:
        response = forms.ModelChoiceField(audits.judged(responses)).clean(request.POST.get("response"))
        position = forms.ChoiceField(choices=choices(Position)).clean(request.POST.get("choice"))
    except forms.ValidationError:
        raise InputError("That is not an answer to this audit. Go back and choose again.") from None
    assert response is not None
    audits.record(auditor, response, Position(position))
