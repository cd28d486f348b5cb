"""The researcher's pages: listing, creating and steering studies."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.views.decorators.http import require_POST

from annotation import studies
from annotation.crowd import platforms
from annotation.design import planning, wording
from annotation.forms import NewStudyForm, SettingsForm
from annotation.labelling import journey, screens
from annotation.models import Ending, Study
from annotation.results import progress, review, tallies
from annotation.views import pay, people, preview
from simulation.errors import InputError
from simulation.models import Dataset
from simulation.views.acting import actor, reporting_errors


def listing(request: HttpRequest, dataset_id: int | None = None) -> HttpResponse:
    dataset = None if dataset_id is None else get_object_or_404(Dataset, pk=dataset_id)
    found = dataset.studies.all() if dataset else Study.objects.select_related("dataset")
    context = {"dataset": dataset, "rows": [(study, progress.of(study)) for study in found]}
    if dataset:
        return render(request, "annotation/studies/of_dataset.html", context)
    return render(request, "annotation/studies/list.html", context | {"datasets": Dataset.objects.all()})


def new(request: HttpRequest, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(Dataset, pk=dataset_id)
    form = NewStudyForm(request.POST or None, initial={"task": request.GET.get("task")})
    if "create" in request.POST and form.is_valid():
        try:
            return redirect(
                "studies:detail", studies.create(dataset, actor=actor(request), **form.cleaned_data).pk
            )
        except InputError as error:
            form.add_error(None, str(error))
    context = {"dataset": dataset, "form": form} | _estimate(dataset, form)
    only_estimate = request.headers.get("HX-Request")
    return render(request, f"annotation/studies/{'_plan' if only_estimate else 'new'}.html", context)


def _estimate(dataset: Dataset, form: NewStudyForm) -> dict[str, Any]:
    """An estimate needs no name."""
    settings = {"task": form.initial["task"]}
    if form.is_bound:
        if form.errors.keys() - {"name", "__all__"}:
            return {"problem": "Correct the form to see an estimate."}
        settings = form.cleaned_data
    try:
        study, items = studies.outline(dataset, **settings)
    except InputError as error:
        return {"problem": str(error)}
    return {"plan": planning.of(study, items), "currency": study.currency}


def detail(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    context = {"study": study, "progress": progress.of(study), "turnout": progress.turnout(study)}
    if request.headers.get("HX-Request"):
        return render(request, "annotation/studies/_live.html", context)
    context |= {
        "plan": planning.of(study, studies.describe(study.items.included())),
        "link": studies.link(study),
        "platform": platforms.of(study),
        "codes": [(ending.label, study.codes[ending], ending in platforms.EARNED) for ending in Ending],
        "has_stock_consent": study.consent == wording.CONSENT,
        "log": study.log.select_related("enrolment__annotator")[:100],
    }
    return render(request, "annotation/studies/detail.html", context)


def agreement(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    tally = tallies.of(study.labels.filter(item__excluded=False))
    context = {
        "study": study,
        "overall": tally.agreement(),
        "breakdowns": {facet: list(tally.agreement_by(facet).items()) for facet in tallies.FACETS},
        "disputed": review.disputed(tally),
        "reports": review.reports(study)[:200],
    }
    return render(request, "annotation/studies/agreement.html", context)


def edit(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    form = SettingsForm(request.POST or None, study)
    if form.is_valid():
        try:
            studies.update(study, actor=actor(request), **form.changes())
        except InputError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, "The settings are saved.")
            return redirect("studies:detail", study.pk)
    return render(request, "annotation/studies/edit.html", {"study": study, "form": form})


@require_POST
def take_part(request: HttpRequest, study_id: int) -> HttpResponse:
    """Unlike the preview, this stores the researcher's labels."""
    study = get_object_or_404(Study, pk=study_id)
    if study.state != Study.State.OPEN:
        raise InputError(f"The study “{study}” is not open. Open it first.")
    enrolment = journey.enter(study, platforms.account_id(actor(request)), briefed=True)
    return redirect(screens.address(enrolment.token))


@require_POST
def steer(request: HttpRequest, study_id: int, action: str) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    with reporting_errors(request):
        {"open": studies.open, "pause": studies.pause, "close": studies.close}[action](study, actor(request))
    return redirect("studies:detail", study.pk)


@require_POST
def raise_target(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    target = request.POST.get("labels_per_item", "")
    with reporting_errors(request):
        if not target.isdecimal() or len(target) > 9:
            raise InputError(f"{target[:40]!r} is not a number of labels.")
        studies.raise_target(study, int(target), actor(request))
        messages.success(request, f"Each item now gets {study.labels_per_item} labels.")
    return redirect("studies:detail", study.pk)


@require_POST
def delete(request: HttpRequest, study_id: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=study_id)
    studies.delete(study)
    messages.success(request, f"The study “{study}” is deleted.")
    return redirect("studies:of-dataset", study.dataset_id)


app_name = "studies"
urlpatterns = [
    path("studies/", listing, name="list"),
    path("datasets/<int:dataset_id>/studies/", listing, name="of-dataset"),
    path("datasets/<int:dataset_id>/studies/new/", new, name="new"),
    path("studies/<int:study_id>/", detail, name="detail"),
    path("studies/<int:study_id>/agreement/", agreement, name="agreement"),
    path("studies/<int:study_id>/settings/", edit, name="edit"),
    path("studies/<int:study_id>/open/", steer, {"action": "open"}, name="open"),
    path("studies/<int:study_id>/pause/", steer, {"action": "pause"}, name="pause"),
    path("studies/<int:study_id>/close/", steer, {"action": "close"}, name="close"),
    path("studies/<int:study_id>/raise/", raise_target, name="raise-target"),
    path("studies/<int:study_id>/delete/", delete, name="delete"),
    path("studies/<int:study_id>/preview/", preview.step, name="preview"),
    path("studies/<int:study_id>/take-part/", take_part, name="take-part"),
    path("studies/<int:study_id>/people/", people.listing, name="people"),
    path("studies/<int:study_id>/pay/", pay.overview, name="pay"),
    path("studies/<int:study_id>/pay/statuses/", pay.statuses, name="statuses"),
    path("studies/<int:study_id>/pay/approvals/", pay.approvals, name="approvals"),
    path("studies/<int:study_id>/pay/bonuses/", pay.bonuses, name="bonuses"),
    path("studies/people/<int:enrolment_id>/", people.detail, name="person"),
    path("studies/people/<int:enrolment_id>/erase/", people.erase, name="erase"),
]
