"""The part of the page for a new study that says what the study could detect."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from annotation.forms import NewStudyForm
from evaluation.power import designs, wording
from evaluation.power.variance import TARGET_POWER
from simulation.errors import InputError
from simulation.models import Dataset

_TEMPLATE = "evaluation/power/_forecast.html"


def forecast(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    form = NewStudyForm(request.POST, dataset, initial={})
    if form.errors.keys() - {"name"}:
        return render(request, _TEMPLATE, {"problem": "Correct the form to see what the study could detect."})
    try:
        gap = designs.parse_gap(request.POST.get("detect") or designs.USUAL_GAP)
        found = designs.forecast(dataset, gap, **form.cleaned_data)
    except InputError as error:
        return render(request, _TEMPLATE, {"problem": str(error)})
    remedies = [wording.smallest(found), wording.advice(found)] if found.design.power < TARGET_POWER else []
    context = {
        "findings": [wording.chance(found), *wording.warnings(found)],
        "remedies": remedies,
        "source": wording.source(found),
    }
    return render(request, _TEMPLATE, context)
